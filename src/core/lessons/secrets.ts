import type { Rng } from "../math/rng.ts";
import { printPlant } from "../notation/print.ts";
import { parsePlant } from "../notation/read.ts";
import { getAlleleName } from "../plant/genes.ts";
import { getAlleles, withAlleles } from "../plant/genotype.ts";
import type { Lesson } from "./lesson.ts";
import { type HiddenAlleleQuestion, listMysteryQuestions } from "./mystery.ts";

function listAllMysteryQuestions(lesson: Lesson): HiddenAlleleQuestion[] {
  return lesson.tasks.flatMap((task) =>
    task.type === "mystery" ? listMysteryQuestions(lesson, task) : [],
  );
}

function isCarrier({ correctAnswer, expressedAlleleName }: HiddenAlleleQuestion): boolean {
  return correctAnswer !== expressedAlleleName;
}

/** Makes each mystery plant homozygous, or a carrier of an allele that `questions` conceal. */
function randomiseHiddenAlleles(
  lesson: Lesson,
  questions: HiddenAlleleQuestion[],
  rng: Rng,
): Lesson {
  const plants = lesson.plants.map((lessonPlant) => {
    const ownQuestions = questions.filter(({ plantName }) => plantName === lessonPlant.name);
    if (ownQuestions.length === 0) return lessonPlant;
    const plant = ownQuestions.reduce((result, { gene }) => {
      const [expressed] = getAlleles(result, gene);
      const concealedAlleles = questions
        .filter((question) => question.gene === gene && isCarrier(question))
        .map((question) => getAlleles(question.plant, gene)[1]);
      const groups = Map.groupBy([expressed, ...concealedAlleles], getAlleleName);
      const [hidden] = rng.pick([...groups.values()]);
      return withAlleles(result, gene, [expressed, hidden]);
    }, parsePlant(lessonPlant.plantString));
    return { ...lessonPlant, plantString: printPlant(plant) };
  });
  return { ...lesson, plants };
}

/**
 * Returns `lesson` with new answers to its mysteries: they differ from those of `previousLesson`,
 * and include a carrier. A lesson with fewer than two questions or no carrier is returned as it is.
 * Its text must not depend on the answers, which only the built-in lessons guarantee.
 */
export function randomiseMysteryAnswers(lesson: Lesson, previousLesson: Lesson, rng: Rng): Lesson {
  const questions = listAllMysteryQuestions(lesson);
  const carriedGenes = questions.filter(isCarrier).map(({ gene }) => gene);
  if (questions.filter(({ gene }) => carriedGenes.includes(gene)).length < 2) return lesson;
  const printAnswers = (candidates: HiddenAlleleQuestion[]): string =>
    candidates.map(({ correctAnswer }) => correctAnswer).join();
  const previousAnswers = printAnswers(listAllMysteryQuestions(previousLesson));
  for (;;) {
    const drawnLesson = randomiseHiddenAlleles(lesson, questions, rng);
    const drawnQuestions = listAllMysteryQuestions(drawnLesson);
    if (drawnQuestions.some(isCarrier) && printAnswers(drawnQuestions) !== previousAnswers) {
      return drawnLesson;
    }
  }
}
