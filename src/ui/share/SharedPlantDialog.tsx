import "./share.css";
import { Dna, Sprout } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { useSession } from "../../app/hooks.ts";
import { openBenchWithPlant } from "../../app/navigation.ts";
import type { RouteDialogProps } from "../../app/route.ts";
import { selectPlant } from "../../app/selection.ts";
import type { Session } from "../../app/session.ts";
import { readPlantLink } from "../../core/formats/link.ts";
import { InputError } from "../../core/plant/errors.ts";
import type { NamedPlant } from "../../core/plant/plant.ts";
import type { PlantId } from "../../core/simulation/specimen.ts";
import { GeneChips } from "../plant/GeneChips.tsx";
import { describeAppearance } from "../plant/labels.ts";
import { PlantThumbnail } from "../plant/PlantThumbnail.tsx";
import { PlantTurntable } from "../plant/PlantTurntable.tsx";
import { addNewPlants, type PlantDestination } from "../plant/plant-actions.ts";
import { Button } from "../primitives/Button.tsx";
import { Dialog } from "../primitives/Dialog.tsx";
import { ErrorText } from "../primitives/feedback.tsx";

function parseSharedPlant(link: unknown): NamedPlant | InputError {
  try {
    const sharedPlant = typeof link === "string" ? readPlantLink(link) : null;
    return sharedPlant ?? new InputError("This link holds no plant.");
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** Adds `sharedPlant` to a garden that accepts it. Returns its id, or null if it was refused. */
async function addSharedPlant(
  session: Session,
  sharedPlant: NamedPlant,
  destination: PlantDestination,
): Promise<PlantId | null> {
  const { store, gardens } = session;
  if (!store.getState().settings.permissions.canImport) await gardens.openLastNonLessonGarden();
  // A link usually opens in a new tab, while another tab holds the garden's lock.
  if (store.getState().isReadOnly) await gardens.takeOverGardenLock();
  return addNewPlants(session, [sharedPlant], destination).at(0) ?? null;
}

/** Shows the plant of a share link. `data` is the link. */
export default function SharedPlantDialog({ data, onClose }: RouteDialogProps): ReactNode {
  const session = useSession();
  const sharedPlant = useMemo(() => parseSharedPlant(data), [data]);
  // The fragment stays in the URL until the dialog closes, so that a reload loses nothing.
  const handleClose = (): void => {
    session.router.clearFragment();
    onClose();
  };
  if (sharedPlant instanceof InputError) {
    return (
      <Dialog title="This link did not open" onClose={handleClose}>
        <ErrorText>{sharedPlant.message}</ErrorText>
      </Dialog>
    );
  }
  const handlePlant = async (): Promise<void> => {
    const id = await addSharedPlant(session, sharedPlant, "island");
    if (!id) return;
    handleClose();
    selectPlant(session, id);
  };
  const handleCross = async (): Promise<void> => {
    const id = await addSharedPlant(session, sharedPlant, "bank");
    if (!id) return;
    handleClose();
    const { selectedId, garden } = session.store.getState();
    openBenchWithPlant(session, id, selectedId ?? garden.islandIds[0]);
  };
  const footer = (
    <>
      <Button icon={Dna} onClick={handleCross}>
        Cross with mine
      </Button>
      <Button variant="primary" icon={Sprout} data-autofocus onClick={handlePlant}>
        Plant it
      </Button>
    </>
  );
  const { plant, name } = sharedPlant;
  return (
    <Dialog title={name || "A plant for you"} size="medium" onClose={handleClose} footer={footer}>
      <div className="preview-layout shared-plant">
        <PlantTurntable plant={plant} />
        <div className="stack">
          <PlantThumbnail plant={plant} framing="flower" label="" />
          <p>{describeAppearance(plant)}.</p>
          <GeneChips plant={plant} />
        </div>
      </div>
    </Dialog>
  );
}
