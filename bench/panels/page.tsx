// Renders the panels with no scene and no thumbnails, so that only their own work is timed.
import "../../src/ui/styles.css";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { median } from "simple-statistics";
import { dispatchCommand, replaceGarden } from "../../src/app/commands.ts";
import { createSession } from "../../src/app/create-session.ts";
import { openPedigreeDialog } from "../../src/app/dialogs.ts";
import { SessionContext } from "../../src/app/hooks.ts";
import { createMeadowGarden, populateMeadow } from "../../src/app/meadow.ts";
import { hoverPlant, selectPlant } from "../../src/app/selection.ts";
import type { PlantId } from "../../src/core/simulation/specimen.ts";
import { App } from "../../src/ui/shell/App.tsx";
import type { Timings } from "../measurement.ts";

const SAMPLE_COUNT = 41;

const session = createSession(window);

/** Returns the median time for `action`, React's render and layout. `resetState` is not timed. */
function measureMedianMs(
  action: (sampleIndex: number) => unknown,
  resetState?: () => unknown,
): number {
  const durationsMs = Array.from({ length: SAMPLE_COUNT }, (_, sampleIndex) => {
    const startMs = performance.now();
    flushSync(() => action(sampleIndex));
    document.body.getBoundingClientRect();
    const durationMs = performance.now() - startMs;
    flushSync(() => resetState?.());
    return durationMs;
  });
  return median(durationsMs);
}

/** Cycles through the first five plants. */
function getSamplePlantId(sampleIndex: number): PlantId {
  return `flower${1 + (sampleIndex % 5)}`;
}

function removeNewestPlant(): void {
  const ids = session.store.getState().garden.islandIds.slice(-1);
  dispatchCommand(session, { type: "removePlants", ids });
}

function closeTopDialog(): void {
  session.router.closeDialog();
}

const panelBenchmarkApi = {
  async loadMeadow(plantCount: number): Promise<void> {
    const garden = createMeadowGarden(plantCount, 1);
    replaceGarden(session, garden);
    await populateMeadow(session, garden, plantCount);
    selectPlant(session, "flower1");
    hoverPlant(session, "flower2");
  },

  measureActions(): Timings {
    return {
      hover: measureMedianMs((index) => hoverPlant(session, getSamplePlantId(index))),
      pick: measureMedianMs((index) => selectPlant(session, getSamplePlantId(index))),
      rename: measureMedianMs((index) => {
        const id = getSamplePlantId(index);
        dispatchCommand(session, { type: "renamePlant", id, name: `flower ${index}` });
      }),
      birth: measureMedianMs((index) => {
        const parentIds = [getSamplePlantId(index), getSamplePlantId(index + 1)] as const;
        dispatchCommand(session, { type: "crossPlants", parentIds });
      }, removeNewestPlant),
    };
  },

  /** Breeds a line by sibling mating and selfing, and opens the pedigree of its last plant. */
  openDeepPedigree(generationCount: number): PlantId {
    let siblingIds: readonly PlantId[] = ["flower1", "flower2"];
    for (let generation = 1; generation <= generationCount; generation++) {
      const result = dispatchCommand(session, {
        type: "crossPlants",
        parentIds: [siblingIds[0], siblingIds[generation % 3 === 0 ? 0 : 1]],
        count: 2,
        destination: "archived",
      });
      siblingIds = result?.ids ?? [];
    }
    openPedigreeDialog(session, siblingIds[0]);
    return siblingIds[0];
  },

  measurePedigreeOpenMs(id: PlantId): number {
    flushSync(closeTopDialog);
    return measureMedianMs(() => openPedigreeDialog(session, id), closeTopDialog);
  },
};

declare global {
  var panelBenchmark: typeof panelBenchmarkApi;
}

globalThis.panelBenchmark = panelBenchmarkApi;
session.store.setState({ sceneStatus: "unsupported" });
createRoot(document.getElementById("root") as HTMLElement).render(
  <SessionContext value={session}>
    <App scene={null} />
  </SessionContext>,
);
