import { Dna, Wind } from "lucide-react";
import type { ReactNode } from "react";
import { useSession, useSessionState } from "../../../app/hooks.ts";
import { collapsePanel } from "../../../app/panel-height.ts";
import type { Pair } from "../../../core/plant/genes.ts";
import { truncateName } from "../../../core/plant/text.ts";
import type { Garden } from "../../../core/simulation/garden.ts";
import type { PlantId } from "../../../core/simulation/specimen.ts";
import { getSpecimen } from "../../../core/simulation/specimen-registry.ts";
import { Button } from "../../primitives/Button.tsx";
import { useLessonController } from "../lesson-controller.ts";
import type { ParentSelection } from "./ParentGrid.tsx";
import { ParentAvailabilityGuard } from "./ParentGuard.tsx";
import type { TaskProps } from "./task-layout.tsx";

/** Returns "Ruby with Snow", or "Ruby with itself". */
export function formatParentNames(garden: Garden, [firstId, secondId]: Pair<PlantId>): string {
  const getName = (id: PlantId): string => truncateName(getSpecimen(garden, id).name);
  return `${getName(firstId)} with ${firstId === secondId ? "itself" : getName(secondId)}`;
}

export function WindToolButton({ state }: TaskProps): ReactNode {
  const controller = useLessonController();
  const session = useSession();
  const isWindToolActive = useSessionState(({ tool }) => tool === "wind");
  const handleClick = (): void => {
    controller.activateWindTool(state);
    // On a phone the panel covers the island.
    collapsePanel(session);
  };
  return (
    <Button variant="primary" icon={Wind} onClick={handleClick}>
      {isWindToolActive ? "Drag from one flower to another" : "Take the Wind tool"}
    </Button>
  );
}

interface CrossButtonProps extends TaskProps {
  readonly selection: ParentSelection;
  readonly litterSize: number;
}

/**
 * Crosses the selected plants, or repeats the last cross if none is selected. If crossing by hand is
 * not permitted, it activates the Wind tool instead.
 */
export function CrossButton({ state, selection, litterSize }: CrossButtonProps): ReactNode {
  const controller = useLessonController();
  if (!state.garden.settings.permissions.canCrossByHand) {
    return (
      <ParentAvailabilityGuard state={state} parentIds={selection.ids}>
        <WindToolButton state={state} />
      </ParentAvailabilityGuard>
    );
  }
  const [firstId, secondId = firstId] = selection.ids;
  const parentIds = firstId ? ([firstId, secondId] as const) : state.crosses.at(-1)?.parentIds;
  const handleClick = (): void => {
    if (!parentIds) return;
    controller.breedLitter(state, parentIds, litterSize);
    selection.clear();
  };
  return (
    <ParentAvailabilityGuard state={state} parentIds={parentIds ?? []}>
      <Button
        variant={parentIds ? "primary" : "plain"}
        icon={Dna}
        aria-disabled={!parentIds}
        onClick={handleClick}
      >
        {parentIds
          ? `Cross ${formatParentNames(state.garden, parentIds)}${firstId ? "" : " again"}`
          : "Pick one or two parents"}
      </Button>
    </ParentAvailabilityGuard>
  );
}
