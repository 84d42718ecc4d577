import type { ReactNode } from "react";
import { usePreference, useSession } from "../../app/hooks.ts";
import { KEY_BINDINGS, type KeyBinding } from "../../app/key-bindings.ts";
import { writePreference } from "../../app/preferences.ts";
import type { RouteDialogProps } from "../../app/route.ts";
import { Button } from "../primitives/Button.tsx";
import { Dialog } from "../primitives/Dialog.tsx";
import { Checkbox } from "../primitives/fields.tsx";
import { TOOL_OPTIONS } from "./tool-definitions.ts";

function groupKeyLabelsByDescription(scope: KeyBinding["scope"]): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const binding of Object.values(KEY_BINDINGS)) {
    if (binding.scope !== scope) continue;
    const { description, keyLabels } = binding;
    groups.set(description, [...(groups.get(description) ?? []), ...keyLabels]);
  }
  return groups;
}

function ShortcutList({ title, scope }: { title: string; scope: KeyBinding["scope"] }): ReactNode {
  return (
    <section className="field">
      <h3>{title}</h3>
      <dl className="shortcut-list">
        {Array.from(groupKeyLabelsByDescription(scope), ([description, keyLabels]) => (
          <div key={description}>
            <dt>{description}</dt>
            <dd className="chip-list">
              {keyLabels.map((keyLabel) => (
                <kbd key={keyLabel}>{keyLabel}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export default function HelpDialog({ onClose }: RouteDialogProps): ReactNode {
  const session = useSession();
  const areLetterShortcutsEnabled = usePreference("letterShortcuts");
  const restartHints = (): void => {
    writePreference(session, "completedHints", []);
    onClose();
  };
  return (
    <Dialog
      title="Help and shortcuts"
      footer={<Button onClick={restartHints}>Show the hints again</Button>}
      onClose={onClose}
    >
      <p className="muted">
        Drag to turn the island. Scroll or pinch to zoom. The right button or two fingers slide it.
      </p>
      <section className="field">
        <h3>Tools</h3>
        {TOOL_OPTIONS.map(({ label, title }) => (
          <p key={label}>
            <b>{label}</b> <span className="muted">{title}</span>
          </p>
        ))}
      </section>
      <ShortcutList title="Anywhere" scope="page" />
      <ShortcutList title="With the island in focus" scope="scene" />
      <Checkbox
        label="Use single-key shortcuts"
        checked={areLetterShortcutsEnabled}
        onChange={(isEnabled) => writePreference(session, "letterShortcuts", isEnabled)}
      />
    </Dialog>
  );
}
