const GZIP_SIGNATURE = [0x1f, 0x8b];

export async function isGzipped(blob: Blob): Promise<boolean> {
  const bytes = new Uint8Array(await blob.slice(0, GZIP_SIGNATURE.length).arrayBuffer());
  return GZIP_SIGNATURE.every((byte, index) => bytes[index] === byte);
}

export function gzipText(chunks: string[]): Promise<Blob> {
  return new Response(new Blob(chunks).stream().pipeThrough(new CompressionStream("gzip"))).blob();
}

/**
 * Decompresses UTF-8 text. Returns null as soon as it exceeds `maxByteCount`.
 *
 * @throws TypeError if `blob` is not a complete gzip stream.
 */
export async function gunzipText(blob: Blob, maxByteCount: number): Promise<string | null> {
  const reader = blob.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const chunks = [];
  let byteCount = 0;
  for (let result = await reader.read(); !result.done; result = await reader.read()) {
    byteCount += result.value.length;
    if (byteCount > maxByteCount) return null;
    chunks.push(result.value);
  }
  return new Blob(chunks).text();
}
