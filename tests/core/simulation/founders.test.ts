import { expect, test } from "vitest";
import { computeStalkHeight } from "../../../src/core/morphology/skeleton.ts";
import { describeGene, getHiddenAlleleName } from "../../../src/core/plant/phenotype.ts";
import { createGarden } from "../../../src/core/simulation/create-garden.ts";

test("founders are tall, in opposite corners, differ in colour and carry the same recessive colour", () => {
  for (let seed = 0; seed < 50; seed++) {
    const [first, second] = createGarden({ seed }).specimens.values();
    expect(first).toMatchObject({ id: "flower1", tile: [0, 0] });
    expect(second).toMatchObject({ id: "flower2", tile: [7, 7] });
    expect(describeGene(first.plant, "colour").shows).not.toBe(
      describeGene(second.plant, "colour").shows,
    );
    const hiddenColour = getHiddenAlleleName(first.plant, "colour");
    expect(["white", "blue", "black"]).toContain(hiddenColour);
    expect(getHiddenAlleleName(second.plant, "colour")).toBe(hiddenColour);
    expect(computeStalkHeight(first.plant)).toBeGreaterThanOrEqual(2.2);
    expect(computeStalkHeight(second.plant)).toBeGreaterThanOrEqual(2.2);
  }
});

test("with a soil pattern, founders take the soil tiles nearest the corners", () => {
  const { specimens } = createGarden({ seed: 1, pattern: "rows" });
  expect([...specimens.values()]).toMatchObject([{ tile: [0, 0] }, { tile: [7, 6] }]);
});
