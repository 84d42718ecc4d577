import { Group, Mesh, type Object3D, type PerspectiveCamera, Points, Vector3 } from "three";
import type { Session } from "../../app/session.ts";
import type { SessionEvent } from "../../app/session-core.ts";
import type { SessionState } from "../../app/state.ts";
import { clamp } from "../../core/math/scalar.ts";
import { isBeeActive } from "../../core/simulation/bee.ts";
import type { Garden } from "../../core/simulation/garden.ts";
import type { Specimen } from "../../core/simulation/specimen.ts";
import { getSpecimen } from "../../core/simulation/specimen-registry.ts";
import type { IslandLayout } from "../../core/simulation/tiles.ts";
import { TICK_SECONDS } from "../../core/simulation/time.ts";
import { createSunLight, fitShadowCamera } from "../../render/lighting.ts";
import { LineBatch } from "../../render/line-batch.ts";
import { getFocalLengthPx } from "../camera/projection.ts";
import type { RenderSettings } from "../quality.ts";
import { createToolPreview } from "../tools/tool.ts";
import { BeeRenderer } from "./bee-renderer.ts";
import type { FrameTiming } from "./frame-timing.ts";
import { createIsland } from "./island.ts";
import {
  drawControlledBeeMarker,
  drawSproutRipples,
  drawStrokePreview,
  drawTileMarkers,
} from "./markers.ts";
import { PlantRenderer } from "./plants/plant-renderer.ts";
import { PollenRenderer } from "./pollen-renderer.ts";
import { createSceneUniforms } from "./scene-uniforms.ts";
import { drawSeed } from "./seeds.ts";
import { createSky } from "./sky.ts";
import { drawWindStreaks } from "./wind-streaks.ts";
import { WindTexture } from "./wind-texture.ts";

const MAX_WORLD_LINE_SEGMENTS = 40_000;
const MAX_OVERLAY_LINE_SEGMENTS = 1000;

/** The camera, viewport and settings with which a frame is rendered. */
export interface ViewParameters {
  readonly camera: PerspectiveCamera;
  /** The point that the camera orbits. */
  readonly target: Vector3;
  /** In CSS pixels. */
  readonly width: number;
  readonly height: number;
  readonly pixelRatio: number;
  readonly settings: RenderSettings;
  readonly prefersReducedMotion: boolean;
}

/** Detaches `root` and frees the geometry and material of each of its descendants. */
function disposeObject(root: Object3D): void {
  root.removeFromParent().traverse((object) => {
    if (!(object instanceof Mesh || object instanceof Points)) return;
    object.geometry.dispose();
    object.material.dispose();
  });
}

function isTimeStopped({ isPaused, isReadOnly }: SessionState): boolean {
  return isPaused || isReadOnly;
}

/** The root of the scene graph. `update` synchronises its objects with the session's garden. */
export class GardenScene extends Group {
  readonly #session: Session;
  readonly #uniforms = createSceneUniforms();
  readonly toolPreview = createToolPreview();
  readonly plantRenderer = new PlantRenderer(this.#uniforms);
  readonly #windTexture = new WindTexture(this.#uniforms);
  readonly #beeRenderer = new BeeRenderer();
  readonly #pollenRenderer = new PollenRenderer();
  readonly #worldLines = new LineBatch(MAX_WORLD_LINE_SEGMENTS, this.#uniforms.viewportSize, false);
  readonly #overlayLines = new LineBatch(
    MAX_OVERLAY_LINE_SEGMENTS,
    this.#uniforms.viewportSize,
    true,
  );
  #sunLight = createSunLight(0);
  #island: { readonly layout: IslandLayout; readonly group: Group } | null = null;

  constructor(session: Session) {
    super();
    this.#session = session;
    this.add(
      createSky(this.#uniforms),
      this.plantRenderer.batchGroup,
      this.#beeRenderer,
      this.#pollenRenderer,
      this.#worldLines,
      this.#overlayLines,
    );
  }

  /** Whether the next frame would differ from the last only by idle motion, such as sway. */
  get isIdle(): boolean {
    if (!this.plantRenderer.isIdle) return false;
    const state = this.#session.store.getState();
    if (isTimeStopped(state)) return true;
    const { garden } = state;
    return (
      garden.gusts.length + garden.seeds.length + garden.growingIds.size === 0 &&
      !garden.bees.some((bee) => isBeeActive(garden, bee)) &&
      this.#windTexture.isIdle
    );
  }

  /** Subscribes to garden events. The returned function unsubscribes and frees GPU resources. */
  connect(): () => void {
    this.#loadPlants(this.#session.store.getState().garden);
    const unsubscribe = this.#session.events.subscribe((event) => this.#handleEvent(event));
    return () => {
      unsubscribe();
      this.plantRenderer.removeAllPlants();
      this.#windTexture.dispose();
      this.#sunLight.dispose();
      disposeObject(this);
    };
  }

  /** Prepares one frame. `deltaSeconds` is the real time by which animations advance. */
  update(deltaSeconds: number, view: ViewParameters): void {
    const { camera, pixelRatio, settings, prefersReducedMotion } = view;
    const state = this.#session.store.getState();
    const { garden } = state;
    const timing = this.#updateUniforms(deltaSeconds, view);
    const focalLengthPx = getFocalLengthPx(camera, view.height);

    this.#windTexture.update(garden.windField, timing.gardenDeltaSeconds);
    this.#updateIsland(state.layout);
    this.#updateShadows(view, focalLengthPx, state.layout.size);
    this.plantRenderer.update({
      camera,
      lodFocalLengthPx: focalLengthPx * settings.lodScale,
      highlightedId: state.hoveredId,
    });
    this.#beeRenderer.update(garden, timing);
    this.#pollenRenderer.update(garden.pollen, {
      extrapolationSeconds: timing.extrapolationSeconds,
      focalLengthPx: focalLengthPx * pixelRatio,
      showsIdleGrains: !prefersReducedMotion,
    });
    this.#drawLines(state, timing, camera, focalLengthPx);
  }

  #loadPlants(garden: Garden): void {
    this.plantRenderer.removeAllPlants();
    for (const id of garden.islandIds) this.#setPlant(getSpecimen(garden, id));
  }

  #setPlant(specimen: Specimen): void {
    this.plantRenderer.setPlant(specimen, isTimeStopped(this.#session.store.getState()));
  }

  #handleEvent(event: SessionEvent): void {
    switch (event.type) {
      case "gardenReplaced":
        this.#loadPlants(event.garden);
        break;
      case "plantRemoved":
        this.plantRenderer.removePlant(event.specimen.id);
        break;
      case "plantAdded":
      case "plantMoved":
      case "plantChanged":
        this.#setPlant(event.specimen);
        break;
    }
  }

  #updateUniforms(deltaSeconds: number, view: ViewParameters): FrameTiming {
    const { clock } = this.#session;
    const uniforms = this.#uniforms;
    const gardenSeconds = clock.getGardenSeconds();
    const gardenDeltaSeconds = clamp(gardenSeconds - uniforms.gardenSeconds.value, 0, 1);
    uniforms.gardenSeconds.value = gardenSeconds;
    uniforms.animationSeconds.value += deltaSeconds;
    uniforms.idleMotionScale.value = view.prefersReducedMotion ? 0 : 1;
    uniforms.viewportSize.value.set(view.width, view.height);
    uniforms.pixelRatio.value = view.pixelRatio;
    const tickFraction = clock.getTickFraction();
    return {
      gardenDeltaSeconds,
      tickFraction,
      extrapolationSeconds: tickFraction * TICK_SECONDS,
      idleMotionSeconds: view.prefersReducedMotion ? 0 : uniforms.animationSeconds.value,
    };
  }

  #updateIsland(layout: IslandLayout): void {
    if (this.#island?.layout === layout) return;
    if (this.#island) disposeObject(this.#island.group);
    this.#island = { layout, group: createIsland(layout) };
    this.add(this.#island.group);
  }

  /** Fits the shadow map to the visible area, so that its resolution rises with the zoom. */
  #updateShadows(view: ViewParameters, focalLengthPx: number, islandSize: number): void {
    const { camera, target, width, height, settings } = view;
    if (this.#sunLight.shadow.mapSize.x !== settings.shadowMapSize) {
      this.#sunLight.removeFromParent().dispose();
      this.#sunLight = createSunLight(settings.shadowMapSize);
      if (settings.shadowMapSize > 0) this.add(this.#sunLight);
    }
    const targetDistance = camera.position.distanceTo(target);
    const visibleRadius = (0.75 * Math.hypot(width, height) * targetDistance) / focalLengthPx;
    const islandRadius = 0.72 * islandSize + 1.2;
    if (visibleRadius < islandRadius) {
      fitShadowCamera(this.#sunLight, target, visibleRadius + 1);
    } else {
      const islandCentre = new Vector3((islandSize - 1) / 2, 0.6, (islandSize - 1) / 2);
      fitShadowCamera(this.#sunLight, islandCentre, islandRadius);
    }
  }

  #drawLines(
    state: SessionState,
    timing: FrameTiming,
    camera: PerspectiveCamera,
    focalLengthPx: number,
  ): void {
    const { garden } = state;
    const lines = this.#worldLines;
    const getPixelsPerTile = (position: Vector3): number =>
      focalLengthPx / camera.position.distanceTo(position);
    lines.beginFrame();
    drawTileMarkers(lines, state, this.toolPreview);
    drawSproutRipples(lines, garden, this.#uniforms.gardenSeconds.value);
    drawControlledBeeMarker(lines, garden, this.#beeRenderer.beePositions);
    for (const seed of garden.seeds) drawSeed(lines, seed, timing, getPixelsPerTile);
    drawWindStreaks(lines, garden);
    lines.endFrame();

    const { stroke } = this.toolPreview;
    this.#overlayLines.beginFrame();
    if (stroke) drawStrokePreview(this.#overlayLines, camera, garden, stroke);
    this.#overlayLines.endFrame();
  }
}
