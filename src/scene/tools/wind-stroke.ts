import { type Ray, Vector3 } from "three";
import { lerp } from "../../core/math/scalar.ts";
import type { Garden } from "../../core/simulation/garden.ts";
import { getSpecimenAtTile } from "../../core/simulation/specimen-registry.ts";
import type { Point } from "../../core/simulation/tiles.ts";
import type { AirborneSeed } from "../../core/simulation/wind/seed-state.ts";
import { predictWindStrokeEffect } from "../../core/simulation/wind/stroke-target.ts";
import { toWorldHeight } from "../objects/plants/plant-transform.ts";
import { getSeedPosition } from "../objects/seeds.ts";
import { intersectHorizontalPlane } from "../picking.ts";
import type { PointerTarget } from "../pointer-target.ts";

/** At this count every second ray is discarded, which bounds the cost of a long stroke. */
const MAX_STROKE_POINTER_RAY_COUNT = 256;
/** The world y of a stroke that starts on no object: that of a typical flower. */
const DEFAULT_STROKE_HEIGHT = toWorldHeight(2.2);

/** Fixes one end of a stroke in the scene. */
interface StrokeAnchor {
  /** The world y at which the pointer's ray is intersected. */
  readonly height: number;
  /** The simulation's position of the object at this end, or null if there is no object. */
  readonly position: Point | null;
}

export interface ProjectedStroke {
  /** World positions that lie exactly under the pointer's trail on screen. */
  readonly worldPoints: Vector3[];
  /** The path for the simulation, in tile coordinates. */
  readonly path: Point[];
}

/** Returns, for each ray, the fraction of the trail's angular length that lies before it. */
function computeCumulativeRayFractions(rays: readonly Ray[]): number[] {
  const distances = [0];
  for (let index = 1; index < rays.length; index++) {
    const step = rays[index].direction.distanceTo(rays[index - 1].direction);
    distances.push(distances[index - 1] + step);
  }
  const totalDistance = distances[distances.length - 1] || 1;
  return distances.map((distance) => distance / totalDistance);
}

function getAnchorOffset({ position }: StrokeAnchor, { x, z }: Vector3): Vector3 {
  return position ? new Vector3(position[0] - x, 0, position[1] - z) : new Vector3();
}

/** Intersects each ray with a height that is interpolated between those of the two anchors. */
function projectRays(
  rays: readonly Ray[],
  start: StrokeAnchor,
  end: StrokeAnchor,
): ProjectedStroke {
  const samples = computeCumulativeRayFractions(rays).flatMap((fraction, index) => {
    const point = intersectHorizontalPlane(rays[index], lerp(start.height, end.height, fraction));
    return point ? [{ point, fraction }] : [];
  });
  if (samples.length === 0) return { worldPoints: [], path: [] };
  // A flower is drawn beside its tile, so the path is sheared until each end is on its anchor.
  const startOffset = getAnchorOffset(start, samples[0].point);
  const endOffset = getAnchorOffset(end, samples[samples.length - 1].point);
  const path = samples.map(({ point, fraction }): Point => {
    const { x, z } = startOffset.clone().lerp(endOffset, fraction).add(point);
    return [x, z];
  });
  return { worldPoints: samples.map(({ point }) => point), path };
}

/** Returns the seed under `target`, or failing that a floating seed of the plant under it. */
function findCandidateSeed(
  { seedHit, plantHit }: PointerTarget,
  garden: Garden,
): AirborneSeed | null {
  if (seedHit) return seedHit.seed;
  const motherId = plantHit?.specimen.id;
  return (
    garden.seeds.find((seed) => seed.motherId === motherId && seed.state === "floating") ?? null
  );
}

/** Returns whether `target` can only mean its seed. A seed floats close to its mother's flower. */
function isUnambiguousSeedTarget({ ray, seedHit, plantHit }: PointerTarget): boolean {
  if (!seedHit) return false;
  if (!plantHit) return true;
  return seedHit.isDirect && seedHit.distance < 2 * ray.distanceToPoint(plantHit.point);
}

/**
 * Converts a drag on screen into a wind path between the objects under its two ends. Each end of
 * the path is placed exactly on its object, so the simulation resolves the same objects.
 */
export class WindStroke {
  readonly #startTarget: PointerTarget;
  readonly #candidateSeed: AirborneSeed | null;
  readonly #isSeedUnambiguous: boolean;
  #endTarget: PointerTarget;
  #rays: Ray[];

  constructor(target: PointerTarget, garden: Garden) {
    this.#startTarget = target;
    this.#candidateSeed = findCandidateSeed(target, garden);
    this.#isSeedUnambiguous = isUnambiguousSeedTarget(target);
    this.#endTarget = target;
    this.#rays = [target.ray];
  }

  addSample(target: PointerTarget): void {
    if (this.#rays.length === MAX_STROKE_POINTER_RAY_COUNT) {
      this.#rays = this.#rays.filter((_, index) => index % 2 === 0);
    }
    this.#rays.push(target.ray);
    this.#endTarget = target;
  }

  /** Projects the samples so far. Seeds move during a drag, so this reads the current `garden`. */
  project(garden: Garden): ProjectedStroke {
    if (this.#candidateSeed && this.#carriesSeed(this.#candidateSeed, garden)) {
      return this.#projectSeedStroke(this.#candidateSeed);
    }
    const pollenStroke = this.#projectPollenStroke();
    // The simulation picks up any seed near the start of a path, and that seed must be aimed too.
    const seed =
      pollenStroke.path.length > 0 && predictWindStrokeEffect(garden, pollenStroke.path).seed;
    return seed ? this.#projectSeedStroke(seed) : pollenStroke;
  }

  /** A stroke that could start on either `seed` or a plant carries pollen if it ends on another. */
  #carriesSeed(seed: AirborneSeed, garden: Garden): boolean {
    if (seed.state === "carried" || !garden.seeds.includes(seed)) return false;
    if (this.#isSeedUnambiguous) return true;
    const endPlant = getSpecimenAtTile(garden, this.#endTarget.tile);
    return !endPlant || endPlant.id === this.#startTarget.plantHit?.specimen.id;
  }

  /** Runs from `seed` to the centre of the ground tile under the pointer. */
  #projectSeedStroke(seed: AirborneSeed): ProjectedStroke {
    return projectRays(
      this.#rays,
      { height: getSeedPosition(seed).y, position: seed.position },
      { height: 0, position: this.#endTarget.groundTile },
    );
  }

  #projectPollenStroke(): ProjectedStroke {
    const toAnchor = ({ plantHit }: PointerTarget, defaultHeight: number): StrokeAnchor => ({
      height: plantHit?.point.y ?? defaultHeight,
      position: plantHit?.specimen.tile ?? null,
    });
    const startAnchor = toAnchor(this.#startTarget, DEFAULT_STROKE_HEIGHT);
    return projectRays(this.#rays, startAnchor, toAnchor(this.#endTarget, startAnchor.height));
  }
}
