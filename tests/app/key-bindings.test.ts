import { expect, test } from "vitest";
import {
  formatShortcutTooltip,
  isKeyBindingMatch,
  KEY_BINDINGS,
  type KeyAction,
} from "../../src/app/key-bindings.ts";

function findMatchingActions(key: string, code: string, modifiers: string[]): KeyAction[] {
  const event = { key, code, getModifierState: (name: string) => modifiers.includes(name) };
  const actions = Object.keys(KEY_BINDINGS) as KeyAction[];
  return actions.filter((action) => isKeyBindingMatch(event, action));
}

test.each([
  ["US", "z", "KeyZ", ["Control"], ["undo"]],
  ["US", "z", "KeyZ", ["Meta"], ["undo"]],
  ["US", "Z", "KeyZ", ["Meta", "Shift"], ["redo"]],
  ["US", "y", "KeyY", ["Control"], ["redo"]],
  ["US", "z", "KeyZ", [], []],
  ["US", "b", "KeyB", [], ["toggleBees"]],
  ["US", "p", "KeyP", ["Control"], []],
  ["US", "b", "KeyB", ["Alt"], []],
  ["US", "[", "BracketLeft", ["Control"], []],
  ["US", "?", "Slash", ["Shift"], ["openHelp"]],
  ["US", "+", "Equal", ["Shift"], ["zoomIn"]],
  ["US", "=", "Equal", ["Control"], []],
  ["US", " ", "Space", [], ["visitFlower"]],
  ["US", "ArrowLeft", "ArrowLeft", [], ["rotateCamera", "steerBee"]],
  ["US", "ArrowLeft", "ArrowLeft", ["Shift"], ["steerBee", "panCamera"]],
  ["Russian", "я", "KeyZ", ["Control"], ["undo"]],
  ["Russian", "Я", "KeyZ", ["Control", "Shift"], ["redo"]],
  ["Russian", "и", "KeyB", [], ["toggleBees"]],
  ["Russian", "ъ", "BracketRight", [], ["selectNextPlant"]],
  ["Russian", "ц", "KeyW", [], ["steerBee"]],
  ["Greek", "ζ", "KeyZ", ["Control"], ["undo"]],
  ["Thai", "ฝ", "Slash", [], ["focusSearch"]],
  ["QWERTZ", "z", "KeyY", ["Control"], ["undo"]],
  ["QWERTZ", "y", "KeyZ", ["Control"], ["redo"]],
  ["QWERTZ", "ü", "BracketLeft", [], []],
  ["QWERTZ", "[", "Digit8", ["Control", "Alt"], ["selectPreviousPlant"]],
  ["QWERTZ", "]", "Digit9", ["AltGraph"], ["selectNextPlant"]],
  ["AZERTY", "2", "Digit2", ["Shift"], ["windTool"]],
  ["AZERTY", "z", "KeyW", [], ["steerBee"]],
])("%s layout: key %j at %s with %j triggers %j", (_layout, key, code, modifiers, expected) => {
  expect(findMatchingActions(key, code, modifiers)).toEqual(expected);
});

test("an autofill event with no key triggers nothing", () => {
  expect(findMatchingActions(undefined, undefined, [])).toEqual([]);
});

test("a tooltip ends with the keys of its action", () => {
  expect(formatShortcutTooltip("Move plants", "moveTool")).toBe("Move plants (5)");
});
