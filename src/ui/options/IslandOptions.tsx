import { Minus, Plus } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { dispatchCommand } from "../../app/commands.ts";
import { useGardenDispatch } from "../../app/garden-dispatch.ts";
import { useSession, useSessionState } from "../../app/hooks.ts";
import { MAX_BEE_COUNT } from "../../core/simulation/settings.ts";
import { MAX_ISLAND_SIZE, MIN_ISLAND_SIZE, SOIL_PATTERNS } from "../../core/simulation/tiles.ts";
import { IconButton } from "../primitives/Button.tsx";
import { Checkbox, SegmentedControl, Slider } from "../primitives/fields.tsx";
import { toCapitalisedOptions } from "../primitives/options.ts";
import { usePendingCommit } from "../primitives/usePendingCommit.ts";

const RESIZE_DEBOUNCE_MS = 500;

/**
 * Shrinking the island moves plants to the seed bank, so intermediate sizes must not be applied:
 * changes are debounced, and a smaller size also waits until the pointer is released. Leaving the
 * page applies a waiting size at once.
 */
function IslandSizeSlider(): ReactNode {
  const dispatchToGarden = useGardenDispatch();
  const { setCommit, flushCommit } = usePendingCommit();
  const size = useSessionState(({ layout }) => layout.size);
  const [draftSize, setDraftSize] = useState<number | null>(null);
  const [isPointerDown, setPointerDown] = useState(false);
  useEffect(() => {
    if (draftSize === null || (isPointerDown && draftSize < size)) return;
    const timer = setTimeout(flushCommit, RESIZE_DEBOUNCE_MS);
    return () => clearTimeout(timer);
  }, [flushCommit, draftSize, isPointerDown, size]);
  const requestSize = (nextSize: number): void => {
    setDraftSize(nextSize);
    setCommit(() => {
      dispatchToGarden({ type: "setLayout", size: nextSize });
      setDraftSize(null);
    });
  };
  const displayedSize = draftSize ?? size;
  const handlePointerEnd = (): void => setPointerDown(false);
  return (
    <div
      className="stepper"
      onPointerDown={() => setPointerDown(true)}
      onPointerUp={handlePointerEnd}
      onPointerCancel={handlePointerEnd}
      onPointerLeave={handlePointerEnd}
    >
      <Slider
        label="Size"
        hint="A plant that loses its tile moves, or goes to the seed bank."
        min={MIN_ISLAND_SIZE}
        max={MAX_ISLAND_SIZE}
        value={displayedSize}
        format={(sideLength) => `${sideLength} by ${sideLength}`}
        onChange={requestSize}
      />
      <IconButton
        icon={Minus}
        label="Smaller"
        isRepeatable
        disabled={displayedSize === MIN_ISLAND_SIZE}
        onClick={() => requestSize(displayedSize - 1)}
      />
      <IconButton
        icon={Plus}
        label="Larger"
        isRepeatable
        disabled={displayedSize === MAX_ISLAND_SIZE}
        onClick={() => requestSize(displayedSize + 1)}
      />
    </div>
  );
}

export function IslandOptions(): ReactNode {
  const session = useSession();
  const { beeCount, isMakeRoomEnabled, permissions } = useSessionState((state) => state.settings);
  const currentPattern = useSessionState(({ layout }) => layout.pattern);
  // Only the Paint tool produces the pattern "painted".
  const patterns = SOIL_PATTERNS.filter((name) => name !== "painted" || name === currentPattern);
  return (
    <div className="stack">
      <IslandSizeSlider />
      <div className="field">
        <span>Pattern of soil</span>
        <SegmentedControl
          label="Pattern"
          options={toCapitalisedOptions(patterns)}
          value={currentPattern}
          onChange={(pattern) => dispatchCommand(session, { type: "setLayout", pattern })}
        />
        <p className="small muted">Nothing grows on moss. The Paint tool lays out your own beds.</p>
      </div>
      {permissions.canUseBees && (
        <>
          <Slider
            label="Bees"
            min={0}
            max={MAX_BEE_COUNT}
            value={beeCount}
            onChange={(count) =>
              dispatchCommand(session, { type: "setBeeCount", count }, "beeCount")
            }
          />
          <Checkbox
            label="Make room"
            hint="On a full island, the oldest plant without a star withers for each child of a bee. It stays in the pedigree."
            checked={isMakeRoomEnabled}
            onChange={(enabled) => dispatchCommand(session, { type: "setMakeRoom", enabled })}
          />
        </>
      )}
    </div>
  );
}
