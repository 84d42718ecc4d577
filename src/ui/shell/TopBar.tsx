import { Camera, CircleHelp, Focus, Pause, Play, Redo2, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { redoCommand, undoCommand } from "../../app/commands.ts";
import { openHelpDialog } from "../../app/dialogs.ts";
import { useSession, useSessionState } from "../../app/hooks.ts";
import { useIsPhone } from "../../app/media-queries.ts";
import { resetCamera } from "../../app/selection.ts";
import { SIMULATION_SPEEDS } from "../../app/state.ts";
import { IconButton } from "../primitives/Button.tsx";
import { SegmentedControl, Select } from "../primitives/fields.tsx";
import { SaveStatus } from "../saving/SaveStatus.tsx";
import { downloadGardenScreenshot } from "../share/screenshot.ts";
import logoUrl from "../windflower.svg";
import { togglePause } from "./actions.ts";

const SPEED_OPTIONS = SIMULATION_SPEEDS.map((value) => ({ value, label: `${value}×` }));

function TimeControls(): ReactNode {
  const session = useSession();
  const isPaused = useSessionState((state) => state.isPaused);
  const currentSpeed = useSessionState((state) => state.speed);
  const SpeedSelector = useIsPhone() ? Select : SegmentedControl;
  return (
    <div className="button-group floating">
      <IconButton
        icon={isPaused ? Play : Pause}
        label={isPaused ? "Resume time" : "Pause time"}
        variant={isPaused ? "primary" : "quiet"}
        onClick={() => togglePause(session)}
      />
      <SpeedSelector
        label="Speed"
        className="speed-selector"
        options={SPEED_OPTIONS}
        value={currentSpeed}
        onChange={(speed) => session.store.setState({ speed })}
      />
    </div>
  );
}

function UndoRedoButtons(): ReactNode {
  const session = useSession();
  const undoLabel = useSessionState((state) => state.undoLabel);
  const redoLabel = useSessionState((state) => state.redoLabel);
  return (
    <div className="button-group floating">
      <IconButton
        icon={Undo2}
        label="Undo"
        isRepeatable
        title={`Undo: ${undoLabel ?? "nothing yet"}`}
        disabled={!undoLabel}
        onClick={() => undoCommand(session)}
      />
      <IconButton
        icon={Redo2}
        label="Redo"
        isRepeatable
        title={`Redo: ${redoLabel ?? "nothing yet"}`}
        disabled={!redoLabel}
        onClick={() => redoCommand(session)}
      />
    </div>
  );
}

function ViewButtons(): ReactNode {
  const session = useSession();
  const canCaptureScreenshot = useSessionState((state) => state.captureScreenshot !== null);
  return (
    <div className="button-group floating view-buttons">
      <IconButton icon={Focus} label="Show the whole island" onClick={() => resetCamera(session)} />
      <IconButton
        icon={Camera}
        label="Download a PNG of the garden"
        disabled={!canCaptureScreenshot}
        onClick={() => downloadGardenScreenshot(session)}
      />
      <IconButton
        icon={CircleHelp}
        label="Help and shortcuts"
        onClick={() => openHelpDialog(session)}
      />
    </div>
  );
}

export function TopBar(): ReactNode {
  return (
    <header className="top-bar">
      <div className="brand">
        <img src={logoUrl} alt="" width={34} height={34} />
        <h1>Windflower</h1>
        <SaveStatus />
      </div>
      <TimeControls />
      <UndoRedoButtons />
      <ViewButtons />
    </header>
  );
}
