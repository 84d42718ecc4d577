import { Lock, Sprout } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { ArtificialSelectionTask } from "../../../core/lessons/lesson.ts";
import { SELECTION_LITTER_SIZE } from "../../../core/lessons/litter.ts";
import {
  getPetalCount,
  listGenerations,
  listSelectionCandidates,
  summariseGeneration,
} from "../../../core/lessons/selection.ts";
import { formatCount } from "../../../core/plant/text.ts";
import { PlantThumbnail } from "../../plant/PlantThumbnail.tsx";
import { Button } from "../../primitives/Button.tsx";
import { Slider } from "../../primitives/fields.tsx";
import { useLessonController } from "../lesson-controller.ts";
import { ParentGrid, useParentSelection } from "./ParentGrid.tsx";
import { ParentAvailabilityGuard } from "./ParentGuard.tsx";
import { SelectionChart } from "./SelectionChart.tsx";
import {
  CompleteTaskButton,
  formatStepTitle,
  LessonQuestion,
  StickyActionBar,
  TaskExplanation,
  TaskPrompt,
  type TaskProps,
  TaskStage,
} from "./task-layout.tsx";

function PetalPredictionForm({ state }: TaskProps<ArtificialSelectionTask>): ReactNode {
  const controller = useLessonController();
  const founder = state.founders[state.task.plantIndex];
  const initialPetalCount = getPetalCount(founder);
  const [predictedPetalCount, setPredictedPetalCount] = useState(initialPetalCount);
  const generationsText = formatCount(state.task.generationCount, "generation");
  return (
    <TaskStage title={formatStepTitle(state, "Predict")}>
      <LessonQuestion state={state} />
      <div className="learn-row">
        <PlantThumbnail plant={founder.plant} framing="flower" size={96} />
        <TaskPrompt
          state={state}
          fallback={`${founder.name} has ${formatCount(initialPetalCount, "petal")}. How many will an average seedling have after ${generationsText}?`}
        />
      </div>
      <Slider
        label="Petals"
        min={0}
        max={Math.max(5 * initialPetalCount, 20)}
        value={predictedPetalCount}
        onChange={setPredictedPetalCount}
      />
      <StickyActionBar>
        <Button
          variant="primary"
          icon={Lock}
          onClick={() => controller.updateTask(state, { predictedPetalCount })}
        >
          Lock in my prediction
        </Button>
      </StickyActionBar>
    </TaskStage>
  );
}

function ParentSelectionStage({ state }: TaskProps<ArtificialSelectionTask>): ReactNode {
  const controller = useLessonController();
  const { crosses, task } = state;
  const selection = useParentSelection(1);
  const candidates = listSelectionCandidates(state);
  const parent =
    candidates.length === 1
      ? candidates[0]
      : candidates.find(({ id }) => selection.ids.includes(id));
  const handleBreed = (): void => {
    if (parent) controller.breedLitter(state, [parent.id, parent.id], SELECTION_LITTER_SIZE);
  };
  return (
    <TaskStage title={formatStepTitle(state, "Breed")}>
      <SelectionChart state={state} />
      <p role="status">
        Generation {crosses.length} of {task.generationCount}.{" "}
        {crosses.length > 0 && "Pick the next parent. The numbers count petals."}
      </p>
      <ParentGrid
        label="Plants to breed from"
        specimens={candidates}
        selection={selection}
        framing="flower"
        renderBadge={getPetalCount}
      />
      <StickyActionBar>
        <ParentAvailabilityGuard state={state} parentIds={parent ? [parent.id] : []}>
          <Button
            variant={parent ? "primary" : "plain"}
            icon={Sprout}
            aria-disabled={!parent}
            onClick={handleBreed}
          >
            {parent ? `Breed from ${parent.name}` : "Pick a parent"}
          </Button>
        </ParentAvailabilityGuard>
      </StickyActionBar>
    </TaskStage>
  );
}

export function SelectionTaskView({ state }: TaskProps<ArtificialSelectionTask>): ReactNode {
  const { founders, task, crosses } = state;
  const { predictedPetalCount } = state.taskProgress;
  if (predictedPetalCount === undefined) return <PetalPredictionForm state={state} />;
  if (crosses.length < task.generationCount) return <ParentSelectionStage state={state} />;
  const initialPetalCount = getPetalCount(founders[task.plantIndex]);
  const { meanPetalCount } = summariseGeneration(listGenerations(state)[crosses.length]);
  return (
    <TaskStage title={formatStepTitle(state, "Compare")}>
      <SelectionChart state={state} />
      <p>
        You began with {formatCount(initialPetalCount, "petal")} and predicted {predictedPetalCount}
        . The last litter has <b>{meanPetalCount}</b> on average.
      </p>
      <TaskExplanation state={state} />
      <StickyActionBar>
        <CompleteTaskButton state={state} />
      </StickyActionBar>
    </TaskStage>
  );
}
