import { type PartialRules, resolveRules } from "../genetics/rules.ts";
import type { Lesson, LessonEntry } from "./lesson.ts";
import {
  createAnemonePlantString,
  createCamelliaPlantString,
  createCosmosPlantString,
  createDaisyPlantString,
  createLilyPlantString,
  createPrimrosePlantString,
  createTulipPlantString,
  printHiddenAllele,
} from "./plant-strings.ts";

interface LessonDefinition extends Pick<Lesson, "title" | "question" | "tasks"> {
  /** Plant strings by name. */
  readonly plants: Readonly<Record<string, string>>;
  readonly countedGenes?: Lesson["countedGenes"];
  readonly rules?: PartialRules;
}

function createLesson(id: string, definition: LessonDefinition): LessonEntry {
  const { title, question, plants, countedGenes = ["colour"], rules, tasks } = definition;
  const lesson: Lesson = {
    title,
    question,
    plants: Object.entries(plants).map(([name, plantString]) => ({ name, plantString })),
    rules: resolveRules({ noise: 0.1, mutation: 0, ...rules }),
    countedGenes,
    isWindOnly: false,
    tasks,
  };
  return { id, lesson };
}

const HIDDEN_WHITE_NOTE = printHiddenAllele("colour", "white");
const HIDDEN_HEART_NOTE = printHiddenAllele("shape", "heart");
const SELF_POLLINATED_SEEDLING_PARENTS = ["seedling", "seedling"] as const;

export const COURSE_LESSONS: readonly LessonEntry[] = [
  createLesson("dominance", {
    title: "Dominant and recessive",
    question:
      "A plant has two copies of its colour gene, called alleles. It gives one of them to each seed, by chance. Can a colour vanish and come back?",
    plants: {
      Violet: createPrimrosePlantString("purple"),
      Pearl: createPrimrosePlantString("white"),
    },
    tasks: [
      {
        type: "predict",
        parents: [0, 1],
        prompt:
          "Violet has two purple alleles and Pearl has two white ones. What will their seedlings look like?",
        explanation:
          "Every seedling got one purple allele and one white, yet all are purple. Purple is dominant: one copy is enough to show. White is recessive: it is still there, but hidden.",
      },
      {
        type: "predict",
        parents: SELF_POLLINATED_SEEDLING_PARENTS,
        prompt:
          "Now one of those purple seedlings pollinates itself, so it is both parents. What will grow?",
        explanation:
          "White is back! Each parent gives white half of the time, so a seed gets two whites one time in four. That makes 3 purple to 1 white, as Gregor Mendel found in his peas.",
      },
    ],
  }),
  createLesson("test-cross", {
    title: "The test cross",
    question:
      "Red is dominant over white, so one red allele looks the same as two. How can you tell if a red flower hides white?",
    plants: {
      Ruby: createAnemonePlantString("red", { notes: HIDDEN_WHITE_NOTE }),
      Snow: createAnemonePlantString("white"),
      Cherry: createAnemonePlantString("red"),
      Garnet: createAnemonePlantString("red", { notes: HIDDEN_WHITE_NOTE }),
    },
    tasks: [
      {
        type: "predict",
        parents: [0, 1],
        prompt:
          "We know that Ruby has one red allele and one white. Snow has two white ones. What will their seedlings look like?",
        explanation:
          "Snow can only give white, so each seedling shows what Ruby gave it: half red and half white. Crossing with a recessive plant to see what the other hides is called a test cross.",
      },
      {
        type: "mystery",
        plantIndices: [2, 3],
        prompt:
          "Nobody knows about Cherry and Garnet. Use test crosses to find the second allele of each.",
        explanation:
          "One white seedling proves that the red parent carries white. No white ones is strong evidence, but not proof: a carrier has 16 red seedlings with Snow about once in 65,000 tries.",
      },
    ],
  }),
  createLesson("two-genes", {
    title: "Two genes at once",
    question:
      "Orange is dominant over white, and oval petals over heart petals. Do colour and shape travel together, or each by itself?",
    plants: {
      Amber: createPrimrosePlantString("orange"),
      Cupid: createPrimrosePlantString("white", { shape: "heart" }),
    },
    countedGenes: ["colour", "shape"],
    tasks: [
      {
        type: "predict",
        parents: [0, 1],
        prompt:
          "Amber has only dominant alleles, and Cupid has only recessive ones. What will grow?",
        explanation: "Every seedling shows both dominant alleles, and hides both white and heart.",
      },
      {
        type: "predict",
        parents: SELF_POLLINATED_SEEDLING_PARENTS,
        prompt:
          "One of those seedlings pollinates itself. Each gene alone would give 3 to 1. What will the two give together?",
        explanation:
          "The two genes are passed on separately, so new mixtures appear. Three quarters are orange, and three quarters of those are oval: 9 in 16. The whole ratio is 9:3:3:1.",
      },
    ],
  }),
  createLesson("incomplete-dominance", {
    title: "Incomplete dominance",
    question:
      "In some flowers, such as snapdragons, neither colour is dominant. A plant with one allele of each looks in between. Have the alleles mixed for good?",
    plants: { Scarlet: createTulipPlantString("red"), Snow: createTulipPlantString("white") },
    rules: { ties: "blend" },
    tasks: [
      {
        type: "predict",
        parents: [0, 1],
        prompt: "Scarlet has two red alleles and Snow has two white ones. What will grow?",
        explanation:
          "Every seedling has one red allele and one white. One red allele makes less colour than two, so all are pink.",
      },
      {
        type: "predict",
        parents: SELF_POLLINATED_SEEDLING_PARENTS,
        prompt: "A pink seedling pollinates itself. Will all of its seedlings be pink?",
        explanation:
          "Red and white both come back, in the ratio 1 red : 2 pink : 1 white. Only the look was blended. The alleles stayed as they were, and there is no pink allele.",
      },
    ],
  }),
  createLesson("codominance", {
    title: "Codominance",
    question:
      "In these flowers both colour alleles show fully, side by side. What happens to the stripes in the next generation?",
    plants: {
      Crimson: createCamelliaPlantString("red"),
      Ivory: createCamelliaPlantString("white"),
    },
    rules: { ties: "stripe" },
    tasks: [
      {
        type: "predict",
        parents: [0, 1],
        prompt: "Crimson has two red alleles and Ivory has two white ones. What will grow?",
        explanation:
          "Every seedling shows both of its alleles. This is codominance. People with blood group AB are another example: they show both A and B.",
      },
      {
        type: "predict",
        parents: ["seedling", 1],
        prompt: "Now cross a striped seedling back to Ivory. What will grow?",
        explanation:
          "Ivory always gives white. The striped parent gives red or white, so half are striped and half are white. None can be all red, as that takes a red allele from each parent.",
      },
    ],
  }),
  createLesson("selection", {
    title: "Selection on a number",
    question:
      "The number of petals does not come in just two kinds. Seedlings are like their parent, but each differs a little. What if you always breed from the one with most?",
    plants: { Daisy: createDaisyPlantString("yellow", 12) },
    rules: { noise: 0.3 },
    tasks: [
      {
        type: "select",
        plantIndex: 0,
        generationCount: 6,
        explanation:
          "Each litter is spread around its parent, so choosing the parent moves the whole next litter. Small steps and the odd jump add up. People have changed crops and garden flowers this way for thousands of years. In real plants many genes each add a little, and progress slows as the variety is used up.",
      },
    ],
  }),
];

export const MYSTERY_LESSONS: readonly LessonEntry[] = [
  createLesson("no-tester", {
    title: "Nothing to test with",
    question:
      "All three of these lilies are orange, and you have no recessive plant for a test cross. How can you tell what each lily hides?",
    plants: {
      Ada: createLilyPlantString("orange", { notes: printHiddenAllele("colour", "blue") }),
      Bo: createLilyPlantString("orange"),
      Cleo: createLilyPlantString("orange", { notes: HIDDEN_WHITE_NOTE }),
    },
    tasks: [
      {
        type: "mystery",
        plantIndices: [0, 1, 2],
        prompt: "Cross as often as you like, then name the second allele of each plant.",
        explanation:
          "A plant crossed with itself shows its recessive allele in about a quarter of its seedlings. Crossing two carriers of different alleles can mislead you, as only one of the two will show.",
      },
    ],
  }),
  createLesson("two-secrets", {
    title: "Two secrets",
    question:
      "The three pink ones look the same, but each may hide a colour, a petal shape, both or neither. Tester has only recessive alleles of both genes. Can one cross give away two secrets?",
    plants: {
      Tester: createCosmosPlantString("white", { shape: "heart" }),
      Dot: createCosmosPlantString("pink", { shape: "oval", notes: HIDDEN_HEART_NOTE }),
      Eve: createCosmosPlantString("pink", {
        shape: "oval",
        notes: HIDDEN_WHITE_NOTE + HIDDEN_HEART_NOTE,
      }),
      Flo: createCosmosPlantString("pink", { shape: "oval", notes: HIDDEN_WHITE_NOTE }),
    },
    countedGenes: ["colour", "shape"],
    tasks: [
      {
        type: "mystery",
        plantIndices: [1, 2, 3],
        prompt: "Cross as often as you like, then name both hidden alleles of each plant.",
        explanation:
          "One test cross answers for both genes. A plant that carries both recessive alleles gives four kinds of seedling with Tester, in equal shares: 1:1:1:1.",
      },
    ],
  }),
];
