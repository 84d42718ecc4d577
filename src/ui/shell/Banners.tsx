import { MonitorOff, RefreshCw, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { dispatchCommand } from "../../app/commands.ts";
import { useSession, useSessionState } from "../../app/hooks.ts";
import { showNotification } from "../../app/notifications.ts";
import type { Session } from "../../app/session.ts";
import { formatCount } from "../../core/plant/text.ts";
import { type BeeIdleReason, getBeeIdleReason } from "../../core/simulation/bee.ts";
import { Button, IconButton } from "../primitives/Button.tsx";
import { ProgressBar } from "../primitives/feedback.tsx";
import { BeeIcon } from "../primitives/icons.ts";

function moveUnstarredPlantsToSeedBank(session: Session): void {
  const bankedCount = dispatchCommand(session, { type: "bankUnstarredPlants" })?.ids.length;
  if (bankedCount === undefined) return;
  showNotification(
    session,
    bankedCount === 0
      ? "Every plant has a star. Unstar some, or enlarge the island in Options."
      : `Put ${formatCount(bankedCount, "plant")} in the seed bank, under Collection.`,
  );
}

const BEE_IDLE_MESSAGES: Readonly<Record<BeeIdleReason, string>> = {
  noSoil: "The island is all moss. Paint some soil for plants to grow in.",
  full: "No tile is free, so the bee is resting.",
  noBees: "There are no bees. Add one under Garden, Options.",
  controlled: "You are flying the bee. Choose another tool to let it fly by itself.",
  waiting: "The bee is waiting for two open flowers.",
};

/** Explains why a started bee is idle, and offers to free tiles if the island is full. */
export function BeeBanner(): ReactNode {
  const session = useSession();
  const reason = useSessionState(({ garden }) => getBeeIdleReason(garden));
  const areBeesRunning = useSessionState(({ settings }) => settings.areBeesRunning);
  const [isOfferDismissed, setOfferDismissed] = useState(false);
  if (isOfferDismissed && reason !== "full") setOfferDismissed(false);
  const showsOffer = reason === "full" && !isOfferDismissed;
  return (
    <div aria-live="polite">
      {showsOffer && (
        <div className="banner floating island-full-banner">
          <BeeIcon size={20} aria-hidden />
          <p>The garden is full, so the bee must rest.</p>
          <Button variant="primary" onClick={() => moveUnstarredPlantsToSeedBank(session)}>
            Keep starred, bank the rest
          </Button>
          <IconButton icon={X} label="Leave it full" onClick={() => setOfferDismissed(true)} />
        </div>
      )}
      {reason && !showsOffer && (areBeesRunning || reason === "noSoil") && (
        <div className="banner floating">
          <BeeIcon size={20} aria-hidden />
          <p>{BEE_IDLE_MESSAGES[reason]}</p>
        </div>
      )}
    </div>
  );
}

/** Reports that WebGL is unavailable or that its context was lost. */
export function SceneBanner(): ReactNode {
  const sceneStatus = useSessionState((state) => state.sceneStatus);
  if (sceneStatus === "unsupported") {
    return (
      <div role="alert" className="empty-state webgl-unsupported">
        <MonitorOff size={34} strokeWidth={1.25} aria-hidden />
        <strong className="empty-state-title">This browser has no WebGL</strong>
        The island cannot be drawn here. The bee and the panels still work, and so does breeding.
      </div>
    );
  }
  return (
    sceneStatus === "lost" && (
      <div role="alert" className="banner floating">
        <RefreshCw size={18} aria-hidden />
        <p>The graphics were interrupted. Your garden is safe, and will be drawn again.</p>
      </div>
    )
  );
}

export function ProgressBanner(): ReactNode {
  const progress = useSessionState((state) => state.progress ?? state.sceneProgress);
  return (
    progress && (
      <div className="banner floating progress-banner">
        <ProgressBar {...progress} />
      </div>
    )
  );
}
