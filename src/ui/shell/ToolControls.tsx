import { type ComponentType, type ReactNode, useState } from "react";
import { dispatchCommand } from "../../app/commands.ts";
import { useSession, useSessionState } from "../../app/hooks.ts";
import { showNotification } from "../../app/notifications.ts";
import type { ToolName } from "../../app/state.ts";
import type { PlantId } from "../../core/simulation/specimen.ts";
import { formatTile, isSoilTile, type Tile } from "../../core/simulation/tiles.ts";
import { createWindStrokeArc } from "../../core/simulation/wind/stroke-target.ts";
import { Button } from "../primitives/Button.tsx";
import { SegmentedControl } from "../primitives/fields.tsx";
import { toCapitalisedOptions } from "../primitives/options.ts";
import { useIslandPlantField, useTileField } from "./tool-fields.tsx";

interface SubmitButtonProps<Value> {
  /** The form's value. The button is disabled while it is null. */
  readonly value: Value | null;
  readonly onSubmit: (value: Value) => void;
  readonly children: string;
}

function SubmitButton<Value>({ value, onSubmit, children }: SubmitButtonProps<Value>): ReactNode {
  return (
    <Button variant="primary" disabled={!value} onClick={() => value && onSubmit(value)}>
      {children}
    </Button>
  );
}

function BlowPollenForm(): ReactNode {
  const session = useSession();
  const donorField = useIslandPlantField("From", session.store.getState().selectedId);
  const recipientField = useIslandPlantField("To");
  const [donor, recipient] = [donorField.value, recipientField.value];
  return (
    <>
      {donorField.control}
      {recipientField.control}
      <SubmitButton
        value={donor && recipient && createWindStrokeArc(donor.tile, recipient.tile)}
        onSubmit={(path) => dispatchCommand(session, { type: "drawStroke", path })}
      >
        Blow
      </SubmitButton>
    </>
  );
}

function BlowSeedForm(): ReactNode {
  const session = useSession();
  const tileField = useTileField();
  const blowNewestSeed = (tile: Tile): void => {
    const seed = session.store.getState().garden.seeds.at(-1);
    if (seed) {
      dispatchCommand(session, {
        type: "drawStroke",
        path: createWindStrokeArc(seed.position, tile),
      });
    } else {
      showNotification(session, "No seed is floating. Blow pollen to a flower first.", "wind");
    }
  };
  return (
    <>
      {tileField.control}
      <SubmitButton value={tileField.value} onSubmit={blowNewestSeed}>
        Blow the seed
      </SubmitButton>
    </>
  );
}

const WIND_PAYLOAD_OPTIONS = toCapitalisedOptions(["pollen", "seed"]);

function WindForm(): ReactNode {
  const [payload, setPayload] = useState<"pollen" | "seed">("pollen");
  return (
    <>
      <SegmentedControl
        label="What to carry"
        options={WIND_PAYLOAD_OPTIONS}
        value={payload}
        onChange={setPayload}
      />
      {payload === "pollen" ? <BlowPollenForm /> : <BlowSeedForm />}
    </>
  );
}

function FlyForm(): ReactNode {
  const session = useSession();
  const flowerField = useIslandPlantField("Flower");
  return (
    <>
      {flowerField.control}
      <SubmitButton
        value={flowerField.value}
        onSubmit={({ id }) => dispatchCommand(session, { type: "sendBee", id })}
      >
        Visit
      </SubmitButton>
    </>
  );
}

function PaintForm(): ReactNode {
  const session = useSession();
  const tileField = useTileField();
  const isMossTile = useSessionState(
    ({ layout }) => tileField.value !== null && !isSoilTile(layout, tileField.value),
  );
  const nextSurface = isMossTile ? "soil" : "moss";
  const paintTile = (tile: Tile): void => {
    if (dispatchCommand(session, { type: "paintTiles", tiles: [tile], isSoil: isMossTile })) {
      showNotification(session, `The tile at ${formatTile(tile)} is now ${nextSurface}.`);
    }
  };
  return (
    <>
      {tileField.control}
      <SubmitButton value={tileField.value} onSubmit={paintTile}>
        {`Lay ${nextSurface}`}
      </SubmitButton>
    </>
  );
}

function MoveForm(): ReactNode {
  const session = useSession();
  const plantField = useIslandPlantField("Plant", session.store.getState().selectedId);
  const tileField = useTileField();
  const movePlant = ({ id, tile }: { id: PlantId; tile: Tile }): void => {
    if (dispatchCommand(session, { type: "movePlant", id, tile })) {
      showNotification(session, `Moved to ${formatTile(tile)}.`);
    }
  };
  const [plant, destination] = [plantField.value, tileField.value];
  return (
    <>
      {plantField.control}
      {tileField.control}
      <SubmitButton
        value={plant && destination && { id: plant.id, tile: destination }}
        onSubmit={movePlant}
      >
        Move it
      </SubmitButton>
    </>
  );
}

const TOOL_FORMS: Readonly<Record<ToolName, ComponentType | null>> = {
  look: null,
  wind: WindForm,
  fly: FlyForm,
  paint: PaintForm,
  move: MoveForm,
};

/** The form that operates `tool` without a pointer. */
export default function ToolControls({ tool }: { tool: ToolName }): ReactNode {
  const ToolForm = TOOL_FORMS[tool];
  return <div className="row tool-controls">{ToolForm && <ToolForm />}</div>;
}
