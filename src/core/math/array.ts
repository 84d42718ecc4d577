/** Equals `Array.from({ length }, ...)`, which is about ten times slower in V8. */
export function createArray<Item>(length: number, createItem: (index: number) => Item): Item[] {
  const items: Item[] = [];
  for (let index = 0; index < length; index++) items.push(createItem(index));
  return items;
}
