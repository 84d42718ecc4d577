/** Returns 64 random bits as decimal digits, for use as a seed or a garden key. */
export function createRandomSeed(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("");
}
