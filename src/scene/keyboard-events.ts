/** Returns whether `event` was sent to `canvas`, or to the body because nothing has the focus. */
export function isSceneKeyEvent({ target }: KeyboardEvent, canvas: HTMLCanvasElement): boolean {
  return target === canvas || target === document.body;
}

/**
 * Calls `handleKey` for each key press, in the capture phase. If it returns true, the event is
 * consumed: it has no default action and does not reach the page's shortcuts.
 */
export function interceptKeyDown(
  handleKey: (event: KeyboardEvent) => boolean,
  signal: AbortSignal,
): void {
  const handleKeyDown = (event: KeyboardEvent): void => {
    if (event.defaultPrevented || !handleKey(event)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  window.addEventListener("keydown", handleKeyDown, { capture: true, signal });
}
