import { useCallback, useMemo, useSyncExternalStore } from "react";

/** The widths at which the style sheets turn the side panel into a bottom sheet. */
const PHONE_MEDIA_QUERY = "(max-width: 820px)";
const REDUCED_MOTION_QUERY = "(prefers-reduced-motion: reduce)";

function useMediaQuery(query: string): boolean {
  const queryList = useMemo(() => matchMedia(query), [query]);
  const subscribe = useCallback(
    (listener: () => void) => {
      queryList.addEventListener("change", listener);
      return () => queryList.removeEventListener("change", listener);
    },
    [queryList],
  );
  return useSyncExternalStore(subscribe, () => queryList.matches);
}

export function useIsPhone(): boolean {
  return useMediaQuery(PHONE_MEDIA_QUERY);
}

export function useReducedMotion(): boolean {
  return useMediaQuery(REDUCED_MOTION_QUERY);
}
