import { dispatchCommand } from "../../app/commands.ts";
import { ARROW_KEY_RADIO_SELECTOR } from "../../app/key-bindings.ts";
import type { Session } from "../../app/session.ts";

/** Starting the bees also resumes time, because otherwise nothing would visibly happen. */
export function toggleBees(session: Session): void {
  const enabled = !session.store.getState().settings.areBeesRunning;
  const result = dispatchCommand(session, { type: "setBeesRunning", enabled });
  if (result && enabled) session.store.setState({ isPaused: false });
}

export function togglePause({ store }: Session): void {
  store.setState(({ isPaused }) => ({ isPaused: !isPaused }));
}

/** Takes the focus off the toolbar's radio buttons, so that the arrow keys steer the bee. */
export function blurToolRadio(): void {
  document.querySelector<HTMLElement>(`${ARROW_KEY_RADIO_SELECTOR}:focus`)?.blur();
}
