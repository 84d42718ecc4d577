import type { GardenCommand } from "../core/simulation/command.ts";
import type { CommandResult } from "../core/simulation/execute-command.ts";
import { dispatchCommand } from "./commands.ts";
import { useSession, useSessionState } from "./hooks.ts";

/**
 * Returns a `dispatchCommand` that is bound to the rendered garden, and does nothing once another
 * is active. A field needs it, because a field also commits when it is unmounted.
 */
export function useGardenDispatch(): (command: GardenCommand) => CommandResult | null {
  const session = useSession();
  const garden = useSessionState((state) => state.garden);
  return (command) =>
    session.store.getState().garden === garden ? dispatchCommand(session, command) : null;
}
