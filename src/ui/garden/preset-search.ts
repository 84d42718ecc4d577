import { parsePlant } from "../../core/notation/read.ts";
import type { NamedPlant } from "../../core/plant/plant.ts";
import { PRESETS } from "../../core/plant/presets.ts";
import { getPhenotypeSearchTerms, splitSearchWords } from "../../core/simulation/search.ts";

const PRESET_PLANTS: readonly Required<NamedPlant>[] = Object.keys(PRESETS)
  .sort()
  .map((name) => ({ name, plant: parsePlant(PRESETS[name as keyof typeof PRESETS]) }));

/** Lists, by name, the presets for which each word is part of the name or begins a phenotype term. */
export function searchPresets(queryText: string): Required<NamedPlant>[] {
  const words = splitSearchWords(queryText);
  return PRESET_PLANTS.filter((preset) =>
    words.every(
      (word) =>
        preset.name.includes(word) ||
        getPhenotypeSearchTerms(preset).some((term) => term.startsWith(word)),
    ),
  );
}
