import type { ReactNode } from "react";
import type { Flower } from "../../../core/plant/plant.ts";
import { FLOWER_TRAITS } from "../../../core/plant/traits.ts";
import { ColourField } from "../../primitives/ColourField.tsx";
import { NoteTraitFields } from "./NoteFields.tsx";
import type { PlantFieldsProps } from "./plant-fields-props.ts";
import { TraitFields } from "./TraitFields.tsx";

export function FlowerFields({ plant, onChange }: PlantFieldsProps): ReactNode {
  const setFlower = (flower: Flower): boolean => onChange({ ...plant, flower });
  return (
    <>
      <TraitFields traits={FLOWER_TRAITS} values={plant.flower} onChange={setFlower} />
      <NoteTraitFields plant={plant} onChange={onChange} lock="flower" />
      <NoteTraitFields plant={plant} onChange={onChange} lock="colour" />
      <ColourField
        label="Centre colour"
        value={plant.flower.centreColour}
        onChange={(centreColour) => setFlower({ ...plant.flower, centreColour })}
      />
    </>
  );
}
