import { useFrame, useThree } from "@react-three/fiber";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { type PerspectiveCamera, Vector3 } from "three";
import { useSession } from "../app/hooks.ts";
import type { SessionStore } from "../app/state.ts";
import { encodeCanvasAsPng } from "../render/canvas.ts";
import { CameraRig } from "./camera/CameraRig.tsx";
import { fitClipPlanes } from "./camera/framing.ts";
import { createOrbitControls } from "./camera/orbit-controls.ts";
import { GardenScene } from "./objects/garden-scene.ts";
import { createSceneTestProbe } from "./probe.ts";
import type { RenderSettings } from "./quality.ts";
import { listenForBeeKeys } from "./tools/bee-steering.ts";
import { listenForPointerInput } from "./tools/pointer-input.ts";

const CANVAS_LABEL = "The garden. Arrow keys turn the view, plus and minus zoom, and 0 resets it.";
/** A shorter mesh queue is drained before a progress bar could be read. */
const MIN_QUEUED_MESHES_FOR_PROGRESS_BAR = 300;
/** Delays between frames for a software renderer, which competes with the UI for CPU time. */
const SOFTWARE_ACTIVE_FRAME_DELAY_MS = 30;
const SOFTWARE_IDLE_FRAME_DELAY_MS = 350;

function reportMeshingProgress(store: SessionStore, pendingMeshCount: number): void {
  const { sceneProgress, garden } = store.getState();
  if (pendingMeshCount > (sceneProgress ? 0 : MIN_QUEUED_MESHES_FOR_PROGRESS_BAR)) {
    const total = garden.islandIds.length;
    const done = total - pendingMeshCount;
    store.setState({ sceneProgress: { label: "Growing the plants", done, total } });
  } else if (sceneProgress) store.setState({ sceneProgress: null });
}

interface SceneContentProps {
  readonly settings: RenderSettings;
  readonly prefersReducedMotion: boolean;
  readonly isSoftwareRenderer: boolean;
  /** Receives the duration of each frame that directly follows another and has no meshing left. */
  readonly onFrameMeasured: (frameSeconds: number) => void;
}

/** Mounts the `GardenScene` and runs the frame loop, which stops when idle under reduced motion. */
export function SceneContent(props: SceneContentProps): ReactNode {
  const { settings, prefersReducedMotion, isSoftwareRenderer, onFrameMeasured } = props;
  const session = useSession();
  const { store } = session;
  const { gl: renderer, scene, invalidate } = useThree();
  const camera = useThree((state) => state.camera) as PerspectiveCamera;
  const [gardenScene] = useState(() => new GardenScene(session));
  const [controls] = useState(() => createOrbitControls(camera));
  const isAnimatingRef = useRef(false);
  const frameTimerRef = useRef<ReturnType<typeof setTimeout>>(undefined);

  useEffect(() => gardenScene.connect(), [gardenScene]);

  useEffect(() => {
    const canvas = renderer.domElement;
    const probe = createSceneTestProbe(store, renderer, camera, gardenScene.plantRenderer);
    Object.assign(canvas, { tabIndex: 0, role: "img", ariaLabel: CANVAS_LABEL, probe });
    const captureScreenshot = (): Promise<Blob> => {
      renderer.render(scene, camera);
      return encodeCanvasAsPng(canvas);
    };
    store.setState({ captureScreenshot });
    return () => {
      // A replacement canvas may already have registered its own function.
      if (store.getState().captureScreenshot !== captureScreenshot) return;
      store.setState({ captureScreenshot: null });
    };
  }, [store, renderer, scene, camera, gardenScene]);

  useEffect(() => {
    const canvas = renderer.domElement;
    const abortController = new AbortController();
    const { signal } = abortController;
    const requestFrame = (): void => invalidate();
    const preview = gardenScene.toolPreview;
    listenForPointerInput(session, { canvas, camera, preview, requestFrame, signal });
    listenForBeeKeys(session, canvas, () => controls.azimuthAngle, signal);
    signal.addEventListener("abort", session.store.subscribe(requestFrame));
    signal.addEventListener("abort", session.events.subscribe(requestFrame));
    requestFrame();
    return () => {
      abortController.abort();
      clearTimeout(frameTimerRef.current);
    };
  }, [session, renderer, camera, controls, invalidate, gardenScene]);

  const scheduleNextFrame = (): void => {
    const { isIdle } = gardenScene;
    isAnimatingRef.current = !prefersReducedMotion || !isIdle;
    clearTimeout(frameTimerRef.current);
    if (!isAnimatingRef.current) return;
    if (isSoftwareRenderer) {
      const delayMs = isIdle ? SOFTWARE_IDLE_FRAME_DELAY_MS : SOFTWARE_ACTIVE_FRAME_DELAY_MS;
      frameTimerRef.current = setTimeout(invalidate, delayMs);
    } else invalidate();
  };

  useFrame(({ size, viewport }, elapsedSeconds) => {
    session.clock.update();
    const target = controls.getTarget(new Vector3(), false);
    fitClipPlanes(camera, target, store.getState().layout.size);
    camera.updateMatrixWorld();
    // The time during which the loop was stopped must not advance the animations.
    const deltaSeconds = isAnimatingRef.current ? elapsedSeconds : 0;
    gardenScene.update(deltaSeconds, {
      camera,
      target,
      width: size.width,
      height: size.height,
      pixelRatio: viewport.dpr,
      settings,
      prefersReducedMotion,
    });

    const { pendingMeshCount } = gardenScene.plantRenderer;
    reportMeshingProgress(store, pendingMeshCount);
    const { isReady, sceneStatus } = store.getState();
    if (isReady && sceneStatus !== "ready" && !renderer.getContext().isContextLost()) {
      store.setState({ sceneStatus: "ready" });
    }
    if (deltaSeconds > 0 && pendingMeshCount === 0) onFrameMeasured(deltaSeconds);
    scheduleNextFrame();
  });

  return (
    <>
      <CameraRig controls={controls} prefersReducedMotion={prefersReducedMotion} />
      <primitive object={gardenScene} />
    </>
  );
}
