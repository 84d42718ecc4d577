import type { Detail } from "../core/mesh/plant-mesh.ts";

/** What fills a thumbnail: the whole plant, or its highest flower. */
export type ThumbnailFraming = "plant" | "flower";

export interface ThumbnailView {
  /** The default is `"plant"`. */
  readonly framing?: ThumbnailFraming;
  /** The plant's rotation about Y. If it is set, the framing fits the plant at every rotation. */
  readonly rotationRadians?: number;
  /** The camera's angle above the horizon. */
  readonly elevationRadians?: number;
  /** The default depends on the thumbnail's height and on `framing`. */
  readonly detail?: Detail;
}
