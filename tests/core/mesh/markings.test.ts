import { NodeIO } from "@gltf-transform/core";
import { type DecodedPng, decode as decodePng } from "fast-png";
import { describe, expect, test } from "vitest";
import { toLinearRgb } from "../../../src/core/math/colour.ts";
import { lerp } from "../../../src/core/math/scalar.ts";
import { MARKING_PATTERNS, sampleMarking } from "../../../src/core/mesh/marking-masks.ts";
import { getMeanPetalColour } from "../../../src/core/mesh/petal-colours.ts";
import type { Marking, MarkingPattern } from "../../../src/core/mesh/surface.ts";
import { buildMesh, type Plant, type PlantMesh, parsePlant, toGlb } from "../../../src/index.ts";

/** Red petals with a blue marking, so that the root of the blue channel is the marking's weight. */
function createMarkedPlant(marking: string, extraNotes = ""): Plant {
  return parsePlant(
    `((0,0.05,2,0),(flat,0.05,red,(round,0.6,5,red,0)),(throat,0),(tip,0),(marking,${marking}),(markcolour,blue),(mark,1)${extraNotes})`,
  );
}

function getMeanWeight(pattern: MarkingPattern, extent: number, opacity = 1): number {
  return sampleMarking({ pattern, colour: [0, 0, 1], opacity, extent }, 0.5, 0.5, 1, 1, 100);
}

function listMarkings({ surfaces }: PlantMesh): Marking[] {
  return surfaces.flatMap(({ surface }) => surface.marking ?? []);
}

/** Returns the root of the petals' blue channel, averaged over their area in UV space. */
function getMeanPetalBlue({ colors, uvs, indices, parts }: PlantMesh): number {
  const { indexStart, indexCount } = parts.petals;
  let sum = 0;
  let totalArea = 0;
  for (let offset = indexStart; offset < indexStart + indexCount; offset += 3) {
    const corners = [...indices.subarray(offset, offset + 3)];
    const [a, b, c] = corners.map((vertex) => uvs.subarray(2 * vertex, 2 * vertex + 2));
    const area = Math.abs((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]));
    for (const vertex of corners) sum += (area * Math.sqrt(colors[3 * vertex + 2])) / 3;
    totalArea += area;
  }
  return sum / totalArea;
}

/** Samples the root of the linear blue channel of an RGB `image`, with bilinear filtering. */
function sampleBlue({ width, height, data }: DecodedPng, u: number, v: number): number {
  const [x, y] = [u * width - 0.5, v * height - 0.5];
  const readRow = (row: number): number => {
    const offset = 3 * (row * width + Math.floor(x)) + 2;
    return lerp(data[offset], data[offset + 3], x % 1) / 255;
  };
  return Math.sqrt(
    toLinearRgb([0, 0, lerp(readRow(Math.floor(y)), readRow(Math.floor(y) + 1), y % 1)])[2],
  );
}

describe.each(MARKING_PATTERNS)("the marking %s", (pattern) => {
  test("covers part of a petal, and grows with its extent and opacity", () => {
    const [small, medium, large] = [0.2, 0.5, 0.8].map((extent) => getMeanWeight(pattern, extent));
    expect(small).toBeGreaterThan(0.01);
    expect(medium).toBeGreaterThan(small);
    expect(large).toBeGreaterThan(medium);
    expect(large).toBeLessThan(0.9);
    expect(getMeanWeight(pattern, 0.5, 0.5)).toBeCloseTo(medium / 2);
  });

  test("is a surface at high detail, and is averaged into the vertex colours at low detail", () => {
    const plant = createMarkedPlant(pattern);
    const highMesh = buildMesh(plant);
    expect(listMarkings(highMesh)[0]).toEqual({
      pattern,
      colour: [0, 0, 1],
      opacity: 1,
      extent: 0.5,
    });
    expect(getMeanPetalBlue(highMesh)).toBeLessThan(0.01);
    const lowMesh = buildMesh(plant, { detail: "low" });
    expect(listMarkings(lowMesh)).toEqual([]);
    expect(getMeanPetalBlue(lowMesh)).toBeGreaterThan(0.6 * getMeanWeight(pattern, 0.5));
    expect(getMeanPetalBlue(lowMesh)).toBeLessThan(1.5 * getMeanWeight(pattern, 0.5));
    expect(Math.sqrt(getMeanPetalColour(plant)[2])).toBeGreaterThan(0.03);
  });

  test("is in the GLB texture, between the vertices too", async () => {
    const plant = createMarkedPlant(pattern);
    const [marking] = listMarkings(buildMesh(plant));
    const root = (await new NodeIO().readBinary(await toGlb(plant))).getRoot();
    const image = decodePng(root.listTextures()[0].getImage() as Uint8Array);
    const [petals] = root
      .listMeshes()
      .filter((mesh) => mesh.getName() === "petals")[0]
      .listPrimitives();
    const indices = petals.getIndices()?.getArray() ?? [];
    const getCentroid = (semantic: string, offset: number): number[] => {
      const uvs = petals.getAttribute(semantic)?.getArray() ?? [];
      const sumComponent = (component: number): number =>
        [0, 1, 2].reduce((sum, corner) => sum + uvs[2 * indices[offset + corner] + component], 0);
      return [sumComponent(0) / 3, sumComponent(1) / 3];
    };
    let errorSum = 0;
    let weightSum = 0;
    for (let offset = 0; offset < indices.length; offset += 3) {
      const [atlasU, atlasV] = getCentroid("TEXCOORD_0", offset);
      const [u, v] = getCentroid("TEXCOORD_1", offset);
      const expectedWeight = sampleMarking(marking, u, v, 0.005, 0.005, 2);
      errorSum += Math.abs(sampleBlue(image, atlasU, atlasV) - expectedWeight);
      weightSum += expectedWeight;
    }
    expect(errorSum / weightSum).toBeLessThan(0.25);
  });
});

test("a plain plant does not show its marking notes", () => {
  const plant = createMarkedPlant("plain", ",(hides,marking,spotted)");
  expect(listMarkings(buildMesh(plant))).toEqual([]);
  expect(getMeanPetalBlue(buildMesh(plant, { detail: "low" }))).toBeLessThan(0.01);
  expect(getMeanPetalColour(plant)).toEqual([1, 0, 0]);
});

test("a marked petal keeps its stripes", () => {
  const mesh = buildMesh(createMarkedPlant("spotted", ",(stripes,colour,white)"));
  expect(listMarkings(mesh)).not.toEqual([]);
  expect(getMeanPetalBlue(mesh)).toBeGreaterThan(0.2);
});

test("surface ranges cover every vertex, in order", () => {
  const { surfaces, positions } = buildMesh(createMarkedPlant("veined"));
  let expectedStart = 0;
  for (const { vertexStart, vertexCount } of surfaces) {
    expect(vertexStart).toBe(expectedStart);
    expectedStart += vertexCount;
  }
  expect(expectedStart).toBe(positions.length / 3);
});
