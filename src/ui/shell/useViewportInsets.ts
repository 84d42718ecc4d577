import { type RefObject, useEffect } from "react";
import { useSession } from "../../app/hooks.ts";

/** A shorter area means that the bottom sheet fills the screen. The previous insets are kept. */
const MIN_VISIBLE_HEIGHT_PX = 80;

/** Publishes, as `viewportInsets`, the fractions of the window outside `visibleAreaRef`. */
export function useViewportInsets(visibleAreaRef: RefObject<HTMLElement | null>): void {
  const { store } = useSession();
  useEffect(() => {
    if (!visibleAreaRef.current) return;
    const observer = new ResizeObserver(([{ target }]) => {
      const { top, right, bottom, left, height } = target.getBoundingClientRect();
      if (height < MIN_VISIBLE_HEIGHT_PX) return;
      const viewportInsets = {
        top: top / innerHeight,
        right: 1 - right / innerWidth,
        bottom: 1 - bottom / innerHeight,
        left: left / innerWidth,
      };
      store.setState({ viewportInsets });
    });
    observer.observe(visibleAreaRef.current);
    return () => observer.disconnect();
  }, [store, visibleAreaRef]);
}
