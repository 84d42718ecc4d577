import { Archive, ArchiveRestore, Download, FolderOpen, Plus, Trash2 } from "lucide-react";
import { type ReactNode, useEffect, useId } from "react";
import { useGardenDispatch } from "../../app/garden-dispatch.ts";
import { useDialog, useSaveState, useSession, useSessionState } from "../../app/hooks.ts";
import type { GardenListEntry } from "../../app/persistence/database.ts";
import { createRandomSeed } from "../../app/random-seed.ts";
import type { Session } from "../../app/session.ts";
import { formatCount } from "../../core/plant/text.ts";
import { createGarden } from "../../core/simulation/create-garden.ts";
import { MAX_NAME_LENGTH } from "../../core/simulation/specimen.ts";
import { Button, IconButton } from "../primitives/Button.tsx";
import { Dialog } from "../primitives/Dialog.tsx";
import { NameInput } from "../primitives/inputs.tsx";
import { downloadFullBackup, downloadGardenFile } from "../saving/downloads.ts";
import { ImportFileButton } from "../saving/ImportFileButton.tsx";
import { InstallButton } from "../saving/StorageOffer.tsx";
import "../saving/saving.css";

const SAVED_AT_FORMAT = new Intl.DateTimeFormat(undefined, {
  dateStyle: "short",
  timeStyle: "short",
});

/** Adds a garden called "Garden N", with the lowest unused N from 2. */
async function addNumberedGarden({ saveStore, gardens }: Session): Promise<void> {
  const usedNames = new Set(saveStore.getState().gardens.map(({ name }) => name));
  let number = 2;
  while (usedNames.has(`Garden ${number}`)) number++;
  await gardens.addGarden(createGarden({ seed: createRandomSeed(), name: `Garden ${number}` }));
}

function GardenNameField(): ReactNode {
  const dispatchToGarden = useGardenDispatch();
  const name = useSessionState((state) => state.settings.name);
  const inputId = useId();
  return (
    <div className="field">
      <label htmlFor={inputId}>Garden name</label>
      <NameInput
        id={inputId}
        value={name}
        maxLength={MAX_NAME_LENGTH}
        onCommit={(nextName) => dispatchToGarden({ type: "renameGarden", name: nextName })}
      />
    </div>
  );
}

function GardenListItem({ listEntry }: { listEntry: GardenListEntry }): ReactNode {
  const { key, name, attachment, plantCount, savedAt } = listEntry;
  const { gardens } = useSession();
  const deleteDialog = useDialog("delete-garden", key);
  const handleDelete = (): void => {
    deleteDialog.close();
    gardens.deleteGarden(key);
  };
  const details = [
    attachment !== null && "Lesson",
    `${formatCount(plantCount, "plant")} grown`,
    savedAt > 0 && SAVED_AT_FORMAT.format(savedAt),
  ];
  return (
    <li className="card">
      <div className="grow">
        <p className="truncate">{name}</p>
        <p className="small muted">{details.filter(Boolean).join(" · ")}</p>
      </div>
      <Button aria-label={`Open ${name}`} onClick={() => gardens.openGarden(key)}>
        Open
      </Button>
      <IconButton icon={Trash2} label={`Delete ${name}`} onClick={deleteDialog.open} />
      {deleteDialog.isOpen && (
        <Dialog
          title="Delete this garden?"
          onClose={deleteDialog.close}
          footer={
            <>
              <Button onClick={handleDelete}>Delete for good</Button>
              <Button variant="primary" data-autofocus onClick={deleteDialog.close}>
                Keep it
              </Button>
            </>
          }
        >
          <p>
            “{name}” will be gone, with its seed bank and its pedigree. Undo cannot bring it back.
          </p>
        </Dialog>
      )}
    </li>
  );
}

function InactiveGardenList(): ReactNode {
  const { gardens } = useSession();
  const listEntries = useSaveState((state) => state.gardens);
  const activeKey = useSaveState((state) => state.gardenKey);
  const inactiveEntries = listEntries.filter(({ key }) => key !== activeKey);
  useEffect(() => {
    gardens.refreshGardenList();
  }, [gardens]);
  if (inactiveEntries.length === 0) return null;
  return (
    <ul className="garden-list" aria-label="Other gardens">
      {inactiveEntries.map((listEntry) => (
        <GardenListItem key={listEntry.key} listEntry={listEntry} />
      ))}
    </ul>
  );
}

/** The active garden's name and file, and the other gardens of this browser profile. */
export function GardenManager(): ReactNode {
  const session = useSession();
  return (
    <section className="stack" aria-label="Gardens">
      <GardenNameField />
      <div className="row">
        <Button icon={Download} onClick={() => downloadGardenFile(session)}>
          Save garden file
        </Button>
        <ImportFileButton icon={FolderOpen}>Open garden file</ImportFileButton>
      </div>
      <div className="row">
        <Button icon={Archive} onClick={() => downloadFullBackup(session)}>
          Back up everything
        </Button>
        <ImportFileButton icon={ArchiveRestore}>Restore a backup</ImportFileButton>
        <InstallButton />
      </div>
      <p className="small muted">
        Gardens save themselves in this browser, but a browser may clear them. A backup holds all
        your gardens and progress. Opening a file or a backup adds to what is here.
      </p>
      <div className="row">
        <h3 className="grow">Other gardens</h3>
        <Button icon={Plus} onClick={() => addNumberedGarden(session)}>
          New garden
        </Button>
      </div>
      <InactiveGardenList />
    </section>
  );
}
