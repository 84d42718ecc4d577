import { linearRegression, mean, median, standardDeviation } from "simple-statistics";
import { beforeAll, describe, expect, test } from "vitest";
import {
  breed,
  createRng,
  describePlant,
  GENES,
  parsePlant,
  randomPlant,
} from "../../../src/index.ts";
import { SAMPLE_STRING } from "../../plants.ts";

const METRIC_GETTERS = {
  "root length": (plant) => plant.stalk.length,
  "centre size": (plant) => plant.flower.centreSize,
  "petal size": (plant) => plant.flower.rings.at(-1).size,
  "petal count": (plant) => plant.flower.rings.at(-1).count,
  "petals on a flower": (plant) => describePlant(plant).petals / describePlant(plant).flowers,
  segments: (plant) => describePlant(plant).segments,
  petals: (plant) => describePlant(plant).petals,
  height: (plant) => describePlant(plant).height,
};

const createArray = (count, createItem) =>
  Array.from({ length: count }, (_, index) => createItem(index));

function expectInRange(value, min, max) {
  expect(value).toBeGreaterThanOrEqual(min);
  expect(value).toBeLessThanOrEqual(max);
}

test.each(["root length", "centre size", "petal size"])(
  "children resemble their parents in %s",
  (name) => {
    const rng = createRng(1);
    const getMetric = METRIC_GETTERS[name];
    const points = createArray(5000, () => {
      const [first, second] = [randomPlant(rng), randomPlant(rng)];
      return [(getMetric(first) + getMetric(second)) / 2, getMetric(breed(first, second, rng))];
    });
    expectInRange(linearRegression(points).m, 0.8, 1.1);
  },
);

test("a short trunk with long branches and a long one with short branches give children of the same height", () => {
  const flower = "(flat,0.1,gold,(oval,0.4,8,red,0))";
  const [shortTrunkPlant, longTrunkPlant, unbranchedPlant] = [
    "(0,0.1,0.2,0,(0,0.05,2,0))",
    "(0,0.1,2,0,(0,0.05,0.2,0))",
    "(0,0.1,2.2,0)",
  ].map((stalk) => parsePlant(`(${stalk},${flower})`));
  const rng = createRng(1);
  for (const mate of [longTrunkPlant, unbranchedPlant]) {
    const heights = createArray(40, () =>
      METRIC_GETTERS.height(breed(shortTrunkPlant, mate, rng, { noise: 0 })),
    );
    expect(new Set(heights)).toEqual(new Set([2.2]));
  }
});

test("most wild plants are heterozygous at some gene", () => {
  const rng = createRng(1);
  const carriers = createArray(500, () => describePlant(randomPlant(rng)).genes).filter((genes) =>
    GENES.some((gene) => new Set(genes[gene].alleles).size > 1),
  );
  expect(carriers.length).toBeGreaterThan(400);
});

describe("64 wild plants mated at random for 100 generations, 128 times", () => {
  let runs = [];
  beforeAll(() => {
    runs = createArray(128, (seed) => {
      const rng = createRng(seed);
      const founders = createArray(64, () => randomPlant(rng));
      let population = founders;
      for (let generation = 0; generation < 100; generation++) {
        const parents = population;
        population = createArray(64, () => breed(rng.pick(parents), rng.pick(parents), rng));
      }
      return { founders, population };
    });
  }, 240_000);

  const getMeanRatioToFounders = (statistic, name) =>
    mean(
      runs.map(
        ({ founders, population }) =>
          statistic(population.map(METRIC_GETTERS[name])) /
          statistic(founders.map(METRIC_GETTERS[name])),
      ),
    );

  test.each(["root length", "petal size", "petal count", "petals on a flower", "petals"])(
    "keep their standard deviation of %s",
    (name) => {
      expectInRange(getMeanRatioToFounders(standardDeviation, name), 0.5, 2);
    },
  );

  test.each([
    ["under 0.75 tall", (plant) => METRIC_GETTERS.height(plant) < 0.75],
    ["with under 2 petals on a flower", (plant) => METRIC_GETTERS["petals on a flower"](plant) < 2],
    ["with petals under 0.1 long", (plant) => METRIC_GETTERS["petal size"](plant) < 0.1],
    ["with a trunk under 0.012 wide", (plant) => plant.stalk.width < 0.012],
    ["with leaves under 0.2 long", (plant) => plant.form.leafsize < 0.2],
    ["over 5 tall", (plant) => METRIC_GETTERS.height(plant) > 5],
  ])("have fewer than 1 plant in 200 %s", (_, isOutlier) => {
    const plants = runs.flatMap(({ population }) => population);
    expect(plants.filter(isOutlier).length / plants.length).toBeLessThan(0.005);
  });

  test("keep their flowers above their leaves, and smaller than their stalks", () => {
    const plants = runs.flatMap(({ population }) => population);
    const proportionatePlants = plants.filter((plant) => {
      const height = METRIC_GETTERS.height(plant);
      return height > plant.form.leafsize && height > 1.5 * METRIC_GETTERS["petal size"](plant);
    });
    expect(proportionatePlants.length / plants.length).toBeGreaterThan(0.85);
  });

  test.each(["segments", "petals", "height"])("keep their mean %s", (name) => {
    expectInRange(getMeanRatioToFounders(mean, name), 0.6, 1.6);
  });
});

test.each([
  ["petals on a flower", 44, 1],
  ["petal size", 0.2, -1],
  ["segments", 11, 1],
  ["segments", 1, -1],
])(
  "selecting the highest-scoring of 12 children moves the sample's %s to %d within 15 generations",
  (name, targetValue, sign) => {
    const getScore = (plant) => sign * METRIC_GETTERS[name](plant);
    const generationCounts = createArray(101, (seed) => {
      const rng = createRng(seed);
      let best = parsePlant(SAMPLE_STRING);
      let generation = 0;
      for (; generation < 40 && getScore(best) < sign * targetValue; generation++) {
        const parent = best;
        best = createArray(12, () => breed(parent, parent, rng)).reduce((a, b) =>
          getScore(b) > getScore(a) ? b : a,
        );
      }
      return generation;
    });
    expectInRange(median(generationCounts), 1, 15);
  },
);

test("a third of selfed children differ from their parent by at least 0.15 in a note", () => {
  const rng = createRng(1);
  const parent = parsePlant(SAMPLE_STRING);
  const hasVisibleDifference = ({ form }) =>
    [
      "open",
      "cup",
      "curl",
      "ruffle",
      "throat",
      "tip",
      "droop",
      "teeth",
      "nest",
      "climb",
      "sepals",
    ].some((note) => Math.abs(form[note] - parent.form[note]) >= 0.15);
  expectInRange(
    createArray(1000, () => breed(parent, parent, rng)).filter(hasVisibleDifference).length,
    333,
    700,
  );
});
