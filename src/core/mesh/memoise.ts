/**
 * Caches the results of the pure function `compute` by its argument. Nothing is evicted, so the set
 * of keys must be bounded. Results are shared, so callers must not modify them.
 */
export function memoise<Key extends number | string, Result>(
  compute: (key: Key) => Result,
): (key: Key) => Result {
  const results = new Map<Key, Result>();
  return (key) => results.get(key) ?? insertEntry(results, key, compute(key));
}

/** Sets `key` to `value` in `cache`, and returns `value`. */
export function insertEntry<Key, Value>(cache: Map<Key, Value>, key: Key, value: Value): Value {
  cache.set(key, value);
  return value;
}
