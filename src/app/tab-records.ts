import { useMemo, useSyncExternalStore } from "react";
import type { ZodMiniType } from "zod/mini";
import { useSession } from "./hooks.ts";
import type { Session } from "./session.ts";

// A tab record is unsaved work, such as a draft. It survives a reload, and no other tab sees it.

function parseSessionStorageRecord<Value>(
  text: string | null,
  schema: ZodMiniType<Value>,
): Value | null {
  try {
    return schema.safeParse(JSON.parse(text ?? "null")).data ?? null;
  } catch {
    return null;
  }
}

/** Returns the key of the record called `name` that belongs to the active garden. */
export function getGardenRecordKey({ saveStore }: Session, name: string): string {
  return `${name}.${saveStore.getState().gardenKey}`;
}

/** Returns null if there is no record under `key`, or if it does not match `schema`. */
export function readSessionStorageRecord<Value>(
  { tabStore }: Session,
  key: string,
  schema: ZodMiniType<Value>,
): Value | null {
  return parseSessionStorageRecord(tabStore.read(key), schema);
}

/** Writes `record`, or clears it if null. If storage refuses it, it is kept in memory. */
export function writeSessionStorageRecord(
  session: Session,
  key: string,
  record: object | null,
): void {
  session.tabStore.write(key, JSON.stringify(record));
  // A record may refer to the garden's plants, so the reload must open the same garden.
  if (record) session.gardens.storeActiveGarden();
}

/** Like `readSessionStorageRecord`, and re-renders when the record is written. */
export function useSessionStorageRecord<Value>(
  key: string,
  schema: ZodMiniType<Value>,
): Value | null {
  const { tabStore } = useSession();
  const text = useSyncExternalStore(tabStore.subscribe, () => tabStore.read(key));
  return useMemo(() => parseSessionStorageRecord(text, schema), [text, schema]);
}
