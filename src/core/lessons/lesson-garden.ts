import { parsePlant } from "../notation/read.ts";
import type { GardenOptions } from "../simulation/create-garden.ts";
import type { Permissions } from "../simulation/settings.ts";
import { type PlantId, toPlantId } from "../simulation/specimen.ts";
import type { Tile } from "../simulation/tiles.ts";
import type { Lesson } from "./lesson.ts";
import {
  getCurrentTaskIndex,
  hasPrescribedCross,
  isWindPrediction,
  type LessonProgress,
} from "./progress.ts";

const LESSON_ISLAND_SIZE_TILES = 8;
const FOUNDERS_PER_ROW = 4;

/** Returns the id of `lesson.plants[plantIndex]`. A lesson's plants are its garden's first. */
export function toFounderId(plantIndex: number): PlantId {
  return toPlantId(plantIndex + 1);
}

/** Returns a founder's name in `lesson`, even if the pupil renamed it, or a seedling's id. */
export function getOriginalPlantName({ plants }: Lesson, id: PlantId): string {
  return plants.find((_, index) => toFounderId(index) === id)?.name ?? id;
}

function listUnansweredMysteryIndices({ lesson, startedTasks }: LessonProgress): number[] {
  return lesson.tasks.flatMap((task, taskIndex) =>
    task.type === "mystery" && !startedTasks[taskIndex]?.mysteryAnswers ? task.plantIndices : [],
  );
}

/** No plant can be imported or edited, and a prescribed cross needs its prediction first. */
export function getLessonPermissions(progress: LessonProgress): Permissions {
  const { plants, isWindOnly, tasks } = progress.lesson;
  const taskIndex = getCurrentTaskIndex(progress);
  const { prediction, predictedPetalCount } = progress.startedTasks[taskIndex];
  const hasPrediction = prediction !== undefined || predictedPetalCount !== undefined;
  const isPrescribed = hasPrescribedCross(tasks[taskIndex]);
  const isByWind = isWindPrediction(progress.lesson, tasks[taskIndex]);
  const concealedIndices = listUnansweredMysteryIndices(progress);
  return {
    concealAlleles: concealedIndices.length > 0,
    revealedIds: plants.flatMap((_, index) =>
      concealedIndices.includes(index) ? [] : [toFounderId(index)],
    ),
    canImport: false,
    canEdit: false,
    canChangeRules: false,
    canUseBees: false,
    canUseWind: isPrescribed ? hasPrediction && isByWind : true,
    canCrossByHand: isPrescribed ? hasPrediction && !isByWind : !isWindOnly,
  };
}

/** Arranges founders in centred rows from the back. A row is a diagonal, which faces the camera. */
function getFounderTile(index: number, founderCount: number): Tile {
  const row = Math.floor(index / FOUNDERS_PER_ROW);
  const rowLength = Math.min(founderCount - FOUNDERS_PER_ROW * row, FOUNDERS_PER_ROW);
  const offset = 2 * (index % FOUNDERS_PER_ROW) - (rowLength - 1);
  const islandCentre = LESSON_ISLAND_SIZE_TILES / 2;
  const rowCentre = founderCount > FOUNDERS_PER_ROW ? islandCentre - 1 + row : islandCentre;
  return [rowCentre + offset, rowCentre - offset];
}

/** Returns the options of the garden for a new attempt. Only `seed` differs between pupils. */
export function getLessonGardenOptions(
  progress: LessonProgress,
  seed: number | string,
): GardenOptions {
  const { plants, title, rules } = progress.lesson;
  return {
    seed,
    size: LESSON_ISLAND_SIZE_TILES,
    name: title,
    rules,
    beeCount: 0,
    permissions: getLessonPermissions(progress),
    plants: plants.map(({ name, plantString }, index) => ({
      name,
      plant: parsePlant(plantString),
      starred: true,
      tile: getFounderTile(index, plants.length),
    })),
  };
}
