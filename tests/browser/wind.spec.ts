import {
  countPlants,
  expect,
  getButton,
  getInspector,
  inspectPlant,
  loadPage,
  PHONE_VIEWPORT,
  setQuality,
  test,
} from "./fixture.ts";
import { callProbe, getFlowerPosition, getSceneCanvas } from "./scene.ts";
import { downloadGardenJson } from "./storage.ts";

const selectTool = (page, name) => page.getByRole("radio", { name }).check();
const expectMessage = (page, text) => expect(page.getByText(text).first()).toBeVisible();

/** Waits until the camera's world matrix is unchanged over several frames, and returns it. */
async function waitForStableCamera(page) {
  for (let previousMatrix = null; ;) {
    const { count } = await callProbe(page, "frame");
    await expect
      .poll(async () => (await callProbe(page, "frame")).count)
      .toBeGreaterThan(count + 3);
    const currentMatrix = await callProbe(page, "camera");
    if (previousMatrix?.every((value, index) => Math.abs(value - currentMatrix[index]) < 1e-4))
      return currentMatrix;
    previousMatrix = currentMatrix;
  }
}

async function expectCamera(page, expectedMatrix) {
  expect(await waitForStableCamera(page)).toEqual(
    expectedMatrix.map((value) => expect.closeTo(value, 2)),
  );
}

async function loadWithWindTool(page) {
  await setQuality(page, "low");
  await loadPage(page);
  await expect.poll(() => callProbe(page, "frame")).toMatchObject({ backlog: 0 });
  await selectTool(page, "Wind");
  return waitForStableCamera(page);
}

/** Returns 9 viewport points on an arc between `from` and `to`. */
const createArcPoints = (from, to) =>
  Array.from({ length: 9 }, (_, step) => {
    const fraction = step / 8;
    const offsetPx = 40 * Math.sin(Math.PI * fraction);
    return {
      x: from.x + (to.x - from.x) * fraction + offsetPx,
      y: from.y + (to.y - from.y) * fraction,
    };
  });

async function dragMouse(page, points, options = {}) {
  await page.mouse.move(points[0].x, points[0].y);
  await page.mouse.down(options);
  for (const { x, y } of points.slice(1)) await page.mouse.move(x, y);
  await page.mouse.up(options);
}

/** Each element of `steps` lists the position of every touch point. */
async function dispatchTouches(page, steps) {
  const session = await page.context().newCDPSession(page);
  for (const [index, touchPoints] of [...steps, []].entries()) {
    const type = index === 0 ? "touchStart" : index === steps.length ? "touchEnd" : "touchMove";
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
}

const createArcBetweenFlowers = async (page, from, to) =>
  createArcPoints(await getFlowerPosition(page, from), await getFlowerPosition(page, to));

async function expectChild(page, father, mother) {
  await expect.poll(() => countPlants(page)).toBe(3);
  const { birth, tile } = (await downloadGardenJson(page)).plants[2];
  expect(birth).toMatchObject({ by: "wind", parents: [{ id: father }, { id: mother }] });
  return tile;
}

test("a drag from one flower to another breeds their child, and the camera does not move", async ({
  page,
}) => {
  const camera = await loadWithWindTool(page);
  await dragMouse(page, await createArcBetweenFlowers(page, "flower1", "flower2"));
  await expectMessage(page, "flower1 pollinated flower2");
  await expectChild(page, "flower1", "flower2");
  await expectCamera(page, camera);
});

test("after a stroke the camera still shifts the island clear of the inspector", async ({
  page,
}) => {
  await loadWithWindTool(page);
  await dragMouse(page, await createArcBetweenFlowers(page, "flower1", "flower2"));
  await inspectPlant(page, "flower1");
  const { x, width } = await getInspector(page).boundingBox();
  await expect
    .poll(async () => (await callProbe(page, "tile", -0.5, 7.5)).x)
    .toBeGreaterThan(x + width);
});

test("from a turned and zoomed camera a drag breeds too, and another blows the seed to a tile", async ({
  page,
}) => {
  const initialCamera = await loadWithWindTool(page);
  await dragMouse(page, createArcPoints({ x: 200, y: 200 }, { x: 460, y: 170 }), {
    button: "right",
  });
  await page.mouse.wheel(0, 300);
  const camera = await waitForStableCamera(page);
  expect(Math.abs(camera[0] - initialCamera[0])).toBeGreaterThan(0.2);
  const getDistanceToCentre = (matrix) =>
    Math.hypot(matrix[12] - 3.5, matrix[13], matrix[14] - 3.5);
  expect(getDistanceToCentre(camera) / getDistanceToCentre(initialCamera)).toBeGreaterThan(1.03);
  await dragMouse(page, await createArcBetweenFlowers(page, "flower2", "flower1"));
  await expect.poll(() => callProbe(page, "seeds"), { intervals: [100] }).toHaveLength(1);
  await getButton(page, "Pause time").click();
  await dragMouse(
    page,
    createArcPoints((await callProbe(page, "seeds"))[0], await callProbe(page, "tile", 5, 2)),
  );
  await expectMessage(page, "Time is paused");
  await getButton(page, "Resume time").click();
  expect(await expectChild(page, "flower2", "flower1")).toEqual([5, 2]);
  await expectCamera(page, camera);
});

test("a tap, empty sky, leaving the window and a scribble of 10,000 points each show a result message", async ({
  page,
}) => {
  const camera = await loadWithWindTool(page);
  const [first, second] = [
    await getFlowerPosition(page, "flower1"),
    await getFlowerPosition(page, "flower2"),
  ];
  await page.mouse.click(first.x, first.y);
  await expectMessage(page, "too short to raise a wind");
  await dragMouse(page, createArcPoints({ x: 30, y: 110 }, { x: 200, y: 130 }));
  await expectMessage(page, /nothing to carry/);
  await dragMouse(page, createArcPoints(first, { x: -300, y: -100 }));
  await expectMessage(page, "The pollen of flower1 came down where no flower grows");

  await page.mouse.move(first.x, first.y);
  await page.mouse.down();
  await getSceneCanvas(page).evaluate((canvas) => {
    for (let point = 0; point < 10_000; point++) {
      const [clientX, clientY] = [
        440 + 330 * Math.sin(point * 0.37),
        360 + 250 * Math.sin(point * 0.23),
      ];
      canvas.dispatchEvent(
        new PointerEvent("pointermove", { pointerId: 1, buttons: 1, clientX, clientY }),
      );
    }
  });
  await page.mouse.move(second.x, second.y);
  await page.mouse.up();
  await expectMessage(page, "flower1 pollinated flower2");
  await expectChild(page, "flower1", "flower2");
  await expectCamera(page, camera);
});

test("the flown bee crosses the two flowers that are tapped", async ({ page }) => {
  await loadWithWindTool(page);
  await selectTool(page, "Fly");
  for (const id of ["flower2", "flower1"]) {
    const { x, y } = await getFlowerPosition(page, id);
    await page.mouse.click(x, y);
    await expect.poll(async () => (await downloadGardenJson(page)).state.bees[0].from).toBe(id);
  }
  const { birth } = (await downloadGardenJson(page)).plants[2];
  expect(birth).toMatchObject({ by: "bee", parents: [{ id: "flower2" }, { id: "flower1" }] });
});

test("dragging moves a plant and paints tiles, and each drag is one Undo", async ({ page }) => {
  await loadWithWindTool(page);
  const getTilePositions = (...tiles) =>
    Promise.all(tiles.map((tile) => callProbe(page, "tile", ...tile)));
  await selectTool(page, "Move");
  await dragMouse(page, [
    await getFlowerPosition(page, "flower1"),
    ...(await getTilePositions([2, 4], [1, 5])),
  ]);
  await selectTool(page, "Paint");
  await dragMouse(page, await getTilePositions([4, 0], [6, 0]));
  const changed = await downloadGardenJson(page);
  expect([changed.plants[0].tile, changed.layout.soil.slice(0, 8)]).toEqual([[1, 5], "11110001"]);
  await getButton(page, "Undo").click();
  await getButton(page, "Undo").click();
  const undone = await downloadGardenJson(page);
  expect([undone.plants[0].tile, undone.layout.pattern]).toEqual([[0, 0], "all"]);
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE_VIEWPORT, hasTouch: true, isMobile: true });

  test("one finger draws the wind, and two move the camera", async ({ page }) => {
    const camera = await loadWithWindTool(page);
    await dispatchTouches(
      page,
      (await createArcBetweenFlowers(page, "flower1", "flower2")).map((point) => [point]),
    );
    await expectMessage(page, "flower1 pollinated flower2");
    await expectMessage(page, "flower3 sprouted, a child of flower1 and flower2");
    await expectCamera(page, camera);
    const createTouchPoints = (offsetPx) => [
      { id: 0, x: 100 + offsetPx, y: 300 },
      { id: 1, x: 160 + 2 * offsetPx, y: 300 },
    ];
    await dispatchTouches(page, [0, 20, 40, 60].map(createTouchPoints));
    expect(await waitForStableCamera(page)).not.toEqual(
      camera.map((value) => expect.closeTo(value, 1)),
    );
    expect((await downloadGardenJson(page)).state.strokes).toBe(1);
  });
});
