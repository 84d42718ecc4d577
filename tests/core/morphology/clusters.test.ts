import { mean } from "simple-statistics";
import { describe, expect, test } from "vitest";
import { addScaledVectors, type Vec3 } from "../../../src/core/math/vector.ts";
import { computeFlorets, type Floret } from "../../../src/core/morphology/florets.ts";
import { measureFlower } from "../../../src/core/morphology/flower-dimensions.ts";
import { computeHeads } from "../../../src/core/morphology/heads.ts";
import type { Rachis } from "../../../src/core/morphology/rachis.ts";
import { DEFAULT_FORM } from "../../../src/core/plant/traits.ts";
import { describePlant, LIMITS, type Plant, PRESETS, parsePlant } from "../../../src/index.ts";
import { createSimplePlant } from "../../plants.ts";
import { CLUSTER_ALLELES } from "./cluster-fixtures.ts";

function listFlorets(plant: Plant): Floret[] {
  return computeFlorets(plant, computeHeads(plant)[0].rachis as Rachis, 0);
}

function createRaceme(...notes: string[]): Plant {
  return createSimplePlant("red", "(inflorescence,raceme)", ...notes);
}

function computeDistance(a: Vec3, b: Vec3): number {
  return Math.hypot(...addScaledVectors(a, 1, b, -1));
}

describe.each(CLUSTER_ALLELES)("a %s", (inflorescence) => {
  const createPlant = (...notes: string[]): Plant =>
    createSimplePlant("red", `(inflorescence,${inflorescence})`, ...notes);

  test.each([1, 7, 400])("shows and counts %d florets", (floretCount) => {
    const plant = createPlant(`(florets,${floretCount})`);
    expect(listFlorets(plant)).toHaveLength(floretCount);
    expect(describePlant(plant)).toMatchObject({ flowers: floretCount, petals: 8 * floretCount });
  });

  test("has smaller florets when it has more, and none above the written size", () => {
    const [fewScale, manyScale] = [10, 100].map((count) =>
      mean(listFlorets(createPlant(`(florets,${count})`)).map(({ pose }) => pose.scale)),
    );
    expect(fewScale).toBeLessThanOrEqual(1);
    expect(manyScale).toBeLessThan(0.6 * fewScale);
  });

  test.each(["sunflower", "rose", "foxglove"] as const)(
    "of %s flowers keeps them apart",
    (name) => {
      const preset = parsePlant(PRESETS[name]);
      const plant = {
        ...preset,
        inflorescence,
        form: { ...preset.form, florets: 40, buds: 0, faded: 0 },
      };
      const { radius, length } = measureFlower(plant);
      const poses = listFlorets(plant).map(({ pose }) => pose);
      const mouths = poses.map(({ origin, yAxis, scale }) =>
        addScaledVectors(origin, 1, yAxis, length * scale),
      );
      const separations = poses.flatMap((pose, index) =>
        poses
          .slice(0, index)
          .map(
            (other, otherIndex) =>
              computeDistance(mouths[index], mouths[otherIndex]) /
              (radius * (pose.scale + other.scale)),
          ),
      );
      expect(Math.min(...separations)).toBeGreaterThan(0.5);
    },
  );
});

test("a solitary plant carries its floret count without showing it", () => {
  expect(describePlant(createSimplePlant("red", "(florets,80)")).flowers).toBe(1);
  expect(describePlant(createRaceme()).flowers).toBe(DEFAULT_FORM.florets);
});

test("fewer florets are shown where the petal limit would be passed", () => {
  const plant = parsePlant(
    "((0,0.06,2,0),(flat,0.1,gold,(oval,0.5,150,red,0)),(inflorescence,spike),(florets,400))",
  );
  expect(describePlant(plant).flowers).toBe(Math.floor(LIMITS.petals / 150));
  expect(listFlorets(plant)).toHaveLength(describePlant(plant).flowers);
});

test("a raceme has faded florets lowest, then open ones, then buds", () => {
  const florets = listFlorets(createRaceme("(florets,40)", "(buds,0.4)", "(faded,0.2)"));
  const floretsByStage = Object.groupBy(florets, ({ stage }) => stage);
  const groups = (["faded", "open", "opening", "bud"] as const).map(
    (stage) => floretsByStage[stage] ?? [],
  );
  expect(groups.map(({ length }) => length)).toEqual([8, 16, 4, 12]);
  const heights = groups.map((group) => mean(group.map(({ pose }) => pose.origin[1])));
  expect(heights).toEqual(heights.toSorted((a, b) => a - b));
});

test("the florets of a one-sided raceme face the front, with their dorsal sides up", () => {
  for (const { pose } of listFlorets(
    createRaceme("(onesided,1)", "(nod,50)", "(buds,0)", "(symmetry,lipped)"),
  ).slice(0, -3)) {
    expect(pose.yAxis[2]).toBeGreaterThan(0.4);
    expect(pose.zAxis[1]).toBeGreaterThan(0.7);
  }
});

test("whorls leave gaps between tiers of florets", () => {
  const measureLargestGap = (whorlCount: number): number => {
    const plant = createRaceme(
      "(florets,32)",
      "(buds,0)",
      "(faded,0)",
      "(nod,50)",
      `(whorls,${whorlCount})`,
    );
    const heights = listFlorets(plant)
      .map(({ pedicel }) => pedicel[0][1])
      .sort((a, b) => a - b)
      .slice(0, 24);
    return Math.max(...heights.slice(1).map((height, index) => height - heights[index]));
  };
  expect(measureLargestGap(4)).toBeGreaterThan(2 * measureLargestGap(0));
});

test("an inflorescence adds to the height, and less when it arches", () => {
  const [solitary, upright, arching] = [
    createSimplePlant(),
    createRaceme("(arch,0)"),
    createRaceme("(arch,150)"),
  ].map((plant) => describePlant(plant).height);
  expect(upright - solitary).toBeCloseTo(DEFAULT_FORM.clusterlength, 2);
  expect(arching).toBeLessThan(upright - 0.4);
});
