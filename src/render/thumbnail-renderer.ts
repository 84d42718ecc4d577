import { Box3, Mesh, PerspectiveCamera, Scene, Sphere, Vector3, WebGLRenderer } from "three";
import { buildMesh } from "../core/mesh/build-mesh.ts";
import type { Detail } from "../core/mesh/plant-mesh.ts";
import type { Plant } from "../core/plant/plant.ts";
import { copyCanvasRegion } from "./canvas.ts";
import { createSunLight, fitShadowCamera, THUMBNAIL_SUN_DIRECTION } from "./lighting.ts";
import type { OcclusionQuality } from "./occlusion.ts";
import { createPlantGeometry } from "./plant-geometry.ts";
import { createPlantDepthMaterial, createThumbnailMaterial } from "./plant-material.ts";
import { fitThumbnailCamera, sampleThumbnailFramingPoints } from "./thumbnail-camera.ts";
import type { ThumbnailFraming, ThumbnailView } from "./thumbnail-view.ts";

/** Fine shadows and occlusion would be most of the cost of an image up to this height. */
const MAX_SMALL_IMAGE_HEIGHT_PX = 260;
/** Up to this area, a large image is rendered at twice its size, to resolve veins and filaments. */
const MAX_SUPERSAMPLED_AREA_PX = 800 * 800;
const MAX_MEDIUM_DETAIL_HEIGHT_PX = 130;
/** A drawing buffer above the first area shrinks when an image below the second is drawn. */
const LARGE_BUFFER_AREA_PX = 1_000_000;
const SMALL_IMAGE_AREA_PX = 250_000;

const SMALL_IMAGE_OCCLUSION: OcclusionQuality = { axisCount: 10, texelCount: 6000 };
const LARGE_IMAGE_OCCLUSION: OcclusionQuality = { axisCount: 20, texelCount: 36_000 };

/** The plant whose geometry is loaded, with the points to frame and their bounding sphere. */
interface LoadedThumbnailPlant {
  readonly plant: Plant;
  readonly framing: ThumbnailFraming;
  readonly detail: Detail;
  readonly occlusion: OcclusionQuality;
  readonly points: readonly Vector3[];
  readonly boundingSphere: Sphere;
}

/** Renders any number of plants through one WebGL context, with the garden's lighting. */
export class ThumbnailRenderer {
  readonly #renderer: WebGLRenderer;
  readonly #scene = new Scene();
  readonly #camera = new PerspectiveCamera();
  readonly #smallShadowLight = createSunLight(384);
  readonly #largeShadowLight = createSunLight(1536);
  readonly #plantObject = new Mesh(undefined, createThumbnailMaterial());
  #subject: LoadedThumbnailPlant | null = null;

  constructor(canvas: HTMLCanvasElement, context: WebGL2RenderingContext) {
    this.#renderer = new WebGLRenderer({ canvas, context, alpha: true });
    this.#renderer.shadowMap.enabled = true;
    this.#plantObject.customDepthMaterial = createPlantDepthMaterial();
    this.#plantObject.castShadow = true;
    this.#plantObject.receiveShadow = true;
    this.#scene.add(this.#plantObject, this.#smallShadowLight, this.#largeShadowLight);
  }

  get isContextLost(): boolean {
    return this.#renderer.getContext().isContextLost();
  }

  /** Replaces the content of `canvas` with `plant` on a transparent background. */
  renderPlant(canvas: HTMLCanvasElement, plant: Plant, view: ThumbnailView): void {
    const { width, height } = canvas;
    const { framing = "plant", rotationRadians = 0 } = view;
    const isSmallPlant = height <= MAX_MEDIUM_DETAIL_HEIGHT_PX && framing === "plant";
    const detail = view.detail ?? (isSmallPlant ? "medium" : "high");
    const isSmallImage = height <= MAX_SMALL_IMAGE_HEIGHT_PX;
    const occlusion = isSmallImage ? SMALL_IMAGE_OCCLUSION : LARGE_IMAGE_OCCLUSION;
    const { points, boundingSphere } = this.#loadSubject(plant, framing, detail, occlusion);

    // The plant rotates about the subject's centre, at the origin. The light does not rotate.
    const plantObject = this.#plantObject;
    plantObject.rotation.y = rotationRadians;
    plantObject.position.copy(boundingSphere.center).applyEuler(plantObject.rotation).negate();
    const light = isSmallImage ? this.#smallShadowLight : this.#largeShadowLight;
    this.#smallShadowLight.visible = light === this.#smallShadowLight;
    this.#largeShadowLight.visible = light === this.#largeShadowLight;
    fitShadowCamera(light, new Vector3(), 1.1 * boundingSphere.radius, THUMBNAIL_SUN_DIRECTION);
    fitThumbnailCamera(this.#camera, points, boundingSphere.center, view, width / height);

    // An image with a rotation is one frame of an animation, so it must be quick.
    const isSupersampled =
      view.rotationRadians === undefined &&
      !isSmallImage &&
      width * height <= MAX_SUPERSAMPLED_AREA_PX;
    const scale = isSupersampled ? 2 : 1;
    this.#setViewport(scale * width, scale * height);
    this.#renderer.render(this.#scene, this.#camera);
    copyCanvasRegion(this.#renderer.domElement, canvas, scale);
  }

  /** Releases the WebGL context, and with it every GPU resource. */
  dispose(): void {
    this.#renderer.dispose();
    if (!this.isContextLost) this.#renderer.forceContextLoss();
  }

  /** Meshes `plant`, unless it is already loaded with the same parameters. */
  #loadSubject(
    plant: Plant,
    framing: ThumbnailFraming,
    detail: Detail,
    occlusion: OcclusionQuality,
  ): LoadedThumbnailPlant {
    const subject = this.#subject;
    if (
      subject?.plant === plant &&
      subject.framing === framing &&
      subject.detail === detail &&
      subject.occlusion === occlusion
    ) {
      return subject;
    }
    const mesh = buildMesh(plant, { detail });
    const points = sampleThumbnailFramingPoints(plant, mesh, framing);
    const boundingSphere = new Box3().setFromPoints(points).getBoundingSphere(new Sphere());
    const geometry = createPlantGeometry(mesh, occlusion);
    this.#plantObject.geometry.dispose();
    this.#plantObject.geometry = geometry;
    this.#subject = { plant, framing, detail, occlusion, points, boundingSphere };
    return this.#subject;
  }

  /**
   * Sets the viewport to the top-left region of the drawing buffer. The buffer normally only grows,
   * because resizing it costs more than rendering a thumbnail.
   */
  #setViewport(width: number, height: number): void {
    const buffer = this.#renderer.domElement;
    if (
      buffer.width * buffer.height > LARGE_BUFFER_AREA_PX &&
      width * height < SMALL_IMAGE_AREA_PX
    ) {
      this.#renderer.setSize(width, height, false);
    } else if (width > buffer.width || height > buffer.height) {
      this.#renderer.setSize(Math.max(width, buffer.width), Math.max(height, buffer.height), false);
    }
    this.#renderer.setViewport(0, buffer.height - height, width, height);
  }
}

/** Creates a renderer with a new context, or returns `null` if WebGL 2 is unavailable. */
export function createThumbnailRenderer(): ThumbnailRenderer | null {
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("webgl2", { alpha: true, antialias: true });
  return context && new ThumbnailRenderer(canvas, context);
}
