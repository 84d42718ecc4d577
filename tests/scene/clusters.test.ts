import { Box3, Ray, Triangle, Vector3 } from "three";
import { expect, test } from "vitest";
import { computeFlowerPoses } from "../../src/core/morphology/flower-poses.ts";
import { createGarden } from "../../src/core/simulation/create-garden.ts";
import { getSpecimen } from "../../src/core/simulation/specimen-registry.ts";
import { getFlowerHeight } from "../../src/core/simulation/wind/pollen.ts";
import { buildMesh, describePlant, PRESETS, parsePlant } from "../../src/index.ts";
import { sampleThumbnailFramingPoints } from "../../src/render/thumbnail-camera.ts";
import { getPlantTransform } from "../../src/scene/objects/plants/plant-transform.ts";
import { pickPlant } from "../../src/scene/picking.ts";

const CLUSTERED_PRESET_NAMES = [
  "bluebell",
  "lupin",
  "lavender",
  "allium",
  "hydrangea",
  "lilac",
] as const;

function measureCloseUp(name: keyof typeof PRESETS): Vector3 {
  const plant = parsePlant(PRESETS[name]);
  const points = sampleThumbnailFramingPoints(plant, buildMesh(plant), "flower");
  return new Box3().setFromPoints(points).getSize(new Vector3());
}

test.each(CLUSTERED_PRESET_NAMES)(
  "%s is picked by its florets, and a bee lands beside one",
  (name) => {
    const plant = parsePlant(PRESETS[name]);
    const garden = createGarden({ seed: 1, plants: [{ plant, tile: [3, 3] }] });
    const { matrix, beeLandingPosition } = getPlantTransform(getSpecimen(garden, "flower1"));
    const floretPositions = computeFlowerPoses(plant).map(({ origin }) =>
      new Vector3(...origin).applyMatrix4(matrix),
    );
    const direction = new Vector3(-1, -0.6, -1).normalize();
    const pickedPositions = floretPositions.filter((position) => {
      const ray = new Ray(position.clone().addScaledVector(direction, -20), direction);
      return pickPlant(ray, garden)?.part === "flower";
    });
    expect(pickedPositions.length / floretPositions.length).toBeGreaterThan(0.8);
    const beeDistances = floretPositions.map((position) => position.distanceTo(beeLandingPosition));
    expect(Math.min(...beeDistances)).toBeLessThan(0.4);
  },
);

test("a raceme sheds pollen from among its florets", () => {
  const plant = parsePlant(PRESETS.lupin);
  expect(getFlowerHeight(plant)).toBeGreaterThan(plant.stalk.length + 0.5);
  expect(getFlowerHeight(plant)).toBeLessThan(describePlant(plant).height);
});

test("a close-up frames the whole of one rounded cluster", () => {
  // A corymb's diameter is twice `clusterwidth`.
  const expectedDiameter = 2 * parsePlant(PRESETS.hydrangea).form.clusterwidth;
  const { x: width } = measureCloseUp("hydrangea");
  expect(width).toBeGreaterThan(0.85 * expectedDiameter);
  expect(width).toBeLessThan(1.4 * expectedDiameter);
});

test("a close-up frames part of a long cluster", () => {
  const { clusterlength } = parsePlant(PRESETS.delphinium).form;
  expect(measureCloseUp("delphinium").y).toBeLessThan(0.7 * clusterlength);
});

test.each(["high", "low"] as const)(
  "at %s detail, a growing cluster starts with under half of its petal area",
  (detail) => {
    const { positions, buds, indices, parts } = buildMesh(parsePlant(PRESETS.hydrangea), {
      detail,
      buds: true,
    });
    const { indexStart, indexCount } = parts.petals;
    const measureArea = (values: Float32Array): number => {
      const triangle = new Triangle();
      let area = 0;
      for (let index = indexStart; index < indexStart + indexCount; index += 3) {
        triangle.a.fromArray(values, 3 * indices[index]);
        triangle.b.fromArray(values, 3 * indices[index + 1]);
        triangle.c.fromArray(values, 3 * indices[index + 2]);
        area += triangle.getArea();
      }
      return area;
    };
    expect(measureArea(buds)).toBeLessThan(0.5 * measureArea(positions));
  },
);
