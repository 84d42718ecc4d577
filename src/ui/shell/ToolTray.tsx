import { Keyboard } from "lucide-react";
import { lazy, type ReactNode, useState } from "react";
import { useSessionState } from "../../app/hooks.ts";
import { IconButton } from "../primitives/Button.tsx";
import { ErrorBoundary } from "../primitives/ErrorBoundary.tsx";
import { TOOL_DEFINITIONS } from "./tool-definitions.ts";

const ToolControls = lazy(() => import("./ToolControls.tsx"));

/** The active tool's instructions, and the form that operates the tool without a pointer. */
export function ToolTray(): ReactNode {
  const tool = useSessionState((state) => state.tool);
  const hasScene = useSessionState(({ sceneStatus }) => sceneStatus !== "unsupported");
  const [isExpanded, setExpanded] = useState(false);
  const { instructions } = TOOL_DEFINITIONS[tool];
  if (!instructions) return null;
  return (
    <section className="tool-tray floating" aria-label="Tool in hand">
      {hasScene && (
        <div className="tool-tray-header">
          <p>{instructions}</p>
          <IconButton
            icon={Keyboard}
            label="Use the tool by keyboard"
            aria-expanded={isExpanded}
            onClick={() => setExpanded(!isExpanded)}
          />
        </div>
      )}
      {(isExpanded || !hasScene) && (
        <ErrorBoundary label="This tool" resetKey={tool}>
          <ToolControls tool={tool} />
        </ErrorBoundary>
      )}
    </section>
  );
}
