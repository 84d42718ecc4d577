import { type ReactNode, useState } from "react";
import { EMPTY_SEARCH_QUERY } from "../../core/simulation/search.ts";
import {
  type PlantId,
  SPECIMEN_LOCATIONS,
  type SpecimenLocation,
} from "../../core/simulation/specimen.ts";
import { LOCATION_LABELS } from "../plant/labels.ts";
import { Dialog } from "../primitives/Dialog.tsx";
import { SegmentedControl } from "../primitives/fields.tsx";
import { PlantGrid } from "./PlantGrid.tsx";
import { SearchBar } from "./SearchBar.tsx";
import { usePlantList } from "./usePlantList.ts";

export interface PlantPickerDialogProps {
  readonly label: string;
  /** The locations that can be searched. It defaults to all of them. */
  readonly locations?: readonly SpecimenLocation[];
  readonly onPick: (id: PlantId) => void;
  readonly onClose: () => void;
}

export default function PlantPickerDialog(props: PlantPickerDialogProps): ReactNode {
  const { label, locations = SPECIMEN_LOCATIONS, onPick, onClose } = props;
  const [location, setLocation] = useState(locations[0]);
  const [query, setQuery] = useState(EMPTY_SEARCH_QUERY);
  const plantList = usePlantList(location, query);
  return (
    <Dialog title={label} size="medium" className="picker-dialog" onClose={onClose}>
      {locations.length > 1 && (
        <SegmentedControl
          label="Look in"
          options={locations.map((value) => ({ value, label: LOCATION_LABELS[value] }))}
          value={location}
          onChange={setLocation}
        />
      )}
      <SearchBar query={query} onChange={setQuery} />
      <PlantGrid
        label="Plants to choose from"
        list={plantList}
        onSelect={(id) => {
          onClose();
          onPick(id);
        }}
      />
    </Dialog>
  );
}
