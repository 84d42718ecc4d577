import "./pedigree.css";
import { ArrowLeft, Sparkles, Sprout } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { usePermissions, useSession, useSpecimen } from "../../app/hooks.ts";
import { useIsPhone } from "../../app/media-queries.ts";
import { openBenchWithPlant } from "../../app/navigation.ts";
import type { RouteDialogProps } from "../../app/route.ts";
import { selectPlant } from "../../app/selection.ts";
import { truncateName } from "../../core/plant/text.ts";
import type { PlantId } from "../../core/simulation/specimen.ts";
import { GeneChips } from "../plant/GeneChips.tsx";
import { describeOrigin } from "../plant/labels.ts";
import { PlantThumbnail } from "../plant/PlantThumbnail.tsx";
import { relocatePlants } from "../plant/plant-actions.ts";
import { Button } from "../primitives/Button.tsx";
import { Dialog } from "../primitives/Dialog.tsx";
import { AncestorTree } from "./AncestorTree.tsx";
import { ChildList } from "./ChildList.tsx";
import { PedigreeSummaryBar } from "./PedigreeSummaryBar.tsx";
import { useMutationText } from "./useMutationText.ts";

const PHONE_TREE_LIMITS = { maxAncestorDepth: 2, childPageSize: 3 };
const DESKTOP_TREE_LIMITS = { maxAncestorDepth: 3, childPageSize: 7 };

/**
 * A family tree centred on one plant, the subject. `argument` is the id of the first subject, and
 * selecting a relative makes it the subject.
 */
export default function PedigreeDialog({ argument, onClose }: RouteDialogProps): ReactNode {
  const session = useSession();
  const { canCrossByHand } = usePermissions();
  const [selectedIds, setSelectedIds] = useState<readonly PlantId[]>([]);
  const subject = useSpecimen(selectedIds.at(-1) ?? argument ?? null);
  const mutationText = useMutationText(subject);
  const treeLimits = useIsPhone() ? PHONE_TREE_LIMITS : DESKTOP_TREE_LIMITS;
  const subjectRef = useRef<HTMLElement>(null);
  useEffect(() => {
    if (selectedIds.length > 0) subjectRef.current?.focus();
    subjectRef.current?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [selectedIds]);
  if (!subject) {
    return (
      <Dialog title="Pedigree" onClose={onClose}>
        <p>This plant is not in this garden.</p>
      </Dialog>
    );
  }
  const { id, name, plant, location } = subject;
  const handleSelect = (relativeId: PlantId): void => setSelectedIds([...selectedIds, relativeId]);
  const handleInspect = (): void => {
    onClose();
    selectPlant(session, id);
  };
  const handleCross = (): void => {
    onClose();
    openBenchWithPlant(session, id);
  };
  const footer = (
    <>
      <Button
        icon={ArrowLeft}
        variant="quiet"
        className="align-start"
        disabled={selectedIds.length === 0}
        onClick={() => setSelectedIds(selectedIds.slice(0, -1))}
      >
        Back
      </Button>
      <Button onClick={handleInspect}>Inspect</Button>
      {canCrossByHand && <Button onClick={handleCross}>Cross</Button>}
      {location === "archived" && (
        <Button
          icon={Sprout}
          variant="primary"
          onClick={() => relocatePlants(session, "plant", [id])}
        >
          Regrow
        </Button>
      )}
    </>
  );
  return (
    <Dialog
      title={`Pedigree of ${name}`}
      size="large"
      className="pedigree"
      footer={footer}
      onClose={onClose}
    >
      <PedigreeSummaryBar id={id} onSelect={handleSelect} />
      <div className="tree-viewport">
        <div className="pedigree-tree">
          <AncestorTree id={id} maxDepth={treeLimits.maxAncestorDepth} onSelect={handleSelect} />
          <section ref={subjectRef} tabIndex={-1} className="tree-subject" aria-label={name}>
            <PlantThumbnail plant={plant} />
            <div>
              <h3>{truncateName(name)}</h3>
              <p className="small muted">{describeOrigin(subject)}</p>
              <GeneChips plant={plant} id={id} />
              {mutationText && (
                <p className="small mutation-note">
                  <Sparkles size={12} aria-hidden /> Mutation: {mutationText}
                </p>
              )}
            </div>
          </section>
          <ChildList
            key={id}
            parentId={id}
            pageSize={treeLimits.childPageSize}
            onSelect={handleSelect}
          />
        </div>
      </div>
    </Dialog>
  );
}
