import { DoubleSide, type IUniform, ShaderMaterial } from "three";
import depthFragmentShader from "../../shaders/depth.frag?raw";
import fragmentShader from "../../shaders/plant.frag?raw";
import vertexShader from "../../shaders/plant.vert?raw";
import depthVertexShader from "../../shaders/plant-depth.vert?raw";
import { MARKING_SOFTNESS } from "../core/mesh/marking-masks.ts";
import { MESH_PARTS } from "../core/mesh/plant-mesh.ts";
import {
  createLitMaterial,
  THUMBNAIL_SUN_DIRECTION,
  toFloatDefines,
  toVectorDefine,
} from "./lighting.ts";
import { MAX_BUD_OFFSET } from "./plant-geometry.ts";
import { expandShaderIncludes } from "./shader-includes.ts";
import { createSurfaceTextures } from "./surface-textures.ts";

/** The duration of the fade when a plant is removed or changes its level of detail. */
export const WITHER_DURATION_SECONDS = 0.5;

const PLANT_SHADER_DEFINES = toFloatDefines({
  MAX_BUD_OFFSET,
  MARKING_SOFTNESS,
  FADE_DURATION_SECONDS: WITHER_DURATION_SECONDS,
  PART_LEAVES: MESH_PARTS.indexOf("leaves"),
  PART_PETALS: MESH_PARTS.indexOf("petals"),
});

/** The radius is a fraction of the shadow map's width. */
const SOFT_SHADOW_DEFINES = toFloatDefines({
  SOFT_SHADOW_SAMPLE_COUNT: 8,
  SOFT_SHADOW_RADIUS: 0.011,
});

/** On a `BatchedMesh`, `uniforms` animate growth and sway. On a `Mesh`, the plant is fully grown. */
export function createPlantMaterial(uniforms: Record<string, IUniform> = {}): ShaderMaterial {
  const textures = createSurfaceTextures();
  const material = createLitMaterial({
    vertexShader,
    fragmentShader,
    uniforms: { ...uniforms, ...textures },
    // three offsets shadows along the normal only with `HAS_NORMAL`, which it derives from a name.
    defines: { ...PLANT_SHADER_DEFINES, HAS_NORMAL: "" },
    side: DoubleSide,
    alphaToCoverage: true,
  });
  material.addEventListener("dispose", () => {
    for (const { value } of Object.values(textures)) value.dispose();
  });
  return material;
}

/** Creates a material for still images, with their own key light and softer shadows. */
export function createThumbnailMaterial(): ShaderMaterial {
  const material = createPlantMaterial();
  Object.assign(material.defines, SOFT_SHADOW_DEFINES, {
    SUN_DIRECTION: toVectorDefine(THUMBNAIL_SUN_DIRECTION),
  });
  return material;
}

/** Creates the shadow pass material, which displaces vertices as `createPlantMaterial` does. */
export function createPlantDepthMaterial(uniforms: Record<string, IUniform> = {}): ShaderMaterial {
  return new ShaderMaterial({
    vertexShader: expandShaderIncludes(depthVertexShader),
    fragmentShader: depthFragmentShader,
    uniforms,
    defines: { ...PLANT_SHADER_DEFINES, SHADOW_PASS: "" },
  });
}
