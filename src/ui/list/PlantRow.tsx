import { memo, type ReactNode } from "react";
import { useSession, useSessionState, useSpecimen } from "../../app/hooks.ts";
import { hoverPlant, selectPlant, togglePlantChecked } from "../../app/selection.ts";
import type { PlantId } from "../../core/simulation/specimen.ts";
import { GeneSummary } from "../plant/GeneSummary.tsx";
import { PlantThumbnail } from "../plant/PlantThumbnail.tsx";
import { StarButton } from "../plant/StarButton.tsx";

/** `aria-rowindex` counts from 1, and the header is the first row. */
const FIRST_BODY_ROW_INDEX = 2;

interface PlantRowProps {
  readonly id: PlantId;
  /** The plant's index in the whole list. */
  readonly index: number;
}

export const PlantRow = memo(function PlantRow({ id, index }: PlantRowProps): ReactNode {
  const session = useSession();
  const specimen = useSpecimen(id);
  const isChecked = useSessionState(({ checkedIds }) => checkedIds.has(id));
  const isSelected = useSessionState(({ selectedId }) => selectedId === id);
  if (!specimen) return null;
  const { name, plant, generation } = specimen;
  return (
    <tr
      aria-rowindex={FIRST_BODY_ROW_INDEX + index}
      aria-current={isSelected}
      onPointerEnter={({ pointerType }) => pointerType === "mouse" && hoverPlant(session, id)}
      onPointerLeave={() => hoverPlant(session, null)}
    >
      <td>
        <label className="row-checkbox">
          <input
            type="checkbox"
            aria-label={`Choose ${name}`}
            checked={isChecked}
            onChange={() => togglePlantChecked(session, id)}
          />
        </label>
      </td>
      <th scope="row">
        <div className="plant-summary">
          <PlantThumbnail plant={plant} framing="flower" size={60} label="" />
          <div>
            <button type="button" className="truncate" onClick={() => selectPlant(session, id)}>
              {name}
            </button>
            <GeneSummary plant={plant} id={id} />
          </div>
        </div>
      </th>
      <td className="generation">{generation}</td>
      <td>
        <StarButton specimen={specimen} />
      </td>
    </tr>
  );
});
