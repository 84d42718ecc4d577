import { type Rules, resolveRules } from "../genetics/rules.ts";
import { printPlant } from "../notation/print.ts";
import { createAllele, type Gene, getAlleleName, type Pair } from "../plant/genes.ts";
import { getAlleles, withAlleles } from "../plant/genotype.ts";
import type { Plant } from "../plant/plant.ts";
import { applyExpressionRules } from "./apply-rules.ts";
import { LESSON_LIMITS, type Lesson, type TargetMatchMode, type Task } from "./lesson.ts";

export interface DraftPlant {
  /** Unique in the draft. It does not change when a plant is renamed or another is removed. */
  readonly key: number;
  readonly name: string;
  readonly plant: Plant;
  readonly isMystery: boolean;
}

/** The state of the lesson maker's form. */
export interface LessonDraft {
  readonly title: string;
  readonly question: string;
  readonly plants: readonly DraftPlant[];
  readonly rules: Rules;
  readonly countedGenes: readonly Gene[];
  readonly isWindOnly: boolean;
  /** The `key` of each parent of the prediction task, or null if there is no such task. */
  readonly predictionParentKeys: Pair<number> | null;
  readonly target: Plant | null;
  readonly matchMode: TargetMatchMode;
  readonly hasWritingTask: boolean;
}

export const EMPTY_LESSON_DRAFT: LessonDraft = {
  title: "My lesson",
  question: "",
  plants: [],
  rules: resolveRules({ mutation: 0 }),
  countedGenes: ["colour"],
  isWindOnly: false,
  predictionParentKeys: null,
  target: null,
  matchMode: "genes",
  hasWritingTask: false,
};

/** More names than `LESSON_LIMITS.plantCount`, so one is always unused. */
const FALLBACK_PLANT_NAMES = [..."ABCDEFGHIJKLM"].map((letter) => `Plant ${letter}`);

/**
 * Appends `plant`, unless the draft is full. It gets a fallback name if `preferredName` is in use,
 * or has the form `flower7`, which one of a pupil's seedlings would have too.
 */
export function addDraftPlant(
  draft: LessonDraft,
  plant: Plant,
  preferredName: string,
): LessonDraft {
  if (draft.plants.length >= LESSON_LIMITS.plantCount) return draft;
  const usedNames = draft.plants.map(({ name }) => name);
  const candidateNames = /^flower\d+$/.test(preferredName)
    ? FALLBACK_PLANT_NAMES
    : [preferredName.slice(0, LESSON_LIMITS.nameLength), ...FALLBACK_PLANT_NAMES];
  const name = candidateNames.find((candidate) => !usedNames.includes(candidate)) ?? preferredName;
  const key = Math.max(0, ...draft.plants.map((draftPlant) => draftPlant.key)) + 1;
  return { ...draft, plants: [...draft.plants, { key, name, plant, isMystery: false }] };
}

export function updateDraftPlant(
  draft: LessonDraft,
  key: number,
  update: Partial<DraftPlant>,
): LessonDraft {
  const plants = draft.plants.map((draftPlant) =>
    draftPlant.key === key ? { ...draftPlant, ...update } : draftPlant,
  );
  return { ...draft, plants };
}

/** Also removes the prediction task if the plant is one of its parents. */
export function removeDraftPlant(draft: LessonDraft, key: number): LessonDraft {
  const { plants, predictionParentKeys } = draft;
  return {
    ...draft,
    plants: plants.filter((draftPlant) => draftPlant.key !== key),
    predictionParentKeys: predictionParentKeys?.includes(key) ? null : predictionParentKeys,
  };
}

/** Sets one allele by name. If `plant` already has an allele of that name, its shade is reused. */
export function replaceAllele(
  plant: Plant,
  gene: Gene,
  alleleIndex: 0 | 1,
  alleleName: string,
): Plant {
  const [first, second] = getAlleles(plant, gene);
  const allele =
    [first, second].find((existing) => getAlleleName(existing) === alleleName) ??
    createAllele(gene, alleleName);
  return withAlleles(plant, gene, alleleIndex === 0 ? [allele, second] : [first, allele]);
}

/** Returns a message for the teacher about the first field that is empty or contradictory. */
export function findDraftProblem(draft: LessonDraft): string | undefined {
  const { title, plants, isWindOnly, predictionParentKeys: parentKeys } = draft;
  if (!title.trim()) return "Give the lesson a title.";
  if (plants.length === 0) return "Add at least one plant.";
  if (plants.some(({ name }) => !name.trim())) return "Give every plant a name.";
  if (isWindOnly && parentKeys && parentKeys[0] === parentKeys[1]) {
    return "The wind cannot cross a plant with itself. Predict a cross of two plants, or allow crossing by hand.";
  }
  return undefined;
}

/** The mystery is the first task, so that no prediction reveals it. The default task is writing. */
export function createLessonFromDraft(draft: LessonDraft): Lesson {
  const { title, question, plants, rules, countedGenes, isWindOnly, target, matchMode } = draft;
  const toPlantString = (plant: Plant): string => printPlant(applyExpressionRules(plant, rules));
  const tasks: Task[] = [];
  const plantIndices = plants.flatMap(({ isMystery }, index) => (isMystery ? [index] : []));
  if (plantIndices.length > 0) tasks.push({ type: "mystery", plantIndices });
  if (draft.predictionParentKeys) {
    const [firstIndex, secondIndex] = draft.predictionParentKeys.map((parentKey) =>
      plants.findIndex(({ key }) => key === parentKey),
    );
    tasks.push({ type: "predict", parents: [firstIndex, secondIndex] });
  }
  if (target) tasks.push({ type: "target", targetString: toPlantString(target), matchMode });
  if (draft.hasWritingTask || tasks.length === 0) tasks.push({ type: "write" });
  return {
    title,
    question,
    plants: plants.map(({ name, plant }) => ({ name, plantString: toPlantString(plant) })),
    rules,
    countedGenes,
    isWindOnly,
    tasks,
  };
}
