import type { Locator, Page } from "@playwright/test";
import {
  addPlant,
  captureDownload,
  countPlants,
  disableWebGl,
  dropFile,
  expect,
  getButton,
  getInspector,
  inspectPlant,
  loadPage,
  openTab,
  PHONE_VIEWPORT,
  setQuality,
  test,
} from "./fixture.ts";
import { expectSaved, loadPageWithoutWebGl, openGardenList } from "./storage.ts";

/** Does what Chrome's translation does, from an isolated world: wraps all text, now and later. */
async function startTranslation(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  const { frameTree } = await devtools.send("Page.getFrameTree");
  const { executionContextId: contextId } = await devtools.send("Page.createIsolatedWorld", {
    frameId: frameTree.frame.id,
  });
  const translateText = () => {
    for (const element of document.querySelectorAll("#root :not(font, textarea, option, svg *)")) {
      if (![...element.childNodes].some((node) => node instanceof Text && node.data.trim()))
        continue;
      element.normalize();
      for (const node of [...element.childNodes].filter((child) => child instanceof Text)) {
        const font = Object.assign(document.createElement("font"), { textContent: node.data });
        node.before(font);
        node.remove();
      }
    }
  };
  await devtools.send("Runtime.evaluate", {
    contextId,
    expression: `setInterval(${translateText}, 20)`,
  });
  await expect(page.locator("font").first()).toBeAttached();
}

/** Returns whether a touch at the centre of `locator` reaches it. */
const isReachable = (locator: Locator) =>
  locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

test("a translated page shows the same text as an untranslated one", async ({
  browser,
  page,
  baseURL,
}) => {
  const readTextAfterPlay = async (playedPage: Page) => {
    const texts = [];
    const recordText = async () => {
      await expectSaved(playedPage);
      texts.push(await playedPage.getByRole("complementary").innerText());
    };
    for (const presets of ["rose", "tulip, daisy"]) {
      await addPlant(playedPage, presets);
      await recordText();
    }
    await playedPage.getByRole("checkbox", { name: "Choose all" }).check();
    await recordText();
    await getButton(playedPage, "Undo").click();
    await expect.poll(() => countPlants(playedPage)).toBe(3);
    await recordText();
    for (const name of ["flower1", "rose"]) {
      await inspectPlant(playedPage, name);
      await expect(getInspector(playedPage).getByRole("textbox", { name: "Name" })).toHaveValue(
        name,
      );
      texts.push(await getInspector(playedPage).innerText());
    }
    // Flex containers put each <font> on a line of its own.
    return texts.map((text) => text.replace(/\s/g, ""));
  };
  await using plainProfile = await browser.newContext({ baseURL });
  const expected = await readTextAfterPlay(
    await loadPageWithoutWebGl(await plainProfile.newPage()),
  );
  await startTranslation(await loadPageWithoutWebGl(page));
  expect(await readTextAfterPlay(page)).toEqual(expected);
});

test("on a phone, Take over stays in reach at every height of the panel", async ({
  page,
  context,
}) => {
  await expectSaved(await loadPageWithoutWebGl(page));
  const secondTab = await context.newPage();
  await secondTab.setViewportSize(PHONE_VIEWPORT);
  await disableWebGl(secondTab);
  await secondTab.goto("/");
  for (const tab of ["Garden", "Breed"]) {
    await openTab(secondTab, tab);
    for (const control of [
      getButton(secondTab, "Take over"),
      getButton(secondTab, "Lower the panel"),
    ]) {
      await expect.poll(() => isReachable(control)).toBe(true);
    }
    await expect(secondTab.getByRole("complementary")).toBeInViewport({ ratio: 0.99 });
  }
});

test("on a phone in landscape, a tool's instructions let touches through", async ({ page }) => {
  await page.setViewportSize({ width: 740, height: 360 });
  await setQuality(page, "low");
  await loadPage(page);
  await page.getByRole("radio", { name: "Wind" }).check();
  expect(await isReachable(page.getByText("Draw from flower to flower"))).toBe(false);
  expect(await isReachable(page.locator(".tool-tray-header").getByRole("button"))).toBe(true);
});

test("a notification in a dialog covers none of its buttons", async ({ page }) => {
  await loadPageWithoutWebGl(page);
  await getButton(page, "Add plant").click();
  const dialog = page.getByRole("dialog");
  await expect(dialog).toBeVisible();
  await dropFile(page, "notes.txt", "Dear all");
  await expect(dialog.getByText("Nothing was taken")).toBeVisible();
  for (const name of ["Open file", "Bank it", "Plant it"]) {
    expect(await isReachable(getButton(dialog, name))).toBe(true);
  }
});

test("if a lost WebGL context cannot be recreated, the panels and the garden file remain", async ({
  page,
  pageErrors,
}) => {
  await setQuality(page, "low");
  await loadPage(page);
  await page.waitForFunction(() => document.querySelector(".scene canvas")?.probe?.frame());
  await page.evaluate(() => {
    const context = document.querySelector(".scene canvas").getContext("webgl2");
    HTMLCanvasElement.prototype.getContext = () => null;
    context.getExtension("WEBGL_lose_context").loseContext();
  });
  await expect(page.getByText("The 3D view stopped working")).toBeVisible();
  await expect(page.getByText("will be drawn again")).toBeHidden();
  const { name } = await captureDownload(page, () => getButton(page, "Save garden file").click());
  expect(name).toMatch(/\.garden\.json$/);
  await expect(await openGardenList(page)).toBeVisible();
  // The failure is logged, and nothing else may be.
  expect(pageErrors.splice(0).filter((message) => !/WebGL/.test(message))).toEqual([]);
});
