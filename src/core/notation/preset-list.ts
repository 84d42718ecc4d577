// Reads the names of presets, alone or among prose.
import { quoteText } from "../plant/errors.ts";
import type { NamedPlant, Plant } from "../plant/plant.ts";
import { PRESETS } from "../plant/presets.ts";
import { parseBrackets } from "./brackets.ts";
import { ParseError } from "./errors.ts";
import { isMailHeader, sanitiseName } from "./names.ts";
import { readPlant } from "./parse.ts";
import { suggestSpelling } from "./values.ts";

type PresetName = keyof typeof PRESETS;

const PRESET_NAMES = Object.keys(PRESETS) as PresetName[];
const PRESET_PLANTS = new Map<PresetName, Plant>();
/** An optional label, then letters and separators only. The bound keeps matching linear. */
const PRESET_LIST_LINE_PATTERN = /^(?:(?<label>.{0,300})[:\t])?(?<list>[^:\t]*)$/;

function toPresetName(text: string): PresetName | undefined {
  const name = text.replace(/[\s"'`“”‘’.-]/g, "").toLowerCase();
  return Object.hasOwn(PRESETS, name) ? (name as PresetName) : undefined;
}

/** Returns the preset named `text`, ignoring letter case, spaces and quotes. */
export function readPreset(text: string): NamedPlant | undefined {
  const name = toPresetName(text);
  if (!name) return undefined;
  const plant = PRESET_PLANTS.get(name) ?? readPlant(parseBrackets(PRESETS[name], 0));
  PRESET_PLANTS.set(name, plant);
  return { plant, name };
}

/** Matches "3 roses" and "rose x3". */
function isPresetNameWithQuantity(item: string): boolean {
  const name = item.replace(/^\d+ ?[x×]? | ?[x×] ?\d+$/i, "");
  return name !== item && [name, name.replace(/s$/i, "")].some(toPresetName);
}

/** Splits at commas, semicolons and "and", and at spaces where every word is a preset. */
function splitPresetNameList(list: string): string[] {
  return list.split(/[,;&]| and /).flatMap((item) => {
    const words = item.match(/\S+/g) ?? [];
    return words.every(toPresetName) ? words : item.trim();
  });
}

/**
 * Returns the presets in a `line` such as `rose, tulip` or `Mum: tulip`, and none for prose.
 *
 * @param isInList Whether the previous line is a preset, so that a single word is not prose.
 * @throws ParseError at `lineOffset` if the line is evidently meant as presets, but has another word.
 */
export function readPresetLine(line: string, lineOffset: number, isInList: boolean): NamedPlant[] {
  const { label, list = "" } = PRESET_LIST_LINE_PATTERN.exec(line.trimEnd())?.groups ?? {};
  if (label && isMailHeader(label)) return [];
  const items = splitPresetNameList(sanitiseName(list) ?? "");
  const presets = items.flatMap((item) => readPreset(item) ?? []);
  const unknownItem = items.find((item) => !toPresetName(item));
  if (unknownItem === undefined) {
    const name = presets.length === 1 && label && sanitiseName(label);
    return name ? [{ plant: presets[0].plant, name }] : presets;
  }
  if (items.some(isPresetNameWithQuantity)) {
    const reason = `Found a count in ${quoteText(list.trim())}: expected a preset's name for each plant.`;
    throw new ParseError(lineOffset, reason);
  }
  const isOnlyWords = items.every((item) => /^\p{L}+$/u.test(item));
  const hint = isOnlyWords ? suggestSpelling(unknownItem.toLowerCase(), PRESET_NAMES) : "";
  const isMisspelt = hint !== "" && (Boolean(label) || isInList || presets.length > 0);
  const isListItem =
    isOnlyWords &&
    (2 * presets.length > items.length || (isInList && !label && !/[,;]\s*$/.test(line)));
  if (!isMisspelt && !isListItem) return [];
  throw new ParseError(
    lineOffset + line.lastIndexOf(unknownItem),
    `Found ${quoteText(unknownItem)}: expected a plant string or the name of a preset.${hint}`,
  );
}
