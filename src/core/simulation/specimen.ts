import { conceive } from "../genetics/breed.ts";
import type { Mutation } from "../genetics/inherit-genes.ts";
import type { Rules } from "../genetics/rules.ts";
import type { Rng } from "../math/rng.ts";
import type { Plant } from "../plant/plant.ts";
import type { Tile } from "./tiles.ts";

/** `flower1`, `flower2` and so on. An id is never changed or reused. */
export type PlantId = string;
const PLANT_ID_PREFIX = "flower";
export const FOUNDER_IDS = ["flower1", "flower2"] as const;
export const MAX_NAME_LENGTH = 200;

export type Pollinator = "bee" | "wind" | "hand";

/** An archived specimen appears only in the pedigree, from which it can be grown again. */
export const SPECIMEN_LOCATIONS = ["island", "bank", "archived"] as const;
export type SpecimenLocation = (typeof SPECIMEN_LOCATIONS)[number];

/** A parent's id and its plant at the time of a cross. Later edits do not affect it. */
export interface ParentSnapshot {
  readonly id: PlantId;
  readonly plant: Plant;
}

export interface SpecimenBirth {
  /** In the order passed to `conceive`. For a bee or wind cross, the pollen donor is first. */
  readonly parents: readonly [ParentSnapshot, ParentSnapshot];
  readonly pollinator: Pollinator;
  readonly mutations: readonly Mutation[];
  readonly rules: Rules;
}

/** A child that has no id yet: an airborne seed, or a member of a litter. */
export interface Offspring {
  readonly plant: Plant;
  readonly birth: SpecimenBirth;
}

/** A plant to add to a garden. The parents in `birth` must already be in that garden. */
export interface SpecimenInput {
  readonly plant: Plant;
  readonly birth?: SpecimenBirth | null;
  readonly name?: string;
  readonly starred?: boolean;
}

/** An interval during which a specimen stood on the island, with the plant that it was then. */
export interface IslandResidenceInterval {
  readonly startTick: number;
  readonly endTick: number;
  readonly plant: Plant;
}

/** A garden's immutable record of one plant. Any change replaces the whole record. */
export interface Specimen {
  readonly id: PlantId;
  readonly name: string;
  readonly plant: Plant;
  /** The plant as it was born or imported, before any edit. */
  readonly originalPlant: Plant;
  /** Null for a founder or an imported plant. */
  readonly birth: SpecimenBirth | null;
  readonly generation: number;
  readonly starred: boolean;
  readonly location: SpecimenLocation;
  /** Null unless `location` is "island". */
  readonly tile: Tile | null;
  /** The tick at which it last sprouted, or null if it never has. */
  readonly sproutTick: number | null;
  /** The tick at which it left the island, or null if it is on the island or never was. */
  readonly departureTick: number | null;
  /** The intervals that ended when it was replanted or edited, oldest first. */
  readonly pastResidences: readonly IslandResidenceInterval[];
}

export function toPlantId(plantNumber: number): PlantId {
  return `${PLANT_ID_PREFIX}${plantNumber}`;
}

export function toPlantNumber(id: PlantId): number {
  return Number(id.slice(PLANT_ID_PREFIX.length));
}

/** Copies `id` and `plant` alone, so that a birth does not retain a whole `Specimen`. */
export function toParentSnapshot({ id, plant }: ParentSnapshot): ParentSnapshot {
  return { id, plant };
}

/** Breeds one child and records its parents, pollinator, mutations and rules. */
export function crossParents(
  first: ParentSnapshot,
  second: ParentSnapshot,
  rng: Rng,
  rules: Rules,
  pollinator: Pollinator,
): Offspring {
  const { plant, mutations } = conceive(first.plant, second.plant, rng, rules);
  const parents = [toParentSnapshot(first), toParentSnapshot(second)] as const;
  return { plant, birth: { parents, pollinator, mutations, rules } };
}
