import { createStore, type StoreApi } from "zustand/vanilla";
import type { Pair } from "../core/plant/genes.ts";
import { type BeeStatus, getBeeStatus } from "../core/simulation/bee.ts";
import { createEmptyGarden, type Garden } from "../core/simulation/garden.ts";
import type { GardenSettings } from "../core/simulation/settings.ts";
import type { PlantId } from "../core/simulation/specimen.ts";
import type { IslandLayout } from "../core/simulation/tiles.ts";

export const SIMULATION_SPEEDS = [1, 4, 16] as const;
export type SimulationSpeed = (typeof SIMULATION_SPEEDS)[number];
export const TOOL_NAMES = ["look", "wind", "fly", "paint", "move"] as const;
export type ToolName = (typeof TOOL_NAMES)[number];

/** Each request is a new object, so that a repeated request still notifies subscribers. */
export type CameraRequest =
  { readonly type: "reset" } | { readonly type: "focus"; readonly id: PlantId };

/** The fraction of the window, from 0 to 1, that panels cover at each edge. */
export type ViewportInsets = Readonly<Record<"top" | "right" | "bottom" | "left", number>>;

export type SceneStatus = "loading" | "ready" | "lost" | "failed" | "unsupported";

/** The height of the bottom sheet that holds the panels on a phone. */
export type PanelHeight = "closed" | "half" | "full";

export interface TaskProgress {
  readonly label: string;
  readonly done: number;
  readonly total: number;
}

export interface Notification {
  readonly id: number;
  readonly text: string;
  /** A `birth` is announced politely. An `error` says why an action did not happen. */
  readonly kind: "info" | "birth" | "wind" | "error";
}

/** The state fields that are derived from the active garden. */
interface GardenState {
  /** Mutated in place, so subscribe to `revision`. Its identity changes only with the garden. */
  readonly garden: Garden;
  readonly settings: GardenSettings;
  readonly layout: IslandLayout;
  readonly beeState: BeeStatus;
}

export interface SessionState extends GardenState {
  /** False until the first garden has been opened. Until then `garden` is empty. */
  readonly isReady: boolean;
  /** Incremented when a specimen, the layout or the settings change. */
  readonly revision: number;
  /** True while another tab holds the garden's lock: time stops and commands are refused. */
  readonly isReadOnly: boolean;
  readonly isPaused: boolean;
  readonly speed: SimulationSpeed;
  readonly tool: ToolName;
  /** The plant in the inspector: on the island, in the seed bank or only in the pedigree. */
  readonly selectedId: PlantId | null;
  /** Plants checked in a list for a bulk action. */
  readonly checkedIds: ReadonlySet<PlantId>;
  readonly hoveredId: PlantId | null;
  /** The two plants on the breeding bench. */
  readonly benchParents: Pair<PlantId | null>;
  readonly panelHeight: PanelHeight;
  readonly cameraRequest: CameraRequest | null;
  readonly viewportInsets: ViewportInsets;
  readonly sceneStatus: SceneStatus;
  /** Renders the garden to a PNG. Set by the scene while it is mounted. */
  readonly captureScreenshot: (() => Promise<Blob>) | null;
  /** Progress of creating, reading or writing a large garden. */
  readonly progress: TaskProgress | null;
  /** Progress of the scene's own work, such as meshing. */
  readonly sceneProgress: TaskProgress | null;
  /** The most recent notifications, oldest first. */
  readonly notifications: readonly Notification[];
  readonly lastNotificationId: number;
  /** The action that Undo would revert, such as "Remove flower3", or null if there is none. */
  readonly undoLabel: string | null;
  readonly redoLabel: string | null;
}

export type SessionStore = StoreApi<SessionState>;

export function deriveGardenState(garden: Garden): GardenState {
  return {
    garden,
    settings: garden.settings,
    layout: garden.layout,
    beeState: getBeeStatus(garden),
  };
}

/** The initial values of the fields that are reset whenever the active garden is replaced. */
export const INITIAL_INTERACTION_STATE = {
  tool: "look",
  selectedId: null,
  checkedIds: new Set<PlantId>(),
  hoveredId: null,
  benchParents: [null, null],
  progress: null,
  notifications: [],
  undoLabel: null,
  redoLabel: null,
} as const satisfies Partial<SessionState>;

export function createSessionStore(): SessionStore {
  return createStore<SessionState>(() => ({
    ...deriveGardenState(createEmptyGarden(0)),
    ...INITIAL_INTERACTION_STATE,
    isReady: false,
    revision: 0,
    isReadOnly: false,
    isPaused: false,
    speed: 1,
    panelHeight: "closed",
    cameraRequest: null,
    viewportInsets: { top: 0, right: 0, bottom: 0, left: 0 },
    sceneStatus: "loading",
    captureScreenshot: null,
    sceneProgress: null,
    lastNotificationId: 0,
  }));
}
