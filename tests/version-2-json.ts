/** Returns the JSON of version 1 garden records as version 2 must store them. Nothing else changes. */
export function toVersion2Json(json: string): string {
  const addedLists = '"inflorescence":[],"symmetry":["radial"],"marking":["plain"],"leaf":[]';
  // The lookahead skips the rules of an attached lesson, which has its own format.
  return json
    .replace(/^(\{(?:"format":"windflower garden",)?"version":)1/, (_, prefix) => `${prefix}2`)
    .replace(/("rules":\{[^{}]*"recessive":\{[^}]*)\}(?![^{}]*\},"genes")/g, `$1,${addedLists}}`);
}
