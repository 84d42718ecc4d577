// `npm run gallery [NAME...]` renders contact sheets into gallery/ with the page's renderer.
// `npm run gallery manual` regenerates the images of the README and the manual.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { withPage } from "../with-page.ts";
import { CONTACT_SHEET_FACTORIES } from "./contact-sheets.ts";
import { captureManualScreenshots } from "./screenshots.ts";

const MANUAL_IMAGE_DIRECTORY = "docs/pictures";
const MANUAL_SHEET_NAMES = [
  ...["flowers", "shapes", "heads", "stems", "ties", "families"],
  ...["inflorescences", "symmetries", "markings", "leaves"],
];
const ALL_SHEET_NAMES = Object.keys(CONTACT_SHEET_FACTORIES);

async function writeContactSheets(
  names: readonly string[],
  outputDirectory: string,
): Promise<void> {
  const unknownName = names.find((name) => !ALL_SHEET_NAMES.includes(name));
  if (unknownName !== undefined) {
    throw new Error(
      `Unknown sheet "${unknownName}": expected one of ${ALL_SHEET_NAMES.join(", ")}.`,
    );
  }
  mkdirSync(outputDirectory, { recursive: true });
  await withPage("scripts/gallery", async (page, baseUrl) => {
    await page.goto(baseUrl);
    for (const name of names) {
      const jpegBase64 = await page.evaluate((sheetName) => renderContactSheet(sheetName), name);
      const outputPath = join(outputDirectory, `${name}.jpg`);
      writeFileSync(outputPath, Uint8Array.fromBase64(jpegBase64));
      console.log(outputPath);
    }
  });
}

const requestedNames = process.argv.slice(2);
if (requestedNames[0] === "manual") {
  await writeContactSheets(MANUAL_SHEET_NAMES, MANUAL_IMAGE_DIRECTORY);
  await withPage(".", (page, baseUrl) =>
    captureManualScreenshots(page, baseUrl, MANUAL_IMAGE_DIRECTORY),
  );
} else {
  await writeContactSheets(requestedNames.length > 0 ? requestedNames : ALL_SHEET_NAMES, "gallery");
}
