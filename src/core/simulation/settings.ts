import { DEFAULT_RULES, type Rules } from "../genetics/rules.ts";
import type { PlantId } from "./specimen.ts";

export const MAX_BEE_COUNT = 32;

/** Unlike the library's defaults, these let alleles mutate, so that a garden gains new ones. */
export const NEW_GARDEN_RULES: Rules = { ...DEFAULT_RULES, mutation: 0.005 };

/** What the player may do and see in a garden. Set by the `configureGarden` command. */
export interface Permissions {
  /** Whether hidden alleles are withheld from every view, except for the plants in `revealedIds`. */
  readonly concealAlleles: boolean;
  readonly revealedIds: readonly PlantId[];
  readonly canImport: boolean;
  readonly canEdit: boolean;
  readonly canChangeRules: boolean;
  readonly canUseBees: boolean;
  readonly canUseWind: boolean;
  readonly canCrossByHand: boolean;
}

export const DEFAULT_PERMISSIONS: Permissions = {
  concealAlleles: false,
  revealedIds: [],
  canImport: true,
  canEdit: true,
  canChangeRules: true,
  canUseBees: true,
  canUseWind: true,
  canCrossByHand: true,
};

export interface GardenSettings {
  readonly name: string;
  readonly rules: Rules;
  readonly beeCount: number;
  readonly areBeesRunning: boolean;
  /** Whether, on a full island, each child of a bee replaces the oldest unstarred plant. */
  readonly isMakeRoomEnabled: boolean;
  readonly permissions: Permissions;
  /** Opaque JSON that is saved with the garden, or null. The simulation never reads it. */
  readonly attachment: unknown;
}
