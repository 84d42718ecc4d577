import type { Session } from "./session.ts";

/** Raises the bottom sheet by one step. */
export function raisePanel({ store }: Session): void {
  store.setState(({ panelHeight }) => ({
    panelHeight: panelHeight === "closed" ? "half" : "full",
  }));
}

/** Lowers the bottom sheet by one step. */
export function lowerPanel({ store }: Session): void {
  store.setState(({ panelHeight }) => ({
    panelHeight: panelHeight === "full" ? "half" : "closed",
  }));
}

export function collapsePanel({ store }: Session): void {
  store.setState({ panelHeight: "closed" });
}
