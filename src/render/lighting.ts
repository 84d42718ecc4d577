import {
  DirectionalLight,
  ShaderMaterial,
  type ShaderMaterialParameters,
  UniformsLib,
  UniformsUtils,
  Vector3,
} from "three";
import { expandShaderIncludes } from "./shader-includes.ts";

/** The unit vector toward the sun: high, behind and to the left of a camera at +X and +Z. */
const SUN_DIRECTION: Readonly<Vector3> = new Vector3(-0.2, 0.78, 0.6).normalize();
/** The key light of a thumbnail is further to the camera's left, which shows a flower's relief. */
export const THUMBNAIL_SUN_DIRECTION: Readonly<Vector3> = new Vector3(
  -0.56,
  0.68,
  0.48,
).normalize();

/** Formats `vector` as a GLSL literal, for a material's `defines`. */
export function toVectorDefine(vector: Readonly<Vector3>): string {
  return `vec3(${vector.toArray().join()})`;
}

/** Creates a material whose shaders call `writeSurfaceVaryings` and `shadeSurface`. */
export function createLitMaterial(
  parameters: ShaderMaterialParameters & { vertexShader: string; fragmentShader: string },
): ShaderMaterial {
  return new ShaderMaterial({
    ...parameters,
    vertexShader: expandShaderIncludes(parameters.vertexShader),
    fragmentShader: expandShaderIncludes(parameters.fragmentShader),
    lights: true,
    uniforms: { ...UniformsUtils.clone(UniformsLib.lights), ...parameters.uniforms },
    defines: { SUN_DIRECTION: toVectorDefine(SUN_DIRECTION), ...parameters.defines },
  });
}

/** Creates a light that only casts shadows. The shaders define the sun's colour. */
export function createSunLight(shadowMapSizePx: number): DirectionalLight {
  const sunLight = new DirectionalLight();
  sunLight.castShadow = true;
  sunLight.shadow.mapSize.setScalar(shadowMapSizePx);
  sunLight.shadow.intensity = 0.82;
  sunLight.shadow.radius = 2;
  return sunLight;
}

/** Fits the shadow camera of `sunLight` to the sphere with `centre` and `radius`. */
export function fitShadowCamera(
  sunLight: DirectionalLight,
  centre: Vector3,
  radius: number,
  sunDirection: Readonly<Vector3> = SUN_DIRECTION,
): void {
  sunLight.target.position.copy(centre);
  sunLight.target.updateMatrixWorld();
  sunLight.position.copy(centre).addScaledVector(sunDirection, 2 * radius);
  const { camera, mapSize } = sunLight.shadow;
  Object.assign(camera, { left: -radius, right: radius, top: radius, bottom: -radius });
  camera.near = 0;
  camera.far = 4 * radius;
  camera.updateProjectionMatrix();
  sunLight.shadow.normalBias = (5 * radius) / mapSize.x;
  sunLight.shadow.bias = -1.2 / mapSize.x;
}

/** Formats each of `values` as a GLSL float literal, for a material's `defines`. */
export function toFloatDefines(values: Record<string, number>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, value.toFixed(4)]),
  );
}
