import { expect, type Locator } from "@playwright/test";

const MAX_KEY_PRESSES = 80;

/** Presses `key` until `control` matches `:focus-visible`. */
export async function focusByKeyboard(control: Locator, key = "Tab") {
  await expect(control).toBeVisible();
  for (let pressCount = 0; pressCount < MAX_KEY_PRESSES; pressCount++) {
    if (await control.evaluate((element) => element.matches(":focus-visible"))) return;
    await control.page().keyboard.press(key);
  }
  throw new Error(`${control} was not focused after ${MAX_KEY_PRESSES} presses of ${key}.`);
}

export async function activateByKeyboard(control: Locator, key?: string) {
  await focusByKeyboard(control, key);
  await control.page().keyboard.press("Enter");
}
