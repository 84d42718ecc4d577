import TinyQueue from "tinyqueue";
import { type Specimen, toPlantNumber } from "./specimen.ts";

function compareOldestFirst(first: Specimen, second: Specimen): number {
  const tickDifference = (first.sproutTick ?? 0) - (second.sproutTick ?? 0);
  return tickDifference || toPlantNumber(first.id) - toPlantNumber(second.id);
}

/** A priority queue of specimens, oldest first, with lazy deletion of stale entries. */
export class SpecimenAgeQueue {
  private readonly queue = new TinyQueue<Specimen>([], compareOldestFirst);

  add(specimen: Specimen): void {
    this.queue.push(specimen);
  }

  /** Returns the oldest entry that satisfies `isCurrent`, and discards the entries before it. */
  peekOldest(isCurrent: (entry: Specimen) => boolean): Specimen | undefined {
    for (;;) {
      const entry = this.queue.peek();
      if (!entry || isCurrent(entry)) return entry;
      this.queue.pop();
    }
  }
}
