/** A browser may still be reading the blob long after the click. */
const OBJECT_URL_LIFETIME_MS = 60_000;

/** Saves `content` as `fileName`, which must already be sanitised. A `Blob` keeps its own type. */
export function downloadFile(fileName: string, content: BlobPart, mimeType = "text/plain"): void {
  const blob = content instanceof Blob ? content : new Blob([content], { type: mimeType });
  const objectUrl = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href: objectUrl, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(objectUrl), OBJECT_URL_LIFETIME_MS);
}
