import { matchKeybindingPress, parseKeybinding } from "tinykeys";

export interface KeyBinding {
  /** Where the binding applies: anywhere on the page, or while the scene has the focus. */
  readonly scope: "page" | "scene";
  /** Alternatives in tinykeys syntax. A modifier in brackets is optional. */
  readonly patterns: readonly string[];
  /** The keys as tooltips and Help show them. */
  readonly keyLabels: readonly string[];
  /** The text in Help. Bindings with the same description share a row. */
  readonly description: string;
  /** True if the `letterShortcuts` preference can disable the binding. */
  readonly isOptional?: boolean;
}

/** The screen direction of each steering key, by `KeyboardEvent.code`. */
export const KEY_DIRECTIONS: Readonly<Record<string, readonly [right: number, down: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  KeyA: [-1, 0],
  KeyD: [1, 0],
  KeyW: [0, -1],
  KeyS: [0, 1],
};

const ARROW_KEYS = ["ArrowLeft", "ArrowUp", "ArrowDown", "ArrowRight"];
const TOOL_KEYS_HELP_TEXT = "Look, Wind, Fly, Paint, Move";
const SELECTION_KEYS_HELP_TEXT = "Previous or next plant";
const ROW_NAVIGATION_KEYS_HELP_TEXT = "Next row of a list";
const ARROW_KEYS_HELP_TEXT = "Turn the island, or steer the bee";
const ZOOM_KEYS_HELP_TEXT = "Zoom, or show it all";

function createPageKeyBinding(
  patterns: string[],
  keyLabel: string,
  description: string,
): KeyBinding {
  return { scope: "page", patterns, keyLabels: [keyLabel], description };
}

/**
 * Binds `character` whichever modifiers the layout needs to type it: Shift for digits on AZERTY,
 * and for symbols Option or AltGr, which Windows reports as Control with Alt.
 */
function createCharacterKeyBinding(character: string, description: string): KeyBinding {
  const patterns = /\w/.test(character)
    ? [`[Shift]+${character}`]
    : [`[Shift]+[Alt]+${character}`, `[Shift]+Control+Alt+${character}`];
  return { ...createPageKeyBinding(patterns, character, description), isOptional: true };
}

function createSceneKeyBinding(
  patterns: string[],
  keyLabels: string[],
  description: string,
): KeyBinding {
  return { scope: "scene", patterns, keyLabels, description };
}

/** Every key binding of the page and the scene, in the order that Help lists them. */
export const KEY_BINDINGS = {
  toggleBees: createCharacterKeyBinding("B", "Start or pause the bee"),
  togglePause: createCharacterKeyBinding("P", "Pause or resume time"),
  lookTool: createCharacterKeyBinding("1", TOOL_KEYS_HELP_TEXT),
  windTool: createCharacterKeyBinding("2", TOOL_KEYS_HELP_TEXT),
  flyTool: createCharacterKeyBinding("3", TOOL_KEYS_HELP_TEXT),
  paintTool: createCharacterKeyBinding("4", TOOL_KEYS_HELP_TEXT),
  moveTool: createCharacterKeyBinding("5", TOOL_KEYS_HELP_TEXT),
  selectPreviousPlant: createCharacterKeyBinding("[", SELECTION_KEYS_HELP_TEXT),
  selectNextPlant: createCharacterKeyBinding("]", SELECTION_KEYS_HELP_TEXT),
  focusSearch: createCharacterKeyBinding("/", "Search the plants"),
  focusPreviousRow: createPageKeyBinding(["[Shift]+ArrowUp"], "↑", ROW_NAVIGATION_KEYS_HELP_TEXT),
  focusNextRow: createPageKeyBinding(["[Shift]+ArrowDown"], "↓", ROW_NAVIGATION_KEYS_HELP_TEXT),
  undo: createPageKeyBinding(["Control+Z", "Meta+Z"], "Ctrl Z", "Undo"),
  redo: createPageKeyBinding(
    ["Control+[Shift]+Y", "Meta+[Shift]+Y", "Control+Shift+Z", "Meta+Shift+Z"],
    "Ctrl Y",
    "Redo",
  ),
  cancel: createPageKeyBinding(["[Shift]+Escape"], "Esc", "Close, or put the tool down"),
  openHelp: createCharacterKeyBinding("?", "This list"),

  rotateCamera: createSceneKeyBinding(ARROW_KEYS, ["←", "↑", "↓", "→"], ARROW_KEYS_HELP_TEXT),
  steerBee: createSceneKeyBinding(
    Object.keys(KEY_DIRECTIONS).map((code) => `[Shift]+${code}`),
    [],
    ARROW_KEYS_HELP_TEXT,
  ),
  panCamera: createSceneKeyBinding(
    ARROW_KEYS.map((key) => `Shift+${key}`),
    ["Shift arrows"],
    "Slide it",
  ),
  zoomIn: createSceneKeyBinding(["[Shift]++", "[Shift]+="], ["+"], ZOOM_KEYS_HELP_TEXT),
  zoomOut: createSceneKeyBinding(["[Shift]+-"], ["−"], ZOOM_KEYS_HELP_TEXT),
  resetCamera: createSceneKeyBinding(["[Shift]+0"], ["0"], ZOOM_KEYS_HELP_TEXT),
  visitFlower: createSceneKeyBinding(
    ["[Shift]+Enter", "[Shift]+Space"],
    ["Enter"],
    "Visit the flower under the bee",
  ),
} satisfies Record<string, KeyBinding>;

export type KeyAction = keyof typeof KEY_BINDINGS;

type KeyPress = Pick<KeyboardEvent, "key" | "code" | "getModifierState">;

const NON_LATIN_LETTER_PATTERN = /^(?!\p{Script=Latin})[\p{L}\p{M}]+$/u;

/** The unshifted and shifted characters of the bound symbol keys on a US layout, by `code`. */
const US_LAYOUT_SYMBOLS: Readonly<Partial<Record<string, string>>> = {
  BracketLeft: "[{",
  BracketRight: "]}",
  Slash: "/?",
  Minus: "-_",
  Equal: "=+",
};

/**
 * Returns `event.key` or, if that is a non-Latin letter, the character of the same physical key on
 * a US layout. Latin layouts must match by `key`: on QWERTZ, Z has the code `KeyY`.
 */
function getLatinKey(event: KeyPress): string {
  if (!NON_LATIN_LETTER_PATTERN.test(event.key)) return event.key;
  const symbol = US_LAYOUT_SYMBOLS[event.code]?.[event.getModifierState("Shift") ? 1 : 0];
  return symbol ?? event.code.replace(/^(Key|Digit)/, "");
}

/** Returns whether the key and modifiers of `event` trigger `action`, on any keyboard layout. */
export function isKeyBindingMatch(event: KeyPress, action: KeyAction): boolean {
  // Autofill dispatches `keydown` events that have no key.
  if (!event.key) return false;
  const latinKeyPress: KeyPress = {
    key: getLatinKey(event),
    code: event.code,
    getModifierState: (modifier) => event.getModifierState(modifier),
  };
  return KEY_BINDINGS[action].patterns.some((pattern) =>
    matchKeybindingPress(latinKeyPress as KeyboardEvent, parseKeybinding(pattern)[0]),
  );
}

/** Returns `text` followed by the keys of `action`, as in "Move plants (5)". */
export function formatShortcutTooltip(text: string, action: KeyAction): string {
  return `${text} (${KEY_BINDINGS[action].keyLabels.join(" ")})`;
}

/** Matches the radio buttons that keep their arrow keys while the Fly tool is active. */
export const ARROW_KEY_RADIO_SELECTOR = "[data-keeps-arrow-keys] [type=radio]";
const KEY_CONSUMING_ELEMENT_SELECTOR =
  "input:not([type=radio]), textarea, select, dialog, table, [role=tablist]";

/** Returns whether the focused control uses this key itself, so that it must not steer the bee. */
export function isKeyHandledByTarget({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (ARROW_KEYS.includes(key) && target.matches(ARROW_KEY_RADIO_SELECTOR)) return true;
  return target.closest(KEY_CONSUMING_ELEMENT_SELECTOR) !== null;
}
