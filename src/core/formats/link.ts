import { normaliseText } from "../notation/normalise.ts";
import { printPlant } from "../notation/print.ts";
import { parsePlant } from "../notation/read.ts";
import { LINK_FRAGMENT_REGEX_SOURCE, type LinkReader } from "../notation/scan.ts";
import { assertString } from "../plant/arguments.ts";
import { LIMITS } from "../plant/limits.ts";
import type { NamedPlant } from "../plant/plant.ts";
import { assertNamedPlant } from "../plant/validate.ts";
import { encodeLinkPayload, readLinkPayload } from "./link-codec.ts";

/** Matches the text before a plant link's payload. Some mail programs percent-encode `#` and `=`. */
export const PLANT_LINK_PREFIX_PATTERN = /(?:#|%23)plant(?:=|%3D)/i;

/** Reads the payload at `offset` of a `text` that has been through `normaliseText`. */
export function readPlantPayload(text: string, offset: number): ReturnType<LinkReader> {
  const { content, endOffset } = readLinkPayload(text, offset, LIMITS.plantBytes);
  const [plantString, ...nameLines] = content.split("\n");
  const name = nameLines.length > 0 ? nameLines.join("\n") : undefined;
  return { plant: parsePlant(plantString), name, endOffset };
}

/** Replaces the fragment of `pageUrl`, and removes its query, which would select a garden. */
export function createFragmentLink(pageUrl: string, fragment: string): string {
  return `${pageUrl.replace(/[?#].*$/s, "")}#${fragment}`;
}

/**
 * Creates a share link whose fragment holds a whole plant and its name, so opening it needs no
 * server-side storage.
 *
 * @param pageUrl - The URL of a Windflower page. Its query and fragment are removed.
 * @param namedPlant - The `plant` to share, and optionally its `name`.
 * @returns `pageUrl`, then `#plant=`, then a payload of letters, digits, `-` and `_`.
 * @throws {@link InputError} if an argument is invalid. The message names the parameter.
 *
 * @example
 * ```ts
 * const plant = parsePlant(PRESETS.rose);
 * plantLink("https://example.org/garden/", { plant, name: "Ruby" });
 * // "https://example.org/garden/#plant=AQAA…"
 * ```
 */
export function plantLink(pageUrl: string, namedPlant: NamedPlant): string {
  assertString("pageUrl", pageUrl);
  assertNamedPlant("namedPlant", namedPlant);
  const { plant, name } = namedPlant;
  const payload = encodeLinkPayload(printPlant(plant) + (name ? `\n${name}` : ""));
  return createFragmentLink(pageUrl, `plant=${payload}`);
}

/**
 * Reads the plant in a link that {@link plantLink} created.
 *
 * @param link - The link, or only its fragment. Text after the payload is ignored.
 * @returns The plant and its name if it has one, or `undefined` if `link` has no `#plant=`.
 * @throws {@link InputError} if the payload is truncated, corrupted, from a newer release, or
 * larger than `LIMITS.plantBytes` when decompressed, or if its plant string is invalid.
 *
 * @example
 * ```ts
 * const link = plantLink("https://example.org/", { plant: parsePlant(PRESETS.rose), name: "Ruby" });
 * readPlantLink(link)?.name; // "Ruby"
 * readPlantLink("https://example.org/#help"); // undefined
 * ```
 */
export function readPlantLink(link: string): NamedPlant | undefined {
  assertString("link", link);
  const text = normaliseText(link);
  const prefix = new RegExp(LINK_FRAGMENT_REGEX_SOURCE, "i").exec(text);
  if (!prefix) return undefined;
  const { plant, name } = readPlantPayload(text, prefix.index + prefix[0].length);
  return name === undefined ? { plant } : { plant, name };
}
