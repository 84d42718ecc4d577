import type { PointerEvent, ReactNode } from "react";
import { setTool } from "../../app/commands.ts";
import { useSession, useSessionState } from "../../app/hooks.ts";
import { Button } from "../primitives/Button.tsx";
import { SegmentedControl } from "../primitives/fields.tsx";
import { BeeIcon } from "../primitives/icons.ts";
import { blurToolRadio, toggleBees } from "./actions.ts";
import { isToolPermitted, TOOL_OPTIONS } from "./tool-definitions.ts";

/** After a click on Fly the arrow keys steer. A player who arrows onto Fly can arrow past it. */
function handlePointerUp({ target }: PointerEvent): void {
  if (target instanceof HTMLInputElement && target.value === "fly") blurToolRadio();
}

export function Toolbar(): ReactNode {
  const session = useSession();
  const activeTool = useSessionState((state) => state.tool);
  const isReady = useSessionState((state) => state.isReady);
  const { areBeesRunning, permissions } = useSessionState((state) => state.settings);
  return (
    <fieldset
      className="toolbar floating"
      aria-label="Toolbar"
      disabled={!isReady}
      data-keeps-arrow-keys
      onPointerUp={handlePointerUp}
    >
      {permissions.canUseBees && (
        <Button
          icon={BeeIcon}
          className="bee-button"
          variant={areBeesRunning ? "plain" : "primary"}
          onClick={() => toggleBees(session)}
        >
          {areBeesRunning ? "Pause bee" : "Start bee"}
        </Button>
      )}
      <SegmentedControl
        label="Tool"
        className="tool-selector"
        options={TOOL_OPTIONS.filter(({ value }) => isToolPermitted(value, permissions))}
        value={activeTool}
        onChange={(tool) => setTool(session, tool)}
      />
    </fieldset>
  );
}
