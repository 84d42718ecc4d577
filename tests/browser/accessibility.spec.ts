import {
  captureDownload,
  disableWebGl,
  expect,
  expectAccessible,
  getButton,
  getInspector,
  getPlantsTable,
  inspectPlant,
  loadPage,
  openTab,
  PHONE_VIEWPORT,
  setQuality,
  test,
} from "./fixture.ts";
import { activateByKeyboard, focusByKeyboard } from "./keyboard.ts";
import { getFlowerPosition } from "./scene.ts";

/** Returns the visible controls whose touch target is under 44 px in width or height. */
function findSmallTargets() {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  return [...scope.querySelectorAll("button, input, select, textarea, summary")]
    .filter((control) => control.checkVisibility() && !control.closest(".visually-hidden"))
    .filter((control) => {
      const target = control.closest("label") ?? control.closest(".plant-summary") ?? control;
      return Math.min(target.offsetWidth, target.offsetHeight) < 44;
    })
    .map((control) => control.outerHTML.slice(0, 120));
}

/** Returns the class names of the containers that overflow horizontally. */
function findOverflowingElements() {
  return [...document.querySelectorAll(".app, .tab-page, .dialog-body, .inspector-body, .toolbar")]
    .filter((element) => element.scrollWidth > element.clientWidth)
    .map((element) => element.className);
}

async function visitEveryPanel(page, checkView) {
  const visitDialog = async (name) => {
    await getButton(page, name).click();
    await expect(page.getByRole("dialog")).toBeVisible();
    await checkView(name);
    await page.keyboard.press("Escape");
  };
  await checkView("first visit");
  await visitDialog("Help and shortcuts");
  await getButton(page, "Start bee").click();
  await openTab(page, "Garden");
  await expect(getButton(getPlantsTable(page), "flower3")).toBeAttached();
  await getButton(page, "Pause bee").click();
  await inspectPlant(page, "flower3");
  await expect(getInspector(page)).toBeVisible();
  await checkView("inspector");
  for (const name of ["Pedigree", "Share or export", "Edit"]) await visitDialog(name);
  await getButton(page, "Close the inspector").click();

  for (const tool of ["Wind", "Fly", "Paint", "Move"]) {
    await page.getByRole("radio", { name: tool }).check();
    await expect(page.locator(".tool-controls")).toBeVisible();
    await checkView(tool);
  }
  await visitDialog("Plant: choose");
  await page.getByRole("radio", { name: "Look" }).check();

  await getButton(page, "Add plant").click();
  for (const text of ["rose", "((0,1,"]) {
    await page.getByRole("textbox", { name: "Plant string" }).fill(text);
    await checkView(`Add plant with ${text}`);
  }
  await page.keyboard.press("Escape");
  await page.getByRole("checkbox", { name: "Choose all" }).check();
  await getButton(page, "Filter").click();
  await checkView("filters and chosen plants");
  await visitDialog("Export");
  await getButton(page, "Filter").click();

  for (const name of ["Founders", "Gene pool"]) {
    await getButton(page, name).click();
    await expect(page.getByRole("radiogroup", { name: "Gene" })).toBeVisible();
    await checkView(name);
    await getButton(page, "Back").click();
  }
  await getButton(page, "Options").click();
  for (const name of ["Rules", "Island", "Picture"]) {
    await openTab(page, name);
    await checkView(name);
  }
  for (const name of ["Breed", "Learn", "Collection"]) {
    await openTab(page, name);
    await expect(page.getByRole("tabpanel", { name }).getByRole("heading").first()).toBeAttached();
    await checkView(name);
  }
  await page.getByRole("radio", { name: "Gardens" }).check();
  await checkView("Gardens");
}

test("axe finds no violation on any panel at desktop size", async ({ page }) => {
  await disableWebGl(page);
  await loadPage(page);
  await visitEveryPanel(page, (label) => expectAccessible(page, label));
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE_VIEWPORT, hasTouch: true, isMobile: true });

  test("every panel passes axe, fits the width and has 44 px targets", async ({ page }) => {
    await disableWebGl(page);
    await loadPage(page);
    await visitEveryPanel(page, async (label) => {
      await expectAccessible(page, label);
      expect.soft(await page.evaluate(findSmallTargets), label).toEqual([]);
      expect.soft(await page.evaluate(findOverflowingElements), label).toEqual([]);
    });
  });

  test("a tap on a flower opens it, and a swipe raises the sheet", async ({ page, context }) => {
    await setQuality(page, "low");
    await page.emulateMedia({ reducedMotion: "reduce" });
    await loadPage(page);
    await expect(async () => {
      const { x, y } = await getFlowerPosition(page, "flower2");
      await page.touchscreen.tap(x, y);
      await expect(getInspector(page).getByRole("textbox")).toHaveValue("flower2", {
        timeout: 8000,
      });
    }).toPass();
    await expectAccessible(page, "the scene and the inspector's picture");
    await getButton(page, "Close the inspector").tap();

    const cdpSession = await context.newCDPSession(page);
    for (const [type, y] of [
      ["touchStart", 715],
      ["touchMove", 660],
      ["touchMove", 600],
      ["touchEnd"],
    ]) {
      await cdpSession.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: y ? [{ x: 100, y }] : [],
      });
    }
    await expect(getButton(page, "Add plant")).toBeInViewport();
  });
});

test("a plant is bred and exported by keyboard alone", async ({ page }) => {
  await disableWebGl(page);
  await loadPage(page);
  const { keyboard } = page;

  await keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("Start or pause the bee");
  await keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await keyboard.press("2");
  for (const [pickerLabel, name] of [
    ["From", "flower1"],
    ["To", "flower2"],
  ]) {
    await activateByKeyboard(getButton(page, `${pickerLabel}: choose`));
    await activateByKeyboard(getButton(page.getByRole("dialog"), name));
    await expect(getButton(page, `${pickerLabel}: ${name}`)).toBeFocused();
  }
  await activateByKeyboard(getButton(page, "Blow"));

  const childButton = getButton(getPlantsTable(page), "flower3");
  await focusByKeyboard(getButton(getPlantsTable(page), "flower2"));
  await expect(childButton).toBeVisible();
  await keyboard.press("ArrowDown");
  await keyboard.press("Enter");
  await expect(getInspector(page)).toBeFocused();
  await activateByKeyboard(getButton(page, "Share or export"));
  await focusByKeyboard(getButton(page, "Download GLB"));
  const model = await captureDownload(page, () => keyboard.press("Enter"));
  expect([model.name, model.bytes.toString("latin1", 0, 4)]).toEqual(["flower3.glb", "glTF"]);
  await keyboard.press("Escape");
  await expect(getButton(page, "Share or export")).toBeFocused();

  await activateByKeyboard(getButton(getInspector(page), "Remove"));
  await expect(childButton).toBeHidden();
  await keyboard.press("Control+z");
  await expect(childButton).toBeVisible();
  await keyboard.press("]");
  await expect(getInspector(page).getByRole("textbox")).toHaveValue("flower1");
  await keyboard.press("/");
  await keyboard.type("b2");
  await expect(page.getByRole("searchbox")).toHaveValue("b2");
  await expect(getButton(page, "Start bee")).toBeVisible();
});
