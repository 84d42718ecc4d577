import type { ReactNode } from "react";
import { useSessionState } from "../../app/hooks.ts";
import { toHex } from "../../core/math/colour.ts";
import { getRingColours } from "../../core/plant/phenotype.ts";
import { getMainRing, type Plant } from "../../core/plant/plant.ts";
import type { ThumbnailFraming } from "../../render/thumbnail-view.ts";
import { describeAppearance } from "./labels.ts";

const MAX_FALLBACK_ICON_PETAL_COUNT = 16;

export interface ThumbnailProps {
  readonly plant: Plant;
  readonly framing?: ThumbnailFraming;
  /** The side length in CSS pixels. If omitted, the style sheet or the parent's width sets it. */
  readonly size?: number;
  /** The accessible name. It defaults to a description of `plant`, and "" means decorative. */
  readonly label?: string;
  readonly className?: string;
}

/** An SVG of the flower, shown instead of the canvas when WebGL is unsupported. */
function FallbackFlowerIcon({ plant }: { plant: Plant }): ReactNode {
  const mainRing = getMainRing(plant);
  const [petalColour, stripeColour] = getRingColours(plant, mainRing);
  const petalCount = Math.min(mainRing.count, MAX_FALLBACK_ICON_PETAL_COUNT);
  const anglesDegrees = Array.from(
    { length: petalCount },
    (_, petalIndex) => (360 * petalIndex) / petalCount,
  );
  return (
    <svg viewBox="-16 -16 32 32" aria-hidden>
      <g
        fill={toHex(petalColour)}
        stroke={stripeColour ? toHex(stripeColour) : "#0004"}
        strokeWidth={0.5}
      >
        {anglesDegrees.map((angleDegrees) => (
          <ellipse
            key={angleDegrees}
            cy={-6}
            rx={1 + 12 / (petalCount + 1)}
            ry={6}
            transform={`rotate(${angleDegrees})`}
          />
        ))}
      </g>
      <circle r={3} fill={toHex(plant.flower.centreColour)} />
    </svg>
  );
}

/** Sizes and labels the canvas in `children`. */
export function ThumbnailFrame(props: ThumbnailProps & { children: ReactNode }): ReactNode {
  const { plant, size, label = describeAppearance(plant), className = "", children } = props;
  const hasWebGl = useSessionState(({ sceneStatus }) => sceneStatus !== "unsupported");
  const ariaProps = label ? { role: "img", "aria-label": label } : { "aria-hidden": true };
  return (
    <span className={`thumbnail ${className}`} style={{ width: size }} {...ariaProps}>
      {hasWebGl ? children : <FallbackFlowerIcon plant={plant} />}
    </span>
  );
}
