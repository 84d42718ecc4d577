import { type BatchedMesh, PerspectiveCamera, Vector3, Vector4 } from "three";
import { expect, onTestFinished, test } from "vitest";
import { dispatchCommand } from "../../../src/app/commands.ts";
import { GROWTH_SECONDS } from "../../../src/core/simulation/time.ts";
import { GardenScene } from "../../../src/scene/objects/garden-scene.ts";
import { RENDER_SETTINGS } from "../../../src/scene/quality.ts";
import { createTestSession } from "../../app/test-session.ts";
import { createGardenWithPlants, createSimplePlant } from "../../core/simulation/helpers.ts";

/** Adds one plant to an empty garden, and returns a function that renders its growth progress. */
function addPlantToScene({ isPaused }: { isPaused: boolean }) {
  const session = createTestSession({ garden: createGardenWithPlants([]) });
  const gardenScene = new GardenScene(session);
  onTestFinished(gardenScene.connect());
  session.store.setState({ isPaused });
  dispatchCommand(session, { type: "addPlants", plants: [{ plant: createSimplePlant() }] });
  const view = {
    camera: new PerspectiveCamera(),
    target: new Vector3(0, 0, -1),
    width: 100,
    height: 100,
    pixelRatio: 1,
    settings: RENDER_SETTINGS.low,
    prefersReducedMotion: false,
  };
  const renderGrowthProgress = () => {
    gardenScene.update(0, view);
    const batch = gardenScene.plantRenderer.batchGroup.children[0] as BatchedMesh;
    const growthStartSeconds = batch.getColorAt(0, new Vector4()).x;
    return (session.clock.getGardenSeconds() - growthStartSeconds) / GROWTH_SECONDS;
  };
  return { session, renderGrowthProgress };
}

test("a plant added while time runs grows from size 0", () => {
  expect(addPlantToScene({ isPaused: false }).renderGrowthProgress()).toBe(0);
});

test("a plant added while paused is drawn in bud, never shrinks, and opens on time", () => {
  const { session, renderGrowthProgress } = addPlantToScene({ isPaused: true });
  expect(renderGrowthProgress()).toBe(0.5);
  session.store.setState({ isPaused: false });
  for (const expectedProgress of [0.5, 0.5, 0.75, 1]) {
    session.clock.advance(GROWTH_SECONDS / 4);
    expect(renderGrowthProgress()).toBeCloseTo(expectedProgress);
  }
});
