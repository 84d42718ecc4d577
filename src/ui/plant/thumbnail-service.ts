import { defineSessionService } from "../../app/service.ts";
import { ThumbnailService } from "../../render/thumbnail-service.ts";

export const getThumbnailService = defineSessionService(
  ({ signal }) => new ThumbnailService(signal),
);
