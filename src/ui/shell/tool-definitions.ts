import { Eye, Hand, type LucideIcon, Navigation, Paintbrush, Wind } from "lucide-react";
import { formatShortcutTooltip } from "../../app/key-bindings.ts";
import { TOOL_NAMES, type ToolName } from "../../app/state.ts";
import type { Permissions } from "../../core/simulation/settings.ts";
import type { SelectOption } from "../primitives/options.ts";

interface ToolDefinition {
  readonly label: string;
  readonly icon: LucideIcon;
  /** The text in the tooltip and in Help. */
  readonly summary: string;
  /** The text in the tool tray. A tool without it has no tray. */
  readonly instructions?: string;
  /** The permission without which the tool is unavailable. */
  readonly permission?: keyof Permissions;
}

export const TOOL_DEFINITIONS: Readonly<Record<ToolName, ToolDefinition>> = {
  look: { label: "Look", icon: Eye, summary: "Turn the island and inspect plants" },
  wind: {
    label: "Wind",
    icon: Wind,
    summary: "Draw wind between flowers",
    instructions: "Draw from flower to flower, or from a seed to a tile.",
    permission: "canUseWind",
  },
  fly: {
    label: "Fly",
    icon: Navigation,
    summary: "Fly the bee yourself",
    instructions: "Tap a flower to visit it, or steer with the arrow keys.",
    permission: "canUseBees",
  },
  paint: {
    label: "Paint",
    icon: Paintbrush,
    summary: "Paint tiles of soil or moss",
    instructions: "Drag over tiles to turn soil to moss, or moss to soil.",
  },
  move: {
    label: "Move",
    icon: Hand,
    summary: "Move plants",
    instructions: "Drag a plant to another tile.",
  },
};

export const TOOL_OPTIONS: readonly SelectOption<ToolName>[] = TOOL_NAMES.map((tool) => {
  const { label, icon, summary } = TOOL_DEFINITIONS[tool];
  return { value: tool, label, icon, title: formatShortcutTooltip(summary, `${tool}Tool`) };
});

export function isToolPermitted(tool: ToolName, permissions: Permissions): boolean {
  const { permission } = TOOL_DEFINITIONS[tool];
  return !permission || Boolean(permissions[permission]);
}
