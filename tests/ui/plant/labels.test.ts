import { expect, test } from "vitest";
import { parsePlant } from "../../../src/core/notation/read.ts";
import { createGarden } from "../../../src/core/simulation/create-garden.ts";
import { executeCommand } from "../../../src/core/simulation/execute-command.ts";
import { describeAppearance, describeOrigin } from "../../../src/ui/plant/labels.ts";
import { createSimplePlant } from "../../plants.ts";

test("describeAppearance names the expressed colour and not the hidden allele", () => {
  const plant = parsePlant(
    "((0,0.06,2,10),(saucer,0.15,gold,(oval,0.5,8,red,0.1)),(hides,colour,white))",
  );
  expect(describeAppearance(plant)).toBe("1 saucer flower of 8 red, oval petals, on a smooth stem");
});

test("describeOrigin calls only the first two plants founders", () => {
  const garden = createGarden({ seed: 1 });
  executeCommand(garden, { type: "addPlants", plants: [{ plant: createSimplePlant() }] });
  const origins = [...garden.specimens.values()].map(describeOrigin);
  expect(origins).toEqual(["Founder", "Founder", "Added plant"]);
});

test("describeAppearance names each supplementary gene that departs from its default", () => {
  const plant = parsePlant(
    "((0,0.06,2,10),(bell,0,gold,(oval,0.5,5,red,0.1)),(inflorescence,spike),(symmetry,lipped),(marking,spotted),(leaf,lobed),(stems,2))",
  );
  expect(describeAppearance(plant)).toBe(
    "60 lipped, bell flowers of 5 spotted, red, oval petals, in 2 spikes, on a smooth stem with lobed leaves",
  );
});
