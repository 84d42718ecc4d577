import { readFile } from "node:fs/promises";
import type { Plugin } from "vite";

/** Removes line comments and indentation from shaders, which the page's script holds as strings. */
export function createShaderPlugin(): Plugin {
  return {
    name: "minify-shaders",
    apply: "build",
    enforce: "pre",
    load: {
      filter: { id: /\.(glsl|vert|frag)\?raw$/ },
      async handler(id: string): Promise<string> {
        const source = await readFile(id.slice(0, -"?raw".length), "utf8");
        // Line breaks remain, for preprocessor directives and the line numbers of compile errors.
        return `export default ${JSON.stringify(source.replace(/^ +| *\/\/.*/gm, ""))};`;
      },
    },
  };
}
