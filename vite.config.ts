import react from "@vitejs/plugin-react";
import { defineConfig } from "vitest/config";
import { createOfflinePlugin } from "./scripts/offline-plugin.ts";
import { createShaderPlugin } from "./scripts/shader-plugin.ts";

export default defineConfig({
  // Relative URLs let the built page work from any sub-path of any static host.
  base: "./",
  plugins: [react(), createShaderPlugin(), createOfflinePlugin()],
  build: {
    outDir: "dist/page",
    // The oldest supported browsers, as named in README.md.
    target: ["chrome124", "edge124", "firefox128", "safari17.4"],
    chunkSizeWarningLimit: 1600,
  },
  worker: { format: "es" },
  test: { include: ["tests/**/*.test.ts"], testTimeout: 120_000 },
});
