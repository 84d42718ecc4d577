import { type ReactNode, useMemo } from "react";
import { useSession } from "../../app/hooks.ts";
import { ImporterContext } from "../saving/importer-context.ts";
import { createImporter } from "./importer.ts";

export function ImporterProvider({ children }: { children: ReactNode }): ReactNode {
  const session = useSession();
  const importer = useMemo(() => createImporter(session), [session]);
  return <ImporterContext value={importer}>{children}</ImporterContext>;
}
