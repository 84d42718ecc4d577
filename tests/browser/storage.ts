import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  captureDownload,
  disableWebGl,
  expect,
  getButton,
  getInspector,
  getPlantsTable,
  inspectPlant,
  loadPage,
  openTab,
} from "./fixture.ts";

/** The entries of each IndexedDB object store, by store name. */
type StoreEntries = Record<string, [key: IDBValidKey, value: unknown][]>;

export function readJsonFixture(fileName: string) {
  return JSON.parse(readFileSync(`tests/fixtures/${fileName}`, "utf8"));
}

export const getSaveStatus = (page: Page) => page.getByRole("status", { name: "Save status" });
export const expectSaved = (page: Page) => expect(getSaveStatus(page)).toHaveText("Saved");
export const getPlantRow = (page: Page, name: string) => getButton(getPlantsTable(page), name);

/** Loads the page with WebGL disabled, and returns `page`. */
export async function loadPageWithoutWebGl(page: Page, url?: string) {
  await disableWebGl(page);
  await loadPage(page, url);
  return page;
}

export async function renamePlant(page: Page, oldName: string, newName: string) {
  await openTab(page, "Garden");
  await inspectPlant(page, oldName);
  const field = getInspector(page).getByRole("textbox", { name: "Name" });
  await field.fill(newName);
  await field.press("Enter");
  await expect(getPlantRow(page, newName)).toBeVisible();
}

export async function openGardenList(page: Page) {
  await openTab(page, "Collection");
  await page.getByRole("radio", { name: "Gardens" }).check();
  return page.getByRole("region", { name: "Gardens" });
}

/** Downloads the active garden's file and returns its parsed JSON. */
export async function downloadGardenJson(page: Page) {
  const gardens = await openGardenList(page);
  const { bytes } = await captureDownload(page, () =>
    getButton(gardens, "Save garden file").click(),
  );
  await openTab(page, "Garden");
  return JSON.parse(bytes.toString());
}

/** Returns every key and value of every IndexedDB object store. */
export function readDatabase(page: Page) {
  return page.evaluate(async () => {
    const awaitRequest = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await awaitRequest(indexedDB.open("windflower"));
    const transaction = database.transaction(database.objectStoreNames);
    const stores = {};
    for (const name of database.objectStoreNames) {
      const store = transaction.objectStore(name);
      const [keys, values] = await Promise.all([
        awaitRequest(store.getAllKeys()),
        awaitRequest(store.getAll()),
      ]);
      stores[name] = keys.map((key, index) => [key, values[index]]);
    }
    database.close();
    return stores;
  });
}

/** Creates the database from a blank page of the same origin, before the application runs. */
export async function writeDatabase(page: Page, stores: StoreEntries, version = 1) {
  await page.route("**/blank", (route) =>
    route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }),
  );
  await page.goto("/blank");
  await page.evaluate(
    ([stores, version]) =>
      new Promise((resolve) => {
        const request = indexedDB.open("windflower", version);
        request.onupgradeneeded = () => {
          for (const [name, entries] of Object.entries(stores)) {
            const store = request.result.createObjectStore(name);
            for (const [key, value] of entries) store.put(value, key);
          }
        };
        request.onsuccess = () => resolve(request.result.close());
      }),
    [stores, version],
  );
}
