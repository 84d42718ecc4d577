import {
  BufferAttribute,
  DoubleSide,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  type IUniform,
  Mesh,
  ShaderMaterial,
  type Vector2,
  type Vector3,
} from "three";
import fragmentShader from "../../shaders/line.frag?raw";
import vertexShader from "../../shaders/line.vert?raw";
import type { Rgb } from "../core/math/colour.ts";

/** The layout of one segment, in floats: two ends as (x, y, z, width), then an RGBA colour. */
const SEGMENT_END_POINT_OFFSET = 4;
const COLOUR_OFFSET = 8;
const SEGMENT_STRIDE = 12;

/** Immediate-mode antialiased lines: specified again on each frame, and drawn in one call. */
export class LineBatch extends Mesh<InstancedBufferGeometry, ShaderMaterial> {
  readonly #segments: InstancedInterleavedBuffer;
  /** The start of the next segment, as (x, y, z, width). */
  readonly #currentPoint = new Float32Array(4);

  /** Segments beyond `maxSegmentCount` are dropped. `isOverlay` disables the depth test. */
  constructor(maxSegmentCount: number, viewportSize: IUniform<Vector2>, isOverlay: boolean) {
    super(
      new InstancedBufferGeometry(),
      new ShaderMaterial({
        vertexShader,
        fragmentShader,
        uniforms: { viewportSize },
        transparent: true,
        depthWrite: false,
        depthTest: !isOverlay,
        forceSinglePass: true,
        side: DoubleSide,
      }),
    );
    const segmentData = new Float32Array(maxSegmentCount * SEGMENT_STRIDE);
    const segments = new InstancedInterleavedBuffer(segmentData, SEGMENT_STRIDE);
    this.#segments = segments.setUsage(DynamicDrawUsage);
    const quadCorners = Float32Array.of(0, -1, 0, 1, -1, 0, 0, 1, 0, 1, 1, 0);
    this.geometry
      .setIndex([0, 1, 2, 2, 1, 3])
      .setAttribute("position", new BufferAttribute(quadCorners, 3))
      .setAttribute("segmentStart", new InterleavedBufferAttribute(segments, 4, 0))
      .setAttribute(
        "segmentEnd",
        new InterleavedBufferAttribute(segments, 4, SEGMENT_END_POINT_OFFSET),
      )
      .setAttribute("segmentColour", new InterleavedBufferAttribute(segments, 4, COLOUR_OFFSET));
    this.frustumCulled = false;
    this.renderOrder = isOverlay ? 3 : 2;
  }

  /** Discards the previous frame's segments. */
  beginFrame(): void {
    this.geometry.instanceCount = 0;
  }

  /** Starts a polyline. `widthPx` is in CSS pixels. */
  moveTo({ x, y, z }: Vector3, widthPx: number): void {
    this.#currentPoint[0] = x;
    this.#currentPoint[1] = y;
    this.#currentPoint[2] = z;
    this.#currentPoint[3] = widthPx;
  }

  /** Adds a segment from the current point to `point`, where its width is `widthPx`. */
  lineTo(point: Vector3, widthPx: number, colour: Rgb, opacity: number): void {
    if (this.geometry.instanceCount === this.#segments.count) return;
    const { array } = this.#segments;
    const offset = SEGMENT_STRIDE * this.geometry.instanceCount++;
    array.set(this.#currentPoint, offset);
    this.moveTo(point, widthPx);
    array.set(this.#currentPoint, offset + SEGMENT_END_POINT_OFFSET);
    array.set(colour, offset + COLOUR_OFFSET);
    array[offset + COLOUR_OFFSET + 3] = opacity;
  }

  /** Marks this frame's segments for upload to the GPU. */
  endFrame(): void {
    this.visible = this.geometry.instanceCount > 0;
    if (!this.visible) return;
    this.#segments.clearUpdateRanges();
    this.#segments.addUpdateRange(0, SEGMENT_STRIDE * this.geometry.instanceCount);
    this.#segments.needsUpdate = true;
  }
}
