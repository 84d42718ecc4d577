import { type ReactNode, useState } from "react";
import { usePermissions, useSession } from "../../../app/hooks.ts";
import { hoverPlant } from "../../../app/selection.ts";
import { isAvailableAsParent } from "../../../core/lessons/task-state.ts";
import type { PlantId, Specimen } from "../../../core/simulation/specimen.ts";
import { GeneChips } from "../../plant/GeneChips.tsx";
import { describeAppearance } from "../../plant/labels.ts";
import { PlantThumbnail } from "../../plant/PlantThumbnail.tsx";
import type { ThumbnailFraming } from "./task-layout.tsx";

export interface ParentSelection {
  /** In order of selection. */
  readonly ids: readonly PlantId[];
  readonly toggle: (id: PlantId) => void;
  readonly clear: () => void;
}

/** Selecting more than `maxCount` plants deselects the earliest. */
export function useParentSelection(maxCount: 1 | 2): ParentSelection {
  const [ids, setIds] = useState<readonly PlantId[]>([]);
  return {
    ids,
    toggle: (id) =>
      setIds(
        ids.includes(id) ? ids.filter((otherId) => otherId !== id) : [...ids, id].slice(-maxCount),
      ),
    clear: () => setIds([]),
  };
}

interface ParentGridProps {
  readonly label: string;
  readonly specimens: readonly Specimen[];
  readonly selection: ParentSelection;
  /** Returns short text for the corner of a thumbnail. */
  readonly renderBadge?: (specimen: Specimen) => ReactNode;
  readonly framing?: ThumbnailFraming;
}

/** A grid of thumbnails that toggle their plants in `selection`. */
export function ParentGrid({
  label,
  specimens,
  selection,
  renderBadge,
  framing,
}: ParentGridProps): ReactNode {
  const session = useSession();
  const permissions = usePermissions();
  return (
    <ul className="learn-parent-grid" aria-label={label}>
      {specimens.map((specimen) => {
        const { id, name, plant, tile, location } = specimen;
        const isAvailable = isAvailableAsParent(specimen, permissions);
        const badge = renderBadge?.(specimen);
        return (
          <li key={id}>
            <button
              type="button"
              className={isAvailable ? undefined : "unavailable"}
              aria-pressed={selection.ids.includes(id)}
              title={describeAppearance(plant)}
              onClick={() => selection.toggle(id)}
              onPointerEnter={({ pointerType }) =>
                pointerType === "mouse" && hoverPlant(session, tile && id)
              }
              onPointerLeave={() => hoverPlant(session, null)}
            >
              <PlantThumbnail plant={plant} framing={framing} label="" />
              <span className="truncate">{name}</span>{" "}
              {badge && <span className="learn-badge">{badge}</span>}{" "}
              {!isAvailable && (
                <span className="muted">{location === "bank" ? "Banked" : "Removed"} </span>
              )}
              <GeneChips plant={plant} id={id} only="hidden" />
            </button>
          </li>
        );
      })}
    </ul>
  );
}
