/** Pairs each item with its index, for use as a React key in a list that can hold equal items. */
export function withIndices<Item>(items: readonly Item[]): { item: Item; index: number }[] {
  return items.map((item, index) => ({ item, index }));
}
