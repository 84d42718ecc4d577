import { createCanvas } from "../../src/render/canvas.ts";
import { ThumbnailService } from "../../src/render/thumbnail-service.ts";
import { CONTACT_SHEET_FACTORIES } from "./contact-sheets.ts";

declare global {
  /** Renders the named contact sheet, and returns it as a JPEG in base64. */
  var renderContactSheet: (name: string) => string;
}

const CAPTION_HEIGHT_PX = 30;
const PADDING_PX = 12;

const thumbnailService = new ThumbnailService();

globalThis.renderContactSheet = (name) => {
  const { columnCount, cellSizePx, cells } = CONTACT_SHEET_FACTORIES[name]();
  const [cellWidth, cellHeight] = cellSizePx;
  const rowHeight = cellHeight + (cells.some(({ caption }) => caption) ? CAPTION_HEIGHT_PX : 0);
  const rowCount = Math.ceil(cells.length / columnCount);
  const sheetCanvas = createCanvas(
    columnCount * cellWidth + 2 * PADDING_PX,
    rowCount * rowHeight + 2 * PADDING_PX,
  );
  const context = sheetCanvas.getContext("2d") as CanvasRenderingContext2D;
  context.fillStyle = "#18204a";
  context.fillRect(0, 0, sheetCanvas.width, sheetCanvas.height);
  Object.assign(context, { fillStyle: "#d5dcf7", font: "17px sans-serif", textAlign: "center" });
  const cellCanvas = createCanvas(cellWidth, cellHeight);
  cells.forEach(({ plant, caption, view }, index) => {
    const x = PADDING_PX + (index % columnCount) * cellWidth;
    const y = PADDING_PX + Math.floor(index / columnCount) * rowHeight;
    thumbnailService.drawThumbnail(cellCanvas, plant, view);
    context.drawImage(cellCanvas, x, y);
    if (caption) context.fillText(caption, x + cellWidth / 2, y + cellHeight + 16);
  });
  return sheetCanvas.toDataURL("image/jpeg", 0.9).split(",")[1];
};
