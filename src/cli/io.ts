import { randomUUID } from "node:crypto";
import { createReadStream } from "node:fs";
import { realpath, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { getSystemErrorMap } from "node:util";
import { decodeText } from "../core/formats/plant-input.ts";
import { InputError } from "../core/plant/errors.ts";
import { LIMITS } from "../core/plant/limits.ts";

/** The argument that stands for standard input. */
export const STDIN_PATH = "-";
const WRITE_BUFFER_LENGTH = 32_768;

/** Awaits `operation`, and rethrows a system error as the `InputError` "Cannot `action`: reason." */
export async function wrapSystemErrors<T>(action: string, operation: Promise<T>): Promise<T> {
  try {
    return await operation;
  } catch (error) {
    const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    throw reason ? new InputError(`Cannot ${action}: ${reason}.`) : error;
  }
}

/** Stops after `LIMITS.fileBytes`, so that an endless input gives an error and not a hang. */
async function readLimitedBytes(path: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let byteCount = 0;
  for await (const chunk of path === STDIN_PATH ? process.stdin : createReadStream(path)) {
    chunks.push(chunk);
    byteCount += chunk.length;
    if (byteCount > LIMITS.fileBytes) break;
  }
  return Buffer.concat(chunks);
}

/** Reads and decodes the file at `path`, or standard input for `STDIN_PATH`. */
export async function readTextInput(path: string): Promise<string> {
  return decodeText(await wrapSystemErrors(`read ${path}`, readLimitedBytes(path)));
}

/** Replaces the file at `path` only once all of `bytes` are on disk, so a failure loses nothing. */
export async function writeFileAtomically(path: string, bytes: Uint8Array): Promise<void> {
  // A symbolic link stays, and its target is replaced.
  const targetPath = await realpath(path).catch(() => path);
  const temporaryPath = join(dirname(targetPath), `.windflower-${randomUUID()}.tmp`);
  try {
    await writeFile(temporaryPath, bytes, { flush: true });
    await rename(temporaryPath, targetPath);
  } catch (error) {
    await rm(temporaryPath, { force: true });
    throw error;
  }
}

/** Resolves once `data` is written: to false if a consumer such as `head` has closed the pipe. */
export function writeStdout(data: string | Uint8Array): Promise<boolean> {
  return new Promise((resolve) => process.stdout.write(data, (error) => resolve(!error)));
}

/** Writes to standard output in constant memory. Stops reading `chunks` if the pipe closes. */
export async function writeChunks(
  chunks: Iterable<string>,
  terminator: string = "",
): Promise<void> {
  let buffer = "";
  for (const chunk of chunks) {
    buffer += chunk + terminator;
    if (buffer.length < WRITE_BUFFER_LENGTH) continue;
    if (!(await writeStdout(buffer))) return;
    buffer = "";
  }
  await writeStdout(buffer);
}

export function writeLines(lines: Iterable<string>): Promise<void> {
  return writeChunks(lines, "\n");
}

/** Replaces control characters with spaces, so that user input cannot inject escape sequences. */
export function sanitiseForTerminal(text: string): string {
  return text.replace(/\p{Cc}/gu, " ");
}
