import { type ReactNode, useEffect, useState } from "react";
import { useSession, useSessionState, useSpecimen } from "../../app/hooks.ts";
import type { Session } from "../../app/session.ts";
import { describePetalColour } from "../../core/plant/phenotype.ts";
import { formatCount } from "../../core/plant/text.ts";
import type { GardenEvent } from "../../core/simulation/events.ts";
import type { Garden } from "../../core/simulation/garden.ts";
import { formatPlantNames } from "../../core/simulation/plan-edit.ts";
import { describeAppearance } from "../plant/labels.ts";

const MIN_ANNOUNCEMENT_INTERVAL_MS = 8000;

/** The births since the previous announcement. */
interface BirthBatch {
  readonly birthCount: number;
  readonly lastBirth: Extract<GardenEvent, { type: "birth" }>;
}

function describeBirths(garden: Garden, { birthCount, lastBirth }: BirthBatch): string {
  const { id, parentIds, plant, pollinator } = lastBirth;
  const child = `${formatPlantNames(garden, [id])}, ${describePetalColour(plant)}`;
  if (birthCount > 1) return `${formatCount(birthCount, "plant")} sprouted. The last is ${child}.`;
  return `The ${pollinator} crossed ${formatPlantNames(garden, parentIds)}. Their child is ${child}.`;
}

/** Calls `onAnnouncement` for births by bee or wind, throttled. Returns an unsubscribe function. */
function subscribeToBirthAnnouncements(
  { events, store }: Session,
  onAnnouncement: (text: string) => void,
): () => void {
  let pendingBatch: BirthBatch | null = null;
  let throttleTimer: ReturnType<typeof setTimeout> | undefined;
  const flushBatch = (): void => {
    throttleTimer = undefined;
    if (!pendingBatch) return;
    onAnnouncement(describeBirths(store.getState().garden, pendingBatch));
    pendingBatch = null;
    throttleTimer = setTimeout(flushBatch, MIN_ANNOUNCEMENT_INTERVAL_MS);
  };
  const unsubscribe = events.subscribe((event) => {
    if (event.type === "gardenReplaced") pendingBatch = null;
    if (event.type !== "birth" || event.pollinator === "hand") return;
    pendingBatch = { birthCount: (pendingBatch?.birthCount ?? 0) + 1, lastBirth: event };
    if (throttleTimer === undefined) flushBatch();
  });
  return () => {
    unsubscribe();
    clearTimeout(throttleTimer);
  };
}

/** Live regions that announce births and the selected plant to screen readers. */
export function Announcer(): ReactNode {
  const session = useSession();
  const [birthAnnouncement, setBirthAnnouncement] = useState("");
  const specimen = useSpecimen(useSessionState(({ selectedId }) => selectedId));
  useEffect(() => subscribeToBirthAnnouncements(session, setBirthAnnouncement), [session]);
  return (
    <>
      <p className="visually-hidden announcer" aria-live="polite">
        {birthAnnouncement}
      </p>
      <p className="visually-hidden" aria-live="polite">
        {specimen && `Picked ${specimen.name}: ${describeAppearance(specimen.plant)}.`}
      </p>
    </>
  );
}
