import type { Plant } from "../plant/plant.ts";
import { computeFlorets } from "./florets.ts";
import { createFlowerPose, type FlowerPose } from "./flower-pose.ts";
import { computeHeads, type FlowerHead } from "./heads.ts";

/** Returns the pose of the one flower of `head`, which has no rachis. */
export function computeSolitaryPose(plant: Plant, head: FlowerHead, headIndex: number): FlowerPose {
  const { position, tangent } = head.pedicel.end;
  return createFlowerPose(plant, position, tangent, head.scale, headIndex);
}

/** Lists the pose of every flower that `plant` shows, head by head. Side buds are not included. */
export function computeFlowerPoses(plant: Plant): FlowerPose[] {
  return computeHeads(plant).flatMap((head, index) =>
    head.rachis
      ? computeFlorets(plant, head.rachis, index).map(({ pose }) => pose)
      : computeSolitaryPose(plant, head, index),
  );
}
