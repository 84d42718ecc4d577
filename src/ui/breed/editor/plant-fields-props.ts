import type { Plant } from "../../../core/plant/plant.ts";

/** The props of each group of fields in the editor. */
export interface PlantFieldsProps {
  readonly plant: Plant;
  /** Returns false if `plant` exceeds a limit, in which case the change is not applied. */
  readonly onChange: (plant: Plant) => boolean;
}
