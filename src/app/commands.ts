import { InputError } from "../core/plant/errors.ts";
import { applyChange } from "../core/simulation/change.ts";
import type { GardenCommand } from "../core/simulation/command.ts";
import {
  type CommandResult,
  describeDisplacedPlants,
  executeCommand,
  getControlledBee,
} from "../core/simulation/execute-command.ts";
import { drainEvents, type Garden } from "../core/simulation/garden.ts";
import { showNotification } from "./notifications.ts";
import { publishGardenEvents } from "./publish-events.ts";
import type { SessionCore } from "./session-core.ts";
import { deriveGardenState, INITIAL_INTERACTION_STATE, type ToolName } from "./state.ts";
import type { HistoryDirection } from "./undo-history.ts";

/** Returns whether the active garden accepts commands. If not, a notification gives the reason. */
function checkGardenWritable(session: SessionCore): boolean {
  const { isReady, isReadOnly } = session.store.getState();
  if (isReady && !isReadOnly) return true;
  const reason = isReady
    ? "This garden is open in another tab. Take over to play here."
    : "The garden is still opening.";
  showNotification(session, reason, "error");
  return false;
}

/**
 * Executes `command` on the active garden and records its inverse for Undo.
 *
 * @param mergeKey Consecutive commands with the same key, as from a slider, are undone together.
 * @returns The result, or null if the command was refused. A notification then gives the reason.
 */
export function dispatchCommand(
  session: SessionCore,
  command: GardenCommand,
  mergeKey?: string,
): CommandResult | null {
  if (!checkGardenWritable(session)) return null;
  const { store, history } = session;
  try {
    const result = executeCommand(store.getState().garden, command);
    if (result.inverse) {
      history.recordChange(result.label, result.inverse, mergeKey);
      store.setState(history.getLabels());
    }
    publishGardenEvents(session);
    if (result.warning) showNotification(session, result.warning);
    if (
      store.getState().isPaused &&
      (command.type === "drawStroke" || command.type === "sendBee")
    ) {
      showNotification(session, "Time is paused. This will happen when you resume it.");
    }
    return result;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    showNotification(session, error.message, "error");
    return null;
  }
}

function applyUndoOrRedo(session: SessionCore, direction: HistoryDirection): void {
  const { store, history } = session;
  const label = history.getNextLabel(direction);
  if (label === null || !checkGardenWritable(session)) return;
  const { garden } = store.getState();
  const sentences = new Set<string | null | undefined>();
  sentences.add(`${direction === "undo" ? "Undone" : "Redone"}: ${label}.`);
  history.applyStep(direction, (change) => {
    const result = applyChange(garden, change);
    sentences.add(describeDisplacedPlants(garden, result));
    return result.inverse;
  });
  store.setState(history.getLabels());
  publishGardenEvents(session);
  showNotification(session, [...sentences].filter(Boolean).join(" "));
}

export function undoCommand(session: SessionCore): void {
  applyUndoOrRedo(session, "undo");
}

export function redoCommand(session: SessionCore): void {
  applyUndoOrRedo(session, "redo");
}

/** Activates `tool`. The `fly` tool takes control of the first bee, and any other releases it. */
export function setTool(session: SessionCore, tool: ToolName): void {
  const isFlying = getControlledBee(session.store.getState().garden) !== null;
  const shouldFly = tool === "fly";
  if (
    isFlying !== shouldFly &&
    !dispatchCommand(session, { type: "setBeeControl", enabled: shouldFly })
  )
    return;
  session.store.setState({ tool });
}

/** Makes `garden` the active garden without saving it. To save it too, use `gardens.addGarden`. */
export function replaceGarden({ store, history, events }: SessionCore, garden: Garden): void {
  drainEvents(garden);
  executeCommand(garden, { type: "setBeeControl", enabled: false });
  history.clear();
  store.setState(({ revision }) => ({
    ...deriveGardenState(garden),
    ...INITIAL_INTERACTION_STATE,
    isReady: true,
    revision: revision + 1,
    cameraRequest: { type: "reset" },
  }));
  events.emit({ type: "gardenReplaced", garden });
}
