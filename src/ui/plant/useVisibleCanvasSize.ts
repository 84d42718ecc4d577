import { type RefObject, useEffect, useState } from "react";

const MAX_PIXEL_RATIO = 2;

interface CanvasSize {
  readonly width: number;
  readonly height: number;
}

/**
 * Matches the canvas's drawing buffer to its CSS size while it intersects the viewport.
 *
 * @returns The buffer size in pixels, or null while the canvas is outside the viewport.
 */
export function useVisibleCanvasSize(
  canvasRef: RefObject<HTMLCanvasElement | null>,
): CanvasSize | null {
  const [size, setSize] = useState<CanvasSize | null>(null);
  useEffect(() => {
    const canvas = canvasRef.current;
    if (!canvas) return;
    const resizeObserver = new ResizeObserver(([{ contentRect }]) => {
      const pixelRatio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
      const width = Math.round(contentRect.width * pixelRatio);
      const height = Math.round(contentRect.height * pixelRatio);
      if (width === 0) return;
      // Assigning a dimension clears the canvas, even if the value is unchanged.
      if (width !== canvas.width || height !== canvas.height) {
        Object.assign(canvas, { width, height });
      }
      setSize({ width, height });
    });
    const intersectionObserver = new IntersectionObserver((entries) => {
      if (entries.at(-1)?.isIntersecting) return resizeObserver.observe(canvas);
      resizeObserver.disconnect();
      setSize(null);
    });
    intersectionObserver.observe(canvas);
    return () => {
      intersectionObserver.disconnect();
      resizeObserver.disconnect();
    };
  }, [canvasRef]);
  return size;
}
