import { PerspectiveCamera, Vector3 } from "three";
import { setTool } from "../../src/app/commands.ts";
import type { ToolName } from "../../src/app/state.ts";
import type { Garden } from "../../src/core/simulation/garden.ts";
import { getSpecimen } from "../../src/core/simulation/specimen-registry.ts";
import type { Point } from "../../src/core/simulation/tiles.ts";
import {
  computeFitDistance,
  DEFAULT_ELEVATION_RADIANS,
  FIELD_OF_VIEW_DEGREES,
  getIslandFraming,
} from "../../src/scene/camera/framing.ts";
import { projectToScreen, type ScreenPoint } from "../../src/scene/camera/projection.ts";
import {
  FRONT_AZIMUTH_RADIANS,
  getPlantTransform,
} from "../../src/scene/objects/plants/plant-transform.ts";
import { resolvePointerTarget } from "../../src/scene/pointer-target.ts";
import { createToolPreview } from "../../src/scene/tools/tool.ts";
import { type PointerInput, ToolDispatcher } from "../../src/scene/tools/tool-dispatcher.ts";
import { createTestSession } from "../app/test-session.ts";

export const VIEWPORTS = {
  desktop: { left: 0, top: 0, width: 1280, height: 720 },
  phone: { left: 0, top: 0, width: 390, height: 844 },
};
/** A point at which the default camera sees only sky. */
export const SKY_POINT: ScreenPoint = { x: 5, y: 5 };

const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 };
const DRAG_STEP_COUNT = 10;

export function createPointerInput(
  { x, y }: ScreenPoint,
  overrides: Partial<PointerInput> = {},
): PointerInput {
  const modifierKeys = { shiftKey: false, ctrlKey: false, metaKey: false };
  const buttonState = { pointerId: 1, isPrimary: true, button: 0, buttons: 1 };
  return { clientX: x, clientY: y, ...buttonState, ...modifierKeys, ...overrides };
}

/** Opens `garden` with `tool` active, and a camera that frames the island as the page does. */
export function createPointerFixture(garden: Garden, tool: ToolName, viewport = VIEWPORTS.desktop) {
  const session = createTestSession({ garden });
  setTool(session, tool);
  const camera = new PerspectiveCamera(FIELD_OF_VIEW_DEGREES, viewport.width / viewport.height);
  const framing = getIslandFraming(garden.layout.size);
  const distance = computeFitDistance(framing, NO_INSETS, camera.aspect);
  const polarAngle = Math.PI / 2 - DEFAULT_ELEVATION_RADIANS;
  camera.position.setFromSphericalCoords(distance, polarAngle, FRONT_AZIMUTH_RADIANS);
  camera.position.add(framing.centre);
  camera.lookAt(framing.centre);
  camera.updateMatrixWorld();

  const preview = createToolPreview();
  const resolveTarget = (point: ScreenPoint) =>
    resolvePointerTarget(point, viewport, camera, garden);
  const dispatcher = new ToolDispatcher({ session, preview }, resolveTarget, session.signal);
  const toScreenPoint = (position: Vector3) => projectToScreen(position, viewport, camera);
  const pressAndMove = (start: ScreenPoint, end: ScreenPoint) => {
    dispatcher.handlePointerDown(createPointerInput(start));
    for (let step = 1; step <= DRAG_STEP_COUNT; step++) {
      const x = start.x + ((end.x - start.x) * step) / DRAG_STEP_COUNT;
      const y = start.y + ((end.y - start.y) * step) / DRAG_STEP_COUNT;
      dispatcher.handlePointerMove(createPointerInput({ x, y }));
    }
  };
  return {
    session,
    preview,
    dispatcher,
    resolveTarget,
    toScreenPoint,
    pressAndMove,
    getTilePoint: ([column, row]: Point) => toScreenPoint(new Vector3(column, 0, row)),
    getFlowerPoint: (id: string) =>
      toScreenPoint(getPlantTransform(getSpecimen(garden, id)).flowerCentres[0]),
    getPlantTile: (id: string) => getSpecimen(garden, id).tile,
    hoverAt: (point: ScreenPoint) =>
      dispatcher.handlePointerMove(createPointerInput(point, { buttons: 0 })),
    tapAt(point: ScreenPoint, overrides: Partial<PointerInput> = {}) {
      dispatcher.handlePointerDown(createPointerInput(point, overrides));
      dispatcher.handlePointerUp(createPointerInput(point, overrides));
    },
    dragBetween(start: ScreenPoint, end: ScreenPoint) {
      pressAndMove(start, end);
      dispatcher.handlePointerUp(createPointerInput(end));
    },
  };
}
