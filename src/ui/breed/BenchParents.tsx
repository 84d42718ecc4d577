import { ArrowLeftRight, Dna } from "lucide-react";
import type { ReactNode } from "react";
import { useSession, useSessionState, useSpecimen } from "../../app/hooks.ts";
import { setBenchParents } from "../../app/navigation.ts";
import { truncateName } from "../../core/plant/text.ts";
import { PlantPicker } from "../list/PlantPicker.tsx";
import { Button, IconButton } from "../primitives/Button.tsx";
import { EmptyState } from "../primitives/feedback.tsx";

export function ParentPickers(): ReactNode {
  const session = useSession();
  const [firstId, secondId] = useSessionState((state) => state.benchParents);
  return (
    <div className="bench-parents">
      <PlantPicker
        compact
        label="First parent"
        value={firstId}
        onChange={(id) => setBenchParents(session, [id, secondId])}
      />
      <IconButton
        icon={ArrowLeftRight}
        label="Swap the parents"
        disabled={firstId === secondId}
        onClick={() => setBenchParents(session, [secondId, firstId])}
      />
      <PlantPicker
        compact
        label="Second parent"
        value={secondId}
        onChange={(id) => setBenchParents(session, [firstId, id])}
      />
    </div>
  );
}

/** Suggests a cross while the bench has fewer than two parents. */
export function MissingParentPrompt(): ReactNode {
  const session = useSession();
  const onlyParent = useSpecimen(
    useSessionState(({ benchParents }) => benchParents[0] ?? benchParents[1]),
  );
  const firstPlant = useSpecimen(useSessionState(({ garden }) => garden.islandIds[0] ?? null));
  const secondPlant = useSpecimen(useSessionState(({ garden }) => garden.islandIds[1] ?? null));
  return (
    <EmptyState icon={Dna}>
      <p>
        {onlyParent
          ? "Choose a mate, or cross it with itself."
          : "Choose two parents to see their children and their odds."}
      </p>
      {onlyParent && (
        <Button
          variant="primary"
          className="wrap-text"
          onClick={() => setBenchParents(session, [onlyParent.id, onlyParent.id])}
        >
          Self {truncateName(onlyParent.name)}
        </Button>
      )}
      {!onlyParent && firstPlant && secondPlant && (
        <Button
          variant="primary"
          className="wrap-text"
          onClick={() => setBenchParents(session, [firstPlant.id, secondPlant.id])}
        >
          Cross {truncateName(firstPlant.name)} with {truncateName(secondPlant.name)}
        </Button>
      )}
    </EmptyState>
  );
}
