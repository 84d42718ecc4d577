import "./inspector.css";
import { LocateFixed, X, ZoomIn } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useSession } from "../../app/hooks.ts";
import { focusCameraOnPlant, selectPlant } from "../../app/selection.ts";
import type { Specimen } from "../../core/simulation/specimen.ts";
import { describeOrigin } from "../plant/labels.ts";
import { PlantTurntable } from "../plant/PlantTurntable.tsx";
import { StarButton } from "../plant/StarButton.tsx";
import { IconButton } from "../primitives/Button.tsx";
import { GeneList } from "./GeneList.tsx";
import { InspectorActions } from "./InspectorActions.tsx";
import { NameField } from "./NameField.tsx";
import { ParentList } from "./ParentList.tsx";

/** The details and actions of the selected plant. */
export default function Inspector({ specimen }: { specimen: Specimen }): ReactNode {
  const { id, plant, location } = specimen;
  const session = useSession();
  const [isCloseUp, setIsCloseUp] = useState(false);
  const sectionRef = useRef<HTMLElement>(null);
  useEffect(() => {
    // After a keyboard selection in a plant table, focus moves here, and returns there on close.
    const openerElement = id && document.querySelector<HTMLElement>(".plant-table :focus-visible");
    if (!openerElement) return;
    sectionRef.current?.focus();
    return () => {
      if (document.activeElement === document.body) openerElement.focus();
    };
  }, [id]);
  return (
    <section ref={sectionRef} tabIndex={-1} className="inspector floating" aria-label="Inspector">
      <div className="inspector-body">
        <div className="inspector-preview">
          <PlantTurntable plant={plant} framing={isCloseUp ? "flower" : "plant"} />
          <div className="inspector-preview-buttons">
            <IconButton
              icon={ZoomIn}
              label="Close-up of the flower"
              aria-pressed={isCloseUp}
              onClick={() => setIsCloseUp(!isCloseUp)}
            />
            {location === "island" && (
              <IconButton
                icon={LocateFixed}
                label="Go to it on the island"
                onClick={() => focusCameraOnPlant(session, id)}
              />
            )}
          </div>
        </div>
        <div className="inspector-name">
          <NameField key={id} specimen={specimen} />
          <StarButton specimen={specimen} />
          <p className="small muted">{describeOrigin(specimen)}</p>
        </div>
        <div className="inspector-genes">
          <GeneList specimen={specimen} />
          <ParentList specimen={specimen} onSelect={(parentId) => selectPlant(session, parentId)} />
        </div>
      </div>
      <InspectorActions specimen={specimen} />
      <IconButton
        icon={X}
        label="Close the inspector"
        className="inspector-close"
        onClick={() => selectPlant(session, null)}
      />
    </section>
  );
}
