import { flushSync } from "react-dom";
import { redoCommand, setTool, undoCommand } from "../../app/commands.ts";
import { openHelpDialog } from "../../app/dialogs.ts";
import { isKeyBindingMatch, KEY_BINDINGS, type KeyAction } from "../../app/key-bindings.ts";
import { openGardenPage } from "../../app/navigation.ts";
import { readPreference } from "../../app/preferences.ts";
import { hoverPlant, selectPlant } from "../../app/selection.ts";
import type { Session } from "../../app/session.ts";
import { TOOL_NAMES, type ToolName } from "../../app/state.ts";
import { findInsertionIndex } from "../../core/simulation/specimen-registry.ts";
import { blurToolRadio, toggleBees, togglePause } from "./actions.ts";
import { isToolPermitted } from "./tool-definitions.ts";

const TEXT_ENTRY_SELECTOR =
  "textarea, select, input:not([type=checkbox], [type=radio], [type=range])";

function activateTool(session: Session, tool: ToolName): void {
  if (!isToolPermitted(tool, session.store.getState().settings.permissions)) return;
  setTool(session, tool);
  if (tool === "fly") blurToolRadio();
}

/** Selects the next (`step` 1) or previous (`step` -1) plant on the island, wrapping at the ends. */
function selectAdjacentPlant(session: Session, step: 1 | -1): void {
  const { garden, selectedId } = session.store.getState();
  const { islandIds } = garden;
  const index = selectedId ? findInsertionIndex(islandIds, selectedId) : 0;
  // If the selection is not on the island, `index` already refers to the next plant.
  const adjacentIndex = step === 1 && islandIds[index] !== selectedId ? index : index + step;
  selectPlant(session, islandIds.at(adjacentIndex % islandIds.length) ?? null);
}

function focusSearchBox(session: Session): void {
  flushSync(() => openGardenPage(session, null));
  document.querySelector<HTMLElement>(".panel [type=search]")?.focus();
}

/** Clears the selection or, if there is none, returns to the Look tool. */
function cancelInteraction(session: Session): void {
  hoverPlant(session, null);
  if (session.store.getState().selectedId) selectPlant(session, null);
  else setTool(session, "look");
}

type Shortcut = readonly [action: KeyAction, handler: (session: Session) => void];

const SHORTCUTS: readonly Shortcut[] = [
  ["toggleBees", toggleBees],
  ["togglePause", togglePause],
  ["selectPreviousPlant", (session) => selectAdjacentPlant(session, -1)],
  ["selectNextPlant", (session) => selectAdjacentPlant(session, 1)],
  ["focusSearch", focusSearchBox],
  ["undo", undoCommand],
  ["redo", redoCommand],
  ["cancel", cancelInteraction],
  ["openHelp", openHelpDialog],
  ...TOOL_NAMES.map((tool): Shortcut => [`${tool}Tool`, (session) => activateTool(session, tool)]),
];

function handleKeyDown(session: Session, event: KeyboardEvent): void {
  const isTyping = document.activeElement?.matches(TEXT_ENTRY_SELECTOR);
  if (event.defaultPrevented || isTyping || document.querySelector("dialog[open]")) return;
  const shortcut = SHORTCUTS.find(([action]) => isKeyBindingMatch(event, action));
  if (!shortcut) return;
  const [action, runAction] = shortcut;
  if (KEY_BINDINGS[action].isOptional && !readPreference(session, "letterShortcuts")) return;
  event.preventDefault();
  runAction(session);
}

/** Handles the page-wide key bindings until `session` is disposed. */
export function listenForShortcuts(session: Session): void {
  window.addEventListener("keydown", (event) => handleKeyDown(session, event), {
    signal: session.signal,
  });
}
