import { ArrowRight, House, Trophy } from "lucide-react";
import { type ReactNode, useState } from "react";
import { dispatchCommand } from "../../../app/commands.ts";
import { usePermissions, useSession } from "../../../app/hooks.ts";
import { openTab } from "../../../app/navigation.ts";
import { selectPlant } from "../../../app/selection.ts";
import type { Session } from "../../../app/session.ts";
import { findNextLesson, isChallenge } from "../../../core/lessons/catalogue.ts";
import type { BreedToTargetTask } from "../../../core/lessons/lesson.ts";
import { SELECTION_LITTER_SIZE } from "../../../core/lessons/litter.ts";
import { FULL_MATCH_SCORE } from "../../../core/lessons/similarity.ts";
import {
  evaluateTargetTask,
  groupParentCandidates,
  type TargetPlantMatcher,
} from "../../../core/lessons/target.ts";
import type { Plant } from "../../../core/plant/plant.ts";
import { formatCount } from "../../../core/plant/text.ts";
import { stripConcealedAlleles } from "../../../core/simulation/gene-view.ts";
import type { Specimen } from "../../../core/simulation/specimen.ts";
import { getSpecimen } from "../../../core/simulation/specimen-registry.ts";
import { PlantTurntable } from "../../plant/PlantTurntable.tsx";
import { Button } from "../../primitives/Button.tsx";
import { useLessonController } from "../lesson-controller.ts";
import { openLesson } from "../open-lesson.ts";
import { StarRating } from "../StarRating.tsx";
import { CrossButton } from "./CrossButton.tsx";
import { ParentGrid, useParentSelection } from "./ParentGrid.tsx";
import {
  CompleteTaskButton,
  formatStepTitle,
  LessonQuestion,
  StickyActionBar,
  TaskExplanation,
  type TaskProps,
  TaskStage,
} from "./task-layout.tsx";

const EARLIER_SEEDLINGS_PAGE_SIZE = 12;

interface TargetComparisonProps {
  readonly target: Plant;
  readonly plant: Plant;
  readonly caption: string;
}

function TargetComparison({ target, plant, caption }: TargetComparisonProps): ReactNode {
  return (
    <div className="learn-target-comparison">
      <figure>
        <PlantTurntable plant={target} />
        <figcaption className="overline">Target</figcaption>
      </figure>
      <figure>
        <PlantTurntable plant={plant} />
        <figcaption className="overline truncate">{caption}</figcaption>
      </figure>
    </div>
  );
}

async function addPlantToHomeGarden(session: Session, plant: Plant, name: string): Promise<void> {
  await session.gardens.openLastNonLessonGarden();
  const result = dispatchCommand(session, {
    type: "addPlants",
    plants: [{ plant, name, starred: true }],
  });
  if (!result) return;
  selectPlant(session, result.ids[0]);
  openTab(session, "garden");
}

interface TargetStageProps extends TaskProps<BreedToTargetTask> {
  readonly matcher: TargetPlantMatcher;
  readonly bestSpecimen: Specimen;
}

function TargetMatchedStage(props: TargetStageProps & { crossCount: number }): ReactNode {
  const { state, matcher, bestSpecimen, crossCount } = props;
  const session = useSession();
  const visiblePlant = stripConcealedAlleles(usePermissions(), bestSpecimen);
  const { id, lesson } = state.progress;
  const { par } = state.task;
  const nextEntry = findNextLesson(id);
  return (
    <TaskStage title="You bred it!" icon={Trophy}>
      <TargetComparison
        target={matcher.target}
        plant={bestSpecimen.plant}
        caption={bestSpecimen.name}
      />
      <p className="learn-score" role="status">
        {par && <StarRating crossCount={crossCount} par={par} sizePx={24} />}
        <span>
          {crossCount > 0
            ? `It took ${formatCount(crossCount, "cross", "crosses")}.`
            : "It came up in an earlier step."}
          {par && ` Par is ${par}.`}
        </span>
      </p>
      <TaskExplanation state={state} />
      <Button
        icon={House}
        onClick={() => addPlantToHomeGarden(session, visiblePlant, lesson.title)}
      >
        Plant it in my garden
      </Button>
      <StickyActionBar>
        {!isChallenge(id) && <CompleteTaskButton state={state} />}
        {isChallenge(id) && nextEntry && (
          <Button
            variant="primary"
            icon={ArrowRight}
            onClick={() => openLesson(session, nextEntry)}
          >
            Next: {nextEntry.lesson.title}
          </Button>
        )}
      </StickyActionBar>
    </TaskStage>
  );
}

function TargetBreedingStage({ state, matcher, bestSpecimen }: TargetStageProps): ReactNode {
  const { garden, task, crosses } = state;
  const { isWindOnly, tasks } = state.progress.lesson;
  const selection = useParentSelection(isWindOnly ? 1 : 2);
  const [visibleEarlierCount, setVisibleEarlierCount] = useState(EARLIER_SEEDLINGS_PAGE_SIZE);
  const selectedId = selection.ids.at(-1);
  const { plant, name } = selectedId ? getSpecimen(garden, selectedId) : bestSpecimen;
  const { score, differences } = matcher.getSimilarity(plant);
  const { latestSeedlings, breedingStock, earlierSeedlings } = groupParentCandidates(
    state,
    matcher,
  );
  const gridProps = {
    selection,
    renderBadge: (specimen: Specimen) => `${matcher.getSimilarity(specimen.plant).score}%`,
  };
  return (
    <div className="stack">
      {tasks.length > 1 && <h3>{formatStepTitle(state, "Breed this")}</h3>}
      {crosses.length === 0 && <LessonQuestion state={state} />}
      <TargetComparison
        target={matcher.target}
        plant={plant}
        caption={selectedId ? name : `Best: ${name}`}
      />
      <div className="field" role="status">
        <p className="learn-similarity">
          <b>{score}% alike</b>{" "}
          <span className="muted">
            {formatCount(crosses.length, "cross", "crosses")}
            {task.par && ` · par ${task.par}`}
          </span>
        </p>
        <progress value={score} max={FULL_MATCH_SCORE} aria-hidden />
        <p className="learn-differences">
          <span className="muted">Still needs</span> {differences.join(", ")}.
        </p>
      </div>
      {latestSeedlings.length > 0 && (
        <>
          <h3 className="overline">
            {isWindOnly ? "Newest seedlings" : "New seedlings, best first"}
          </h3>
          <ParentGrid label="New seedlings" specimens={latestSeedlings} {...gridProps} />
          <h3 className="overline">Your other plants</h3>
        </>
      )}
      <ParentGrid label="Your plants" specimens={breedingStock} {...gridProps} />
      <div>
        {earlierSeedlings.length > 0 && (
          <details>
            <summary>Earlier seedlings</summary>
            <ParentGrid
              label="Earlier seedlings"
              specimens={earlierSeedlings.slice(0, visibleEarlierCount)}
              {...gridProps}
            />
            {earlierSeedlings.length > visibleEarlierCount && (
              <Button
                variant="quiet"
                onClick={() =>
                  setVisibleEarlierCount(visibleEarlierCount + EARLIER_SEEDLINGS_PAGE_SIZE)
                }
              >
                Show more
              </Button>
            )}
          </details>
        )}
        <details>
          <summary>Hint</summary>
          <div className="stack">
            {crosses.length > 0 && <LessonQuestion state={state} />}
            {task.prompt && <p className="learn-prose">{task.prompt}</p>}
            <p className="muted">
              A dashed label is an allele that the plant carries but does not show. Pick a plant to
              see what it still needs.
            </p>
          </div>
        </details>
      </div>
      <StickyActionBar>
        <CrossButton state={state} selection={selection} litterSize={SELECTION_LITTER_SIZE} />
      </StickyActionBar>
    </div>
  );
}

export function TargetTaskView({ state }: TaskProps<BreedToTargetTask>): ReactNode {
  const matcher = useLessonController().getMatcher(state.task);
  const { bestSpecimen, winningCrossCount } = evaluateTargetTask(state, matcher);
  const stageProps = { state, matcher, bestSpecimen };
  return winningCrossCount === null ? (
    <TargetBreedingStage {...stageProps} />
  ) : (
    <TargetMatchedStage {...stageProps} crossCount={winningCrossCount} />
  );
}
