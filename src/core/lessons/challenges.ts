import { type PartialRules, resolveRules } from "../genetics/rules.ts";
import type { Lesson, LessonEntry } from "./lesson.ts";
import {
  COLOUR_STRINGS,
  createAnemonePlantString,
  createCamelliaPlantString,
  createCampanulaPlantString,
  createCosmosPlantString,
  createDaisyPlantString,
  createLilyPlantString,
  createPrimrosePlantString,
  createRosePlantString,
  createTulipPlantString,
  createZinniaPlantString,
  printHiddenAllele,
} from "./plant-strings.ts";

interface ChallengeDefinition {
  readonly title: string;
  readonly question: string;
  readonly hint: string;
  /** Plant strings by name. */
  readonly plants: Readonly<Record<string, string>>;
  readonly targetString: string;
  /** The median cross count of the player in tests/core/lessons/greedy-player.ts. */
  readonly par: number;
  /** `noise` defaults to 0, so that the right cross never misses the target by a numeric trait. */
  readonly rules?: PartialRules;
  readonly isWindOnly?: boolean;
}

function createChallenge(id: string, definition: ChallengeDefinition): LessonEntry {
  const {
    title,
    question,
    hint,
    plants,
    targetString,
    par,
    rules,
    isWindOnly = false,
  } = definition;
  const lesson: Lesson = {
    title,
    question,
    plants: Object.entries(plants).map(([name, plantString]) => ({ name, plantString })),
    rules: resolveRules({ noise: 0, mutation: 0, ...rules }),
    countedGenes: ["colour"],
    isWindOnly,
    tasks: [{ type: "target", targetString, matchMode: "everything", par, prompt: hint }],
  };
  return { id, lesson };
}

const THORNY_STEM_NOTE = ",(stem,thorny)";

const WINDFLOWER_STRING =
  "((0,0.065,1.15,4,(44,0.045,0.9,-26),(-14,0.05,0.35,0,(10,0.04,1.1,0),(-44,0.04,0.7,24))),(saucer,0.11,(0.1,0.06,0.16),(heart,0.43,3,(0.62,0.22,0.86),0.06),(heart,0.46,5,(0.62,0.22,0.86),0.06)),(stem,wavy),(twist,10),(open,0.35),(stripes,colour,(1,0.99,0.96)),(nod,50),(leaves,6),(leafsize,0.8),(leafwidth,0.42),(teeth,0.9),(climb,0.55),(petalwidth,1.1),(nest,0),(ruffle,0.12),(throat,0.1))";

export const CHALLENGES: readonly LessonEntry[] = [
  createChallenge("white-surprise", {
    title: "A white surprise",
    question: "Neither of these is white. Can they have a white seedling?",
    hint: "Each plant has two alleles for colour, and both of these hide a white one. Choose both and cross them.",
    plants: {
      Candy: createCosmosPlantString("pink", { notes: printHiddenAllele("colour", "white") }),
      Ember: createCosmosPlantString("orange", { notes: printHiddenAllele("colour", "white") }),
    },
    targetString: createCosmosPlantString("white"),
    par: 1,
  }),
  createChallenge("hidden-hearts", {
    title: "Hidden hearts",
    question: "Only one of these primroses carries heart-shaped petals. That is enough.",
    hint: "A seedling needs a heart allele from each parent, and one plant can be both parents. Choose just that one.",
    plants: {
      Butter: createPrimrosePlantString("yellow"),
      Violet: createPrimrosePlantString("purple"),
      Blush: createPrimrosePlantString("pink", { notes: printHiddenAllele("shape", "heart") }),
    },
    targetString: createPrimrosePlantString("pink", { shape: "heart" }),
    par: 1,
  }),
  createChallenge("sunset", {
    title: "Sunset on the wind",
    question: "Here colours mix like paint, and only the wind carries pollen.",
    hint: "Which two paints make orange? Draw the wind from one of those tulips to the other.",
    plants: {
      Scarlet: createTulipPlantString("red"),
      Snow: createTulipPlantString("white"),
      Lemon: createTulipPlantString("yellow"),
    },
    targetString: createTulipPlantString("red", {
      notes: `,(blends,colour,${COLOUR_STRINGS.yellow})`,
    }),
    par: 1,
    rules: { ties: "blend" },
    isWindOnly: true,
  }),
  createChallenge("raspberry-ripple", {
    title: "Raspberry ripple",
    question: "Here two colours make stripes. Get the stripes and the fringe on one plant.",
    hint: "Fringed is recessive, so it skips a generation. Cross the two, then breed from a seedling.",
    plants: {
      Raspberry: createCamelliaPlantString("red", { shape: "fringed" }),
      Cream: createCamelliaPlantString("white"),
    },
    targetString: createCamelliaPlantString("red", {
      shape: "fringed",
      notes: `,(stripes,colour,${COLOUR_STRINGS.white})`,
    }),
    par: 2,
    rules: { ties: "stripe" },
  }),
  createChallenge("true-blue", {
    title: "True blue",
    question: "One has the colour and another has the petals. Both are recessive.",
    hint: "The first seedlings will show neither, but they carry both. One of their seedlings in 16 shows both.",
    plants: {
      Sky: createAnemonePlantString("blue"),
      Snow: createAnemonePlantString("white", { shape: "oval" }),
      Valentine: createAnemonePlantString("red", { shape: "heart" }),
    },
    targetString: createAnemonePlantString("blue", { shape: "heart" }),
    par: 3,
  }),
  createChallenge("midnight-pompom", {
    title: "Midnight pompom",
    question: "Three recessive alleles, in three different plants. Gather them all.",
    hint: "Join two of them first, then bring in the third. A seedling that only carries an allele is still useful.",
    plants: {
      Midnight: createZinniaPlantString("black"),
      Pompom: createZinniaPlantString("orange", { head: "ball" }),
      Bramble: createZinniaPlantString("yellow", { notes: THORNY_STEM_NOTE }),
    },
    targetString: createZinniaPlantString("black", { head: "ball", notes: THORNY_STEM_NOTE }),
    par: 4,
  }),
  createChallenge("moon-lily", {
    title: "Moon lily",
    question: "Move the white onto the zigzag stem, with only the wind to help.",
    hint: "Each gust sets one seed. First get a zigzag lily that carries white, then blow it to the white one.",
    plants: {
      Moon: createLilyPlantString("white"),
      Tiger: createLilyPlantString("orange", { notes: ",(stem,zigzag)" }),
    },
    targetString: createLilyPlantString("white", { notes: ",(stem,zigzag)" }),
    par: 5,
    isWindOnly: true,
  }),
  createChallenge("double-daisy", {
    title: "Double daisy",
    question: "No allele will help here. Seedlings differ a little, and little steps add up.",
    hint: "Cross the likest seedling with itself, and do it again. Watch that it does not grow too tall or too short.",
    plants: { Sparse: createDaisyPlantString("pink", 9) },
    targetString: createDaisyPlantString("pink", 24),
    par: 5,
    rules: { noise: 0.3 },
  }),
  createChallenge("blue-rose", {
    title: "The blue rose",
    question:
      "Borrow the blue and the branches from a quite different flower, and keep the rest of the rose.",
    hint: "Blue and thorny are both recessive. Keep seedlings that carry them while you win back the rose's many petals.",
    plants: {
      Rose: createRosePlantString("red", "single"),
      Gentian: createPrimrosePlantString("blue", { shape: "triangle" }),
    },
    targetString: createRosePlantString("blue", "spray"),
    par: 5,
    rules: { noise: 0.25 },
  }),
  createChallenge("parrot-tulip", {
    title: "Parrot in a gale",
    question: "Stripes, a fringe and a wavy stem, one seed at a time.",
    hint: "Every seed counts, so look at what each seedling carries before you blow again.",
    plants: {
      Flame: createTulipPlantString("red", { shape: "fringed" }),
      Lemon: createTulipPlantString("yellow", { notes: ",(stem,wavy)" }),
      Plum: createTulipPlantString("purple", { shape: "fringed" }),
    },
    targetString: createTulipPlantString("red", {
      shape: "fringed",
      notes: `,(stem,wavy),(stripes,colour,${COLOUR_STRINGS.yellow})`,
    }),
    par: 10,
    rules: { ties: "stripe" },
    isWindOnly: true,
  }),
  createChallenge("peal-of-bells", {
    title: "A peal of bells",
    question: "From one bell to five. Now and then a seedling's stem forks.",
    hint: "Breed from any seedling with more flowers. If a litter has none, cross the same parent again.",
    plants: { Solo: createCampanulaPlantString("(0,0.06,2.1,14)") },
    targetString: createCampanulaPlantString(
      "(0,0.06,1.15,8,(26,0.045,0.6,-12,(34,0.034,0.5,-14),(-32,0.034,0.42,16)),(-30,0.045,0.55,14,(30,0.034,0.36,-14,(36,0.026,0.3,-16),(-34,0.026,0.26,16)),(-40,0.034,0.42,18)))",
    ),
    par: 10,
    rules: { noise: 0.4 },
  }),
  createChallenge("windflower", {
    title: "The windflower",
    question: "Each of these four has something that you need, and a lot that you do not.",
    hint: "Gather the alleles first: purple, white, heart, saucer and wavy. Then work on the sizes.",
    plants: {
      Anemone: createAnemonePlantString("purple"),
      Primrose: createPrimrosePlantString("yellow", { shape: "heart" }),
      Tulip: createTulipPlantString("white"),
      Daisy: createDaisyPlantString("orange", 13, ",(stem,wavy)"),
    },
    targetString: WINDFLOWER_STRING,
    par: 13,
    rules: { noise: 0.25, ties: "stripe" },
  }),
];
