import { PerspectiveCamera, Ray, Vector3 } from "three";
import { expect, test } from "vitest";
import { createGarden } from "../../src/core/simulation/create-garden.ts";
import { getSpecimen } from "../../src/core/simulation/specimen-registry.ts";
import { predictWindStrokeEffect } from "../../src/core/simulation/wind/stroke-target.ts";
import { createRng, randomPlant } from "../../src/index.ts";
import { projectToScreen } from "../../src/scene/camera/projection.ts";
import { getPlantTransform } from "../../src/scene/objects/plants/plant-transform.ts";
import { pickPlant, pickTile } from "../../src/scene/picking.ts";
import { resolvePointerTarget } from "../../src/scene/pointer-target.ts";
import { WindStroke } from "../../src/scene/tools/wind-stroke.ts";
import { VIEWPORTS } from "./pointer-fixture.ts";

/** Creates eight random plants on random tiles, and a camera at a random angle and distance. */
function createPickingFixture(seed: number) {
  const rng = createRng(seed);
  const plants = Array.from({ length: 8 }, () => ({
    plant: randomPlant(rng),
    tile: [rng.int(8), rng.int(8)] as const,
  }));
  const garden = createGarden({ seed, plants });
  const viewport = VIEWPORTS.desktop;
  const orbitTarget = new Vector3(3.5, 1, 3.5);
  const camera = new PerspectiveCamera(18, viewport.width / viewport.height);
  camera.position
    .setFromSphericalCoords(rng.range(14, 40), rng.range(0.3, 1.3), rng.range(0, 6.3))
    .add(orbitTarget);
  camera.lookAt(orbitTarget);
  camera.updateMatrixWorld();
  return {
    garden,
    camera,
    pickFlowerCentre: (id: string) =>
      rng.pick(getPlantTransform(getSpecimen(garden, id)).flowerCentres),
    resolveTargetAt: (position: Vector3) =>
      resolvePointerTarget(projectToScreen(position, viewport, camera), viewport, camera, garden),
  };
}

test("a drag between two flowers is a stroke between those plants, from any camera angle", () => {
  const results = Array.from({ length: 200 }, (_, seed) => {
    const { garden, pickFlowerCentre, resolveTargetAt } = createPickingFixture(seed);
    const [start, end] = [pickFlowerCentre("flower1"), pickFlowerCentre("flower2")];
    const stroke = new WindStroke(resolveTargetAt(start), garden);
    for (let step = 1; step <= 10; step++) {
      stroke.addSample(resolveTargetAt(start.clone().lerp(end, step / 10)));
    }
    const { sourceFlower, targetFlower } = predictWindStrokeEffect(
      garden,
      stroke.project(garden).path,
    );
    return sourceFlower?.id === "flower1" && targetFlower?.id === "flower2";
  });
  // In the other cases, a flower of another plant occludes the intended one.
  expect(results.filter(Boolean).length).toBeGreaterThan(180);
});

test("an upward ray hits no plant and no tile", () => {
  const { garden, camera } = createPickingFixture(1);
  const ray = new Ray(camera.position, new Vector3(0, 1, 0));
  expect([pickPlant(ray, garden), pickTile(ray, garden)]).toEqual([null, null]);
});
