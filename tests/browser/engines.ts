// Drives Firefox and WebKitGTK. Playwright can control only its own patched builds of these
// engines, so Firefox is driven over WebDriver BiDi and WebKitGTK over classic WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import puppeteer from "puppeteer-core";
import { Builder, By } from "selenium-webdriver";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { findXvfb } from "../../scripts/browsers.ts";

const VIEWPORT = { width: 1280, height: 720 };
const XVFB_START_TIMEOUT_MS = 30_000;

/** The operations that both protocols provide. */
export interface BrowserDriver {
  navigate(url: string): Promise<unknown>;
  /** Returns the value of the JavaScript `expression`, evaluated in the page. */
  evaluate<T>(expression: string): Promise<T>;
  /** Clicks the first element that matches `xpath`, with a real pointer event. */
  click(xpath: string): Promise<unknown>;
  captureScreenshot(): Promise<Uint8Array>;
}

/** Starts Xvfb, if it is installed, and returns the environment variables that select it. */
async function startVirtualDisplay(resources: AsyncDisposableStack): Promise<NodeJS.ProcessEnv> {
  const xvfbPath = findXvfb();
  if (!xvfbPath) return process.env;
  const args = ["-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp"];
  const server = resources.use(spawn(xvfbPath, args, { stdio: ["ignore", "pipe", "inherit"] }));
  const signal = AbortSignal.timeout(XVFB_START_TIMEOUT_MS);
  const [displayNumber] = await once(createInterface(server.stdout), "line", { signal });
  const { WAYLAND_DISPLAY: _, ...environment } = process.env;
  return { ...environment, DISPLAY: `:${displayNumber}` };
}

/** Starts Firefox with an empty profile. Disposing of `resources` closes it. */
export async function launchFirefox(
  executablePath: string,
  resources: AsyncDisposableStack,
): Promise<BrowserDriver> {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    // Headless Firefox cannot create a WebGL context.
    headless: false,
    env: await startVirtualDisplay(resources),
    defaultViewport: VIEWPORT,
    extraPrefsFirefox: { "webgl.force-enabled": true },
  });
  resources.defer(() => browser.close());
  const page = await browser.newPage();
  return {
    navigate: (url) => page.goto(url),
    evaluate: <T>(expression: string) => page.evaluate(expression) as Promise<T>,
    click: (xpath) => page.click(`xpath/${xpath}`),
    captureScreenshot: () => page.screenshot(),
  };
}

/** Starts WebKitGTK with an empty profile. Disposing of `resources` closes it. */
export async function launchWebKit(
  driverPath: string,
  resources: AsyncDisposableStack,
): Promise<BrowserDriver> {
  const service = new DriverService.Builder(driverPath)
    .setHostname("127.0.0.1")
    .setEnvironment(await startVirtualDisplay(resources))
    .build();
  resources.defer(() => service.kill());
  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(await service.start())
    .withCapabilities({ browserName: "MiniBrowser" })
    .build();
  resources.defer(() => driver.quit());
  return {
    navigate: (url) => driver.get(url),
    evaluate: (expression) => driver.executeScript(`return ${expression}`),
    click: (xpath) => driver.findElement(By.xpath(xpath)).click(),
    captureScreenshot: async () => Uint8Array.fromBase64(await driver.takeScreenshot()),
  };
}
