import { useFrame, useThree } from "@react-three/fiber";
import type CameraControls from "camera-controls";
import { useEffect, useLayoutEffect } from "react";
import { Box3, type PerspectiveCamera, Vector3 } from "three";
import { useService, useSession, useSessionState } from "../../app/hooks.ts";
import { defineSessionService } from "../../app/service.ts";
import type { CameraRequest } from "../../app/state.ts";
import { FRONT_AZIMUTH_RADIANS } from "../objects/plants/plant-transform.ts";
import { TOOL_TABLE } from "../tools/tool-table.ts";
import {
  applyViewportInsets,
  computeFitDistance,
  DEFAULT_ELEVATION_RADIANS,
  getIslandFraming,
  getRequestedFraming,
} from "./framing.ts";
import { listenForCameraKeys } from "./keyboard-controls.ts";
import { assignPointerActions, isCameraDragActive } from "./orbit-controls.ts";
import { listenForWheelZoom } from "./wheel-zoom.ts";

const DRAG_SMOOTH_SECONDS = 0.08;
/** The events of camera-controls after which a frame must be rendered. */
const REDRAW_EVENT_TYPES = [
  "controlstart",
  "control",
  "transitionstart",
  "update",
  "wake",
] as const;
/** A negative `useFrame` priority runs before the default one and keeps automatic rendering. */
const CONTROLS_FRAME_PRIORITY = -1;

/** Camera state that outlives the canvas, which is recreated after a context loss. */
interface RetainedCameraState {
  serialisedControls: string | null;
  handledRequest: CameraRequest | null;
  /** Whether the player has moved the camera since `handledRequest`. It disables auto-framing. */
  isUserPositioned: boolean;
}

const getRetainedCameraState = defineSessionService<RetainedCameraState>(() => ({
  serialisedControls: null,
  handledRequest: null,
  isUserPositioned: false,
}));

interface CameraRigProps {
  readonly controls: CameraControls;
  readonly prefersReducedMotion: boolean;
}

/** Keeps the requested framing in the area that panels leave, until the player moves the camera. */
function useAutoFraming({ controls, prefersReducedMotion }: CameraRigProps): void {
  const { store } = useSession();
  const retainedState = useService(getRetainedCameraState);
  const { width, height } = useThree((state) => state.size);
  const insets = useSessionState((state) => state.viewportInsets);
  const request = useSessionState((state) => state.cameraRequest);
  const islandSize = useSessionState((state) => state.layout.size);

  useLayoutEffect(() => {
    const camera = controls.camera as PerspectiveCamera;
    applyViewportInsets(camera, insets, width, height);
    const islandFraming = getIslandFraming(islandSize);
    controls.maxDistance = 2 * computeFitDistance(islandFraming, insets, camera.aspect);
    controls.setBoundary(
      new Box3(new Vector3(-2, -islandSize, -2), new Vector3(islandSize + 1, 5, islandSize + 1)),
    );

    const isNewRequest = request !== retainedState.handledRequest;
    if (retainedState.isUserPositioned && !isNewRequest) return;
    const { garden, sceneStatus } = store.getState();
    const isAnimated =
      isNewRequest &&
      retainedState.handledRequest !== null &&
      !prefersReducedMotion &&
      sceneStatus === "ready";
    retainedState.handledRequest = request;
    retainedState.isUserPositioned = false;
    const framing = getRequestedFraming(garden, request);
    controls.normalizeRotations();
    controls.moveTo(framing.centre.x, framing.centre.y, framing.centre.z, isAnimated);
    controls.dollyTo(computeFitDistance(framing, insets, camera.aspect), isAnimated);
    if (request?.type !== "focus") {
      controls.rotateTo(FRONT_AZIMUTH_RADIANS, Math.PI / 2 - DEFAULT_ELEVATION_RADIANS, isAnimated);
    }
  }, [
    store,
    retainedState,
    controls,
    width,
    height,
    insets,
    request,
    islandSize,
    prefersReducedMotion,
  ]);
}

/** Connects `controls` to the pointer, the wheel and the keyboard. */
function useCameraInput({ controls, prefersReducedMotion }: CameraRigProps): void {
  const session = useSession();
  const retainedState = useService(getRetainedCameraState);
  const canvas = useThree((state) => state.gl.domElement);
  const invalidate = useThree((state) => state.invalidate);
  const isDragReserved = useSessionState(({ tool }) => TOOL_TABLE[tool].capturesDrag);

  useLayoutEffect(() => assignPointerActions(controls, isDragReserved), [controls, isDragReserved]);

  useEffect(() => {
    const requestFrame = (): void => invalidate();
    const handleControl = (): void => {
      if (isCameraDragActive(controls)) retainedState.isUserPositioned = true;
    };
    controls.connect(canvas);
    for (const type of REDRAW_EVENT_TYPES) controls.addEventListener(type, requestFrame);
    controls.addEventListener("control", handleControl);
    return () => {
      controls.removeAllEventListeners();
      controls.disconnect();
    };
  }, [controls, canvas, invalidate, retainedState]);

  useEffect(() => {
    const abortController = new AbortController();
    const onCameraMoved = (): void => {
      retainedState.isUserPositioned = true;
      invalidate();
    };
    const { signal } = abortController;
    const options = { canvas, controls, isSmooth: !prefersReducedMotion, onCameraMoved, signal };
    controls.draggingSmoothTime = prefersReducedMotion ? 0 : DRAG_SMOOTH_SECONDS;
    listenForCameraKeys(session, options);
    listenForWheelZoom(session, options);
    return () => abortController.abort();
  }, [session, controls, canvas, prefersReducedMotion, invalidate, retainedState]);
}

/** Drives the camera through `controls`, from the session's camera requests and from user input. */
export function CameraRig(props: CameraRigProps): null {
  const { controls } = props;
  const retainedState = useService(getRetainedCameraState);

  useLayoutEffect(() => {
    if (retainedState.serialisedControls) controls.fromJSON(retainedState.serialisedControls);
    return () => {
      retainedState.serialisedControls = controls.toJSON();
    };
  }, [controls, retainedState]);
  useAutoFraming(props);
  useCameraInput(props);
  useFrame((_state, deltaSeconds) => controls.update(deltaSeconds), CONTROLS_FRAME_PRIORITY);
  return null;
}
