import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { decodeFileText } from "../core/formats/input/decode.ts";

/** How much of a file `hasFileFormat` searches. */
const FORMAT_DETECTION_BYTE_COUNT = 2 ** 16;

/** Throws `InputError` if `file` is not UTF-8 or UTF-16 text. */
export async function readFileText(file: Blob): Promise<string> {
  return decodeFileText(new Uint8Array(await file.arrayBuffer()));
}

/** Returns whether the name of `file` ends in `extension`, or its JSON `format` is `formatName`. */
export async function hasFileFormat(
  file: File,
  formatName: string,
  extension: string,
): Promise<boolean> {
  if (file.name.toLowerCase().endsWith(extension)) return true;
  const header = new Uint8Array(await file.slice(0, FORMAT_DETECTION_BYTE_COUNT).arrayBuffer());
  // Not `decodeFileText`, which would refuse a slice that ends inside a character.
  return new RegExp(`"format"\\s*:\\s*"${formatName}"`).test(legacyHookDecode(header, "utf-8"));
}
