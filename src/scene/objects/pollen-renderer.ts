import {
  BufferGeometry,
  DynamicDrawUsage,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Points,
  ShaderMaterial,
} from "three";
import fragmentShader from "../../../shaders/point-sprite.frag?raw";
import vertexShader from "../../../shaders/pollen.vert?raw";
import { MAX_POLLEN_GRAIN_COUNT, type PollenParticles } from "../../core/simulation/wind/pollen.ts";
import { toFloatDefines } from "../../render/lighting.ts";
import { MAX_LINEAR_HEIGHT, PLANT_SCALE } from "./plants/plant-transform.ts";

const IDLE_POLLEN_OPACITY = 0.75;

export interface PollenFrameInput {
  readonly extrapolationSeconds: number;
  /** In device pixels. */
  readonly focalLengthPx: number;
  /** Whether to draw the grains that no gust is moving. */
  readonly showsIdleGrains: boolean;
}

/** Draws all pollen in one draw call, using the simulation's arrays as vertex buffers. */
export class PollenRenderer extends Points<BufferGeometry, ShaderMaterial> {
  #boundParticles: PollenParticles | null = null;
  #buffers: InterleavedBuffer[] = [];

  constructor() {
    super(
      new BufferGeometry(),
      new ShaderMaterial({
        vertexShader,
        fragmentShader,
        uniforms: {
          extrapolationSeconds: { value: 0 },
          focalLengthPx: { value: 1 },
          idleOpacity: { value: 1 },
        },
        defines: toFloatDefines({ PLANT_SCALE, MAX_LINEAR_HEIGHT }),
        transparent: true,
        depthWrite: false,
      }),
    );
    this.frustumCulled = false;
    this.renderOrder = 2.5;
  }

  update(particles: PollenParticles, input: PollenFrameInput): void {
    if (particles !== this.#boundParticles) this.#bindParticles(particles);
    this.visible = particles.count > 0;
    this.geometry.setDrawRange(0, particles.count);
    for (const buffer of this.#buffers) {
      buffer.clearUpdateRanges();
      buffer.addUpdateRange(0, particles.count * buffer.stride);
      buffer.needsUpdate = true;
    }
    const { uniforms } = this.material;
    uniforms.extrapolationSeconds.value = input.extrapolationSeconds;
    uniforms.focalLengthPx.value = input.focalLengthPx;
    uniforms.idleOpacity.value = input.showsIdleGrains ? IDLE_POLLEN_OPACITY : 0;
  }

  #bindParticles(particles: PollenParticles): void {
    this.#boundParticles = particles;
    this.geometry.dispose();
    this.geometry = new BufferGeometry();
    const attributes = [
      ["grainState", particles.grains, 4],
      ["grainColour", particles.colours, 3],
      ["grainVelocity", particles.velocities, 2],
      ["grainOrbit", particles.motion, 3],
    ] as const;
    this.#buffers = attributes.map(([name, array, itemSize]) => {
      const buffer = new InterleavedBuffer(array, array.length / MAX_POLLEN_GRAIN_COUNT);
      this.geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, itemSize, 0));
      return buffer.setUsage(DynamicDrawUsage);
    });
  }
}
