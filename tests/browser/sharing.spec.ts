import { WebIO } from "@gltf-transform/core";
import { decode } from "fast-png";
import { unzipSync } from "fflate";
import { plantLink } from "../../src/core/formats/link.ts";
import { readPlants } from "../../src/core/formats/plant-input.ts";
import { parsePlant } from "../../src/core/notation/read.ts";
import {
  addPlant,
  captureDownload,
  countPlants,
  disableWebGl,
  dropFile,
  expect,
  getButton,
  getInspector,
  getPlantsTable,
  inspectPlant,
  loadPage,
  openTab,
  setQuality,
  test,
} from "./fixture.ts";

const CARRIER_PLANT =
  "((0,0.06,2,10),(saucer,0.15,gold,(oval,0.5,8,red,0.1)),(hides,colour,white))";

async function countTriangles(bytes) {
  const meshes = (await new WebIO().readBinary(new Uint8Array(bytes))).getRoot().listMeshes();
  const primitives = meshes.flatMap((mesh) => mesh.listPrimitives());
  return primitives.reduce((sum, primitive) => sum + primitive.getIndices().getCount() / 3, 0);
}

test.describe("without WebGL", () => {
  test.beforeEach(async ({ page }) => {
    await disableWebGl(page);
    await loadPage(page);
  });

  test("a link opens its complete plant, and a truncated link shows an error", async ({
    page,
    context,
  }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await addPlant(page, `Zoé: ${CARRIER_PLANT}`);
    await inspectPlant(page, "Zoé");
    await getButton(page, "Share or export").click();
    await expect(page.getByRole("dialog")).toContainText("Others cannot open this address");
    await getButton(page, "Copy link").click();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    await expect(page.getByRole("status", { name: "Save status", includeHidden: true })).toHaveText(
      "Saved",
    );

    await page.goto(`${link}).`);
    const sharedPlantDialog = page.getByRole("dialog", { name: "Zoé" });
    await expect(sharedPlantDialog).toContainText("hides white");
    await getButton(sharedPlantDialog, "Plant it").click();
    await expect.poll(() => countPlants(page)).toBe(4);
    await expect(getInspector(page)).toContainText("Red hides white");
    expect(page.url()).not.toContain("#");

    await getButton(page, "Close the inspector").click();
    await page.goto(link);
    await getButton(sharedPlantDialog, "Cross with mine").click();
    await expect(getButton(page, "First parent: Zoé")).toBeVisible();
    await expect(getButton(page, "Second parent: flower1")).toBeVisible();

    await page.goto(link.slice(0, -9));
    await expect(page.getByRole("dialog")).toContainText("This link is cut off");
    await getButton(page, "Close").click();
    await addPlant(page, link);
    await expect.poll(() => countPlants(page)).toBe(5);
  });

  test("a link opened in a second tab is planted in the first tab's garden", async ({
    page,
    context,
  }) => {
    await addPlant(page, "daisy");
    const secondPage = await context.newPage();
    await disableWebGl(secondPage);
    await secondPage.goto(
      plantLink(page.url(), { plant: parsePlant(CARRIER_PLANT), name: "Gift" }),
    );
    await getButton(secondPage, "Plant it").click();
    await expect(getPlantsTable(secondPage).getByRole("rowheader")).toHaveText([
      /flower1/,
      /flower2/,
      /daisy/,
      /Gift/,
    ]);
  });

  test("selected plants export as a zip with the stated triangle count, and as a list that imports again", async ({
    page,
  }) => {
    await addPlant(page, `rose: ${CARRIER_PLANT}\nRose: ${CARRIER_PLANT}`);
    await page.getByRole("checkbox", { name: "Choose all" }).check();
    await getButton(page, "Export").click();
    await page.getByRole("radio", { name: "Medium" }).check();
    const zip = await captureDownload(page, () => getButton(page, "Download zip").click());
    const files = unzipSync(zip.bytes);
    expect(Object.keys(files)).toEqual(["flower1.glb", "flower2.glb", "rose.glb", "Rose-2.glb"]);
    const triangleCount = (await Promise.all(Object.values(files).map(countTriangles))).reduce(
      (a, b) => a + b,
    );
    await expect(
      page.getByText(`${triangleCount.toLocaleString("en")} triangles in all`),
    ).toBeVisible();

    const listFile = await captureDownload(page, () => getButton(page, "Save list").click());
    expect(readPlants(listFile.bytes.toString())[2]).toEqual({
      name: "rose",
      plant: parsePlant(CARRIER_PLANT),
    });
    const utf16Bytes = Buffer.from(
      `\ufeff${listFile.bytes.toString().replaceAll("\n", "\r\n")}`,
      "utf16le",
    );
    await dropFile(page, listFile.name, utf16Bytes);
    await expect(getButton(getPlantsTable(page), "Rose")).toHaveCount(2);

    await dropFile(page, "truncated.txt", `${CARRIER_PLANT}\n${CARRIER_PLANT.slice(0, 30)}`);
    await expect(page.getByRole("dialog")).toContainText(
      /Nothing was taken from “truncated.txt”.*line 2/,
    );
    expect(await countPlants(page)).toBe(8);
    await page.keyboard.press("Escape");

    await openTab(page, "Collection");
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      getButton(page, "Open list").click(),
    ]);
    await chooser.setFiles({ name: listFile.name, mimeType: "text/plain", buffer: listFile.bytes });
    await expect(page.getByRole("table", { name: "Seed bank" })).toHaveAttribute(
      "aria-rowcount",
      "5",
    );
  });
});

test("a plant's PNG is 2048 px on a transparent background, and the garden's is not blank", async ({
  page,
}) => {
  await setQuality(page, "low");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await loadPage(page);
  await inspectPlant(page, "flower1");
  await getButton(page, "Share or export").click();
  await page.getByRole("combobox", { name: "Size" }).selectOption("2048");
  const portrait = decode(
    (await captureDownload(page, () => getButton(page, "Download PNG").click())).bytes,
  );
  expect([portrait.width, portrait.height, portrait.channels, portrait.data[3]]).toEqual([
    2048, 2048, 4, 0,
  ]);
  expect(portrait.data.some((value, index) => index % 4 === 3 && value === 255)).toBe(true);
  await page.keyboard.press("Escape");

  const garden = await captureDownload(page, () =>
    getButton(page, "Download a PNG of the garden").click(),
  );
  expect(garden.name).toBe("My-garden.png");
  expect(new Set(decode(garden.bytes).data).size).toBeGreaterThan(200);
});
