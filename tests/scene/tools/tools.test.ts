import { describe, expect, test } from "vitest";
import { replaceGarden, setTool, undoCommand } from "../../../src/app/commands.ts";
import type { ToolName } from "../../../src/app/state.ts";
import { getSteeringDirection } from "../../../src/scene/tools/bee-steering.ts";
import { createGardenWithPlants, simulateSeconds } from "../../core/simulation/helpers.ts";
import { createPointerFixture, createPointerInput, SKY_POINT } from "../pointer-fixture.ts";

/** Creates a fixture with flower1 on tile [1, 6] and flower2 on tile [6, 1]. */
function createFixture(tool: ToolName) {
  const garden = createGardenWithPlants([
    [1, 6],
    [6, 1],
  ]);
  const fixture = createPointerFixture(garden, tool);
  return { ...fixture, garden, getState: fixture.session.store.getState };
}

describe("the dispatcher", () => {
  test.each([
    ["look", "flower1"],
    ["paint", null],
  ] as const)("with %s, hovering over a flower sets hoveredId to %s", (tool, expectedId) => {
    const { hoverAt, getFlowerPoint, getState } = createFixture(tool);
    hoverAt(getFlowerPoint("flower1"));
    expect(getState().hoveredId).toBe(expectedId);
  });

  test.each([
    ["look", false],
    ["fly", false],
    ["wind", true],
    ["paint", true],
    ["move", true],
  ] as const)("with %s, a press is captured: %s", (tool, expected) => {
    const { dispatcher } = createFixture(tool);
    expect(dispatcher.handlePointerDown(createPointerInput(SKY_POINT))).toBe(expected);
  });

  type Fixture = ReturnType<typeof createFixture>;
  const pressWith = (overrides: object) => (fixture: Fixture) =>
    fixture.dispatcher.handlePointerDown(createPointerInput(SKY_POINT, overrides));
  test.each([
    ["a second finger", pressWith({ pointerId: 2, isPrimary: false })],
    ["the right button", pressWith({ button: 2 })],
    ["a change of tool", ({ session }: Fixture) => setTool(session, "paint")],
    [
      "another garden",
      ({ session }: Fixture) => replaceGarden(session, createGardenWithPlants([])),
    ],
  ])("%s cancels the gesture", (_cause, interruptGesture) => {
    const fixture = createFixture("wind");
    const { dispatcher, preview, garden, pressAndMove, getFlowerPoint, getState } = fixture;
    pressAndMove(getFlowerPoint("flower1"), getFlowerPoint("flower2"));
    expect(preview.stroke).not.toBeNull();
    interruptGesture(fixture);
    dispatcher.handlePointerUp(createPointerInput(getFlowerPoint("flower2")));
    expect([preview.stroke, garden.gusts, getState().undoLabel]).toEqual([null, [], null]);
  });

  test("the release of another pointer does not end the press", () => {
    const { dispatcher, preview, pressAndMove, getFlowerPoint } = createFixture("wind");
    pressAndMove(getFlowerPoint("flower1"), getFlowerPoint("flower2"));
    dispatcher.handlePointerUp(createPointerInput(SKY_POINT, { pointerId: 2 }));
    expect(preview.stroke).not.toBeNull();
  });
});

describe("the look tool", () => {
  test("a tap selects a plant, and a tap on the sky clears the selection", () => {
    const { tapAt, getFlowerPoint, getState } = createFixture("look");
    tapAt(getFlowerPoint("flower2"));
    expect(getState().selectedId).toBe("flower2");
    tapAt(SKY_POINT);
    expect(getState().selectedId).toBeNull();
  });

  test("a tap with a modifier key checks a plant without selecting it", () => {
    const { tapAt, getFlowerPoint, getState } = createFixture("look");
    tapAt(getFlowerPoint("flower1"), { shiftKey: true });
    expect([[...getState().checkedIds], getState().selectedId]).toEqual([["flower1"], null]);
  });

  test("a drag that returns to its start is not a tap", () => {
    const { dispatcher, pressAndMove, getFlowerPoint, getState } = createFixture("look");
    pressAndMove(getFlowerPoint("flower1"), SKY_POINT);
    dispatcher.handlePointerUp(createPointerInput(getFlowerPoint("flower1")));
    expect(getState().selectedId).toBeNull();
  });
});

describe("the wind tool", () => {
  test("a drag between two flowers pollinates the second", () => {
    const { garden, preview, dragBetween, getFlowerPoint } = createFixture("wind");
    dragBetween(getFlowerPoint("flower1"), getFlowerPoint("flower2"));
    expect(preview.stroke).toBeNull();
    expect(simulateSeconds(garden, 8)).toContainEqual(
      expect.objectContaining({ type: "pollinated", donorId: "flower1", flowerId: "flower2" }),
    );
  });

  test("a tap starts no gust, and a notification says why", () => {
    const { garden, tapAt, getFlowerPoint, getState } = createFixture("wind");
    tapAt(getFlowerPoint("flower1"));
    expect(garden.gusts).toEqual([]);
    expect(getState().notifications.at(-1)?.text).toContain("too short");
  });
});

describe("the fly tool", () => {
  test("a tap on a flower sends the bee to it", () => {
    const { garden, tapAt, getFlowerPoint } = createFixture("fly");
    tapAt(getFlowerPoint("flower2"));
    simulateSeconds(garden, 10);
    expect(garden.bees[0].lastFlowerId).toBe("flower2");
  });

  test("steering keys are summed, and rotated by the camera's azimuth", () => {
    expect(getSteeringDirection(["ArrowRight", "KeyS"], 0)).toEqual([1, 1]);
    expect(getSteeringDirection(["ArrowUp"], Math.PI / 2)).toEqual([-1, expect.closeTo(0)]);
  });
});

describe("the paint tool", () => {
  test("a tap toggles one tile", () => {
    const { garden, tapAt, getTilePoint } = createFixture("paint");
    tapAt(getTilePoint([2, 0]));
    expect(garden.layout.soil.slice(0, 8)).toBe("11011111");
    tapAt(getTilePoint([2, 0]));
    expect(garden.layout.soil.slice(0, 8)).toBe("11111111");
  });

  test("a drag fills the tiles between its events, and is one undo step", () => {
    const { session, garden, dispatcher, getTilePoint } = createFixture("paint");
    dispatcher.handlePointerDown(createPointerInput(getTilePoint([1, 0])));
    dispatcher.handlePointerMove(createPointerInput(getTilePoint([4, 0])));
    dispatcher.handlePointerUp(createPointerInput(getTilePoint([6, 0])));
    expect(garden.layout.soil.slice(0, 8)).toBe("10000001");
    undoCommand(session);
    expect(garden.layout.soil.slice(0, 8)).toBe("11111111");
  });

  test("the first tile of a drag decides between soil and moss", () => {
    const { garden, tapAt, dragBetween, getTilePoint } = createFixture("paint");
    tapAt(getTilePoint([3, 0]));
    dragBetween(getTilePoint([2, 0]), getTilePoint([4, 0]));
    expect(garden.layout.soil.slice(0, 8)).toBe("11000111");
  });
});

describe("the move tool", () => {
  test("a drag moves a plant to the tile under the pointer", () => {
    const { dragBetween, getFlowerPoint, getTilePoint, getPlantTile } = createFixture("move");
    dragBetween(getFlowerPoint("flower1"), getTilePoint([4, 4]));
    expect(getPlantTile("flower1")).toEqual([4, 4]);
  });

  test("a tapped plant is held until a tile is tapped", () => {
    const { preview, tapAt, hoverAt, getFlowerPoint, getTilePoint, getPlantTile } =
      createFixture("move");
    tapAt(getFlowerPoint("flower1"));
    hoverAt(getTilePoint([3, 3]));
    expect(preview).toMatchObject({ heldPlantId: "flower1", targetTile: [3, 3] });
    tapAt(getTilePoint([4, 4]));
    expect([getPlantTile("flower1"), preview.heldPlantId]).toEqual([[4, 4], null]);
  });

  test("a drop off the island leaves the plant on its tile", () => {
    const { preview, dragBetween, getFlowerPoint, getPlantTile } = createFixture("move");
    dragBetween(getFlowerPoint("flower1"), SKY_POINT);
    expect([getPlantTile("flower1"), preview.heldPlantId]).toEqual([[1, 6], null]);
  });
});
