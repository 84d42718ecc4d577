import { describe, expect, test } from "vitest";
import type { Vec3 } from "../../../src/core/math/vector.ts";
import { assembleMesh } from "../../../src/core/mesh/assemble.ts";
import { buildFlowers, type FlowerStage } from "../../../src/core/mesh/flower.ts";
import type { MeshPart, PlantMesh } from "../../../src/core/mesh/plant-mesh.ts";
import { TESSELLATION_BY_DETAIL } from "../../../src/core/mesh/tessellation.ts";
import { VertexArena } from "../../../src/core/mesh/vertex-arena.ts";
import { measureFlower } from "../../../src/core/morphology/flower-dimensions.ts";
import { IDENTITY_FRAME } from "../../../src/core/morphology/frame.ts";
import { buildMorphology } from "../../../src/core/morphology/morphology.ts";
import { GENE_TABLE } from "../../../src/core/plant/genes.ts";
import { NUMERIC_NOTES } from "../../../src/core/plant/traits.ts";
import { createRng, type Plant, PRESETS, parsePlant, type Rng } from "../../../src/index.ts";

const STAGES: readonly FlowerStage[] = ["bud", "opening", "open", "faded"];
const SYMMETRIES = GENE_TABLE.symmetry.alleleNames;
const GREEN = [0.1, 0.3, 0.05] as const;
const POSE_HEIGHT = 20;
const FIVE_PETALS = "0.04,gold,(round,1,5,red,0)";

function parseFlower(flower: string, ...notes: string[]): Plant {
  return parsePlant(`(${["(0,0.04,2,0)", `(${flower})`, ...notes]})`);
}

/** Meshes one flower at the origin, facing +Y with its dorsal side toward +Z. */
function buildFlowerMesh(
  plant: Plant,
  stage: FlowerStage = "open",
  triangleBudget = 3000,
): PlantMesh {
  const context = {
    plant,
    morphology: buildMorphology(plant),
    tessellation: TESSELLATION_BY_DETAIL.high,
    palette: { leafColour: GREEN, youngGrowthColour: GREEN, oldStemColour: GREEN },
    arena: new VertexArena(),
  };
  // `assembleMesh` clamps vertices to the ground, so the flower is built above it.
  const pose = { ...IDENTITY_FRAME, origin: [0, POSE_HEIGHT, 0] as const };
  return assembleMesh(
    { stem: [], ...buildFlowers(context, [pose], { stage, triangleBudget }) },
    true,
  );
}

function listPositions({ positions, parts }: PlantMesh, part: MeshPart = "petals"): Vec3[] {
  return Array.from({ length: parts[part].vertexCount }, (_, index) => {
    const offset = 3 * (parts[part].vertexStart + index);
    return [positions[offset], positions[offset + 1] - POSE_HEIGHT, positions[offset + 2]];
  });
}

function findMaximum(points: readonly Vec3[], getValue: (point: Vec3) => number): number {
  return Math.max(...points.map(getValue));
}

function measureRadius(mesh: PlantMesh): number {
  return findMaximum(listPositions(mesh), ([x, , z]) => Math.hypot(x, z));
}

/** Returns the rows of vertex positions of each petal. The flower must have no tube or spur. */
function listPetalGrids(mesh: PlantMesh): Vec3[][][] {
  const points = listPositions(mesh);
  const petalGrids: Vec3[][][] = [];
  let start = -mesh.parts.petals.vertexStart;
  for (let offset = 0; start < points.length; offset += 2) {
    const [columnCount, rowCount] = mesh.grids.subarray(offset, offset + 2);
    const getRow = (_: unknown, row: number): Vec3[] =>
      points.slice(start + row * columnCount, start + (row + 1) * columnCount);
    if (start >= 0) petalGrids.push(Array.from({ length: rowCount }, getRow));
    start += columnCount * rowCount;
  }
  return petalGrids;
}

function measureDistance(a: Vec3, b: Vec3): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

/** Creates a plant with random flower alleles, and each flower note at a boundary or its default. */
function createBoundaryFlower(rng: Rng): Plant {
  const createRing = (): string =>
    `(${rng.pick(GENE_TABLE.shape.alleleNames)},${rng.pick([0.01, 0.5, 5])},${rng.pick([0, 1, 2, 3, 5, 8, 45])},red,0.1)`;
  const rings = Array.from({ length: rng.pick([1, 1, 2, 6]) }, createRing);
  const notes = Object.entries(NUMERIC_NOTES)
    .filter(([, { lock }]) => lock === "flower")
    .map(([name, { min, max, defaultValue }]) => `(${name},${rng.pick([min, max, defaultValue])})`);
  return parseFlower(
    `${rng.pick(GENE_TABLE.head.alleleNames)},${rng.pick([0, 0.05, 0.1, 2])},gold,${rings}`,
    `(symmetry,${rng.pick(SYMMETRIES)})`,
    ...notes,
    ...rng.pick([[], ["(stripes,colour,blue)"]]),
  );
}

test("any flower, at any stage, is finite and within its triangle budget", () => {
  const rng = createRng(21);
  for (let index = 0; index < 500; index++) {
    const triangleBudget = rng.pick([4, 7, 13, 30, 70, 200, 900, 4000]);
    const mesh = buildFlowerMesh(createBoundaryFlower(rng), rng.pick(STAGES), triangleBudget);
    expect(mesh.indices.length / 3, `flower ${index}`).toBeLessThanOrEqual(triangleBudget);
    for (const values of [mesh.positions, mesh.normals, mesh.buds, mesh.colors]) {
      expect(values.every(Number.isFinite), `flower ${index}`).toBe(true);
    }
  }
});

describe.each(["bilateral", "lipped", "keeled"])("a %s flower", (symmetry) => {
  test.each([
    ["five petals", `cup,${FIVE_PETALS}`],
    ["two rings of three", "flat,0.04,gold,(round,1,3,red,0),(oval,1,3,red,0)"],
    ["many rays", "flat,0.2,gold,(ribbon,1,18,red,0)"],
  ])("with %s is mirrored left to right, but not top to bottom", (_, flower) => {
    const plant = parseFlower(flower, `(symmetry,${symmetry})`, "(crumple,0)", "(ruffle,0)");
    const points = listPositions(buildFlowerMesh(plant, "open", 700));
    const measureMismatch = (mirror: (point: Vec3) => Vec3): number =>
      findMaximum(
        points,
        (point) => -findMaximum(points, (other) => -measureDistance(mirror(point), other)),
      );
    const dorsiventralMismatch = measureMismatch(([x, y, z]) => [x, y, -z]);
    expect(dorsiventralMismatch).toBeGreaterThan(0.1);
    // One of two dorsal petals lies over the other, so the halves are not exact mirror images.
    expect(measureMismatch(([x, y, z]) => [-x, y, z])).toBeLessThan(0.5 * dorsiventralMismatch);
  });
});

test.each([
  ["a funnel", "trumpet", ["(fusion,0.9)", "(ruffle,1)", "(crumple,1)"]],
  ["a lipped tube", "bell", ["(symmetry,lipped)", "(ruffle,1)", "(crumple,1)"]],
])("the petals of %s meet along their seams", (_, head, notes) => {
  const petalGrids = listPetalGrids(
    buildFlowerMesh(parseFlower(`${head},${FIVE_PETALS}`, ...notes)),
  );
  expect(petalGrids).toHaveLength(5);
  const leftEdgePoints = petalGrids.flatMap((rows) => rows.map((row) => row[0]));
  for (const rows of petalGrids) {
    for (const row of rows.slice(0, -2)) {
      const gaps = leftEdgePoints.map((point) => measureDistance(point, row[row.length - 1]));
      expect(Math.min(...gaps)).toBeLessThan(0.015);
    }
  }
});

test("`palate` brings the lips together", () => {
  const measureGape = (palate: number): number => {
    const plant = parseFlower(`bell,${FIVE_PETALS}`, "(symmetry,lipped)", `(palate,${palate})`);
    const midline = listPositions(buildFlowerMesh(plant)).filter(
      ([x, y]) => Math.abs(x) < 0.05 && Math.abs(y - 0.7) < 0.08,
    );
    return findMaximum(midline, ([, , z]) => z) + findMaximum(midline, ([, , z]) => -z);
  };
  expect(measureGape(1)).toBeLessThan(0.4 * measureGape(0));
});

test("`reflex` lowers the outer ring and leaves the inner ring upright", () => {
  const plant = parseFlower("cup,0,gold,(round,1,3,red,0),(round,1,3,red,0)", "(reflex,1)");
  const tipHeights = listPetalGrids(buildFlowerMesh(plant)).map((rows) => {
    const tipRow = rows[rows.length - 1];
    return tipRow[tipRow.length >> 1][1];
  });
  expect(Math.min(...tipHeights.slice(0, 3))).toBeGreaterThan(0.6);
  expect(Math.max(...tipHeights.slice(3))).toBeLessThan(0);
});

test.each([
  ["tube", "petals"],
  ["calyx", "petals"],
  ["stamens", "centres"],
] as const)("`%s` 1 extends the %s by about one petal length", (note, part) => {
  const measureHeight = (value: number): number => {
    const mesh = buildFlowerMesh(parseFlower(`cup,${FIVE_PETALS}`, `(${note},${value})`));
    return findMaximum(listPositions(mesh, part), ([, y]) => y);
  };
  expect(Math.abs(measureHeight(1) - measureHeight(0) - 1)).toBeLessThan(0.25);
});

test("a spur points backward on the dorsal side", () => {
  const points = listPositions(buildFlowerMesh(parseFlower(`saucer,${FIVE_PETALS}`, "(spur,1)")));
  const [[, y, z]] = points.toSorted((a, b) => a[1] - b[1]);
  expect(y).toBeLessThan(-0.4);
  expect(z).toBeGreaterThan(0.3);
});

test.each(["daisy", "rose", "dahlia", "iris", "pansy", "sweetpea"] as const)(
  "a bud of %s has less than 40% of the open flower's radius",
  (name) => {
    const plant = parsePlant(PRESETS[name]);
    expect(measureRadius(buildFlowerMesh(plant, "bud"))).toBeLessThan(
      0.4 * measureRadius(buildFlowerMesh(plant)),
    );
  },
);

test.each(Object.entries(PRESETS))(
  "the radius of %s agrees with `measureFlower`, in few triangles or many",
  (_, plantString) => {
    const plant = parsePlant(plantString);
    for (const triangleBudget of [40, 3000]) {
      const ratio =
        measureRadius(buildFlowerMesh(plant, "open", triangleBudget)) / measureFlower(plant).radius;
      expect(ratio).toBeGreaterThan(0.65);
      expect(ratio).toBeLessThan(1.35);
    }
  },
);
