import type { ExportDialogPlant } from "../../app/dialogs.ts";
import { printPlants } from "../../core/notation/print.ts";
import type { NamedPlant } from "../../core/plant/plant.ts";
import { stripConcealedAlleles } from "../../core/simulation/gene-view.ts";
import type { Permissions } from "../../core/simulation/settings.ts";
import { downloadFile } from "../primitives/download.ts";

/** Returns `plants` without the hidden alleles that `permissions` conceals. */
export function toExportablePlants(
  permissions: Permissions,
  plants: readonly ExportDialogPlant[],
): NamedPlant[] {
  return plants.map((subject) => ({
    plant: stripConcealedAlleles(permissions, subject),
    name: subject.name,
  }));
}

export function downloadPlantList(plants: readonly NamedPlant[]): void {
  downloadFile("plants.txt", printPlants(plants));
}
