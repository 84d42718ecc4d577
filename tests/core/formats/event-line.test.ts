import { expect, test } from "vitest";
import { printEventLine } from "../../../src/core/formats/event-line.ts";
import { parsePlant } from "../../../src/core/notation/read.ts";
import type { SimulationEvent } from "../../../src/core/simulation/events.ts";

const PLANT_STRING = "((0,0.06,2,10),(1,0.15,(1,0.843,0),(1,0.5,8,(1,0,0),0.1)))";
const plant = parsePlant(PLANT_STRING);

test.each<[SimulationEvent, string]>([
  [
    { type: "planted", id: "flower1", tile: [0, 1], plant },
    `"type":"planted","id":"flower1","tile":[0,1],"plant":"${PLANT_STRING}"`,
  ],
  [
    { type: "flowerVisited", beeIndex: 2, flowerId: "flower1" },
    '"type":"visit","bee":2,"flower":"flower1"',
  ],
  [
    { type: "pollinated", flowerId: "flower2", donorId: "flower1", pollinator: "wind" },
    '"type":"pollinated","flower":"flower2","from":"flower1","by":"wind"',
  ],
  [{ type: "seedSet", flowerId: "flower2" }, '"type":"seed","flower":"flower2"'],
  [
    {
      type: "birth",
      id: "flower3",
      parentIds: ["flower1", "flower2"],
      pollinator: "bee",
      tile: null,
      plant,
    },
    `"type":"birth","id":"flower3","parents":["flower1","flower2"],"by":"bee","tile":null,"plant":"${PLANT_STRING}"`,
  ],
  [{ type: "withered", id: "flower1" }, '"type":"withered","id":"flower1"'],
  [{ type: "islandFull" }, '"type":"full"'],
  [
    { type: "strokeResult", message: "Done.", succeeded: true },
    '"type":"answer","text":"Done.","worked":true',
  ],
])("event %# is printed with the documented keys, in order", (event, expectedFields) => {
  expect(printEventLine({ ...event, timeSeconds: 1.5 })).toBe(`{"t":1.5,${expectedFields}}`);
});
