import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import { crc32 } from "@exodus/bytes/crc.js";
import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import { LINE_WRAP_GAP_REGEX_SOURCE, normaliseText } from "../notation/normalise.ts";
import { InputError } from "../plant/errors.ts";

const PAYLOAD_VERSION = 1;
/** A greater version byte is reported as corruption, not as a newer release. */
const MAX_PLAUSIBLE_PAYLOAD_VERSION = 15;
/** The header holds the version (uint8), the body's length in characters and its CRC-32 (uint32s). */
const LINK_HEADER_BYTE_COUNT = 9;
const LINK_HEADER_CHARACTER_COUNT = 12;
const INFLATE_CHUNK_BYTES = 512;

const TRUNCATED_LINK_MESSAGE = "This link is cut off. Ask for it again, or copy all of it.";
const CORRUPTED_LINK_MESSAGE = "This link is damaged: some of its characters have changed.";

/** The preset dictionary for deflate. Existing links depend on it, so it must never change. */
const DEFLATE_DICTIONARY = strToU8(
  ",(stripes,colour,(blends,colour,white),(stem,zigzag),(stem,wavy),(stem,thorny)," +
    "(hides,shape,round),(hides,shape,oval),(hides,shape,triangle),(hides,shape,square)," +
    "(hides,shape,heart),(hides,shape,spoon),(hides,shape,ribbon),(hides,shape,fringed)," +
    "(hides,head,flat),(hides,head,saucer),(hides,head,cup),(hides,head,bell),(hides,head,ball)," +
    "(hides,head,trumpet),(hides,stem,zigzag),(hides,stem,wavy),(hides,stem,thorny)," +
    "(hides,colour,(0.),(hides,stem,smooth),(twist,),(nod,),(leaves,),(leafsize,0.)," +
    "(leafwidth,0.),(droop,0.),(teeth,0.),(climb,0.),(petalwidth,1.),(open,-0.),(nest,0.)," +
    "(cup,0.),(curl,-0.),(ruffle,0.),(throat,0.),(tip,0.),(leafcolour,(0.)),(tipcolour,(1,0.flower",
);

/** Compresses `text` and encodes it as base64url, whose characters chat programs leave intact. */
export function encodeLinkPayload(text: string): string {
  const body = deflateSync(strToU8(text), { level: 9, dictionary: DEFLATE_DICTIONARY });
  const encodedBody = toBase64url(body);
  const header = new DataView(new ArrayBuffer(LINK_HEADER_BYTE_COUNT));
  header.setUint8(0, PAYLOAD_VERSION);
  header.setUint32(1, encodedBody.length);
  header.setUint32(5, crc32(body));
  return toBase64url(new Uint8Array(header.buffer)) + encodedBody;
}

function inflateText(body: Uint8Array, maxBytes: number): string {
  const bytes = new Uint8Array(maxBytes);
  let byteCount = 0;
  const stream = new Inflate({ dictionary: DEFLATE_DICTIONARY }, (chunk) => {
    if (byteCount + chunk.length > maxBytes) {
      throw new InputError(`This link holds too much: the limit is ${maxBytes / 1024} KiB.`);
    }
    bytes.set(chunk, byteCount);
    byteCount += chunk.length;
  });
  // Small input chunks stop a decompression bomb soon after it exceeds `maxBytes`.
  for (let start = 0; start < body.length; start += INFLATE_CHUNK_BYTES) {
    const end = start + INFLATE_CHUNK_BYTES;
    stream.push(body.subarray(start, end), end >= body.length);
  }
  return strFromU8(bytes.subarray(0, byteCount));
}

/** Reads up to `length` characters of a payload from `offset`, across line wraps. */
function readPayloadCharacters(
  text: string,
  offset: number,
  length: number,
): { characters: string; endOffset: number } {
  const runPattern = new RegExp(`${LINE_WRAP_GAP_REGEX_SOURCE}([\\w-]+)`, "y");
  let characters = "";
  let endOffset = offset;
  while (characters.length < length) {
    runPattern.lastIndex = endOffset;
    const run = runPattern.exec(text)?.[1];
    if (!run) throw new InputError(TRUNCATED_LINK_MESSAGE);
    const surplusLength = Math.max(0, characters.length + run.length - length);
    characters += run.slice(0, run.length - surplusLength);
    endOffset = runPattern.lastIndex - surplusLength;
  }
  return { characters, endOffset };
}

/**
 * Decodes the output of `encodeLinkPayload` at `offset` in `text`, and returns the offset after it.
 * Throws `InputError` if it is truncated, corrupted, newer, or expands to more than `maxBytes`.
 */
export function readLinkPayload(
  text: string,
  offset: number,
  maxBytes: number,
): { content: string; endOffset: number } {
  const encodedHeader = readPayloadCharacters(text, offset, LINK_HEADER_CHARACTER_COUNT);
  const header = new DataView(fromBase64url(encodedHeader.characters).slice().buffer);
  const version = header.getUint8(0);
  if (version !== PAYLOAD_VERSION) {
    const isNewer = version > PAYLOAD_VERSION && version <= MAX_PLAUSIBLE_PAYLOAD_VERSION;
    throw new InputError(
      isNewer ? "This link was made by a newer Windflower." : CORRUPTED_LINK_MESSAGE,
    );
  }
  const bodyOffset = encodedHeader.endOffset;
  const { characters, endOffset } = readPayloadCharacters(text, bodyOffset, header.getUint32(1));
  try {
    const body = fromBase64url(characters);
    if (crc32(body) === header.getUint32(5))
      return { content: inflateText(body, maxBytes), endOffset };
  } catch (error) {
    if (error instanceof InputError) throw error;
  }
  // If the body spans lines, a truncated link has probably been joined to the next line.
  const isWrapped = endOffset - bodyOffset > characters.length;
  throw new InputError(isWrapped ? TRUNCATED_LINK_MESSAGE : CORRUPTED_LINK_MESSAGE);
}

/** Decodes the payload at the start of `text`, ignoring what follows it. */
export function decodeLinkPayload(text: string, maxBytes: number): string {
  return readLinkPayload(normaliseText(text), 0, maxBytes).content;
}
