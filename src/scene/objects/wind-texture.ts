import { DataTexture, LinearFilter, RGFormat } from "three";
import {
  WIND_CELLS_PER_TILE,
  WIND_FIELD_MARGIN_TILES,
  type WindField,
} from "../../core/simulation/wind/field.ts";
import type { SceneUniforms } from "./scene-uniforms.ts";

/** Stem deflection is `tanh(velocity / SATURATION_SPEED)`, with both in tiles per second. */
const STEM_BEND_SATURATION_WIND_SPEED = 4;
/** The rate, per second, at which deflection converges on the current wind. */
const STEM_BEND_DAMPING_PER_SECOND = 6;
/** The texel value that encodes no deflection. */
const ZERO_DEFLECTION_TEXEL_VALUE = 128;

/** Maintains the `windTexture` uniform: the stem deflection in x and z for each wind field cell. */
export class WindTexture {
  readonly #uniforms: SceneUniforms;
  #field: WindField | null = null;
  /** Two values for each cell, from -1 to 1. */
  #deflections = new Float32Array();
  /** The offsets into `#deflections` of the cells that have wind or have not yet come to rest. */
  readonly #activeOffsets = new Set<number>();

  constructor(uniforms: SceneUniforms) {
    this.#uniforms = uniforms;
  }

  get isIdle(): boolean {
    return this.#activeOffsets.size === 0;
  }

  /** Updates only the active cells, so the cost does not depend on the island's size. */
  update(field: WindField, deltaSeconds: number): void {
    if (field !== this.#field) this.#allocateTexture(field);
    this.#activateDirtyCells(field);
    if (this.isIdle) return;
    const texture = this.#uniforms.windTexture.value;
    const texels = texture.image.data as Uint8Array;
    const deflections = this.#deflections;
    const blendFactor = 1 - Math.exp(-STEM_BEND_DAMPING_PER_SECOND * deltaSeconds);
    for (const offset of this.#activeOffsets) {
      for (let index = offset; index < offset + 2; index++) {
        const targetDeflection = Math.tanh(field.velocity[index] / STEM_BEND_SATURATION_WIND_SPEED);
        deflections[index] += (targetDeflection - deflections[index]) * blendFactor;
        texels[index] = ZERO_DEFLECTION_TEXEL_VALUE + Math.round(127 * deflections[index]);
      }
      const isAtRest =
        texels[offset] === ZERO_DEFLECTION_TEXEL_VALUE &&
        texels[offset + 1] === ZERO_DEFLECTION_TEXEL_VALUE;
      if (isAtRest) this.#activeOffsets.delete(offset);
    }
    texture.needsUpdate = true;
  }

  dispose(): void {
    this.#uniforms.windTexture.value.dispose();
  }

  #activateDirtyCells({ cellsPerSide, dirtyRects }: WindField): void {
    for (let start = 0; start < dirtyRects.length; start += 4) {
      for (let row = dirtyRects[start + 2]; row <= dirtyRects[start + 3]; row++) {
        for (let column = dirtyRects[start]; column <= dirtyRects[start + 1]; column++) {
          this.#activeOffsets.add(2 * (row * cellsPerSide + column));
        }
      }
    }
  }

  #allocateTexture(field: WindField): void {
    const { cellsPerSide } = field;
    this.dispose();
    this.#field = field;
    this.#deflections = new Float32Array(2 * cellsPerSide * cellsPerSide);
    this.#activeOffsets.clear();
    const texels = new Uint8Array(this.#deflections.length).fill(ZERO_DEFLECTION_TEXEL_VALUE);
    const texture = new DataTexture(texels, cellsPerSide, cellsPerSide, RGFormat);
    texture.minFilter = LinearFilter;
    texture.magFilter = LinearFilter;
    texture.needsUpdate = true;
    this.#uniforms.windTexture.value = texture;
    const origin = -WIND_FIELD_MARGIN_TILES - 0.5 / WIND_CELLS_PER_TILE;
    this.#uniforms.windTextureTransform.value.set(
      origin,
      origin,
      WIND_CELLS_PER_TILE / cellsPerSide,
    );
  }
}
