import { mean } from "simple-statistics";
import { describe, expect, test } from "vitest";
import { getColourFamily } from "../../../src/core/math/colour.ts";
import { DETAIL_LEVELS, MESH_PARTS, type MeshPart } from "../../../src/core/mesh/plant-mesh.ts";
import { GENE_TABLE } from "../../../src/core/plant/genes.ts";
import { isNoteExpressed } from "../../../src/core/plant/note-conditions.ts";
import { NUMERIC_NOTE_NAMES, NUMERIC_NOTES } from "../../../src/core/plant/traits.ts";
import {
  breed,
  buildMesh,
  createRng,
  type Detail,
  describePlant,
  type Plant,
  type PlantMesh,
  PRESETS,
  parsePlant,
  type Rng,
  randomPlant,
} from "../../../src/index.ts";

const HEADS = GENE_TABLE.head.alleleNames;
const SHAPES = GENE_TABLE.shape.alleleNames;
const STEMS = GENE_TABLE.stem.alleleNames;
const X_AXIS = 0;
const Y_AXIS = 1;
const Z_AXIS = 2;

function createRandomPlants(count: number): Plant[] {
  const rng = createRng(7);
  return Array.from({ length: count }, () => randomPlant(rng));
}

const randomPlants = createRandomPlants(300);
const presetPlants = Object.values(PRESETS).map((plantString) => parsePlant(plantString));

/** Lists the vertex indices of `part`, or of the whole mesh. */
function listVertices(mesh: PlantMesh, part?: MeshPart): number[] {
  const { vertexStart, vertexCount } = part
    ? mesh.parts[part]
    : { vertexStart: 0, vertexCount: mesh.positions.length / 3 };
  return Array.from({ length: vertexCount }, (_, index) => vertexStart + index);
}

function measureExtent(
  mesh: PlantMesh,
  axis: number,
  part?: MeshPart,
): { min: number; max: number; size: number } {
  let [min, max] = [Infinity, -Infinity];
  for (const vertex of listVertices(mesh, part)) {
    min = Math.min(min, mesh.positions[3 * vertex + axis]);
    max = Math.max(max, mesh.positions[3 * vertex + axis]);
  }
  return { min, max, size: max - min };
}

/** Describes the first invariant that `mesh` violates, if any. */
function findMeshViolation(mesh: PlantMesh): string | undefined {
  const { positions, normals, colors, uvs, buds, indices, parts, grids } = mesh;
  const isInUnitRange = (value: number): boolean => value >= 0 && value <= 1;
  if (!positions.every(Number.isFinite)) return "positions has a non-finite value";
  if (!buds.every(Number.isFinite)) return "buds has a non-finite value";
  if (!colors.every(isInUnitRange)) return "colors has a value outside [0, 1]";
  if (!uvs.every(isInUnitRange)) return "uvs has a value outside [0, 1]";
  for (let offset = 0; offset < normals.length; offset += 3) {
    const length = Math.hypot(normals[offset], normals[offset + 1], normals[offset + 2]);
    if (!(Math.abs(length - 1) < 1e-4)) return `normal ${offset / 3} has length ${length}`;
  }
  for (const part of MESH_PARTS) {
    const { vertexStart, vertexCount, indexStart, indexCount } = parts[part];
    const isInPart = (vertex: number): boolean =>
      vertex >= vertexStart && vertex < vertexStart + vertexCount;
    if (!indices.subarray(indexStart, indexStart + indexCount).every(isInPart)) {
      return `parts.${part} has an index outside its vertex range`;
    }
  }
  let gridVertexCount = 0;
  for (let offset = 0; offset < grids.length; offset += 2) {
    gridVertexCount += grids[offset] * grids[offset + 1];
  }
  if (gridVertexCount === positions.length / 3) return undefined;
  return `grids cover ${gridVertexCount} vertices: expected ${positions.length / 3}`;
}

/** Creates a plant whose numbers are drawn from the boundaries of their valid ranges. */
function createBoundaryValuePlant(rng: Rng): Plant {
  const pickValue = <T>(...values: T[]): T => rng.pick(values);
  const createStalkString = (depth: number): string => {
    const branchPresence = depth > 0 ? pickValue([false, true], [true], [true, true]) : [];
    const branches = branchPresence.map((isPresent) =>
      isPresent ? createStalkString(depth - 1) : "()",
    );
    const angle = pickValue(-360, -180, 0, 90, 180);
    const width = pickValue(0.001, 0.1, 2);
    const length = pickValue(0.01, 1, 10);
    const curve = pickValue(-360, 0, 180, 360);
    return `(${[angle, width, length, curve, ...branches]})`;
  };
  const createRingString = (): string => {
    const size = pickValue(0.01, 0.5, 5);
    const count = pickValue(0, 1, 2, 7, 60);
    const colour = pickValue("white", "black", "red");
    return `(${[rng.pick(SHAPES), size, count, colour, pickValue(0, 1)]})`;
  };
  const rings = Array.from({ length: pickValue(0, 1, 3, 8) }, createRingString);
  const flower = `(${[rng.pick(HEADS), pickValue(0, 0.001, 0.2, 2), "white", ...rings]})`;
  const notes = [
    `(stem,${rng.pick(STEMS)})`,
    ...Object.entries(NUMERIC_NOTES).map(
      ([name, { min, max, defaultValue }]) => `(${name},${pickValue(min, max, defaultValue)})`,
    ),
    ...pickValue([], ["(stripes,colour,blue)"]),
  ];
  return parsePlant(`(${[createStalkString(rng.int(3)), flower, ...notes]})`);
}

describe.each(DETAIL_LEVELS)(
  "at %s detail, meshes are finite, with unit normals and valid indices",
  (detail) => {
    const listViolations = (plants: Plant[]): string[] =>
      plants.flatMap((plant) => findMeshViolation(buildMesh(plant, { detail, buds: true })) ?? []);

    test("for presets and random plants", () => {
      expect(listViolations([...presetPlants, ...randomPlants.slice(0, 100)])).toEqual([]);
    });

    test("for 600 generations of inbreeding at maximum noise", () => {
      const rng = createRng(8);
      const lineage = randomPlants.slice(0, 2);
      while (lineage.length < 600) {
        const [grandparent, parent] = lineage.slice(-2);
        lineage.push(breed(parent, grandparent, rng, { noise: 1, mutation: 0.2 }));
      }
      expect(listViolations(lineage.filter((_, index) => index % 10 === 0))).toEqual([]);
    });

    test("for plants with boundary values", () => {
      const rng = createRng(9);
      const plants = Array.from({ length: 250 }, () => createBoundaryValuePlant(rng));
      expect(listViolations(plants)).toEqual([]);
    });
  },
);

test("a random plant averages 3,000 to 15,000 triangles, 2,000 at medium and 250 at low", () => {
  const [highMean, mediumMean, lowMean] = DETAIL_LEVELS.map((detail) =>
    mean(randomPlants.map((plant) => buildMesh(plant, { detail }).indices.length / 3)),
  );
  expect(highMean).toBeGreaterThan(3000);
  expect(highMean).toBeLessThan(15_000);
  expect(mediumMean).toBeLessThanOrEqual(2000);
  expect(lowMean).toBeLessThanOrEqual(250);
});

test("coarser levels of detail keep the bounding box of the petals", () => {
  for (const plant of randomPlants.slice(0, 40)) {
    const [fineMesh, ...coarseMeshes] = DETAIL_LEVELS.map((detail) => buildMesh(plant, { detail }));
    const tolerance = 0.15 * measureExtent(fineMesh, Y_AXIS).size;
    for (const axis of [X_AXIS, Y_AXIS, Z_AXIS]) {
      const expectedSize = measureExtent(fineMesh, axis, "petals").size;
      for (const coarseMesh of coarseMeshes) {
        const { size } = measureExtent(coarseMesh, axis, "petals");
        expect(Math.abs(size - expectedSize)).toBeLessThan(tolerance);
      }
    }
  }
});

test("no preset or random plant has a vertex below the ground", () => {
  const minHeights = [...presetPlants, ...randomPlants].map(
    (plant) => measureExtent(buildMesh(plant), Y_AXIS).min,
  );
  expect(Math.min(...minHeights)).toBeGreaterThan(-1e-3);
});

test("a straight stem starts at the origin, and has the width and length in its string", () => {
  const mesh = buildMesh(parsePlant("((0,0.1,2,0),(flat,0.1,gold,(oval,0.3,8,red,0)),(nod,0))"));
  const { min, max } = measureExtent(mesh, Y_AXIS, "stem");
  expect(min).toBe(0);
  expect(max).toBeCloseTo(2, 0.7);
  expect(measureExtent(mesh, X_AXIS, "stem").size).toBeCloseTo(0.1, 1.3);
  // The diameter of a flat flower is that of its centre plus two petal lengths.
  expect(measureExtent(mesh, X_AXIS, "petals").size).toBeCloseTo(0.8, 0.8);
});

test("stems have no boundary edge, at a fork or at an end", () => {
  for (const plant of [parsePlant(PRESETS.sample), ...randomPlants.slice(0, 30)]) {
    const mesh = buildMesh({ ...plant, stem: plant.stem === "thorny" ? "smooth" : plant.stem });
    const positionKeys = listVertices(mesh, "stem").map((vertex) =>
      mesh.positions.subarray(3 * vertex, 3 * vertex + 3).join(),
    );
    const triangleCountByEdge = new Map<string, number>();
    for (let offset = 0; offset < mesh.parts.stem.indexCount; offset += 3) {
      const cornerKeys = [0, 1, 2].map((corner) => positionKeys[mesh.indices[offset + corner]]);
      if (new Set(cornerKeys).size < 3) continue;
      cornerKeys.forEach((cornerKey, corner) => {
        const edgeKey = [cornerKey, cornerKeys[(corner + 1) % 3]].sort().join(" ");
        triangleCountByEdge.set(edgeKey, (triangleCountByEdge.get(edgeKey) ?? 0) + 1);
      });
    }
    expect([...triangleCountByEdge.values()].filter((count) => count < 2)).toEqual([]);
  }
});

test.each(["high", "medium"] as const)("%s detail has every petal of the sample", (detail) => {
  const { grids, parts } = buildMesh(parsePlant(PRESETS.sample), { detail });
  let petalCount = 0;
  for (let offset = 0, vertex = 0; vertex < parts.centres.vertexStart; offset += 2) {
    if (vertex >= parts.petals.vertexStart) petalCount++;
    vertex += grids[offset] * grids[offset + 1];
  }
  expect(petalCount).toBe(66);
});

test.each(DETAIL_LEVELS)("at %s detail, petal colours match the colour phenotype", (detail) => {
  const colourNames = "red orange yellow green cyan blue purple hotpink white black".split(" ");
  for (const colourName of colourNames) {
    const plant = parsePlant(`((0,0.06,2,10),(saucer,0.15,gold,(oval,0.5,8,${colourName},0.1)))`);
    const mesh = buildMesh(plant, { detail });
    const midPetalVertices = listVertices(mesh, "petals").filter(
      (vertex) => Math.abs(mesh.uvs[2 * vertex + 1] - 0.55) < 0.25,
    );
    const [red, green, blue] = [0, 1, 2].map(
      (channel) =>
        mean(midPetalVertices.map((vertex) => mesh.colors[3 * vertex + channel])) ** (1 / 2.2),
    );
    expect(getColourFamily([red, green, blue])).toBe(describePlant(plant).genes.colour.shows);
  }
});

test("every shape, head and stem changes the mesh", () => {
  const stalk = "(0,0.08,1,0,(30,0.05,1,0,(30,0.04,1,0),(-30,0.04,1,0)),(-30,0.05,1,0))";
  const computeMeshChecksum = (head: string, shape: string, note: string): string => {
    const flower = `(${head},0.1,gold,(${shape},0.3,6,red,0),(${shape},0.4,6,red,0))`;
    const { positions, colors } = buildMesh(parsePlant(`(${stalk},${flower},${note})`));
    return [positions, colors]
      .map((array) => array.reduce((sum, value, index) => sum + value * (index % 7), 0))
      .join();
  };
  const checksums = [
    ...HEADS.map((head) => computeMeshChecksum(head, "round", "(stem,smooth)")),
    ...SHAPES.slice(1).map((shape) => computeMeshChecksum("flat", shape, "(stem,smooth)")),
    ...STEMS.slice(1).map((stem) => computeMeshChecksum("flat", "round", `(stem,${stem})`)),
  ];
  expect(new Set(checksums).size).toBe(checksums.length);
});

test.each([
  ["plain", "(stem,smooth)"],
  ["clustered", "(inflorescence,raceme),(florets,4),(marking,spotted),(leaf,pinnate),(stems,2)"],
])("a numeric note changes a %s plant exactly if the plant expresses it", (_, notes) => {
  const stalk = "(0,0.08,1,0,(30,0.05,1,0,(30,0.04,1,0),(-30,0.04,1,0)),(-30,0.05,1,0))";
  const flower = "(flat,0.05,gold,(round,0.3,5,red,0),(round,0.4,5,red,0))";
  const plant = parsePlant(`(${stalk},${flower},${notes})`);
  const computeChecksum = (form: Plant["form"]): string => {
    const { positions, colors, surfaces } = buildMesh({ ...plant, form });
    const sums = [positions, colors].map((array) =>
      array.reduce((sum, value, index) => sum + value * (index % 7), 0),
    );
    return JSON.stringify([sums, surfaces]);
  };
  const baseChecksum = computeChecksum(plant.form);
  const effectiveNotes = NUMERIC_NOTE_NAMES.filter(
    (name) => computeChecksum({ ...plant.form, [name]: NUMERIC_NOTES[name].max }) !== baseChecksum,
  );
  expect(effectiveNotes).toEqual(NUMERIC_NOTE_NAMES.filter((name) => isNoteExpressed(plant, name)));
});

test.each(["lip", "palate"])("the numeric note %s changes a lipped flower", (name) => {
  const plant = parsePlant("((0,0.05,2,0),(cup,0,gold,(round,0.4,5,red,0)),(symmetry,lipped))");
  const changedPlant = { ...plant, form: { ...plant.form, [name]: 1 } };
  expect(buildMesh(changedPlant).positions).not.toEqual(buildMesh(plant).positions);
});

test("a mesh does not depend on earlier calls", () => {
  const expectedMesh = buildMesh(randomPlants[0]);
  buildMesh(randomPlants[1]);
  expect(buildMesh(randomPlants[0])).toEqual(expectedMesh);
});

test("bud positions span less than half the width of the open flower", () => {
  const daisy = parsePlant(PRESETS.daisy);
  const openMesh = buildMesh({ ...daisy, form: { ...daisy.form, stems: 1 } }, { buds: true });
  const budMesh = { ...openMesh, positions: openMesh.buds };
  const openWidth = measureExtent(openMesh, X_AXIS, "petals").size;
  expect(measureExtent(budMesh, X_AXIS, "petals").size).toBeLessThan(0.5 * openWidth);
});

test("an unknown detail throws an error that names it and the valid values", () => {
  const detail = "ultra" as Detail;
  expect(() => buildMesh(randomPlants[0], { detail })).toThrow(/"ultra".*high, medium or low/);
});
