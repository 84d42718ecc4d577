import { printPlant } from "../core/notation/print.ts";
import { parsePlant } from "../core/notation/read.ts";
import type { NamedPlant } from "../core/plant/plant.ts";
import type { PlantWithOptionalId } from "../core/simulation/gene-view.ts";
import type { PlantId } from "../core/simulation/specimen.ts";
import { completeHintStep } from "./hints.ts";
import type { Session } from "./session.ts";

export type ExportDialogPlant = PlantWithOptionalId & NamedPlant;

/** The export dialog's route data: the id of a specimen, or a plant that has no id. */
type ExportPlantReference = PlantId | { readonly string: string; readonly name?: string };

export function openAddPlantDialog({ router }: Session): void {
  router.openDialog({ name: "add-plant" });
}

export function openEditorDialog({ router }: Session, id: PlantId): void {
  router.openDialog({ name: "editor", argument: id });
}

export function openHelpDialog({ router }: Session): void {
  router.openDialog({ name: "help" });
}

export function openPedigreeDialog({ router }: Session, id: PlantId): void {
  router.openDialog({ name: "pedigree", argument: id });
}

/** Pass `plants` whole: the dialog removes the alleles that a lesson conceals. */
export function openExportDialog(session: Session, plants: readonly ExportDialogPlant[]): void {
  completeHintStep(session, "share");
  const data = plants.map(
    ({ id, plant, name }): ExportPlantReference => id ?? { string: printPlant(plant), name },
  );
  session.router.openDialog({ name: "export", data });
}

/** Resolves the route `data` of `openExportDialog`. A URL opened in another tab has none. */
export function resolveExportDialogPlants({ store }: Session, data: unknown): ExportDialogPlant[] {
  const { specimens } = store.getState().garden;
  const references = (data ?? []) as readonly ExportPlantReference[];
  return references.flatMap((reference): ExportDialogPlant | [] =>
    typeof reference === "string"
      ? (specimens.get(reference) ?? [])
      : { plant: parsePlant(reference.string), name: reference.name },
  );
}
