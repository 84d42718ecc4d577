import { deserialiseGarden } from "../core/formats/garden/deserialise.ts";
import { type RecoveredGarden, recoverGarden } from "../core/formats/garden/recover.ts";
import type { RawGarden } from "../core/formats/garden/schema.ts";
import type { ReadFailure } from "../core/formats/migrations.ts";
import type { Garden } from "../core/simulation/garden.ts";
import { runWithProgress } from "./progress.ts";
import type { SessionCore } from "./session-core.ts";

export type GardenOpenResult =
  | { readonly garden: Garden; readonly failure?: undefined }
  | { readonly failure: ReadFailure; readonly recovered: RecoveredGarden | null };

/** Deserialises `records` or, if they are damaged, recovers a copy from the valid ones. */
export async function readOrRecoverGarden(
  session: SessionCore,
  records: RawGarden,
): Promise<GardenOpenResult> {
  const result = await runWithProgress(session, "Opening the garden", deserialiseGarden(records));
  if (result.kind === "loaded") return { garden: result.garden };
  const recovered = await runWithProgress(session, "Recovering", recoverGarden(records));
  return { failure: result, recovered };
}

export function describeReadFailure(failure: ReadFailure): string {
  return failure.kind === "damaged"
    ? failure.reason
    : `It comes from a newer Windflower, with format version ${failure.version}.`;
}
