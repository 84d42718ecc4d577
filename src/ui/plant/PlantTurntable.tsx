import { type ReactNode, useEffect, useRef, useState } from "react";
import { useService } from "../../app/hooks.ts";
import { useReducedMotion } from "../../app/media-queries.ts";
import { ThumbnailFrame, type ThumbnailProps } from "./ThumbnailFrame.tsx";
import { getThumbnailService } from "./thumbnail-service.ts";
import { useVisibleCanvasSize } from "./useVisibleCanvasSize.ts";

const AUTO_ROTATION_RADIANS_PER_MS = 0.0004;
const DRAG_RADIANS_PER_PX = 0.012;
const MAX_TIME_STEP_MS = 300;
/** The minimum ratio of frame interval to render time, so that a slow machine stays responsive. */
const MIN_INTERVAL_TO_RENDER_TIME_RATIO = 6;

interface RenderedFrame {
  readonly rotationRadians: number;
  readonly timestampMs: number;
  readonly renderTimeMs: number;
}

/** A view of a plant that rotates automatically until the first drag, and then only by dragging. */
export function PlantTurntable(props: ThumbnailProps): ReactNode {
  const { plant, framing = "plant", className = "" } = props;
  const thumbnailService = useService(getThumbnailService);
  const canvasRef = useRef<HTMLCanvasElement>(null);
  const canvasSize = useVisibleCanvasSize(canvasRef);
  const rotationRadiansRef = useRef(0);
  const [hasBeenDragged, setHasBeenDragged] = useState(false);
  const isAutoRotating = !useReducedMotion() && !hasBeenDragged;
  useEffect(() => {
    const canvas = canvasRef.current;
    if (!canvas || !canvasSize) return;
    let lastFrame: RenderedFrame | undefined;
    let requestId = requestAnimationFrame(function renderFrame(timestampMs: number): void {
      requestId = requestAnimationFrame(renderFrame);
      if (lastFrame && isAutoRotating) {
        const elapsedMs = timestampMs - lastFrame.timestampMs;
        if (elapsedMs < MIN_INTERVAL_TO_RENDER_TIME_RATIO * lastFrame.renderTimeMs) return;
        rotationRadiansRef.current +=
          AUTO_ROTATION_RADIANS_PER_MS * Math.min(elapsedMs, MAX_TIME_STEP_MS);
      }
      const rotationRadians = rotationRadiansRef.current;
      if (rotationRadians === lastFrame?.rotationRadians) return;
      const startMs = performance.now();
      thumbnailService.drawThumbnail(canvas, plant, { framing, rotationRadians });
      lastFrame = { rotationRadians, timestampMs, renderTimeMs: performance.now() - startMs };
    });
    return () => cancelAnimationFrame(requestId);
  }, [thumbnailService, plant, framing, canvasSize, isAutoRotating]);
  return (
    <ThumbnailFrame {...props} className={`turntable ${className}`}>
      <canvas
        ref={canvasRef}
        onPointerDown={({ currentTarget, pointerId }) => {
          currentTarget.setPointerCapture(pointerId);
          setHasBeenDragged(true);
        }}
        onPointerMove={({ buttons, movementX }) => {
          if (buttons) rotationRadiansRef.current += DRAG_RADIANS_PER_PX * movementX;
        }}
      />
    </ThumbnailFrame>
  );
}
