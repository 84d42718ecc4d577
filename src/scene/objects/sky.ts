import {
  BufferAttribute,
  BufferGeometry,
  Group,
  Mesh,
  PlaneGeometry,
  Points,
  ShaderMaterial,
  Vector3,
} from "three";
import pointSpriteFragmentShader from "../../../shaders/point-sprite.frag?raw";
import skyFragmentShader from "../../../shaders/sky.frag?raw";
import skyVertexShader from "../../../shaders/sky.vert?raw";
import starVertexShader from "../../../shaders/star.vert?raw";
import { createRng } from "../../core/math/rng.ts";
import { expandShaderIncludes } from "../../render/shader-includes.ts";
import type { SceneUniforms } from "./scene-uniforms.ts";

const STAR_COUNT = 7000;
/** The normal of the plane of the galactic band, which crosses the initial view diagonally. */
const GALACTIC_POLE: Readonly<Vector3> = new Vector3(0.02, 0.74, -0.67).normalize();
const SKY_DEFINES = {
  SKY_FOCAL_LENGTH: "1.7",
  GALACTIC_POLE: `vec3(${GALACTIC_POLE.toArray().join()})`,
};

/** Distributes stars uniformly over the sphere, with every third one near the galactic plane. */
function createStarGeometry(): BufferGeometry {
  const rng = createRng("stars");
  const positions = new Float32Array(3 * STAR_COUNT);
  const direction = new Vector3();
  for (let index = 0; index < STAR_COUNT; index++) {
    direction.set(rng.normal(), rng.normal(), rng.normal());
    if (index % 3 === 0) {
      direction.addScaledVector(GALACTIC_POLE, -0.8 * direction.dot(GALACTIC_POLE));
    }
    direction.normalize().toArray(positions, 3 * index);
  }
  const brightnesses = Float32Array.from({ length: STAR_COUNT }, () => rng.next() ** 9);
  return new BufferGeometry()
    .setAttribute("position", new BufferAttribute(positions, 3))
    .setAttribute("brightness", new BufferAttribute(brightnesses, 1));
}

export function createSky(uniforms: SceneUniforms): Group {
  const background = new Mesh(
    new PlaneGeometry(2, 2, 56, 32),
    new ShaderMaterial({
      vertexShader: expandShaderIncludes(skyVertexShader),
      fragmentShader: skyFragmentShader,
      defines: SKY_DEFINES,
      depthWrite: false,
    }),
  );
  const stars = new Points(
    createStarGeometry(),
    new ShaderMaterial({
      vertexShader: starVertexShader,
      fragmentShader: pointSpriteFragmentShader,
      defines: SKY_DEFINES,
      uniforms,
      transparent: true,
      depthWrite: false,
    }),
  );
  // Drawn after the opaque objects, so that the depth test rejects its hidden fragments.
  background.renderOrder = 1;
  background.frustumCulled = false;
  stars.frustumCulled = false;
  return new Group().add(background, stars);
}
