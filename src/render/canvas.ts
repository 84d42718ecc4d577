export function createCanvas(width: number, height: number): HTMLCanvasElement {
  return Object.assign(document.createElement("canvas"), { width, height });
}

/** Replaces the content of `target` with the top-left region of `source`, `scale` times its size. */
export function copyCanvasRegion(
  source: HTMLCanvasElement,
  target: HTMLCanvasElement,
  scale = 1,
): void {
  const { width, height } = target;
  const context = target.getContext("2d");
  context?.clearRect(0, 0, width, height);
  context?.drawImage(source, 0, 0, scale * width, scale * height, 0, 0, width, height);
}

export function encodeCanvasAsPng(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => {
      if (blob) resolve(blob);
      else
        reject(
          new Error(`Could not encode a ${canvas.width} by ${canvas.height} px canvas as PNG.`),
        );
    });
  });
}
