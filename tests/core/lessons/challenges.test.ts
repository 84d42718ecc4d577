import { describe, expect, test } from "vitest";
import { createLessonGarden } from "../../../src/core/formats/lesson/garden-attachment.ts";
import { CHALLENGES } from "../../../src/core/lessons/challenges.ts";
import type { BreedToTargetTask, LessonEntry } from "../../../src/core/lessons/lesson.ts";
import { parsePlant } from "../../../src/core/notation/read.ts";
import { executeCommand } from "../../../src/core/simulation/execute-command.ts";
import { crossByWindStroke, playChallenge } from "./greedy-player.ts";

const SEED_COUNT = 60;
const WIND_ONLY_CHALLENGES = CHALLENGES.filter(({ lesson }) => lesson.isWindOnly);

const getTargetTask = ({ lesson }: LessonEntry) => lesson.tasks[0] as Required<BreedToTargetTask>;

test("there are twelve challenges in ascending order of par, and three are wind-only", () => {
  const pars = CHALLENGES.map((challenge) => getTargetTask(challenge).par);
  expect(pars).toHaveLength(12);
  expect(pars).toEqual(pars.toSorted((a, b) => a - b));
  expect(WIND_ONLY_CHALLENGES).toHaveLength(3);
});

describe.each(CHALLENGES)("$id", (challenge) => {
  const { par, targetString } = getTargetTask(challenge);

  test("the greedy player wins on every seed, and par is its median cross count", () => {
    const crossCounts = Array.from({ length: SEED_COUNT }, (_, seed) =>
      playChallenge(challenge, seed),
    );
    crossCounts.sort((a, b) => a - b);
    expect(crossCounts.at(-1)).toBeLessThan(Number.POSITIVE_INFINITY);
    // The 95% confidence interval of the median of 60 samples is about 13 percentiles either way.
    const message = `the median is ${crossCounts[SEED_COUNT / 2]}`;
    expect(par, message).toBeGreaterThanOrEqual(crossCounts[Math.floor(SEED_COUNT * 0.35)]);
    expect(par, message).toBeLessThanOrEqual(crossCounts[Math.ceil(SEED_COUNT * 0.65)]);
  });

  test("importing, editing, changing rules and using bees are refused", () => {
    const garden = createLessonGarden(challenge, 1);
    const plant = parsePlant(targetString);
    for (const command of [
      { type: "addPlants", plants: [{ plant }] },
      { type: "editPlant", id: "flower1", plant },
      { type: "setAlleles", id: "flower1", gene: "stem", alleles: ["wavy", "wavy"] },
      { type: "setRules", rules: { mutation: 1 } },
      { type: "setBeesRunning", enabled: true },
      { type: "setBeeControl", enabled: true },
    ] as const) {
      expect(() => executeCommand(garden, command)).toThrow("is off in this garden");
    }
  });
});

describe.each(WIND_ONLY_CHALLENGES)("$id, which is wind-only", (challenge) => {
  test("simulated wind strokes win it", () => {
    for (const seed of [1, 2, 3]) {
      expect(playChallenge(challenge, seed, crossByWindStroke, 55)).toBeLessThan(56);
    }
  });

  test("a cross by hand is refused", () => {
    const command = { type: "crossPlants", parentIds: ["flower1", "flower2"] } as const;
    expect(() => executeCommand(createLessonGarden(challenge, 1), command)).toThrow(
      "Crossing by hand is off",
    );
  });
});
