import lighting from "../../shaders/lighting.glsl?raw";
import noise from "../../shaders/noise.glsl?raw";
import plantLighting from "../../shaders/plant-lighting.glsl?raw";
import plantMotion from "../../shaders/plant-motion.glsl?raw";
import surfaceVertex from "../../shaders/surface-vertex.glsl?raw";

const SHADER_CHUNKS: Readonly<Partial<Record<string, string>>> = {
  lighting,
  noise,
  plant_lighting: plantLighting,
  plant_motion: plantMotion,
  surface_vertex: surfaceVertex,
};

/**
 * Replaces each `#include <name>` in `source` that names one of this project's chunks. Other includes
 * are left for three to resolve. This avoids modifying three's global `ShaderChunk` table.
 */
export function expandShaderIncludes(source: string): string {
  return source.replace(/^[ \t]*#include <(\w+)>/gm, (directive, name: string) => {
    const chunk = SHADER_CHUNKS[name];
    return chunk === undefined ? directive : expandShaderIncludes(chunk);
  });
}
