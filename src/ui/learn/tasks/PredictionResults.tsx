import type { ReactNode } from "react";
import { listSeedlings } from "../../../core/lessons/crosses.ts";
import { COUNTING_LITTER_SIZE } from "../../../core/lessons/litter.ts";
import {
  evaluatePrediction,
  gradePrediction,
  type PredictionGrade,
} from "../../../core/lessons/prediction.ts";
import type { PredictedPhenotypeCounts } from "../../../core/lessons/progress.ts";
import type { Pair } from "../../../core/plant/genes.ts";
import type { Specimen } from "../../../core/simulation/specimen.ts";
import { PlantThumbnail } from "../../plant/PlantThumbnail.tsx";
import { PunnettSquare } from "../../plant/PunnettSquare.tsx";
import {
  CompleteTaskButton,
  formatStepTitle,
  getThumbnailFraming,
  StickyActionBar,
  TaskExplanation,
  type TaskProps,
  TaskStage,
} from "./task-layout.tsx";

const GRADE_MESSAGES: Readonly<Record<PredictionGrade, string>> = {
  correct:
    "Your prediction is right. Real counts wobble by chance, but the more you grow, the closer the shares tend to come.",
  correctWithoutVariance: "Your prediction is right.",
  notRejected:
    "Not quite. These seedlings could fit your prediction by luck, so grow more and see.",
  rejected: "The seedlings do not fit your prediction.",
};

interface ProportionCellProps {
  readonly count: number;
  readonly total: number;
  readonly series: "predicted" | "observed" | "expected";
}

function ProportionCell({ count, total, series }: ProportionCellProps): ReactNode {
  const percentage = total > 0 ? (100 * count) / total : 0;
  return (
    <td>
      <b>{Math.round(percentage)}%</b>
      <span className={`learn-bar ${series}`} style={{ backgroundSize: `${percentage}% 100%` }} />
      <span className="small muted">
        {count} of {total}
      </span>
    </td>
  );
}

interface PredictionResultsProps extends TaskProps {
  readonly parents: Pair<Specimen>;
  readonly prediction: PredictedPhenotypeCounts;
  /** The controls that breed more seedlings. */
  readonly children: ReactNode;
}

export function PredictionResults(props: PredictionResultsProps): ReactNode {
  const { state, parents, prediction, children } = props;
  const [first, second] = parents;
  const { lesson } = state.progress;
  const seedlings = listSeedlings(state.crosses);
  const result = evaluatePrediction([first.plant, second.plant], lesson, prediction, seedlings);
  const nonEmptyRows = result.rows.filter(
    (row) => row.count + row.predictedCount + row.expectedCount > 0,
  );
  const mutantCount = seedlings.length - result.sampleSize;
  return (
    <TaskStage title={formatStepTitle(state, "Compare")}>
      <table className="learn-results" aria-label="Prediction and results">
        <thead className="overline">
          <tr>
            <th scope="col">Looks</th>
            <th scope="col">You said</th>
            <th scope="col">Grew</th>
            <th scope="col">Odds</th>
          </tr>
        </thead>
        <tbody>
          {nonEmptyRows.map((row) => (
            <tr key={row.name}>
              <th scope="row">
                <span>
                  <PlantThumbnail
                    plant={row.examplePlant}
                    framing={getThumbnailFraming(lesson)}
                    size={36}
                    label=""
                  />
                  {row.label}
                </span>
              </th>
              <ProportionCell
                count={row.predictedCount}
                total={COUNTING_LITTER_SIZE}
                series="predicted"
              />
              <ProportionCell count={row.count} total={result.sampleSize} series="observed" />
              <ProportionCell
                count={row.expectedCount}
                total={COUNTING_LITTER_SIZE}
                series="expected"
              />
            </tr>
          ))}
        </tbody>
      </table>
      <p role="status" className={result.isCorrect ? "learn-success" : undefined}>
        {GRADE_MESSAGES[gradePrediction(result)]}
        {mutantCount > 0 && ` Left out as mutants: ${mutantCount}.`}
      </p>
      {children}
      <TaskExplanation state={state} />
      <details>
        <summary>See why, in a Punnett square</summary>
        <PunnettSquare
          first={first.plant}
          second={second.plant}
          names={[first.name, second.name]}
          genes={lesson.countedGenes}
          rules={lesson.rules}
        />
      </details>
      <StickyActionBar>
        <CompleteTaskButton state={state} />
      </StickyActionBar>
    </TaskStage>
  );
}
