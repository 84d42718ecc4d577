import type { Session } from "./session.ts";

export const QUALITY_SETTINGS = ["auto", "high", "medium", "low"] as const;
export type QualitySetting = (typeof QUALITY_SETTINGS)[number];

export interface Preferences {
  readonly quality: QualitySetting;
  /** Whether single keys act as shortcuts. Speech input can press them by accident. */
  readonly letterShortcuts: boolean;
  /** The first-visit hints that the player has completed or dismissed. */
  readonly completedHints: readonly string[];
  /** When the offer of a backup was last accepted or dismissed, in milliseconds since 1970. */
  readonly storageOfferAnsweredAt: number;
}

export type PreferenceName = keyof Preferences;

interface PreferenceCodec<Value> {
  /** The key in `session.localStore`. It is part of the stored format. */
  readonly key: string;
  /** Returns the default for null or for text that it does not recognise. */
  parse(text: string | null): Value;
  serialise(value: Value): string;
}

export const PREFERENCE_CODECS: { [Name in PreferenceName]: PreferenceCodec<Preferences[Name]> } = {
  quality: {
    key: "quality",
    parse: (text) => QUALITY_SETTINGS.find((setting) => setting === text) ?? "auto",
    serialise: (setting) => setting,
  },
  letterShortcuts: {
    key: "shortcuts",
    parse: (text) => text !== "off",
    serialise: (isEnabled) => (isEnabled ? "on" : "off"),
  },
  completedHints: {
    key: "hints",
    parse: (text) => (text ? text.split(" ") : []),
    serialise: (steps) => steps.join(" "),
  },
  storageOfferAnsweredAt: {
    key: "storage-offer",
    parse: (text) => Number(text) || 0,
    serialise: String,
  },
};

export function readPreference<Name extends PreferenceName>(
  { localStore }: Session,
  name: Name,
): Preferences[Name] {
  const codec = PREFERENCE_CODECS[name];
  return codec.parse(localStore.read(codec.key));
}

/** Where the browser denies storage, `value` lasts until the page is closed. */
export function writePreference<Name extends PreferenceName>(
  { localStore }: Session,
  name: Name,
  value: Preferences[Name],
): void {
  const codec = PREFERENCE_CODECS[name];
  localStore.write(codec.key, codec.serialise(value));
}
