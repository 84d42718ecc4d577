import type { ReactNode } from "react";
import type { ArtificialSelectionTask } from "../../../core/lessons/lesson.ts";
import { listGenerations, summariseGeneration } from "../../../core/lessons/selection.ts";
import type { TaskProps } from "./task-layout.tsx";

// Lengths are in the units of the SVG's `viewBox`.
const PLOT_AREA = { left: 28, right: 322, top: 10, bottom: 128 };
const PLOT_PADDING_X = 12;
/** The horizontal distance between the points of seedlings with equal petal counts. */
const POINT_SPACING = 4.5;
/** The y axis extends this many petals beyond the data. */
const AXIS_MARGIN_PETALS = 2;

/** Plots the petal count of each plant by generation, the means, and the pupil's prediction. */
export function SelectionChart({ state }: TaskProps<ArtificialSelectionTask>): ReactNode {
  const { left, right, top, bottom } = PLOT_AREA;
  const { predictedPetalCount = 0 } = state.taskProgress;
  const generations = listGenerations(state).map(summariseGeneration);
  const values = [predictedPetalCount, ...generations.flatMap(({ petalCounts }) => petalCounts)];
  const minValue = Math.max(Math.min(...values) - AXIS_MARGIN_PETALS, 0);
  const maxValue = Math.max(...values) + AXIS_MARGIN_PETALS;
  const lastGeneration = Math.max(state.task.generationCount, generations.length - 1);
  const toX = (generation: number): number =>
    left + PLOT_PADDING_X + ((right - left - 2 * PLOT_PADDING_X) * generation) / lastGeneration;
  const toY = (petalCount: number): number =>
    bottom - ((bottom - top) * (petalCount - minValue)) / (maxValue - minValue);
  const pointPaths = generations.flatMap(({ petalCounts }, generation) =>
    petalCounts.map((petalCount, index) => {
      const centreIndex =
        (petalCounts.indexOf(petalCount) + petalCounts.lastIndexOf(petalCount)) / 2;
      return `M${toX(generation) + POINT_SPACING * (index - centreIndex)} ${toY(petalCount)}h0`;
    }),
  );
  const means = generations.map(({ meanPetalCount }) => meanPetalCount);
  const xTicks = Array.from({ length: lastGeneration + 1 }, (_, generation) => generation);
  const yTicks = [minValue, Math.round((minValue + maxValue) / 2), maxValue];
  return (
    <svg
      className="learn-chart"
      viewBox="0 0 330 162"
      role="img"
      aria-label={`Average petals by generation: ${means.join(", ")}`}
    >
      <path className="axis" d={`M${left} ${top}V${bottom}H${right}`} />
      {yTicks.map((petalCount) => (
        <text key={petalCount} x={left - 5} y={toY(petalCount) + 4} textAnchor="end">
          {petalCount}
        </text>
      ))}
      {xTicks.map((generation) => (
        <text key={generation} x={toX(generation)} y={bottom + 14} textAnchor="middle">
          {generation}
        </text>
      ))}
      <text x={(left + right) / 2} y={159} textAnchor="middle">
        Petals of each seedling, by generation
      </text>
      <path className="prediction" d={`M${left} ${toY(predictedPetalCount)}H${right}`} />
      <text x={left + 6} y={toY(predictedPetalCount) - 4}>
        your prediction
      </text>
      <path className="points" d={pointPaths.join("")} />
      <polyline
        className="mean"
        points={means.map((mean, generation) => `${toX(generation)},${toY(mean)}`).join(" ")}
      />
    </svg>
  );
}
