import "./inspector.css";
import type { ReactNode } from "react";
import type { Specimen } from "../../core/simulation/specimen.ts";
import { GeneSummary } from "../plant/GeneSummary.tsx";
import { describeOrigin } from "../plant/labels.ts";
import { PlantThumbnail } from "../plant/PlantThumbnail.tsx";
import { ParentList } from "./ParentList.tsx";

/** A tooltip that summarises the plant under the pointer. */
export default function HoverCard({ specimen }: { specimen: Specimen }): ReactNode {
  const { id, name, plant } = specimen;
  return (
    <div role="tooltip" className="hover-card floating">
      <PlantThumbnail plant={plant} size={88} />
      <div>
        <strong className="truncate">{name}</strong>
        <p className="small muted">{describeOrigin(specimen)}</p>
        <GeneSummary plant={plant} id={id} />
      </div>
      <ParentList specimen={specimen} />
    </div>
  );
}
