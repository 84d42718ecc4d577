import { breed } from "../../src/core/api/breeding.ts";
import { createRng } from "../../src/core/math/rng.ts";
import { DETAIL_LEVELS } from "../../src/core/mesh/plant-mesh.ts";
import { parsePlant } from "../../src/core/notation/read.ts";
import { GENE_TABLE, type NoteGene } from "../../src/core/plant/genes.ts";
import type { Plant } from "../../src/core/plant/plant.ts";
import { PRESETS } from "../../src/core/plant/presets.ts";
import type { ThumbnailView } from "../../src/render/thumbnail-view.ts";
import { createRandomPlants } from "../random-plants.ts";

interface ContactSheetCell {
  readonly plant: Plant;
  readonly caption?: string;
  readonly view?: ThumbnailView;
}

interface ContactSheet {
  readonly columnCount: number;
  readonly cellSizePx: readonly [width: number, height: number];
  readonly cells: readonly ContactSheetCell[];
}

const PRESET_CELLS = Object.entries(PRESETS).map(([caption, plantString]) => ({
  caption,
  plant: parsePlant(plantString),
}));
const SPECIES_CELLS = PRESET_CELLS.filter(({ caption }) => caption !== "sample");
const FLOWER_VIEW: ThumbnailView = { framing: "flower" };

function toUncaptionedCells(plants: readonly Plant[]): ContactSheetCell[] {
  return plants.map((plant) => ({ plant }));
}

/** `ring` is a ring's shape, size, count and colour. `notes` starts with a comma. */
function createSingleRingPlant(head: string, ring: string, notes = ""): Plant {
  return parsePlant(`((0,0.06,2,8),(${head},0.1,gold,(${ring},0.1))${notes})`);
}

/** Creates one row that shows each allele of `gene` on the plant of `createSingleRingPlant`. */
function createAlleleSheet(
  gene: NoteGene,
  head: string,
  ring: string,
  notes: string,
  view: ThumbnailView,
): ContactSheet {
  const cells = GENE_TABLE[gene].alleleNames.map((allele) => ({
    plant: createSingleRingPlant(head, ring, `${notes},(${gene},${allele})`),
    caption: allele,
    view,
  }));
  return { columnCount: cells.length, cellSizePx: [260, view === FLOWER_VIEW ? 260 : 380], cells };
}

function createPresetCrossCells(count: number): ContactSheetCell[] {
  const rng = createRng(1);
  return Array.from({ length: count }, () => {
    const [first, second] = [rng.pick(SPECIES_CELLS), rng.pick(SPECIES_CELLS)];
    const caption = `${first.caption} × ${second.caption}`;
    return { plant: breed(first.plant, second.plant, rng), caption };
  });
}

/** Creates one row: two parents, then eight of their children. */
function createFamilyCells([first, second]: readonly Plant[], seed: number): ContactSheetCell[] {
  const rng = createRng(seed);
  const parentCells = [first, second].map((plant) => ({ plant, caption: "parent" }));
  const children = Array.from({ length: 8 }, () => breed(first, second, rng));
  return [...parentCells, ...toUncaptionedCells(children)];
}

function simulateRandomMating(generationCount: number): Plant[] {
  const rng = createRng(100);
  let population = createRandomPlants(100, 64);
  for (let generation = 0; generation < generationCount; generation++) {
    const parents = population;
    population = parents.map(() => breed(rng.pick(parents), rng.pick(parents), rng));
  }
  return population;
}

export const CONTACT_SHEET_FACTORIES: Record<string, () => ContactSheet> = {
  presets: () => ({ columnCount: 7, cellSizePx: [280, 380], cells: PRESET_CELLS }),
  species: () => ({
    columnCount: 8,
    cellSizePx: [300, 400],
    cells: toUncaptionedCells(SPECIES_CELLS.map(({ plant }) => plant)),
  }),
  flowers: () => ({
    columnCount: 8,
    cellSizePx: [260, 260],
    cells: SPECIES_CELLS.map((cell) => ({ ...cell, view: FLOWER_VIEW })),
  }),
  behind: () => ({
    columnCount: 8,
    cellSizePx: [260, 260],
    cells: SPECIES_CELLS.map(({ plant }) => ({
      plant,
      view: { ...FLOWER_VIEW, rotationRadians: 2.6, elevationRadians: -0.3 },
    })),
  }),
  shapes: () => ({
    columnCount: 4,
    cellSizePx: [320, 300],
    cells: GENE_TABLE.shape.alleleNames.map((shape) => {
      const ring = `${shape},0.6,${shape === "ribbon" ? 13 : 5},hotpink`;
      const plant = createSingleRingPlant("flat", ring, ",(nod,55)");
      return { plant, caption: shape, view: FLOWER_VIEW };
    }),
  }),
  heads: () => ({
    columnCount: 6,
    cellSizePx: [260, 280],
    cells: GENE_TABLE.head.alleleNames.map((head) => ({
      plant: createSingleRingPlant(head, `round,0.6,${head === "ball" ? 70 : 6},mediumorchid`),
      caption: head,
      view: { ...FLOWER_VIEW, elevationRadians: 0.15 },
    })),
  }),
  stems: () => ({
    columnCount: 4,
    cellSizePx: [300, 440],
    cells: GENE_TABLE.stem.alleleNames.map((stem) => ({
      plant: createSingleRingPlant("saucer", "oval,0.4,8,orange", `,(stem,${stem})`),
      caption: stem,
    })),
  }),
  inflorescences: () =>
    createAlleleSheet("inflorescence", "saucer", "round,0.3,5,hotpink", "", { framing: "plant" }),
  symmetries: () =>
    createAlleleSheet("symmetry", "saucer", "round,0.5,5,orchid", ",(nod,60)", FLOWER_VIEW),
  markings: () =>
    createAlleleSheet("marking", "saucer", "round,0.6,5,pink", ",(nod,55)", FLOWER_VIEW),
  leaves: () =>
    createAlleleSheet("leaf", "saucer", "oval,0.3,8,orange", ",(leafsize,1.1)", {
      framing: "plant",
    }),
  ties: () => ({
    columnCount: 3,
    cellSizePx: [320, 300],
    cells: ["hides", "blends", "stripes"].map((mode) => ({
      plant: createSingleRingPlant("saucer", "round,0.6,6,red", `,(nod,45),(${mode},colour,white)`),
      caption: `red ${mode === "hides" ? mode : `${mode} with`} white`,
      view: FLOWER_VIEW,
    })),
  }),
  wild: () => ({
    columnCount: 8,
    cellSizePx: [250, 300],
    cells: toUncaptionedCells(createRandomPlants(1, 48)),
  }),
  crosses: () => ({ columnCount: 8, cellSizePx: [250, 300], cells: createPresetCrossCells(48) }),
  "wild-flowers": () => ({
    columnCount: 6,
    cellSizePx: [320, 320],
    cells: createRandomPlants(2, 24).map((plant) => ({ plant, view: FLOWER_VIEW })),
  }),
  details: () => ({
    columnCount: 8,
    cellSizePx: [240, 300],
    cells: DETAIL_LEVELS.flatMap((detail) =>
      createRandomPlants(3, 8).map((plant) => ({ plant, caption: detail, view: { detail } })),
    ),
  }),
  families: () => ({
    columnCount: 10,
    cellSizePx: [200, 280],
    cells: [
      [parsePlant(PRESETS.lavender), parsePlant(PRESETS.rose)],
      [parsePlant(PRESETS.sunflower), parsePlant(PRESETS.bluebell)],
      [parsePlant(PRESETS.tulip), parsePlant(PRESETS.dahlia)],
      createRandomPlants(4, 2),
      createRandomPlants(5, 1).flatMap((selfedPlant) => [selfedPlant, selfedPlant]),
    ].flatMap((parents, row) => createFamilyCells(parents, row + 1)),
  }),
  "generation-100": () => ({
    columnCount: 8,
    cellSizePx: [250, 300],
    cells: toUncaptionedCells(simulateRandomMating(100).slice(0, 32)),
  }),
};
