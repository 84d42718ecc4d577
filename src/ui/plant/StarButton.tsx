import { Star } from "lucide-react";
import type { ReactNode } from "react";
import { dispatchCommand } from "../../app/commands.ts";
import { useSession } from "../../app/hooks.ts";
import type { Specimen } from "../../core/simulation/specimen.ts";
import { IconButton } from "../primitives/Button.tsx";

export function StarButton({ specimen }: { specimen: Specimen }): ReactNode {
  const { id, name, starred } = specimen;
  const session = useSession();
  return (
    <IconButton
      icon={Star}
      label={`Star ${name}`}
      className="star"
      aria-pressed={starred}
      onClick={() => dispatchCommand(session, { type: "setStarred", ids: [id], starred: !starred })}
    />
  );
}
