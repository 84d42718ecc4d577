import { Sprout } from "lucide-react";
import type { ReactNode } from "react";
import type { NamedPlant } from "../../core/plant/plant.ts";
import { formatCount, truncateName } from "../../core/plant/text.ts";
import { GeneChips } from "../plant/GeneChips.tsx";
import { describeAppearance } from "../plant/labels.ts";
import { PlantTurntable } from "../plant/PlantTurntable.tsx";
import { ThumbnailGrid } from "../plant/ThumbnailGrid.tsx";
import { EmptyState } from "../primitives/feedback.tsx";

const MAX_LISTED_NAME_COUNT = 30;

/** Lists the names in order, so that the player sees a missing or misread one before planting. */
function formatNameList(plants: readonly NamedPlant[]): string {
  const names = plants
    .slice(0, MAX_LISTED_NAME_COUNT)
    .map(({ name }) => (name ? truncateName(name) : "(no name)"));
  const unlistedCount = plants.length - names.length;
  return names.join(" · ") + (unlistedCount > 0 ? ` · and ${unlistedCount} more` : "");
}

/** Shows a prompt for no plants, details for one, and a grid of thumbnails for several. */
export function AddPlantPreview({ plants }: { plants: readonly NamedPlant[] }): ReactNode {
  if (plants.length === 0) {
    return <EmptyState icon={Sprout}>Choose a flower, or paste a string or a link.</EmptyState>;
  }
  if (plants.length > 1) {
    return (
      <>
        <ThumbnailGrid plants={plants} />
        <h3>{formatCount(plants.length, "plant")}</h3>
        <p className="small muted plant-name-list">{formatNameList(plants)}</p>
      </>
    );
  }
  const [{ plant, name }] = plants;
  return (
    <>
      <PlantTurntable plant={plant} />
      <div className="stack">
        {name && <h3>{name}</h3>}
        <p className="small muted">{describeAppearance(plant)}.</p>
        <GeneChips plant={plant} only="hidden" />
      </div>
    </>
  );
}
