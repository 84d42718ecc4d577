import { describe, expect, test } from "vitest";
import { computeSimilarity } from "../../../src/core/lessons/similarity.ts";
import { GENE_TABLE, NOTE_GENES } from "../../../src/core/plant/genes.ts";
import { isNoteExpressed } from "../../../src/core/plant/note-conditions.ts";
import { DEFAULT_FORM, NUMERIC_NOTE_NAMES } from "../../../src/core/plant/traits.ts";
import {
  breed,
  createRng,
  describePlant,
  type Plant,
  PRESETS,
  parsePlant,
  plantLink,
  randomPlant,
  resolveRules,
} from "../../../src/index.ts";
import { createSimplePlant } from "../../plants.ts";

const LAVENDER = parsePlant(PRESETS.lavender);
const ROSE = parsePlant(PRESETS.rose);

function breedChildren(first: Plant, second: Plant, count: number): Plant[] {
  const rng = createRng(1);
  return Array.from({ length: count }, () => breed(first, second, rng));
}

function mateRandomly(founders: readonly Plant[], generationCount: number): readonly Plant[] {
  const rng = createRng(1);
  let population = founders;
  for (let generation = 0; generation < generationCount; generation++) {
    const parents = population;
    population = parents.map(() => breed(rng.pick(parents), rng.pick(parents), rng));
  }
  return population;
}

function getFraction(plants: readonly Plant[], isCounted: (plant: Plant) => boolean): number {
  return plants.filter(isCounted).length / plants.length;
}

test("a given recessive rule keeps the default of a supplementary gene that it does not name", () => {
  expect(resolveRules({ recessive: { shape: ["oval"], marking: [] } }).recessive).toEqual({
    colour: [],
    shape: ["oval"],
    head: [],
    stem: [],
    inflorescence: [],
    symmetry: ["radial"],
    marking: [],
    leaf: [],
  });
});

test("likeness scores a supplementary gene only if the plant or the target departs from its default", () => {
  const target = createSimplePlant("red");
  // Colour is 4 of the 12 points of the four released genes.
  expect(computeSimilarity(createSimplePlant("blue"), target, "genes").score).toBe(66);
  expect(computeSimilarity({ ...target, marking: "spotted" }, target, "genes")).toEqual({
    score: 85,
    differences: ["plain petals"],
  });
});

describe("lavender by rose", () => {
  const children = breedChildren(LAVENDER, ROSE, 1000);
  const spikes = children.filter(({ inflorescence }) => inflorescence === "spike");

  test("gives spikes in about half of its children", () => {
    expect(spikes.length).toBeGreaterThan(450);
    expect(spikes.length).toBeLessThan(550);
  });

  test("gives each child lavender's cluster, unchanged if the spike is hidden", () => {
    const { clusterlength } = LAVENDER.form;
    for (const child of children.filter((plant) => !spikes.includes(plant))) {
      expect(child.form.clusterlength).toBe(clusterlength);
    }
    const isSimilar = ({ form }: Plant): boolean =>
      Math.abs(form.clusterlength / clusterlength - 1) < 0.25;
    expect(getFraction(spikes, isSimilar)).toBeGreaterThan(0.95);
  });

  test("does not multiply lavender's florets by the petals of a rose", () => {
    const maxPetalCount = 1.3 * describePlant(LAVENDER).petals;
    const fraction = getFraction(spikes, (plant) => describePlant(plant).petals < maxPetalCount);
    expect(fraction).toBeGreaterThan(0.95);
  });

  test("leaves no cluster notes in a grandchild that has no spike allele", () => {
    const nonCarriers = breedChildren(spikes[0], spikes[1], 200).filter(
      (plant) => plant.inflorescence === "solitary" && !plant.carried.inflorescence,
    );
    expect(new Set(nonCarriers.map(({ form }) => form.florets))).toEqual(
      new Set([DEFAULT_FORM.florets]),
    );
  });
});

test("50 generations of a plain plant write no note of a gene that it does not show", () => {
  const plain = createSimplePlant();
  const geneNotes = NUMERIC_NOTE_NAMES.filter(
    (name) => !isNoteExpressed(plain, name) && name !== "splay" && name !== "arch",
  );
  expect(geneNotes).toContain("florets");
  for (const { form } of mateRandomly(Array(32).fill(plain), 50)) {
    expect(geneNotes.filter((name) => form[name] !== DEFAULT_FORM[name])).toEqual([]);
    expect(form.markcolour).toEqual(DEFAULT_FORM.markcolour);
  }
});

test("nine links in ten are under 700 characters after the presets interbreed for 50 generations", () => {
  const population = mateRandomly(Object.values(PRESETS).map(parsePlant), 50);
  const isShort = (plant: Plant): boolean =>
    plantLink("https://example.org/windflower/", { plant, name: "flower100" }).length < 700;
  expect(getFraction(population, isShort)).toBeGreaterThan(0.9);
});

describe("1,000 wild plants", () => {
  const rng = createRng(1);
  const plants = Array.from({ length: 1000 }, () => randomPlant(rng));

  test("are clustered, bilateral or both in about half of the cases", () => {
    const fraction = getFraction(
      plants,
      ({ inflorescence, symmetry }) => inflorescence !== "solitary" || symmetry !== "radial",
    );
    expect(fraction).toBeGreaterThan(0.42);
    expect(fraction).toBeLessThan(0.58);
  });

  test.each(NOTE_GENES)("show every allele of %s", (gene) => {
    expect(new Set(plants.map((plant) => plant[gene]))).toEqual(
      new Set(GENE_TABLE[gene].alleleNames),
    );
  });

  test("have only notes that they express, unless they hide an inflorescence", () => {
    for (const plant of plants.filter(({ carried }) => !carried.inflorescence)) {
      const writtenNotes = NUMERIC_NOTE_NAMES.filter(
        (name) => plant.form[name] !== DEFAULT_FORM[name],
      );
      expect(writtenNotes.filter((name) => !isNoteExpressed(plant, name))).toEqual([]);
    }
  });
});
