import { mkdtempDisposableSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, type Page } from "@playwright/test";
import { build, preview } from "vite";
import { getChromiumLaunchOptions } from "./browsers.ts";

/** Receives a blank tab, the URL of the built site, and the directory that holds the build. */
export type PageCallback = (page: Page, baseUrl: string, outputDirectory: string) => Promise<void>;

/** Builds the site in `rootDirectory`, serves it on loopback, and runs `callback` in Chromium. */
export async function withPage(rootDirectory: string, callback: PageCallback): Promise<void> {
  using outputDirectory = mkdtempDisposableSync(join(tmpdir(), "windflower-"));
  const config = {
    root: rootDirectory,
    configFile: "vite.config.ts",
    logLevel: "warn",
    build: { outDir: outputDirectory.path, emptyOutDir: true },
  } as const;
  await build(config);
  await using cleanupStack = new AsyncDisposableStack();
  const server = await preview({ ...config, preview: { host: "127.0.0.1", port: 0 } });
  cleanupStack.defer(() => server.close());
  const browser = cleanupStack.use(await chromium.launch(getChromiumLaunchOptions()));
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  page.on("pageerror", (error) => console.error(error));
  page.on("console", (message) => {
    if (message.type() === "error") console.error(message.text());
  });
  await callback(page, server.resolvedUrls?.local[0] ?? "", outputDirectory.path);
}
