/** Returns the string of a plant with one stem and one ring of 8 petals, followed by `notes`. */
export function createPlantString(colour: string, shape = "oval", ...notes: string[]): string {
  return `(${["(0,0.06,2,10)", `(saucer,0.15,gold,(${shape},0.5,8,${colour},0.1))`, ...notes].join(",")})`;
}

/** Returns the string of a stalk that is a full binary tree, `depth` levels above its root. */
export function createBranchedStalk(depth: number): string {
  const branch = depth > 0 ? `,${createBranchedStalk(depth - 1)}` : "";
  return `(9,0.05,0.3,0${branch}${branch})`;
}
