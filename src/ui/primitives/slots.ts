import { createContext, type ReactNode } from "react";

/** Content that depends on application state, which primitives cannot import. */
export interface UiPrimitiveContentSlots {
  /** Rendered in every `Dialog`, because a modal dialog makes the page's notifications inert. */
  readonly dialogNotifications?: ReactNode;
  /** Additional buttons for the fallback of every `ErrorBoundary`. */
  readonly errorActions?: ReactNode;
}

export const PrimitiveSlotsContext = createContext<UiPrimitiveContentSlots>({});
