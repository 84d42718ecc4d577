import { DataTexture, type IUniform, Vector2, Vector3 } from "three";
import { GROWTH_SECONDS } from "../../core/simulation/time.ts";

/** The uniforms that all animated materials share. Their keys are the names used in `shaders/`. */
export type SceneUniforms = {
  /** Simulation time, which stops while the garden is paused. */
  readonly gardenSeconds: IUniform<number>;
  /** Real time, summed over the frames that were animated. */
  readonly animationSeconds: IUniform<number>;
  readonly growthDurationSeconds: IUniform<number>;
  /** Scales idle sway and twinkling: 0 under reduced motion, otherwise 1. */
  readonly idleMotionScale: IUniform<number>;
  readonly windTexture: IUniform<DataTexture>;
  /** The world x and z of the wind texture's origin, and the reciprocal of its world width. */
  readonly windTextureTransform: IUniform<Vector3>;
  /** In CSS pixels. */
  readonly viewportSize: IUniform<Vector2>;
  readonly pixelRatio: IUniform<number>;
};

export function createSceneUniforms(): SceneUniforms {
  return {
    gardenSeconds: { value: 0 },
    animationSeconds: { value: 0 },
    growthDurationSeconds: { value: GROWTH_SECONDS },
    idleMotionScale: { value: 1 },
    windTexture: { value: new DataTexture() },
    windTextureTransform: { value: new Vector3() },
    viewportSize: { value: new Vector2(1, 1) },
    pixelRatio: { value: 1 },
  };
}
