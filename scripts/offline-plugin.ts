import { hash } from "node:crypto";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Plugin, Rolldown } from "vite";

const WORKER_FILE_NAME = "service-worker.js";
const WORKER_SOURCE_PATH = join(import.meta.dirname, "../src/service-worker/main.ts");
const PUBLIC_DIRECTORY = join(import.meta.dirname, "../public");

/**
 * Builds the service worker with the list of the page's files, and gives it and index.html the same
 * release id. The id is a hash of index.html, which names every other file by its content hash.
 */
export function createOfflinePlugin(): Plugin {
  return {
    name: "windflower-offline",
    apply: "build",
    enforce: "post",
    buildStart(): void {
      this.emitFile({ type: "chunk", id: WORKER_SOURCE_PATH, fileName: WORKER_FILE_NAME });
    },
    generateBundle(_options, bundle): void {
      const page = bundle["index.html"] as Rolldown.OutputAsset;
      const worker = bundle[WORKER_FILE_NAME] as Rolldown.OutputChunk;
      const assets = Object.keys(bundle).filter((name) => name.startsWith("assets/"));
      const files = ["./", ...assets, ...readdirSync(PUBLIC_DIRECTORY)];
      const id = hash("sha256", `${page.source}${files}`).slice(0, 16);
      page.source = String(page.source).replace("<html", `<html data-release="${id}"`);
      worker.code = `const PRECACHE_MANIFEST = ${JSON.stringify({ id, files })};\n${worker.code}`;
    },
  };
}
