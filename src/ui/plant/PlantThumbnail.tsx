import { type ReactNode, useEffect, useRef } from "react";
import { useService } from "../../app/hooks.ts";
import { ThumbnailFrame, type ThumbnailProps } from "./ThumbnailFrame.tsx";
import { getThumbnailService } from "./thumbnail-service.ts";
import { useVisibleCanvasSize } from "./useVisibleCanvasSize.ts";

/** A static image of a plant, rendered when it enters the viewport. */
export function PlantThumbnail(props: ThumbnailProps): ReactNode {
  const { plant, framing = "plant" } = props;
  const thumbnailService = useService(getThumbnailService);
  const canvasRef = useRef<HTMLCanvasElement>(null);
  const canvasSize = useVisibleCanvasSize(canvasRef);
  useEffect(() => {
    if (!canvasRef.current || !canvasSize) return;
    return thumbnailService.enqueueThumbnail(canvasRef.current, plant, { framing });
  }, [thumbnailService, plant, framing, canvasSize]);
  return (
    <ThumbnailFrame {...props}>
      <canvas ref={canvasRef} />
    </ThumbnailFrame>
  );
}
