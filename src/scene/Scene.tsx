import type { RootState } from "@react-three/fiber";
import { type ReactNode, useEffect, useState } from "react";
import { SessionContext, usePreference, useService, useSession } from "../app/hooks.ts";
import { useReducedMotion } from "../app/media-queries.ts";
import { defineSessionService } from "../app/service.ts";
import { detectWebGlSupport } from "../render/webgl-support.ts";
import { FIELD_OF_VIEW_DEGREES } from "./camera/framing.ts";
import { FiberCanvas } from "./FiberCanvas.tsx";
import { QualityController, type QualityLevel, RENDER_SETTINGS } from "./quality.ts";
import { SceneContent } from "./SceneContent.tsx";

/** If a lost WebGL context is not restored within this time, the canvas is recreated. */
const CONTEXT_RESTORE_TIMEOUT_MS = 1500;

const getWebGlSupport = defineSessionService(detectWebGlSupport);

/** The 3D view of the garden. It fills its parent, and shares only the session with the UI. */
export function Scene(): ReactNode {
  const session = useSession();
  const webGlSupport = useService(getWebGlSupport);
  const isSoftwareRenderer = webGlSupport === "software";
  const qualitySetting = usePreference("quality");
  const prefersReducedMotion = useReducedMotion();
  const [qualityController] = useState(() => new QualityController());
  const [autoLevel, setAutoLevel] = useState<QualityLevel>(isSoftwareRenderer ? "low" : "high");
  const [contextGeneration, setContextGeneration] = useState(0);

  useEffect(() => {
    if (webGlSupport === "none") session.store.setState({ sceneStatus: "unsupported" });
  }, [session, webGlSupport]);
  useEffect(
    // After a failure the error boundary unmounts the scene, which then will not be restored.
    () => () => session.store.setState({ sceneStatus: "failed" }),
    [session],
  );
  if (webGlSupport === "none") return null;

  const listenForContextLoss = ({ gl: { domElement: canvas }, invalidate }: RootState): void => {
    canvas.addEventListener("webglcontextlost", () => {
      // The context of a replaced canvas is released deliberately.
      if (!canvas.isConnected) return;
      session.store.setState({ sceneStatus: "lost" });
      const recreateCanvas = (): void => setContextGeneration((generation) => generation + 1);
      const timer = setTimeout(recreateCanvas, CONTEXT_RESTORE_TIMEOUT_MS);
      const handleRestore = (): void => {
        clearTimeout(timer);
        invalidate();
      };
      canvas.addEventListener("webglcontextrestored", handleRestore, { once: true });
    });
  };
  const handleFrameMeasured = (frameSeconds: number): void => {
    if (qualitySetting !== "auto") return;
    setAutoLevel(qualityController.recordFrame(autoLevel, frameSeconds));
  };

  const settings = RENDER_SETTINGS[qualitySetting === "auto" ? autoLevel : qualitySetting];
  return (
    <FiberCanvas
      // Antialiasing cannot be changed on an existing context.
      key={`${contextGeneration} ${settings.antialias}`}
      flat
      frameloop="demand"
      shadows="percentage"
      dpr={[1, settings.maxPixelRatio]}
      gl={{ antialias: settings.antialias, alpha: false }}
      camera={{ fov: FIELD_OF_VIEW_DEGREES }}
      onCreated={listenForContextLoss}
    >
      <SessionContext value={session}>
        <SceneContent
          settings={settings}
          prefersReducedMotion={prefersReducedMotion}
          isSoftwareRenderer={isSoftwareRenderer}
          onFrameMeasured={handleFrameMeasured}
        />
      </SessionContext>
    </FiberCanvas>
  );
}
