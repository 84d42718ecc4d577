import { parsePlant } from "../notation/read.ts";
import { GENE_TABLE, getAlleleName } from "../plant/genes.ts";
import { getAlleles, getExpressionMode } from "../plant/genotype.ts";
import { isExpressionAllowed } from "./apply-rules.ts";
import type { BreedToTargetTask, Lesson, MysteryTask, ParentReference, Task } from "./lesson.ts";
import { listMysteryQuestions } from "./mystery.ts";
import { compareFeatures, computeSimilarity, FULL_MATCH_SCORE } from "./similarity.ts";

function* generateTargetTaskErrors(lesson: Lesson, task: BreedToTargetTask): Generator<string> {
  const { rules } = lesson;
  const target = parsePlant(task.targetString);
  const plants = lesson.plants.map(({ plantString }) => parsePlant(plantString));
  const matchIndex = plants.findIndex(
    (plant) => computeSimilarity(plant, target, task.matchMode).score === FULL_MATCH_SCORE,
  );
  if (matchIndex >= 0) yield `${lesson.plants[matchIndex].name} already looks like the target.`;

  const comparisonsByPlant = plants.map((plant) => compareFeatures(plant, target, task.matchMode));
  for (const [featureIndex, { gene, isNumeric, requirement }] of comparisonsByPlant[0].entries()) {
    if (!gene) {
      const isReachable =
        (isNumeric && rules.noise > 0) ||
        comparisonsByPlant.some((comparisons) => comparisons[featureIndex].similarity === 1);
      if (isReachable) continue;
      yield `No plant here can give ${requirement}, which the target needs. Judge by genes only${isNumeric ? ", or turn noise up" : ""}.`;
      continue;
    }
    const isCoexpressed = getExpressionMode(target, gene) !== "hides";
    if (isCoexpressed && !isExpressionAllowed(target, gene, rules)) {
      yield `These rules cannot give the target's ${requirement}.`;
    }
    const availableNames = plants.flatMap((plant) => getAlleles(plant, gene).map(getAlleleName));
    const missingName = getAlleles(target, gene)
      .slice(0, isCoexpressed ? 2 : 1)
      .map(getAlleleName)
      .find((alleleName) => !availableNames.includes(alleleName));
    if (missingName && rules.mutation === 0) {
      yield `No plant here has the ${GENE_TABLE[gene].label} allele "${missingName}", so the target cannot be bred.`;
    }
  }
}

function* generateMysteryTaskErrors(lesson: Lesson, task: MysteryTask): Generator<string> {
  const questions = listMysteryQuestions(lesson, task);
  if (questions.every(({ choices }) => choices.length === 1)) {
    yield "Under these rules the mystery plants can hide nothing at the counted genes. Choose other plants, genes or rules.";
  }
  for (const { plantName, gene, choices, correctAnswer } of questions) {
    if (choices.includes(correctAnswer)) continue;
    yield `Under these rules ${plantName} would not hide its second ${GENE_TABLE[gene].label} allele.`;
  }
}

function listPlantReferences(task: Task): readonly ParentReference[] {
  switch (task.type) {
    case "predict":
      return task.parents;
    case "mystery":
      return task.plantIndices;
    case "select":
      return [task.plantIndex];
    default:
      return [];
  }
}

function* generatePlantReferenceErrors({ plants, tasks }: Lesson): Generator<string> {
  for (const [taskIndex, task] of tasks.entries()) {
    const taskLabel = `Task ${taskIndex + 1}`;
    const laterMysteryIndices = tasks
      .slice(taskIndex + 1)
      .flatMap((laterTask) => (laterTask.type === "mystery" ? laterTask.plantIndices : []));
    for (const reference of listPlantReferences(task)) {
      if (reference === "seedling") {
        if (tasks[taskIndex - 1]?.type === "predict") continue;
        yield `${taskLabel} asks for a seedling, but does not follow a prediction.`;
      } else if (reference >= plants.length) {
        yield `${taskLabel} names plant ${reference}, but the plants run from 0 to ${plants.length - 1}.`;
      } else if (laterMysteryIndices.includes(reference)) {
        yield `${taskLabel} would give away ${plants[reference].name}, which is a later mystery.`;
      }
    }
  }
}

/** Must be consumed lazily: the checks of tasks assume that every plant reference is valid. */
function* generateLessonValidationErrors(lesson: Lesson): Generator<string> {
  const { plants, tasks, countedGenes, isWindOnly } = lesson;
  if (new Set(countedGenes).size < countedGenes.length) yield "A gene is counted twice.";
  if (isWindOnly && plants.length < 2) yield "The wind needs two plants to blow between.";
  const names = plants.map(({ name }) => name);
  const duplicateName = names.find((name, index) => names.indexOf(name) < index);
  if (duplicateName) yield `Two plants are called ${duplicateName}. Give each a name of its own.`;
  yield* generatePlantReferenceErrors(lesson);
  for (const task of tasks) {
    if (task.type === "mystery") yield* generateMysteryTaskErrors(lesson, task);
    if (task.type === "target") yield* generateTargetTaskErrors(lesson, task);
  }
}

/** Returns a message for the teacher with the first reason why `lesson` cannot be completed. */
export function findLessonProblem(lesson: Lesson): string | undefined {
  return generateLessonValidationErrors(lesson).next().value;
}
