import { PlantStringError } from "../../notation/errors.ts";
import { readPresetLine } from "../../notation/preset-list.ts";
import { formatPlantLabel, scanPlants } from "../../notation/scan.ts";
import { quoteText } from "../../plant/errors.ts";
import type { NamedPlant } from "../../plant/plant.ts";
import { readPlantPayload } from "../link.ts";

const LIST_READERS = { readLink: readPlantPayload, readPresetLine };

/** Collects the plants from the parts of one text, and reports errors at positions in all of it. */
export class ParsedPlantCollector {
  readonly plants: NamedPlant[] = [];
  readonly #text: string;
  /** Fields arrive in the order of the text, so the search for the next one starts here. */
  #searchOffset = 0;

  constructor(text: string) {
    this.#text = text;
  }

  /** Reads the plants, if any, in the prose from `start` to `end`. */
  readPlantsInProse(start: number, end: number): void {
    this.#collectPlants(this.#text.slice(start, end), () => start);
    this.#searchOffset = end;
  }

  /** Reads a table cell or a JSON string. Unless `isOptional`, it must hold a plant. */
  readPlantsInField(
    field: string,
    typedName: string | undefined,
    { isOptional = false } = {},
  ): void {
    const name = typedName?.trim().normalize("NFC");
    const previousCount = this.plants.length;
    const findOffset = (): number => {
      const offset = this.#text.indexOf(field, this.#searchOffset);
      return offset < 0 || field === "" ? this.#searchOffset : offset;
    };
    this.#collectPlants(field, findOffset, name);
    if (this.plants.length > previousCount || isOptional) return;
    const actual = field.trim() ? quoteText(field) : "missing";
    const reason = `The plant is ${actual}: expected a plant string, a link or the name of a preset.`;
    const label = formatPlantLabel(previousCount, name);
    throw new PlantStringError(this.#text, findOffset(), reason, label);
  }

  /** Says that the fields that follow start at or after `offset`. */
  advanceTo(offset: number): void {
    this.#searchOffset = offset;
  }

  #collectPlants(part: string, findOffset: () => number, partName?: string): void {
    const firstPlantIndex = this.plants.length;
    try {
      const scanned = scanPlants(part, { listReaders: LIST_READERS, firstPlantIndex });
      for (const { plant, name: ownName } of scanned) {
        const name = partName || ownName;
        this.plants.push(name ? { plant, name } : { plant });
      }
    } catch (error) {
      if (!(error instanceof PlantStringError)) throw error;
      const label = partName ? formatPlantLabel(firstPlantIndex, partName) : error.plantLabel;
      throw new PlantStringError(this.#text, findOffset() + error.offset, error.reason, label);
    }
  }
}
