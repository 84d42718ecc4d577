import { Sprout } from "lucide-react";
import type { ReactNode } from "react";
import { dispatchCommand } from "../../../app/commands.ts";
import { useSession } from "../../../app/hooks.ts";
import { isAvailableAsParent } from "../../../core/lessons/task-state.ts";
import { formatPlantNames } from "../../../core/simulation/plan-edit.ts";
import type { PlantId } from "../../../core/simulation/specimen.ts";
import { getSpecimen } from "../../../core/simulation/specimen-registry.ts";
import { Button } from "../../primitives/Button.tsx";
import type { TaskProps } from "./task-layout.tsx";

interface ParentAvailabilityGuardProps extends TaskProps {
  readonly parentIds: readonly PlantId[];
  /** The controls that cross the parents. */
  readonly children: ReactNode;
}

/** Renders `children` if every parent is available, and otherwise a button that replants them. */
export function ParentAvailabilityGuard({
  state: { garden },
  parentIds,
  children,
}: ParentAvailabilityGuardProps): ReactNode {
  const session = useSession();
  const ids = [...new Set(parentIds)].filter(
    (id) => !isAvailableAsParent(getSpecimen(garden, id), garden.settings.permissions),
  );
  if (ids.length === 0) return children;
  return (
    <Button icon={Sprout} onClick={() => dispatchCommand(session, { type: "growPlants", ids })}>
      Plant {formatPlantNames(garden, ids)} again
    </Button>
  );
}
