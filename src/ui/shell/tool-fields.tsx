import { type ReactNode, useId, useState } from "react";
import { useSessionState, useSpecimen } from "../../app/hooks.ts";
import type { PlantId } from "../../core/simulation/specimen.ts";
import { isTileOnIsland, type Tile } from "../../core/simulation/tiles.ts";
import { PlantPicker } from "../list/PlantPicker.tsx";
import { NumberInput } from "../primitives/inputs.tsx";
import { FieldGroupContext, useFieldGroup } from "../primitives/useField.ts";

const PLANT_PICKER_LOCATIONS = ["island"] as const;

/** A form control and its current value, which is null while the input is empty or invalid. */
interface FormField<Value> {
  readonly value: Value | null;
  readonly control: ReactNode;
}

/** A picker for a plant on the island. Its value becomes null if the plant leaves the island. */
export function useIslandPlantField(
  label: string,
  initialId: PlantId | null = null,
): FormField<{ readonly id: PlantId; readonly tile: Tile }> {
  const [id, setId] = useState(initialId);
  const tile = useSpecimen(id)?.tile;
  const control = (
    <PlantPicker
      compact
      label={label}
      locations={PLANT_PICKER_LOCATIONS}
      value={tile ? id : null}
      onChange={setId}
    />
  );
  return { value: id && tile ? { id, tile } : null, control };
}

/** Column and row inputs, which count from 1 at the north corner. The value counts from 0. */
export function useTileField(): FormField<Tile> {
  const islandSize = useSessionState(({ layout }) => layout.size);
  const [coordinates, setCoordinates] = useState([0, 0]);
  const { hasInvalidField, registerInvalidField } = useFieldGroup();
  const idPrefix = useId();
  const tile: Tile = [coordinates[0], coordinates[1]];
  const control = (
    <FieldGroupContext value={registerInvalidField}>
      {["Column", "Row"].map((label, axis) => (
        <div key={label} className="tile-field">
          <label htmlFor={idPrefix + label} className="overline">
            {label}
          </label>
          <NumberInput
            isLive
            id={idPrefix + label}
            range={{ min: 1, max: islandSize, isInteger: true }}
            value={tile[axis] + 1}
            onCommit={(number) => setCoordinates(coordinates.with(axis, number - 1))}
          />
        </div>
      ))}
    </FieldGroupContext>
  );
  return { value: !hasInvalidField && isTileOnIsland(islandSize, tile) ? tile : null, control };
}
