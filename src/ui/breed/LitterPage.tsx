import { Dices, Download, Flower, Undo2 } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { useStore } from "zustand";
import { openExportDialog } from "../../app/dialogs.ts";
import { useService, useSession } from "../../app/hooks.ts";
import { truncateName } from "../../core/plant/text.ts";
import { breedLitter } from "../../core/simulation/litter.ts";
import { Button, IconButton } from "../primitives/Button.tsx";
import { SegmentedControl } from "../primitives/fields.tsx";
import type { BreedingBenchCross } from "./bench-cross.ts";
import { getBenchService } from "./bench-service.ts";
import { LITTER_SIZES } from "./bench-state.ts";
import { ChildDialog } from "./ChildDialog.tsx";
import { CHILD_DIALOG_NAME, useChildDialogRouteArgument } from "./child-route.ts";
import { LitterTile } from "./LitterTile.tsx";

const LITTER_SIZE_OPTIONS = LITTER_SIZES.map((value, index) => ({
  value,
  label: index === 0 ? `${value} children` : String(value),
}));

export function LitterPage({ firstParent, secondParent, rules }: BreedingBenchCross): ReactNode {
  const session = useSession();
  const bench = useService(getBenchService);
  const { seed, litterHistory, restoredLitter, framing, litterSize } = useStore(bench.store);
  // The litter depends only on these fields, so renaming or starring a parent does not rebreed it.
  const { id: firstId, plant: firstPlant } = restoredLitter?.parents[0] ?? firstParent;
  const { id: secondId, plant: secondPlant } = restoredLitter?.parents[1] ?? secondParent;
  const litterRules = restoredLitter?.rules ?? rules;
  const children = useMemo(
    () =>
      breedLitter(
        [
          { id: firstId, plant: firstPlant },
          { id: secondId, plant: secondPlant },
        ],
        { rules: litterRules, seed, childCount: litterSize },
      ),
    [firstId, firstPlant, secondId, secondPlant, litterRules, seed, litterSize],
  );
  const childArgument = useChildDialogRouteArgument();
  // An argument that names no child of this litter falls back to the first child.
  const openChild =
    childArgument === null ? null : (children[Number(childArgument) - 1] ?? children[0]);
  const generation = Math.max(firstParent.generation, secondParent.generation) + 1;
  const openChildDialog = (childNumber: number): void =>
    session.router.openDialog({ name: CHILD_DIALOG_NAME, argument: String(childNumber) });
  const exportLitter = (): void => {
    const parentNames = new Set([firstParent.name, secondParent.name].map(truncateName));
    const crossName = [...parentNames].join(" x ");
    openExportDialog(
      session,
      children.map(({ plant, number }) => ({ plant, name: `${crossName} child ${number}` })),
    );
  };
  return (
    <>
      <div className="row litter-toolbar">
        <Button variant="primary" icon={Dices} onClick={bench.startNewLitter}>
          New litter
        </Button>
        <span role="status" className="grow small muted truncate">
          Generation {generation}
        </span>
        <IconButton
          icon={Undo2}
          label="Previous litter"
          isRepeatable
          aria-disabled={litterHistory.length === 0}
          onClick={bench.restorePreviousLitter}
        />
        <IconButton
          icon={Flower}
          label="Show flowers close up"
          aria-pressed={framing === "flower"}
          onClick={() =>
            bench.store.setState({ framing: framing === "flower" ? "plant" : "flower" })
          }
        />
        <IconButton icon={Download} label="Export the litter" onClick={exportLitter} />
      </div>
      <ul className="litter" aria-label="Litter">
        {children.map((child) => (
          <LitterTile
            key={child.number}
            child={child}
            onOpen={() => openChildDialog(child.number)}
          />
        ))}
      </ul>
      <SegmentedControl<number>
        label="Size of a litter"
        options={LITTER_SIZE_OPTIONS}
        value={litterSize}
        onChange={(size) => bench.store.setState({ litterSize: size })}
      />
      {openChild && (
        <ChildDialog
          child={openChild}
          parents={firstId === secondId ? [firstParent] : [firstParent, secondParent]}
          onStep={(offset) =>
            openChildDialog(((openChild.number - 1 + offset + litterSize) % litterSize) + 1)
          }
          onClose={() => session.router.closeDialog(CHILD_DIALOG_NAME)}
        />
      )}
    </>
  );
}
