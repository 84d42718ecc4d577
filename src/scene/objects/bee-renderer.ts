import {
  type BufferGeometry,
  DoubleSide,
  Group,
  InstancedBufferAttribute,
  InstancedMesh,
  MathUtils,
  Object3D,
  Vector3,
} from "three";
import vertexShader from "../../../shaders/bee.vert?raw";
import fragmentShader from "../../../shaders/vertex-colour.frag?raw";
import { toLinearRgb } from "../../core/math/colour.ts";
import { clamp, TAU } from "../../core/math/scalar.ts";
import { getBeePosition, getFlightProgress, isBeeActive } from "../../core/simulation/bee.ts";
import type { Bee } from "../../core/simulation/bee-state.ts";
import type { Garden } from "../../core/simulation/garden.ts";
import { MAX_BEE_COUNT } from "../../core/simulation/settings.ts";
import type { PlantId } from "../../core/simulation/specimen.ts";
import { getDistance } from "../../core/simulation/tiles.ts";
import { getPollenColour } from "../../core/simulation/wind/pollen.ts";
import { createLitMaterial, toFloatDefines } from "../../render/lighting.ts";
import {
  BASKET_RADIUS,
  createBeeBodyGeometry,
  createBeeWingGeometry,
  WING_HINGE_HEIGHT,
} from "./bee-geometry.ts";
import type { FrameTiming } from "./frame-timing.ts";
import { getPlantTransform } from "./plants/plant-transform.ts";

const BEE_LENGTH_TILES = 0.42;
/** The height of a bee that is not at a flower. */
const BEE_HOVER_HEIGHT_TILES = 2.15;
const WING_OPACITY = 0.55;
/** The rate, per second, at which a `BeePose` converges on its target values. */
const BEE_POSE_DAMPING_PER_SECOND = 9;
/** In tiles per second. A slower bee keeps its yaw. */
const MIN_BEE_SPEED_FOR_TURNING = 0.3;

/** The smoothed visual state of a bee, which the simulation does not model. */
interface BeePose {
  /** From the bee's simulated position on the ground plane. */
  readonly offset: Vector3;
  yaw: number;
  roll: number;
  /** From 0 to 1. */
  basketFill: number;
}

/** Returns the offset from the tile of `flowerId` to its landing position, or the hover offset. */
function getLandingOffset(garden: Garden, flowerId: PlantId | null): Vector3 {
  const specimen = flowerId ? garden.specimens.get(flowerId) : undefined;
  if (!specimen?.tile) return new Vector3(0, BEE_HOVER_HEIGHT_TILES, 0);
  const { beeLandingPosition, rootPosition } = getPlantTransform(specimen);
  return beeLandingPosition.clone().sub(rootPosition);
}

/** Interpolates between the landing offsets of a flight, with a vertical arc and a lateral wave. */
function computeBeeFlightOffset(garden: Garden, bee: Bee, tickFraction: number): Vector3 {
  const { flight, heading } = bee;
  const offset = getLandingOffset(garden, bee.lastFlowerId);
  if (!flight) return offset;
  const progress = getFlightProgress(flight, isBeeActive(garden, bee) ? tickFraction : 0);
  const distance = Math.min(getDistance(flight.start, flight.end), 6);
  const envelope = Math.sin(Math.PI * progress);
  const arcHeight = envelope * (0.35 + 0.07 * distance);
  const lateralOffset = 0.09 * distance * envelope * Math.sin(TAU * progress);
  return offset
    .lerp(getLandingOffset(garden, flight.targetId), progress)
    .add(new Vector3(-heading[1] * lateralOffset, arcHeight, heading[0] * lateralOffset));
}

/** Draws all bees in two instanced draw calls: one for bodies and one for wings. */
export class BeeRenderer extends Group {
  /** The world position of each bee, in the order of `garden.bees`. */
  readonly beePositions: Vector3[] = [];
  readonly #poses = new WeakMap<Bee, BeePose>();
  readonly #pollenLoads = new InstancedBufferAttribute(new Float32Array(4 * MAX_BEE_COUNT), 4);
  readonly #wingAngles = new InstancedBufferAttribute(new Float32Array(MAX_BEE_COUNT), 1);
  readonly #meshes = [
    this.#addInstancedMesh(createBeeBodyGeometry(), 1),
    this.#addInstancedMesh(createBeeWingGeometry(), WING_OPACITY),
  ];
  readonly #scratchTransform = new Object3D();

  update(garden: Garden, timing: FrameTiming): void {
    const { idleMotionSeconds } = timing;
    const transform = this.#scratchTransform;
    this.beePositions.length = garden.bees.length;
    garden.bees.forEach((bee, index) => {
      const { yaw, roll, basketFill } = this.#updatePose(garden, bee, index, timing);
      const isLanded = bee.lastFlowerId !== null && !bee.flight;
      transform.position.copy(this.beePositions[index]);
      transform.position.y += (isLanded ? 0.012 : 0.05) * Math.sin(4 * idleMotionSeconds + index);
      transform.rotation.set(isLanded ? 0.35 : -0.12, yaw, roll, "YXZ");
      transform.scale.setScalar(BEE_LENGTH_TILES);
      transform.updateMatrix();
      for (const mesh of this.#meshes) mesh.setMatrixAt(index, transform.matrix);
      if (bee.pollen) {
        this.#pollenLoads.set(toLinearRgb(getPollenColour(bee.pollen.plant)), 4 * index);
      }
      this.#pollenLoads.setW(index, basketFill);
      const wingAmplitude = isLanded ? 0.15 : 0.5;
      this.#wingAngles.setX(index, 0.6 + wingAmplitude * Math.sin(67 * idleMotionSeconds + index));
    });
    for (const mesh of this.#meshes) {
      mesh.count = garden.bees.length;
      mesh.instanceMatrix.needsUpdate = true;
    }
    this.#pollenLoads.needsUpdate = true;
    this.#wingAngles.needsUpdate = true;
  }

  #addInstancedMesh(geometry: BufferGeometry, opacity: number): InstancedMesh {
    geometry.setAttribute("pollenLoad", this.#pollenLoads);
    geometry.setAttribute("wingAngle", this.#wingAngles);
    const isOpaque = opacity === 1;
    const material = createLitMaterial({
      vertexShader,
      fragmentShader,
      defines: toFloatDefines({
        BASKET_RADIUS,
        WING_HINGE_HEIGHT,
        SPECULAR_STRENGTH: 0.15,
        OPACITY: opacity,
      }),
      vertexColors: true,
      ...(!isOpaque && {
        transparent: true,
        depthWrite: false,
        side: DoubleSide,
        forceSinglePass: true,
      }),
    });
    const mesh = new InstancedMesh(geometry, material, MAX_BEE_COUNT);
    mesh.frustumCulled = false;
    mesh.castShadow = isOpaque;
    this.add(mesh);
    return mesh;
  }

  /** Damps the pose of `bee` toward its target. Yaw and roll follow the rendered displacement. */
  #updatePose(garden: Garden, bee: Bee, index: number, timing: FrameTiming): BeePose {
    const { tickFraction, gardenDeltaSeconds } = timing;
    const targetOffset = computeBeeFlightOffset(garden, bee, tickFraction);
    const pose = this.#poses.get(bee) ?? {
      offset: targetOffset,
      yaw: -0.4,
      roll: 0,
      basketFill: 0,
    };
    this.#poses.set(bee, pose);
    const blendFactor = 1 - Math.exp(-BEE_POSE_DAMPING_PER_SECOND * gardenDeltaSeconds);
    const [x, z] = getBeePosition(garden, bee, tickFraction);
    const position = new Vector3(x, 0, z).add(pose.offset.lerp(targetOffset, blendFactor));
    const previousPosition = this.beePositions[index] ?? position;
    const displacement = position.clone().sub(previousPosition).setY(0);
    this.beePositions[index] = position;

    const isMoving = displacement.length() > MIN_BEE_SPEED_FOR_TURNING * gardenDeltaSeconds;
    const targetYaw = isMoving ? Math.atan2(displacement.x, displacement.z) : pose.yaw;
    const yawError = MathUtils.euclideanModulo(targetYaw - pose.yaw + Math.PI, TAU) - Math.PI;
    pose.yaw += yawError * blendFactor;
    pose.roll += (clamp(-1.6 * yawError, -0.8, 0.8) - pose.roll) * blendFactor;
    pose.basketFill += ((bee.pollen ? 1 : 0) - pose.basketFill) * blendFactor;
    return pose;
  }
}
