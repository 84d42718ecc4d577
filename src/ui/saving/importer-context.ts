import { createContext, use } from "react";
import type { PlantDestination } from "../plant/plant-actions.ts";

/**
 * Opens files and share links. `ui/share` implements it and depends on every feature that has a
 * format, so those features get it by context instead of importing it.
 */
export interface Importer {
  /**
   * Imports gardens, lessons and plant lists. Plants go to `destination`, by default the island.
   *
   * @returns False if an error was shown for any of `files`.
   */
  importFiles(files: readonly File[], destination?: PlantDestination): Promise<boolean>;
  /** Opens the plant or lesson that is encoded in `link`. */
  openLink(link: string): Promise<void>;
}

export const ImporterContext = createContext<Importer | null>(null);

export function useImporter(): Importer {
  const importer = use(ImporterContext);
  if (!importer) throw new Error("useImporter was called outside an ImporterProvider.");
  return importer;
}
