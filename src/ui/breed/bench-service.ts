import { useStore } from "zustand";
import { createStore, type StoreApi } from "zustand/vanilla";
import { dispatchCommand } from "../../app/commands.ts";
import { useService, useSpecimen } from "../../app/hooks.ts";
import { setBenchParents } from "../../app/navigation.ts";
import { createRandomSeed } from "../../app/random-seed.ts";
import { defineSessionService } from "../../app/service.ts";
import type { Session } from "../../app/session.ts";
import type { Pair } from "../../core/plant/genes.ts";
import type { Lock } from "../../core/plant/traits.ts";
import type { LitterChild } from "../../core/simulation/litter.ts";
import type { PlantId, Specimen, SpecimenLocation } from "../../core/simulation/specimen.ts";
import { readBenchRecord, writeBenchRecord } from "./bench-record.ts";
import {
  addTraitLocksToRules,
  type BreedingBenchState,
  createBenchState,
  type LitterHistoryEntry,
} from "./bench-state.ts";

const MAX_LITTER_HISTORY_LENGTH = 100;

export interface BreedingBenchService {
  readonly store: StoreApi<BreedingBenchState>;
  startNewLitter(): void;
  /** Shows the previous litter with the same children, and sets its parents and locks again. */
  restorePreviousLitter(): void;
  setLocks(locks: readonly Lock[]): void;
  /**
   * Adds `child` to the garden at `destination`. A later call moves the same specimen, except that
   * `archived` leaves it where it is.
   *
   * @returns The specimen's id, or undefined if the command to add it was refused.
   */
  saveChild(child: LitterChild, destination: SpecimenLocation): PlantId | undefined;
  /** Saves `child` in the pedigree and makes it the first parent. With no `mateId`, it is selfed. */
  breedFromChild(child: LitterChild, mateId?: PlantId): void;
}

function createBenchService(session: Session): BreedingBenchService {
  const store = createStore<BreedingBenchState>(createBenchState);
  /** True while the service itself sets the parents, which must then push no litter. */
  let isRestoring = false;

  /** Returns the litter that is shown for `parentIds`, or null if a parent is missing. */
  function getShownLitter(parentIds: Pair<PlantId | null>): LitterHistoryEntry | null {
    const { garden, settings } = session.store.getState();
    const { restoredLitter, locks, seed } = store.getState();
    const [first, second] = parentIds.map((id) => (id ? garden.specimens.get(id) : undefined));
    if (!first || !second) return null;
    const rules = addTraitLocksToRules(settings.rules, locks);
    return restoredLitter ?? { parents: [first, second], rules, seed };
  }

  /** Pushes the current litter, whose parents are `parentIds`, and draws a new seed. */
  function pushLitter(parentIds: Pair<PlantId | null>): void {
    const litter = getShownLitter(parentIds);
    store.setState(({ litterHistory }) => ({
      litterHistory: litterHistory.concat(litter ?? []).slice(-MAX_LITTER_HISTORY_LENGTH),
      restoredLitter: null,
      seed: createRandomSeed(),
    }));
  }

  function restoreBench(parentIds: Pair<PlantId | null>, state: Partial<BreedingBenchState>): void {
    isRestoring = true;
    setBenchParents(session, parentIds);
    store.setState(state);
    isRestoring = false;
  }

  function restorePreviousLitter(): void {
    const { litterHistory } = store.getState();
    const litter = litterHistory.at(-1);
    if (!litter) return;
    const gardenLocks = session.store.getState().settings.rules.locks;
    restoreBench([litter.parents[0].id, litter.parents[1].id], {
      seed: litter.seed,
      locks: litter.rules.locks.filter((lock) => !gardenLocks.includes(lock)),
      restoredLitter: litter,
      litterHistory: litterHistory.slice(0, -1),
    });
    writeBenchRecord(session, store.getState());
  }

  /** Replaces the state by the active garden's record. Parents that were already set then apply. */
  function loadBench(): void {
    const { benchParents } = session.store.getState();
    const record = readBenchRecord(session);
    const { genes, framing, litterSize } = store.getState();
    const state = { ...createBenchState(), genes, framing, litterSize, ...record?.state };
    restoreBench(record?.parentIds ?? [null, null], state);
    if (benchParents.some(Boolean)) setBenchParents(session, benchParents);
  }

  function saveChild(child: LitterChild, destination: SpecimenLocation): PlantId | undefined {
    const { idsByChildKey } = store.getState();
    const existingId = idsByChildKey[child.key];
    if (existingId) {
      if (destination !== "archived") {
        const type = destination === "bank" ? "bankPlants" : "growPlants";
        dispatchCommand(session, { type, ids: [existingId] });
      }
      return existingId;
    }
    const plants = [{ plant: child.plant, birth: child.birth }];
    const id = dispatchCommand(session, { type: "addPlants", plants, destination })?.ids[0];
    if (id) store.setState({ idsByChildKey: { ...idsByChildKey, [child.key]: id } });
    return id;
  }

  function breedFromChild(child: LitterChild, mateId?: PlantId): void {
    const id = saveChild(child, "archived");
    if (id) setBenchParents(session, [id, mateId ?? id]);
  }

  store.subscribe((state) => {
    if (!isRestoring) writeBenchRecord(session, state);
  });
  session.store.subscribe(({ garden, benchParents, settings }, previous) => {
    if (isRestoring || garden !== previous.garden) return;
    if (benchParents !== previous.benchParents) pushLitter(previous.benchParents);
    else if (settings.rules !== previous.settings.rules && store.getState().restoredLitter) {
      store.setState({ restoredLitter: null });
    }
  });
  session.events.subscribe(({ type }) => {
    if (type === "gardenReplaced") loadBench();
  });
  loadBench();

  return {
    store,
    startNewLitter: () => pushLitter(session.store.getState().benchParents),
    restorePreviousLitter,
    setLocks: (locks) => store.setState({ locks, restoredLitter: null }),
    saveChild,
    breedFromChild,
  };
}

export const getBenchService = defineSessionService(createBenchService);

export function useBenchState<Value>(selector: (state: BreedingBenchState) => Value): Value {
  return useStore(useService(getBenchService).store, selector);
}

/** Returns the specimen that `child` was saved as, or null if it has not been saved. */
export function useChildSpecimen(child: LitterChild): Specimen | null {
  return useSpecimen(useBenchState(({ idsByChildKey }) => idsByChildKey[child.key] ?? null));
}
