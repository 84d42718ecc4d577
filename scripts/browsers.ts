// Locates the browsers for the browser tests, the gallery and the benchmarks.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type LaunchOptions } from "@playwright/test";

const CHROMIUM_NAMES = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
];

/** Returns the path of the first of `names` that is on PATH. */
function findExecutable(...names: string[]): string | undefined {
  const directories = (process.env.PATH ?? "").split(delimiter);
  return names
    .flatMap((name) => directories.map((directory) => join(directory, name)))
    .find((path) => existsSync(path));
}

/** Returns CHROMIUM_PATH if it is set, else a Chromium on PATH, else Playwright's own build. */
export function findChromium(): string | undefined {
  const bundledPath = chromium.executablePath();
  return (
    process.env.CHROMIUM_PATH ||
    findExecutable(...CHROMIUM_NAMES) ||
    (existsSync(bundledPath) ? bundledPath : undefined)
  );
}

/** Returns FIREFOX_PATH if it is set, else a Firefox on PATH. */
export function findFirefox(): string | undefined {
  return process.env.FIREFOX_PATH || findExecutable("firefox-esr", "firefox");
}

/** Returns the path of WebKitGTK's WebDriver server. */
export function findWebKitDriver(): string | undefined {
  return findExecutable("WebKitWebDriver");
}

/** Returns the path of the virtual X server. Without a display, Firefox has no WebGL. */
export function findXvfb(): string | undefined {
  return findExecutable("Xvfb");
}

/** Selects software WebGL, so that results need no GPU, and disables background requests. */
export function getChromiumLaunchOptions(): LaunchOptions {
  return {
    executablePath: findChromium(),
    args: [
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
      "--disable-background-networking",
      "--disable-quic",
      "--no-first-run",
      "--disable-component-update",
      "--disable-sync",
    ],
  };
}
