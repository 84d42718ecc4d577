import type { ReactNode } from "react";
import type { Plant } from "../../core/plant/plant.ts";
import { PlantThumbnail } from "./PlantThumbnail.tsx";
import { withIndices } from "./with-indices.ts";

/** A square grid of the flowers of the first 9 `plants` at most. */
export function ThumbnailGrid({ plants }: { plants: readonly { plant: Plant }[] }): ReactNode {
  const columnCount = plants.length > 4 ? 3 : 2;
  return (
    <div className="thumbnail-grid" style={{ gridTemplateColumns: `repeat(${columnCount}, 1fr)` }}>
      {withIndices(plants.slice(0, columnCount ** 2)).map(({ item, index }) => (
        <PlantThumbnail key={index} plant={item.plant} framing="flower" />
      ))}
    </div>
  );
}
