// Renders the manifest's PNG icons from the page's SVG icon. Run it after changing that icon.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { getChromiumLaunchOptions } from "./browsers.ts";

const ICON_SIZES_PX = [192, 512];
/** Keeps the flower inside the safe zone of a maskable icon: a circle of 80% of the width. */
const PADDING = "14vw";

const svg = readFileSync("src/ui/windflower.svg", "utf8");
await using browser = await chromium.launch(getChromiumLaunchOptions());
for (const size of ICON_SIZES_PX) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin:${PADDING};background:#070b1c">${svg}`);
  await page.screenshot({ path: `public/icon-${size}.png` });
}
