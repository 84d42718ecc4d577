import { Archive, Sparkles, Sprout, Star } from "lucide-react";
import type { ReactNode } from "react";
import { useService } from "../../app/hooks.ts";
import type { LitterChild } from "../../core/simulation/litter.ts";
import { describeAppearance } from "../plant/labels.ts";
import { PlantThumbnail } from "../plant/PlantThumbnail.tsx";
import { getBenchService, useBenchState, useChildSpecimen } from "./bench-service.ts";

export function LitterTile({
  child,
  onOpen,
}: {
  child: LitterChild;
  onOpen: () => void;
}): ReactNode {
  const bench = useService(getBenchService);
  const framing = useBenchState((state) => state.framing);
  const specimen = useChildSpecimen(child);
  const badges = [
    child.birth.mutations.length > 0 && { Icon: Sparkles, label: "mutant" },
    specimen?.starred && { Icon: Star, label: "starred" },
    specimen?.location === "island" && { Icon: Sprout, label: "planted" },
    specimen?.location === "bank" && { Icon: Archive, label: "banked" },
  ].filter((badge) => !!badge);
  const description = [describeAppearance(child.plant), ...badges.map(({ label }) => label)].join(
    ", ",
  );
  return (
    <li className="litter-child">
      <button
        type="button"
        aria-haspopup="dialog"
        aria-label={`Child ${child.number}: ${description}`}
        title={description}
        onClick={onOpen}
      >
        <PlantThumbnail plant={child.plant} framing={framing} label="" />
        <span className="litter-badges">
          {badges.map(({ Icon, label }) => (
            <Icon key={label} size={20} aria-hidden />
          ))}
        </span>
      </button>
      <button
        type="button"
        className="litter-breed-button"
        aria-label={`Breed from child ${child.number}`}
        title="Cross it with itself for the next litter"
        onClick={() => bench.breedFromChild(child)}
      >
        Breed
      </button>
    </li>
  );
}
