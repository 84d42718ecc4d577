import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

/** The complete state of an `Rng`, as serialisable data. */
export type RngState = readonly number[];

/**
 * A seeded random number generator. It uses no transcendental functions, so every JavaScript
 * engine produces the same sequence. Every method except `state` advances it.
 *
 * @example
 * const rng: Rng = createRng(1);
 * const parent = rng.pick([randomPlant(rng), randomPlant(rng)]);
 */
export interface Rng {
  /** Returns a uniform number in [0, 1). */
  next(): number;
  /** Returns a uniform integer from 0 to `count - 1`. */
  int(count: number): number;
  /** Returns a uniform number in [`min`, `max`). */
  range(min: number, max: number): number;
  /** Returns true with the given `probability`, from 0 to 1. */
  chance(probability: number): boolean;
  /** Returns a uniformly chosen element of `items`, which must not be empty. */
  pick<T>(items: readonly T[]): T;
  /** Returns an approximately normal number: mean 0, standard deviation 1, within ±3.5. */
  normal(): number;
  /** Returns the generator's current state. */
  state(): RngState;
}

/** The distributions of `Rng`, derived from `next`. As a class, it allocates no closures. */
export abstract class RandomSource implements Omit<Rng, "state"> {
  abstract next(): number;

  int(count: number): number {
    return Math.floor(this.next() * count);
  }

  range(min: number, max: number): number {
    return min + this.next() * (max - min);
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.int(items.length)];
  }

  normal(): number {
    return (this.next() + this.next() + this.next() + this.next() - 2) * Math.sqrt(3);
  }
}

class XoroshiroSource extends RandomSource {
  readonly generator: ReturnType<typeof xoroshiro128plusFromState>;

  constructor(state: RngState) {
    super();
    this.generator = xoroshiro128plusFromState(state);
  }

  next(): number {
    return (this.generator.next() >>> 0) / 2 ** 32;
  }
}

/** MurmurHash3's finaliser: a bijection on 32 bits with full avalanche. The result is signed. */
export function hashUint32(value: number): number {
  const firstRound = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const secondRound = Math.imul(firstRound ^ (firstRound >>> 13), 0xc2b2ae35);
  return secondRound ^ (secondRound >>> 16);
}

/** Creates a generator that continues from `state`. Its methods also work when destructured. */
export function restoreRng(state: RngState): Rng {
  const source = new XoroshiroSource(state);
  return {
    next: () => source.next(),
    int: (count) => source.int(count),
    range: (min, max) => source.range(min, max),
    chance: (probability) => source.chance(probability),
    pick: (items) => source.pick(items),
    normal: () => source.normal(),
    state: () => source.generator.getState(),
  };
}

/** Hashes every character of `seed`, so `7` and `"7"` are equal and a large number loses no digits. */
export function createRng(seed: number | string): Rng {
  const codePoints = [...String(seed)].map((character) => character.codePointAt(0) ?? 0);
  const hashSeed = (salt: number): number =>
    codePoints.reduce((hash, codePoint) => hashUint32(hash + codePoint), hashUint32(salt));
  return restoreRng([hashSeed(1), hashSeed(2), hashSeed(3), hashSeed(4)]);
}
