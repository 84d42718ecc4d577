export type WebGlSupport = "none" | "software" | "hardware";

const SOFTWARE_RENDERER_PATTERN = /swiftshader|llvmpipe|basic render|software/i;

/** Detects how this browser implements WebGL 2. Each call creates a context, so keep the result. */
export function detectWebGlSupport(): WebGlSupport {
  const gl = document.createElement("canvas").getContext("webgl2");
  if (!gl) return "none";
  const debugInfo = gl.getExtension("WEBGL_debug_renderer_info");
  const rendererName: string = gl.getParameter(debugInfo?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return SOFTWARE_RENDERER_PATTERN.test(rendererName) ? "software" : "hardware";
}
