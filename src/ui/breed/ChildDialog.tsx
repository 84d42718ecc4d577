import { Archive, ChevronLeft, ChevronRight, Dna, Sparkles, Sprout, Star } from "lucide-react";
import type { ReactNode } from "react";
import { dispatchCommand } from "../../app/commands.ts";
import { useService, useSession } from "../../app/hooks.ts";
import type { LitterChild } from "../../core/simulation/litter.ts";
import type { PlantId, Specimen } from "../../core/simulation/specimen.ts";
import { GeneChips } from "../plant/GeneChips.tsx";
import { describeAppearance } from "../plant/labels.ts";
import { PlantTurntable } from "../plant/PlantTurntable.tsx";
import { Button, IconButton } from "../primitives/Button.tsx";
import { Dialog } from "../primitives/Dialog.tsx";
import { getBenchService, useBenchState, useChildSpecimen } from "./bench-service.ts";

interface ChildDialogProps {
  readonly child: LitterChild;
  /** The child's distinct parents, each offered for a backcross. */
  readonly parents: readonly Specimen[];
  /** Called with 1 for the next child of the litter, or -1 for the previous one. */
  readonly onStep: (offset: 1 | -1) => void;
  readonly onClose: () => void;
}

/** The details and actions of one child of a litter. */
export function ChildDialog({ child, parents, onStep, onClose }: ChildDialogProps): ReactNode {
  const session = useSession();
  const bench = useService(getBenchService);
  const framing = useBenchState((state) => state.framing);
  const specimen = useChildSpecimen(child);
  const location = specimen?.location ?? "archived";
  const toggleStar = (): void => {
    const starred = !specimen?.starred;
    // An archived plant is hard to find again, so starring it also moves it to the seed bank.
    const id = bench.saveChild(child, starred && location === "archived" ? "bank" : "archived");
    if (id) dispatchCommand(session, { type: "setStarred", ids: [id], starred });
  };
  const breedAndClose = (mateId?: PlantId): void => {
    bench.breedFromChild(child, mateId);
    onClose();
  };
  return (
    <Dialog
      title={`Child ${child.number}${specimen ? `: ${specimen.name}` : ""}`}
      onClose={onClose}
    >
      <div className="child-preview">
        <PlantTurntable plant={child.plant} framing={framing} label="" />
        <IconButton
          icon={ChevronLeft}
          label="Previous child"
          isRepeatable
          onClick={() => onStep(-1)}
        />
        <IconButton icon={ChevronRight} label="Next child" isRepeatable onClick={() => onStep(1)} />
      </div>
      <p aria-live="polite">{describeAppearance(child.plant)}.</p>
      <GeneChips plant={child.plant} />
      {child.birth.mutations.map(({ gene, parent, from, to }) => (
        <p key={gene + parent} className="row small muted">
          <Sparkles size={14} aria-hidden />A {gene} allele mutated from {from} to {to}.
        </p>
      ))}
      <div className="child-actions">
        <Button
          icon={Sprout}
          aria-disabled={location === "island"}
          onClick={() => bench.saveChild(child, "island")}
        >
          {location === "island" ? "Planted" : "Plant"}
        </Button>
        <Button
          icon={Archive}
          aria-disabled={location === "bank"}
          onClick={() => bench.saveChild(child, "bank")}
        >
          {location === "bank" ? "Banked" : "Bank"}
        </Button>
        <Button icon={Star} aria-pressed={specimen?.starred ?? false} onClick={toggleStar}>
          Star
        </Button>
      </div>
      <div className="child-actions">
        <Button variant="primary" icon={Dna} onClick={() => breedAndClose()}>
          Self it
        </Button>
        {parents.map(({ id, name }) => (
          <Button
            key={id}
            aria-label={`Cross with ${name}`}
            title={`Cross with ${name}`}
            onClick={() => breedAndClose(id)}
          >
            <span className="truncate">With {name}</span>
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
