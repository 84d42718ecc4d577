import { replaceGarden } from "./commands.ts";
import { createMeadowGarden, MAX_MEADOW_PLANT_COUNT, populateMeadow } from "./meadow.ts";
import { showNotification } from "./notifications.ts";
import { createRandomSeed } from "./random-seed.ts";
import type { Session } from "./session.ts";

/** Resolves after the scene has drawn its first frame, or has reported that it cannot. */
function waitForFirstFrame({ store }: Session): Promise<void> {
  return new Promise((resolve) => {
    const unsubscribe = store.subscribe(({ sceneStatus }) => {
      if (sceneStatus === "loading") return;
      unsubscribe();
      // `sceneStatus` changes just before the frame is drawn.
      setTimeout(resolve);
    });
  });
}

async function openMeadow(session: Session, plantCount: number, seed: string): Promise<void> {
  const garden = createMeadowGarden(plantCount, seed);
  session.saveStore.setState({ status: "temporary" });
  replaceGarden(session, garden);
  await waitForFirstFrame(session);
  await Promise.all([
    populateMeadow(session, garden, plantCount),
    session.gardens.refreshGardenList(),
  ]);
}

/** Starts the clock and autosave, and opens the garden that the URL's `query` asks for. */
export async function startSession(session: Session, query: URLSearchParams): Promise<void> {
  session.clock.start();
  session.gardens.startAutosave();
  const seed = query.get("seed")?.trim() || createRandomSeed();
  const meadowParameter = query.get("meadow");
  const plantCount = Number(meadowParameter?.replace(/[,_ ]/g, "") || Number.NaN);
  if (Number.isInteger(plantCount) && plantCount >= 0 && plantCount <= MAX_MEADOW_PLANT_COUNT) {
    return openMeadow(session, plantCount, seed);
  }
  await session.gardens.openInitialGarden(session.router.store.getState().gardenKey, seed);
  if (meadowParameter !== null) {
    const limit = MAX_MEADOW_PLANT_COUNT.toLocaleString("en");
    showNotification(session, `A meadow holds from 0 to ${limit} plants.`, "error");
  }
}
