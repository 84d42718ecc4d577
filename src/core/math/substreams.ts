import { hashUint32, RandomSource } from "./rng.ts";

const FNV_OFFSET_BASIS = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/** Hashes a stream's name with FNV-1a. Hot paths call this once, and use `createFromHash`. */
export function hashStreamName(name: string): number {
  let hash = FNV_OFFSET_BASIS;
  for (let index = 0; index < name.length; index++) {
    hash = Math.imul(hash ^ name.charCodeAt(index), FNV_PRIME);
  }
  return hash;
}

/** A 32-bit SplitMix generator. Its state is two integers, so creating one is cheap. */
class Substream extends RandomSource {
  private counter: number;
  /** Odd, so that `counter` has the full period of 2³². */
  private readonly increment: number;

  constructor(counter: number, increment: number) {
    super();
    this.counter = counter;
    this.increment = increment | 1;
  }

  next(): number {
    this.counter = (this.counter + this.increment) | 0;
    return (hashUint32(this.counter) >>> 0) / 2 ** 32;
  }
}

/**
 * Independent random streams, keyed by name. The constructor draws exactly two values from `rng`.
 * Each stream depends only on those values and its name, so adding a stream, or drawing more from
 * one, changes neither the other streams nor `rng`.
 */
export class Substreams {
  private readonly counterSeed: number;
  private readonly incrementSeed: number;

  constructor(rng: RandomSource) {
    this.counterSeed = rng.int(2 ** 32) | 0;
    this.incrementSeed = rng.int(2 ** 32) | 0;
  }

  /** Returns the stream `name` at its start: a second call with `name` repeats its values. */
  create(name: string): RandomSource {
    return this.createFromHash(hashStreamName(name));
  }

  createFromHash(nameHash: number): RandomSource {
    return new Substream(this.counterSeed ^ nameHash, hashUint32(this.incrementSeed ^ nameHash));
  }
}
