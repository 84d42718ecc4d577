// Times the scene's script. Draw calls are disabled, so the results do not depend on a GPU.
import { median } from "simple-statistics";
import { Mesh, PerspectiveCamera, Ray, Scene, Vector3, WebGLRenderer } from "three";
import { dispatchCommand, replaceGarden } from "../../src/app/commands.ts";
import { createSession } from "../../src/app/create-session.ts";
import { createMeadowGarden, populateMeadow } from "../../src/app/meadow.ts";
import { createRng } from "../../src/core/math/rng.ts";
import { buildMesh } from "../../src/core/mesh/build-mesh.ts";
import type { Garden } from "../../src/core/simulation/garden.ts";
import { getSpecimen } from "../../src/core/simulation/specimen-registry.ts";
import { createWindStrokeArc } from "../../src/core/simulation/wind/stroke-target.ts";
import { createPlantGeometry } from "../../src/render/plant-geometry.ts";
import { createPlantMaterial } from "../../src/render/plant-material.ts";
import { GardenScene, type ViewParameters } from "../../src/scene/objects/garden-scene.ts";
import { getPlantTransform } from "../../src/scene/objects/plants/plant-transform.ts";
import { pickPlant } from "../../src/scene/picking.ts";
import { RENDER_SETTINGS } from "../../src/scene/quality.ts";
import type { Timings } from "../measurement.ts";

declare global {
  /** Runs the benchmark, and returns the lines of its report. */
  var runSceneBenchmark: () => Promise<string[]>;
}

interface MeadowFixture {
  readonly garden: Garden;
  readonly gardenScene: GardenScene;
  readonly camera: PerspectiveCamera;
  readonly renderFrame: () => void;
  readonly dispose: () => void;
}

const FRAME_SECONDS = 1 / 60;

const session = createSession(window);
const renderer = new WebGLRenderer();
renderer.shadowMap.enabled = true;

/** Returns the time per call of `task`. Calls are timed in batches, because the clock is coarse. */
function measureMedianMs(task: (callIndex: number) => void, callsPerBatch: number): number {
  const durationsMs = Array.from({ length: 9 }, (_, batch) => {
    renderer.getContext().finish();
    const startMs = performance.now();
    for (let call = 0; call < callsPerBatch; call++) task(batch * callsPerBatch + call);
    return (performance.now() - startMs) / callsPerBatch;
  });
  return median(durationsMs);
}

/** Creates a fully meshed meadow, with every plant in view. */
async function createMeadowFixture(plantCount: number): Promise<MeadowFixture> {
  const garden = createMeadowGarden(plantCount, 1);
  replaceGarden(session, garden);
  await populateMeadow(session, garden, plantCount);
  const gardenScene = new GardenScene(session);
  const dispose = gardenScene.connect();
  const scene = new Scene().add(gardenScene);
  const { size } = garden.layout;
  const target = new Vector3(size / 2, 0, size / 2);
  const camera = new PerspectiveCamera(18, 16 / 9, 1, 20 * size);
  camera.position.setFromSphericalCoords(4 * size, 1, Math.PI / 4).add(target);
  camera.lookAt(target);
  camera.updateMatrixWorld();
  const view: ViewParameters = {
    camera,
    target,
    width: 1280,
    height: 720,
    pixelRatio: 1,
    settings: RENDER_SETTINGS.high,
    prefersReducedMotion: false,
  };
  const renderFrame = (): void => {
    session.clock.advance(FRAME_SECONDS);
    gardenScene.update(FRAME_SECONDS, view);
    renderer.render(scene, camera);
  };
  do renderFrame();
  while (gardenScene.plantRenderer.pendingMeshCount > 0);
  return { garden, gardenScene, camera, renderFrame, dispose };
}

function startBees(): void {
  dispatchCommand(session, { type: "setBeeCount", count: 32 });
  dispatchCommand(session, { type: "setBeesRunning", enabled: true });
}

function measureFrameWithBeesAndWindMs({ renderFrame }: MeadowFixture): number {
  startBees();
  return measureMedianMs((frameIndex) => {
    if (frameIndex % 90 === 0) {
      dispatchCommand(session, {
        type: "drawStroke",
        path: createWindStrokeArc([40, 40], [52, 46]),
      });
    }
    renderFrame();
  }, 60);
}

/** The baseline for batching: renders the same plants with one `Mesh` each. */
function measureUnbatchedFrameMs({ garden, camera }: MeadowFixture): number {
  const scene = new Scene();
  const material = createPlantMaterial();
  for (const id of garden.islandIds) {
    const specimen = getSpecimen(garden, id);
    const geometry = createPlantGeometry(buildMesh(specimen.plant, { detail: "low" }));
    const mesh = new Mesh(geometry, material);
    mesh.applyMatrix4(getPlantTransform(specimen).matrix);
    mesh.matrixAutoUpdate = false;
    scene.add(mesh);
  }
  return measureMedianMs(() => renderer.render(scene, camera), 3);
}

/** Times picking a plant with a ray, and adding, meshing and removing one child. */
function measurePickingAndBirth({ garden, gardenScene, camera }: MeadowFixture): Timings {
  const rng = createRng(2);
  const castRayAtRandomPlant = (): void => {
    const [x, z] = getSpecimen(garden, rng.pick(garden.islandIds)).tile ?? [0, 0];
    const direction = new Vector3(x, rng.range(0, 2), z).sub(camera.position).normalize();
    pickPlant(new Ray(camera.position, direction), garden);
  };
  const addAndRemoveChild = (): void => {
    const parentIds = [rng.pick(garden.islandIds), rng.pick(garden.islandIds)] as const;
    const result = dispatchCommand(session, { type: "crossPlants", parentIds });
    gardenScene.plantRenderer.processMeshQueue(Number.POSITIVE_INFINITY);
    dispatchCommand(session, { type: "removePlants", ids: result?.ids ?? [] });
  };
  return {
    ray: measureMedianMs(castRayAtRandomPlant, 400),
    birth: measureMedianMs(addAndRemoveChild, 30),
  };
}

/** Counts GPU resources after each quarter of `birthCount` births with "make room" enabled. */
async function reportResourceCounts(birthCount: number): Promise<string> {
  const { garden, renderFrame, dispose } = await createMeadowFixture(53);
  dispatchCommand(session, { type: "setMakeRoom", enabled: true });
  startBees();
  const counts = [1, 2, 3, 4].map((quarter) => {
    while (garden.specimens.size < (birthCount * quarter) / 4) {
      session.clock.advance(2);
      renderFrame();
    }
    return `${renderer.info.memory.geometries} and ${renderer.info.memory.textures}`;
  });
  dispose();
  return `geometries and textures after each quarter of ${birthCount} births: ${counts.join(", ")}`;
}

function countMainPassTriangles({ renderFrame }: MeadowFixture): number {
  renderer.shadowMap.autoUpdate = false;
  renderFrame();
  renderer.shadowMap.autoUpdate = true;
  return renderer.info.render.triangles;
}

globalThis.runSceneBenchmark = async () => {
  const reportLines = [await reportResourceCounts(100_000)];
  const smallMeadow = await createMeadowFixture(100);
  // The first run warms up the JIT compiler.
  measurePickingAndBirth(smallMeadow);
  const smallTimings = measurePickingAndBirth(smallMeadow);
  smallMeadow.dispose();
  const largeMeadow = await createMeadowFixture(10_000);
  for (const [name, durationMs] of Object.entries(measurePickingAndBirth(largeMeadow))) {
    const ratio = (durationMs / smallTimings[name]).toFixed(2);
    reportLines.push(
      `a ${name}: ${durationMs.toFixed(3)} ms among 10,000 plants, ${ratio} times the cost among 100`,
    );
  }
  const triangleCount = countMainPassTriangles(largeMeadow);
  const batchedMs = measureFrameWithBeesAndWindMs(largeMeadow);
  const batchedRatio = (batchedMs / measureUnbatchedFrameMs(largeMeadow)).toFixed(3);
  return [
    ...reportLines,
    `main pass: ${(triangleCount / 1e6).toFixed(2)} million triangles`,
    `script a frame with 32 bees and wind: ${batchedMs.toFixed(2)} ms, ${batchedRatio} of one mesh a plant`,
  ];
};
