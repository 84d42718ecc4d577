import { proxy, type Remote, wrap } from "comlink";
import { createStore, type StoreApi } from "zustand/vanilla";
import { showNotification } from "../../app/notifications.ts";
import { defineSessionService } from "../../app/service.ts";
import type { Session } from "../../app/session.ts";
import type { TaskProgress } from "../../app/state.ts";
import { toSafeFileName } from "../../core/formats/file-names.ts";
import type { BreedingTrialOptions, OffspringTally } from "../../core/genetics/trial.ts";
import type { Gene, Pair } from "../../core/plant/genes.ts";
import { downloadFile } from "../primitives/download.ts";
import type { ProgressCallback, TrialWorkerApi } from "./trial.worker.ts";

export const MAX_TRIAL_CHILD_COUNT = 100_000;

export interface TrialRequest {
  readonly options: BreedingTrialOptions;
  readonly genes: readonly Gene[];
  readonly parentNames: Pair<string>;
}

export interface TrialResult extends TrialRequest {
  readonly tally: OffspringTally;
}

interface TrialState {
  readonly childCount: number;
  readonly isMutationEnabled: boolean;
  /** Null while no job is running. */
  readonly progress: TaskProgress | null;
  readonly result: TrialResult | null;
}

/** Runs one job at a time in a worker. A job continues while its component is unmounted. */
export interface TrialService {
  readonly store: StoreApi<TrialState>;
  runTrial(request: TrialRequest): void;
  downloadCsv(request: TrialRequest): void;
  cancelJob(): void;
}

interface WorkerJob<Output> {
  readonly progressLabel: string;
  readonly birthCount: number;
  readonly execute: (api: Remote<TrialWorkerApi>, onProgress: ProgressCallback) => Promise<Output>;
  /** Not called if the job is cancelled or fails. */
  readonly onComplete: (output: Output) => void;
}

function createTrialService(session: Session): TrialService {
  const store = createStore<TrialState>(() => ({
    childCount: 1000,
    isMutationEnabled: false,
    progress: null,
    result: null,
  }));
  let activeWorker: Worker | null = null;

  function cancelJob(): void {
    activeWorker?.terminate();
    activeWorker = null;
    store.setState({ progress: null });
  }

  function handleJobError(): void {
    cancelJob();
    showNotification(session, "The trial could not run. Reload the page and try again.", "error");
  }

  function startJob<Output>(job: WorkerJob<Output>): void {
    cancelJob();
    const worker = new Worker(new URL("./trial.worker.ts", import.meta.url), { type: "module" });
    activeWorker = worker;
    const handleProgress: ProgressCallback = (done) => {
      if (activeWorker !== worker) return;
      store.setState({ progress: { label: job.progressLabel, done, total: job.birthCount } });
    };
    worker.addEventListener("error", handleJobError);
    handleProgress(0);
    job.execute(wrap<TrialWorkerApi>(worker), proxy(handleProgress)).then((output) => {
      if (activeWorker !== worker) return;
      cancelJob();
      job.onComplete(output);
    }, handleJobError);
  }

  function runTrial(request: TrialRequest): void {
    startJob({
      progressLabel: "Breeding",
      birthCount: request.options.count,
      execute: (api, onProgress) => api.tallyBirths(request.options, request.genes, onProgress),
      onComplete: (tally) => store.setState({ result: { ...request, tally } }),
    });
  }

  function downloadCsv({ options, parentNames }: TrialRequest): void {
    const fileName = `${toSafeFileName(`trial ${parentNames.join(" x ")}`)}.csv`;
    startJob({
      progressLabel: "Writing rows",
      birthCount: options.count,
      execute: (api, onProgress) => api.createCsv(options, parentNames, onProgress),
      onComplete: (csv) => downloadFile(fileName, csv),
    });
  }

  session.signal.addEventListener("abort", cancelJob);
  session.events.subscribe(({ type }) => {
    if (type !== "gardenReplaced") return;
    cancelJob();
    store.setState({ result: null });
  });

  return { store, runTrial, downloadCsv, cancelJob };
}

export const getTrialService = defineSessionService(createTrialService);
