import { type BatchedMesh, PerspectiveCamera, Vector4 } from "three";
import { expect, test } from "vitest";
import { getSpecimen } from "../../../src/core/simulation/specimen-registry.ts";
import { PlantRenderer } from "../../../src/scene/objects/plants/plant-renderer.ts";
import { createSceneUniforms } from "../../../src/scene/objects/scene-uniforms.ts";
import { createGardenWithPlants } from "../../core/simulation/helpers.ts";

/** Creates a renderer with flower1 in the camera's view and flower2 outside it. */
function createRendererFixture() {
  const garden = createGardenWithPlants([
    [0, 0],
    [7, 0],
  ]);
  const uniforms = createSceneUniforms();
  const renderer = new PlantRenderer(uniforms);
  for (const id of garden.islandIds) renderer.setPlant(getSpecimen(garden, id));
  const camera = new PerspectiveCamera(18);
  camera.position.set(0, 1, 10);
  camera.updateMatrixWorld();
  const renderFrame = ({ lodFocalLengthPx = 200, highlightedId = null as string | null } = {}) => {
    renderer.update({ camera, lodFocalLengthPx, highlightedId });
    renderer.processMeshQueue(Number.POSITIVE_INFINITY);
  };
  renderFrame();
  const batch = renderer.batchGroup.children[0] as BatchedMesh;
  return { uniforms, renderer, batch, renderFrame };
}

test("a plant outside the frustum is meshed but hidden", () => {
  const { renderer, batch } = createRendererFixture();
  expect([batch.getVisibleAt(0), batch.getVisibleAt(1), renderer.isIdle]).toEqual([
    true,
    false,
    true,
  ]);
});

test("only the most recently highlighted plant is highlighted", () => {
  const { batch, renderFrame } = createRendererFixture();
  const getHighlights = () => [0, 1].map((id) => batch.getColorAt(id, new Vector4()).z);
  renderFrame({ highlightedId: "flower1" });
  expect(getHighlights()).toEqual([1, 0]);
  renderFrame({ highlightedId: "flower2" });
  expect(getHighlights()).toEqual([0, 1]);
});

test("a change of detail keeps the old mesh until the cross-fade ends", () => {
  const { uniforms, batch, renderFrame } = createRendererFixture();
  renderFrame({ lodFocalLengthPx: 5000 });
  expect(batch.instanceCount).toBe(3);
  uniforms.animationSeconds.value += 1;
  renderFrame({ lodFocalLengthPx: 5000 });
  expect(batch.instanceCount).toBe(2);
});

test("the mesh of a removed plant is freed after its exit animation", () => {
  const { uniforms, renderer, batch, renderFrame } = createRendererFixture();
  renderer.removePlant("flower1");
  renderFrame();
  expect([batch.instanceCount, renderer.isIdle]).toEqual([2, false]);
  uniforms.animationSeconds.value += 1;
  renderFrame();
  expect([batch.instanceCount, renderer.isIdle]).toEqual([1, true]);
});
