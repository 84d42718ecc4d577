import { Zip, ZipDeflate } from "fflate";
import type { Detail } from "../mesh/plant-mesh.ts";
import { InputError } from "../plant/errors.ts";
import type { NamedPlant } from "../plant/plant.ts";
import { createFileNameGenerator } from "./file-names.ts";
import { toGlb } from "./glb.ts";

/** The zip format's limit without ZIP64. */
const MAX_ZIP_FILE_COUNT = 65_535;
/** Below the format's limit of 4 GiB, because a page runs out of memory first. */
const MAX_ZIP_BYTES = 2 ** 30;
const ZIP_LIMIT_MESSAGE =
  "A zip holds at most 65,535 plants and 1 GiB: choose fewer, or a lower detail.";

export interface ZipOptions {
  readonly detail?: Detail;
  /** Awaited after each plant, so that a page can show progress and yield to its event loop. */
  readonly onProgress?: (done: number, total: number) => void | Promise<void>;
  readonly signal?: AbortSignal;
}

/** Creates a zip with one uniquely named GLB file per plant. Throws `InputError` if it is too large. */
export async function createGlbZip(
  plants: readonly NamedPlant[],
  { detail, onProgress, signal }: ZipOptions = {},
): Promise<Blob> {
  if (plants.length > MAX_ZIP_FILE_COUNT) throw new InputError(ZIP_LIMIT_MESSAGE);
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let byteCount = 0;
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk as Uint8Array<ArrayBuffer>);
    byteCount += chunk.length;
  });
  const generateFileName = createFileNameGenerator("glb");
  for (const [index, { plant, name }] of plants.entries()) {
    signal?.throwIfAborted();
    const entry = new ZipDeflate(generateFileName(name), { level: 1 });
    zip.add(entry);
    entry.push(await toGlb(plant, { detail, name }), true);
    if (byteCount > MAX_ZIP_BYTES) throw new InputError(ZIP_LIMIT_MESSAGE);
    await onProgress?.(index + 1, plants.length);
  }
  zip.end();
  return new Blob(chunks, { type: "application/zip" });
}
