import { describe, expect, test } from "vitest";
import { addScaledVectors, cross, dot, type Vec3 } from "../../../src/core/math/vector.ts";
import { DETAIL_LEVELS } from "../../../src/core/mesh/plant-mesh.ts";
import { TESSELLATION_BY_DETAIL } from "../../../src/core/mesh/tessellation.ts";
import { computeBladeShape, sampleBladeWidth } from "../../../src/core/morphology/leaf-blade.ts";
import { getLeafDivision, layOutLeaf } from "../../../src/core/morphology/leaf-layout.ts";
import { buildMorphology } from "../../../src/core/morphology/morphology.ts";
import { GENE_TABLE } from "../../../src/core/plant/genes.ts";
import { NUMERIC_NOTE_NAMES, NUMERIC_NOTES } from "../../../src/core/plant/traits.ts";
import {
  buildMesh,
  createRng,
  type Detail,
  type Plant,
  type PlantMesh,
  PRESETS,
  parsePlant,
} from "../../../src/index.ts";

const LEAF_ALLELES = GENE_TABLE.leaf.alleleNames;

/** Creates a plant whose flower has no petals and no sepals. */
function createLeafyPlant(...notes: string[]): Plant {
  return parsePlant(`(${["(0,0.05,2,0)", "(flat,0,gold)", ...notes]})`);
}

function getPosition({ positions }: PlantMesh, vertex: number): Vec3 {
  return [positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]];
}

/** Lists the indices of the vertices that have the venation of a leaf blade. */
function listBladeVertices(mesh: PlantMesh): number[] {
  return mesh.surfaces
    .filter(({ surface }) => surface.relief !== "plain" && surface.relief !== "petal")
    .flatMap(({ vertexStart, vertexCount }) =>
      Array.from({ length: vertexCount }, (_, index) => vertexStart + index),
    );
}

function measureLeafArea(plant: Plant, detail: Detail): number {
  const mesh = buildMesh(plant, { detail });
  const { indexStart, indexCount } = mesh.parts.leaves;
  const bladeVertices = new Set(listBladeVertices(mesh));
  let area = 0;
  for (let offset = indexStart; offset < indexStart + indexCount; offset += 3) {
    if (!bladeVertices.has(mesh.indices[offset])) continue;
    const [a, b, c] = [0, 1, 2].map((corner) => getPosition(mesh, mesh.indices[offset + corner]));
    area += Math.hypot(...cross(addScaledVectors(b, 1, a, -1), addScaledVectors(c, 1, a, -1))) / 2;
  }
  return area;
}

function countLeafTriangles(plant: Plant, detail: Detail): number {
  const leafless = { ...plant, form: { ...plant.form, leaves: 0, rosette: 0 } };
  const [indexCount, otherIndexCount] = [plant, leafless].map(
    (variant) => buildMesh(variant, { detail }).parts.leaves.indexCount,
  );
  return (indexCount - otherIndexCount) / 3;
}

/** Creates plants of each leaf allele whose leaf notes are at their limits or their defaults. */
function createBoundaryValuePlants(count: number): Plant[] {
  const rng = createRng(5);
  const leafNoteNames = NUMERIC_NOTE_NAMES.filter((name) => NUMERIC_NOTES[name].lock === "leaves");
  return Array.from({ length: count }, (_, index) => {
    const notes = leafNoteNames.map((name) => {
      const { min, max, defaultValue } = NUMERIC_NOTES[name];
      return `(${name},${rng.pick([min, max, defaultValue])})`;
    });
    const allele = LEAF_ALLELES[index % LEAF_ALLELES.length];
    return createLeafyPlant(`(leaf,${allele})`, `(stems,${rng.pick([1, 3, 16])})`, ...notes);
  });
}

describe("leaf nodes", () => {
  const listNodes = (...notes: string[]) => buildMorphology(createLeafyPlant(...notes)).leafNodes;

  test("each stem has `leaves` leaves, and the clump has one rosette", () => {
    const nodes = listNodes("(stems,3)", "(leaves,4)", "(rosette,5)");
    const stemNodes = nodes.filter(({ lengthFraction }) => lengthFraction > 0);
    expect(nodes.length - stemNodes.length).toBe(5);
    expect(stemNodes.map(({ bone }) => bone.stemIndex).join("")).toBe("000011112222");
  });

  test("every leaf is basal if `climb` is 0", () => {
    const nodes = listNodes("(stems,3)", "(leaves,4)", "(climb,0)");
    expect(nodes.map(({ lengthFraction }) => lengthFraction)).toEqual([0, 0, 0, 0]);
  });

  test("opposite leaves share a node and point away from each other", () => {
    const [first, second, third] = listNodes("(leaves,4)", "(opposite,1)");
    expect(second.lengthFraction).toBe(first.lengthFraction);
    expect(third.lengthFraction).toBeGreaterThan(first.lengthFraction);
    expect(Math.cos(second.yawRadians - first.yawRadians)).toBeLessThan(-0.8);
  });

  test("the leaves of a fan are near the XY plane", () => {
    const depths = listNodes("(leaves,9)", "(fan,1)").map((node) => Math.sin(node.yawRadians));
    expect(Math.max(...depths.map(Math.abs))).toBeLessThan(0.3);
  });
});

describe("leaf form", () => {
  test("a heart is wider near its base, and a spoon near its tip", () => {
    const [heart, spoon] = ["(widest,0)", "(widest,1)"].map((note) => {
      const shape = computeBladeShape(createLeafyPlant(note));
      return sampleBladeWidth(shape, 0.25) / sampleBladeWidth(shape, 0.75);
    });
    expect(heart).toBeGreaterThan(1.5);
    expect(spoon).toBeLessThan(0.5);
  });

  test.each([
    ["(leaf,simple),(leaflets,5)", 1, false],
    ["(leaf,lobed),(leaflets,5)", 1, false],
    ["(leaf,pinnate),(leaflets,5)", 5, false],
    ["(leaf,pinnate),(leaflets,2)", 2, true],
    ["(leaf,palmate),(leaflets,10)", 10, false],
    ["(leaf,palmate),(leaflets,3),(cut,0.7)", 9, false],
  ])("%s has %i blades", (notes, expectedBladeCount, hasTendril) => {
    const plant = createLeafyPlant(notes);
    const layout = layOutLeaf(plant, computeBladeShape(plant), 0, getLeafDivision(plant));
    expect(layout.blades).toHaveLength(expectedBladeCount);
    expect(layout.tendril !== null).toBe(hasTendril);
  });

  test("leaflets are narrowed only if there are too many to fit", () => {
    const [fewWidth, manyWidth] = ["(leaflets,3)", "(leaflets,15)"].map(
      (note) =>
        computeBladeShape(createLeafyPlant("(leaf,palmate),(leafwidth,0.6)", note)).widthRatio,
    );
    expect(fewWidth).toBe(0.6);
    expect(manyWidth).toBeLessThan(0.3);
  });

  test("a stem swells at a leaf node", () => {
    const [leafyRadius, bareRadius] = ["(leaves,1)", "(leaves,0)"].map((note) => {
      const mesh = buildMesh(createLeafyPlant(note, "(nod,0)"));
      const radii = Array.from({ length: mesh.parts.stem.vertexCount }, (_, vertex) =>
        getPosition(mesh, vertex),
      ).flatMap(([x, y, z]) => (y > 0.7 && y < 1.5 ? Math.hypot(x, z) : []));
      return Math.max(...radii);
    });
    expect(leafyRadius).toBeGreaterThan(1.1 * bareRadius);
  });
});

test.each(DETAIL_LEVELS)("leaves are finite and within their budget at %s detail", (detail) => {
  for (const plant of createBoundaryValuePlants(80)) {
    const { positions, normals, uvs } = buildMesh(plant, { detail });
    expect(positions.every(Number.isFinite) && normals.every(Number.isFinite)).toBe(true);
    expect(uvs.every((value) => value >= 0 && value <= 1)).toBe(true);
    expect(countLeafTriangles(plant, detail)).toBeLessThanOrEqual(
      TESSELLATION_BY_DETAIL[detail].leafTriangleBudget,
    );
  }
});

describe.each(Object.entries(PRESETS))("the leaves of %s", (_, plantString) => {
  const preset = parsePlant(plantString);
  // Sepals have the venation of leaves, and are inside the heads.
  const plant = { ...preset, form: { ...preset.form, sepals: 0 } };

  test("are clear of the ground and of the flower heads", () => {
    const mesh = buildMesh(plant);
    const positions = listBladeVertices(mesh).map((vertex) => getPosition(mesh, vertex));
    const spheres = buildMorphology(plant).heads.flatMap((head) => head.spheres);
    // The mesher raises a vertex that is under the ground to height 0.
    const groundedPositions = positions.filter(([x, y, z]) => y <= 0 && Math.hypot(x, z) > 0.3);
    // A bounding sphere is loose, so only its core is certain to be inside the head.
    const enclosedPositions = positions.filter((position) =>
      spheres.some(({ centre, radius }) => {
        const offset = addScaledVectors(position, 1, centre, -1);
        return dot(offset, offset) < (0.7 * radius) ** 2;
      }),
    );
    expect(groundedPositions.length / positions.length).toBeLessThan(0.005);
    expect(enclosedPositions.length / positions.length).toBeLessThan(0.01);
  });

  test("keep their area at medium and low detail", () => {
    const [highArea, mediumArea, lowArea] = DETAIL_LEVELS.map((detail) =>
      measureLeafArea(plant, detail),
    );
    expect(Math.abs(Math.log(mediumArea / highArea))).toBeLessThan(Math.log(1.5));
    expect(Math.abs(Math.log(lowArea / highArea))).toBeLessThan(Math.log(2));
  });
});
