import { expressGenotype } from "../genetics/expression.ts";
import type { Rules } from "../genetics/rules.ts";
import { parsePlant } from "../notation/read.ts";
import { type Allele, createAllele, GENE_TABLE, type Gene, getAlleleName } from "../plant/genes.ts";
import { getAlleles, getExpressionMode } from "../plant/genotype.ts";
import type { Plant } from "../plant/plant.ts";
import type { Lesson, MysteryTask } from "./lesson.ts";

/** Asks for the second allele of one gene of one plant. */
export interface HiddenAlleleQuestion {
  readonly plantName: string;
  readonly plant: Plant;
  readonly gene: Gene;
  readonly expressedAlleleName: string;
  /** Every allele name that the phenotype and the rules allow. Independent of `correctAnswer`. */
  readonly choices: readonly string[];
  readonly correctAnswer: string;
}

export interface GradedHiddenAlleleQuestion extends HiddenAlleleQuestion {
  readonly pupilAnswer: string | undefined;
  readonly isCorrect: boolean;
}

function canMaskAllele(gene: Gene, expressed: Allele, maskedName: string, rules: Rules): boolean {
  return expressGenotype(gene, [expressed, createAllele(gene, maskedName)], rules).some(
    ({ alleles, mode }) => mode === "hides" && alleles[0] === expressed,
  );
}

/** Returns a question for each plant and counted gene, except where both alleles are expressed. */
export function listMysteryQuestions(lesson: Lesson, task: MysteryTask): HiddenAlleleQuestion[] {
  return task.plantIndices.flatMap((plantIndex) => {
    const { name: plantName, plantString } = lesson.plants[plantIndex];
    const plant = parsePlant(plantString);
    return lesson.countedGenes
      .filter((gene) => getExpressionMode(plant, gene) === "hides")
      .map((gene) => {
        const [expressed, hidden] = getAlleles(plant, gene);
        const expressedAlleleName = getAlleleName(expressed);
        const maskableNames = GENE_TABLE[gene].alleleNames.filter(
          (name) =>
            name !== expressedAlleleName && canMaskAllele(gene, expressed, name, lesson.rules),
        );
        return {
          plantName,
          plant,
          gene,
          expressedAlleleName,
          choices: [expressedAlleleName, ...maskableNames],
          correctAnswer: getAlleleName(hidden),
        };
      });
  });
}

/** `pupilAnswers` is indexed like `questions`. */
export function gradeMystery(
  questions: readonly HiddenAlleleQuestion[],
  pupilAnswers: readonly string[],
): GradedHiddenAlleleQuestion[] {
  return questions.map((question, index) => ({
    ...question,
    pupilAnswer: pupilAnswers[index],
    isCorrect: pupilAnswers[index] === question.correctAnswer,
  }));
}
