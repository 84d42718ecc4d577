/** The limits of a double click, for the events that have no click count of their own. */
const MAX_DOUBLE_CLICK_INTERVAL_MS = 400;
const MAX_DOUBLE_CLICK_DISTANCE_PX = 16;

const DOUBLE_CLICK_GUARD_EVENT_TYPES = ["pointerdown", "pointerup", "mousedown", "click"] as const;

function findButton({ target }: Event): Element | null {
  return target instanceof Element ? target.closest("button") : null;
}

function cancelEvent(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Makes a double click on any button act once. The second click is cancelled wherever it lands, so
 * it also misses whatever has replaced the button. A held Enter key acts once too. A button with
 * `data-repeatable` receives every click.
 */
export function guardAgainstDoubleClicks(signal: AbortSignal): void {
  let lastClick: { readonly event: MouseEvent; readonly button: Element } | null = null;
  let isQuickPress = false;
  let isTouch = false;

  const handlePointerDown = (event: PointerEvent): void => {
    const previous = lastClick?.event;
    isTouch = event.pointerType === "touch";
    isQuickPress =
      previous !== undefined &&
      event.timeStamp - previous.timeStamp < MAX_DOUBLE_CLICK_INTERVAL_MS &&
      Math.hypot(event.clientX - previous.clientX, event.clientY - previous.clientY) <
        MAX_DOUBLE_CLICK_DISTANCE_PX;
  };

  const handleGuardedEvent = (event: MouseEvent): void => {
    const isPointerEvent = event.type.startsWith("pointer");
    // A click from the keyboard or from a script has a `detail` of 0.
    if (!isPointerEvent && event.detail === 0) return;
    const button = findButton(event);
    // Pointer events have no click count, and Safari counts every tap as the first.
    const isRepeat = isPointerEvent ? isQuickPress : event.detail > 1 || (isTouch && isQuickPress);
    const canRepeat = button === lastClick?.button && button.hasAttribute("data-repeatable");
    if (!lastClick || !isRepeat || canRepeat) {
      if (event.type === "click") lastClick = button && { event, button };
    } else if (isPointerEvent) event.stopImmediatePropagation();
    else cancelEvent(event);
  };

  const handleKeyDown = (event: KeyboardEvent): void => {
    const isHeldEnter = event.repeat && event.key === "Enter";
    if (isHeldEnter && findButton(event)?.hasAttribute("data-repeatable") === false) {
      cancelEvent(event);
    }
  };

  const options = { capture: true, signal };
  addEventListener("pointerdown", handlePointerDown, options);
  for (const type of DOUBLE_CLICK_GUARD_EVENT_TYPES)
    addEventListener(type, handleGuardedEvent, options);
  addEventListener("keydown", handleKeyDown, options);
}
