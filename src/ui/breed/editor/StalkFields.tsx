import { type ReactNode, useState } from "react";
import {
  findFreeBranchIndex,
  listStalkSegmentsWithPaths,
  withNewBranch,
} from "../../../core/genetics/stalk-editing.ts";
import { replaceSegment } from "../../../core/genetics/stalk-tree.ts";
import type { Stalk } from "../../../core/plant/plant.ts";
import { STALK_TRAITS } from "../../../core/plant/traits.ts";
import { NoteTraitFields } from "./NoteFields.tsx";
import { PartSelector } from "./PartSelector.tsx";
import type { PlantFieldsProps } from "./plant-fields-props.ts";
import { TraitFields } from "./TraitFields.tsx";

/** Returns a key such as "2.1", or "" for the main stem. */
function toPathKey(path: readonly number[]): string {
  return path.join(".");
}

export function StalkFields({ plant, onChange }: PlantFieldsProps): ReactNode {
  const [selectedKey, setSelectedKey] = useState("");
  const entries = listStalkSegmentsWithPaths(plant.stalk);
  const { path, segment } =
    entries.find((entry) => toPathKey(entry.path) === selectedKey) ?? entries[0];
  const freeBranchIndex = findFreeBranchIndex(segment);
  const setSegment = (nextSegment: Stalk | null): boolean =>
    onChange({ ...plant, stalk: replaceSegment(plant.stalk, segment, nextSegment) as Stalk });
  const addBranch = (branchIndex: number): void => {
    const nextSegment = withNewBranch(segment, branchIndex);
    if (!setSegment(nextSegment)) return;
    // The selection stays on a segment that has room for another branch.
    const isFull = findFreeBranchIndex(nextSegment) === undefined;
    if (isFull) setSelectedKey(toPathKey([...path, branchIndex + 1]));
  };
  const removeBranch = (): void => {
    if (setSegment(null)) setSelectedKey(toPathKey(path.slice(0, -1)));
  };
  return (
    <>
      <PartSelector
        label="Segment"
        partNoun="branch"
        options={entries.map((entry) => {
          const pathKey = toPathKey(entry.path);
          return { value: pathKey, label: pathKey ? `Branch ${pathKey}` : "Main stem" };
        })}
        value={toPathKey(path)}
        onChange={setSelectedKey}
        onAdd={freeBranchIndex === undefined ? undefined : () => addBranch(freeBranchIndex)}
        onRemove={path.length > 0 ? removeBranch : undefined}
      />
      <TraitFields traits={STALK_TRAITS} values={segment} onChange={setSegment} />
      <h3 className="overline">The whole stalk</h3>
      <NoteTraitFields plant={plant} onChange={onChange} lock="stalk" />
    </>
  );
}
