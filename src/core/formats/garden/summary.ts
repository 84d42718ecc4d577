import type { GardenStateRecord } from "./schema.ts";

/** What is needed to list a stored garden, or to decide whether it may be downloaded. */
export interface GardenSummary {
  /** Null if the record has no readable name. */
  readonly name: string | null;
  readonly attachment: unknown;
  readonly plantCount: number;
  readonly concealAlleles: boolean;
}

/**
 * Summarises a stored `state` record without migrating or validating it, so that damaged and newer
 * gardens can be listed too. It must accept the keys of every format version, and never throws.
 */
export function readGardenSummary(state: unknown): GardenSummary {
  const { settings, plantCount }: Partial<GardenStateRecord> = Object(state);
  return {
    name: typeof settings?.name === "string" ? settings.name : null,
    attachment: settings?.lesson ?? null,
    plantCount: Number(plantCount) || 0,
    concealAlleles: settings?.switches?.conceal === true,
  };
}
