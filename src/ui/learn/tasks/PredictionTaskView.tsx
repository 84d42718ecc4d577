import { Lock, Minus, Plus, Sprout, X } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import * as z from "zod/mini";
import { useSession } from "../../../app/hooks.ts";
import {
  getGardenRecordKey,
  useSessionStorageRecord,
  writeSessionStorageRecord,
} from "../../../app/tab-records.ts";
import type { Lesson, PredictionTask } from "../../../core/lessons/lesson.ts";
import { COUNTING_LITTER_SIZE } from "../../../core/lessons/litter.ts";
import { listPhenotypeChoices, type Phenotype } from "../../../core/lessons/phenotypes.ts";
import { countUnallocatedSeedlings } from "../../../core/lessons/prediction.ts";
import { isWindPrediction, type PredictedPhenotypeCounts } from "../../../core/lessons/progress.ts";
import { getPredictionParents } from "../../../core/lessons/task-state.ts";
import { clamp } from "../../../core/math/scalar.ts";
import type { Pair } from "../../../core/plant/genes.ts";
import { describeGene } from "../../../core/plant/phenotype.ts";
import type { Specimen } from "../../../core/simulation/specimen.ts";
import { AlleleChip } from "../../plant/AlleleChip.tsx";
import { PlantThumbnail } from "../../plant/PlantThumbnail.tsx";
import { Button, IconButton } from "../../primitives/Button.tsx";
import { useLessonController } from "../lesson-controller.ts";
import { formatParentNames, WindToolButton } from "./CrossButton.tsx";
import { ParentAvailabilityGuard } from "./ParentGuard.tsx";
import { PredictionResults } from "./PredictionResults.tsx";
import {
  formatStepTitle,
  getThumbnailFraming,
  LessonQuestion,
  StickyActionBar,
  TaskPrompt,
  type TaskProps,
  TaskStage,
  type ThumbnailFraming,
} from "./task-layout.tsx";

const DRAFT_SCHEMA = z.record(z.string(), z.number());
const ADDITIONAL_LITTER_SIZE_CHOICES = [COUNTING_LITTER_SIZE, 10 * COUNTING_LITTER_SIZE];

/** Shows both alleles: validation ensures that a prediction's parent is no unanswered mystery. */
function ParentFigure({ lesson, specimen }: { lesson: Lesson; specimen: Specimen }): ReactNode {
  return (
    <figure>
      <PlantThumbnail plant={specimen.plant} framing={getThumbnailFraming(lesson)} size={48} />
      <figcaption className="field">
        <span className="truncate">{specimen.name}</span>
        {lesson.countedGenes.map((gene) => {
          const [firstName, secondName] = describeGene(specimen.plant, gene).alleles;
          return (
            <span key={gene} className="chip-list">
              <AlleleChip alleleName={firstName} /> <AlleleChip alleleName={secondName} />
            </span>
          );
        })}
      </figcaption>
    </figure>
  );
}

function ParentPair({ lesson, parents }: { lesson: Lesson; parents: Pair<Specimen> }): ReactNode {
  return (
    <div className="learn-parents card">
      <ParentFigure lesson={lesson} specimen={parents[0]} />
      <X size={16} role="img" aria-label="crossed with" />
      <ParentFigure lesson={lesson} specimen={parents[1]} />
    </div>
  );
}

interface PhenotypeCountFieldProps {
  readonly phenotype: Phenotype;
  readonly framing: ThumbnailFraming;
  readonly count: number;
  readonly onChange: (count: number) => void;
}

function PhenotypeCountField({
  phenotype,
  framing,
  count,
  onChange,
}: PhenotypeCountFieldProps): ReactNode {
  const { label, examplePlant } = phenotype;
  const setCount = (value: number): void =>
    onChange(clamp(Math.round(value) || 0, 0, COUNTING_LITTER_SIZE));
  return (
    <li className="learn-row">
      <PlantThumbnail plant={examplePlant} framing={framing} size={40} label="" />
      <span className="grow">{label}</span>
      <IconButton
        icon={Minus}
        label={`Fewer ${label}`}
        tabIndex={-1}
        onClick={() => setCount(count - 1)}
      />
      <input
        type="number"
        inputMode="numeric"
        aria-label={label}
        min={0}
        max={COUNTING_LITTER_SIZE}
        value={String(count)}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => setCount(target.valueAsNumber)}
      />
      <IconButton
        icon={Plus}
        label={`More ${label}`}
        tabIndex={-1}
        onClick={() => setCount(count + 1)}
      />
    </li>
  );
}

function PredictionForm({ state, parents }: TaskProps & { parents: Pair<Specimen> }): ReactNode {
  const controller = useLessonController();
  const { lesson } = state.progress;
  const [firstPlant, secondPlant] = parents.map(({ plant }) => plant);
  const phenotypes = useMemo(
    () => listPhenotypeChoices([firstPlant, secondPlant], lesson.countedGenes, lesson.rules),
    [firstPlant, secondPlant, lesson],
  );
  const session = useSession();
  const recordKey = getGardenRecordKey(session, `prediction.${state.taskIndex}`);
  const prediction: PredictedPhenotypeCounts =
    useSessionStorageRecord(recordKey, DRAFT_SCHEMA) ?? {};
  const setPrediction = (draft: PredictedPhenotypeCounts): void =>
    writeSessionStorageRecord(session, recordKey, draft);
  const unallocatedCount = countUnallocatedSeedlings(prediction);
  const isComplete = unallocatedCount === 0;
  return (
    <TaskStage title={formatStepTitle(state, "Predict")}>
      <LessonQuestion state={state} />
      <ParentPair lesson={lesson} parents={parents} />
      <TaskPrompt state={state} fallback="What will the seedlings of these two look like?" />
      <p className="overline">Share out {COUNTING_LITTER_SIZE} seedlings</p>
      <ul className="learn-list">
        {phenotypes.map((phenotype) => (
          <PhenotypeCountField
            key={phenotype.name}
            phenotype={phenotype}
            framing={getThumbnailFraming(lesson)}
            count={prediction[phenotype.name] ?? 0}
            onChange={(count) => setPrediction({ ...prediction, [phenotype.name]: count })}
          />
        ))}
      </ul>
      <StickyActionBar>
        <Button
          variant={isComplete ? "primary" : "plain"}
          icon={Lock}
          aria-disabled={!isComplete}
          onClick={() => isComplete && controller.updateTask(state, { prediction })}
        >
          <span aria-live="polite">
            {isComplete && "Lock in my prediction"}
            {unallocatedCount > 0 && `${unallocatedCount} still to share out`}
            {unallocatedCount < 0 && `That is ${-unallocatedCount} too many`}
          </span>
        </Button>
      </StickyActionBar>
    </TaskStage>
  );
}

function BreedingControls({ state, parents }: TaskProps & { parents: Pair<Specimen> }): ReactNode {
  const controller = useLessonController();
  const parentIds = [parents[0].id, parents[1].id] as const;
  const renderControls = (): ReactNode => {
    if (isWindPrediction(state.progress.lesson, state.task)) {
      return (
        <>
          <p>
            Let the wind cross {formatParentNames(state.garden, parentIds)}. Each gust sets one
            seed, and only theirs are counted.
          </p>
          <WindToolButton state={state} />
        </>
      );
    }
    const isFirstLitter = state.crosses.length === 0;
    return (
      <div className="row">
        {(isFirstLitter ? [COUNTING_LITTER_SIZE] : ADDITIONAL_LITTER_SIZE_CHOICES).map(
          (litterSize) => (
            <Button
              key={litterSize}
              className="grow"
              variant={isFirstLitter ? "primary" : "plain"}
              icon={Sprout}
              onClick={() => controller.breedLitter(state, parentIds, litterSize)}
            >
              Grow {litterSize} {isFirstLitter ? "seedlings" : "more"}
            </Button>
          ),
        )}
      </div>
    );
  };
  return (
    <ParentAvailabilityGuard state={state} parentIds={parentIds}>
      {renderControls()}
    </ParentAvailabilityGuard>
  );
}

export function PredictionTaskView({ state }: TaskProps<PredictionTask>): ReactNode {
  const { prediction } = state.taskProgress;
  const parents = getPredictionParents(state);
  if (!prediction) return <PredictionForm state={state} parents={parents} />;
  if (state.crosses.length > 0) {
    return (
      <PredictionResults state={state} parents={parents} prediction={prediction}>
        <BreedingControls state={state} parents={parents} />
      </PredictionResults>
    );
  }
  return (
    <TaskStage title={formatStepTitle(state, "Breed")}>
      <ParentPair lesson={state.progress.lesson} parents={parents} />
      <p>Your prediction is locked in. Now see what really grows.</p>
      <BreedingControls state={state} parents={parents} />
    </TaskStage>
  );
}
