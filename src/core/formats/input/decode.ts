import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { InputError } from "../../plant/errors.ts";

const SAVE_AS_CSV_HINT = 'Save it as "CSV UTF-8", and open that file.';
const PASTE_AS_TEXT_HINT = "Copy its text and paste that, or save it as plain text.";

/** Formats that people open by mistake, by their first bytes. */
const UNSUPPORTED_FORMATS: readonly (readonly [signature: string, message: string])[] = [
  ["PK\x03\x04", `This is an Excel workbook (.xlsx) or another zip archive. ${SAVE_AS_CSV_HINT}`],
  [
    "\xd0\xcf\x11\xe0",
    `This is an Excel or Word file in the old binary format. ${SAVE_AS_CSV_HINT}`,
  ],
  ["%PDF-", `This is a PDF file. ${PASTE_AS_TEXT_HINT}`],
  ["{\\rtf", `This is a Rich Text (.rtf) file. ${PASTE_AS_TEXT_HINT}`],
  ["\x89PNG", "This is a PNG picture: expected a file with plant strings."],
  ["\xff\xd8\xff", "This is a JPEG picture: expected a file with plant strings."],
  ["\x1f\x8b", "This is a backup or another gzip file. Drop a backup on the page to restore it."],
];

const UNSUPPORTED_ENCODING_MESSAGE =
  "The file's encoding is not UTF-8. It may be Windows-1252 (ANSI). Save it again as UTF-8: " +
  'choose "CSV UTF-8" in Excel, or the encoding UTF-8 in Notepad.';

/** The JSON chunk of a GLB file follows the file's header, its own length and its type. */
const GLB_JSON_LENGTH_OFFSET = 12;
const GLB_JSON_OFFSET = 20;

function hasSignature(bytes: Uint8Array, signature: string): boolean {
  return [...signature].every((character, index) => bytes[index] === character.charCodeAt(0));
}

function getGlbJsonChunk(bytes: Uint8Array): Uint8Array {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const length = bytes.length < GLB_JSON_OFFSET ? 0 : view.getUint32(GLB_JSON_LENGTH_OFFSET, true);
  if (GLB_JSON_OFFSET + length <= bytes.length) {
    return bytes.subarray(GLB_JSON_OFFSET, GLB_JSON_OFFSET + length);
  }
  throw new InputError(`This GLB file is cut off after ${bytes.length} bytes.`);
}

/** Returns the text of a file, or the JSON of a GLB model. Throws `InputError` for anything else. */
export function decodeFileText(bytes: Uint8Array): string {
  const format = UNSUPPORTED_FORMATS.find(([signature]) => hasSignature(bytes, signature));
  if (format) throw new InputError(format[1]);
  const textBytes = hasSignature(bytes, "glTF") ? getGlbJsonChunk(bytes) : bytes;
  try {
    const text = new TextDecoder(getBOMEncoding(textBytes) ?? "utf-8", { fatal: true }).decode(
      textBytes,
    );
    // UTF-16 without a byte-order mark decodes as UTF-8, with a NUL in every other character.
    if (!text.includes("\0")) return text;
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
  }
  throw new InputError(UNSUPPORTED_ENCODING_MESSAGE);
}
