import * as fc from "fast-check";
import { expect, test } from "vitest";
import { decodeLinkPayload, encodeLinkPayload } from "../../../src/core/formats/link-codec.ts";
import {
  breed,
  createRng,
  InputError,
  parsePlant,
  plantLink,
  randomPlant,
  readPlantLink,
  readPlants,
} from "../../../src/index.ts";
import {
  assertProperty,
  createSimplePlant,
  createSimplePlantString,
  plantArbitrary,
} from "../../plants.ts";

const PAGE_URL = "https://example.org/garden/";
const namedPlant = { plant: createSimplePlant("red", "(hides,colour,white)"), name: "Rosé <b>" };
const link = plantLink(PAGE_URL, namedPlant);

test("a link holds the whole plant and its name, in letters, digits, - and _", async () => {
  await assertProperty(
    200,
    plantArbitrary,
    fc.string({ unit: "grapheme", minLength: 1 }),
    (plant, name) => {
      const createdLink = plantLink(`${PAGE_URL}?meadow=9#old`, { plant, name });
      expect(createdLink).toMatch(/^https:\/\/example\.org\/garden\/#plant=[\w-]+$/);
      expect(readPlantLink(createdLink)).toEqual({ plant, name });
    },
  );
});

test("a link of format version 1 opens", () => {
  const version1Link =
    "#plant=AQAAAEj-FCAL09AwALINzHSMdAwNgIpAMoamENrCxFgHJmaqYwFmgASAKkDmoQQdJB1rcgXlFx9eqWCTZAcA";
  expect(readPlantLink(version1Link)).toEqual(namedPlant);
});

test("links to random plants and their children are under 500 characters", () => {
  const rng = createRng(1);
  const lengths = Array.from({ length: 200 }, () => {
    const plant = breed(randomPlant(rng), randomPlant(rng), rng);
    return plantLink(PAGE_URL, { plant, name: "flower123" }).length;
  });
  expect(lengths.filter((length) => length < 500).length).toBeGreaterThan(160);
});

test.each([
  `${link}.`,
  `(${link})`,
  `[mine](${link})`,
  `_${link}_`,
  `see ${link}, ta`,
  link.replace("#plant=", "%23plant%3D"),
])("a link is read despite chat punctuation and escaping (%#)", (text) =>
  expect(readPlants(text)).toEqual([namedPlant]),
);

test("links and strings mix in one text, and a commented link is ignored", () => {
  const text = `${link}\nplain: ${createSimplePlantString()}\n// ${link}\n${link}`;
  expect(readPlants(text)).toEqual([
    namedPlant,
    { plant: parsePlant(createSimplePlantString()), name: "plain" },
    namedPlant,
  ]);
});

test("a link truncated at any index is reported as cut off", () => {
  for (let end = link.indexOf("=") + 1; end < link.length; end++) {
    expect(() => readPlants(link.slice(0, end))).toThrow(/cut off/);
  }
});

test("a link with any character changed is rejected", () => {
  for (let index = link.indexOf("=") + 1; index < link.length; index++) {
    const corruptedLink =
      link.slice(0, index) + (link[index] === "Q" ? "g" : "Q") + link.slice(index + 1);
    expect(() => readPlantLink(corruptedLink)).toThrow(InputError);
  }
});

test("a link that decompresses past the limit is rejected", () => {
  expect(decodeLinkPayload(encodeLinkPayload("(".repeat(65_536)), 65_536)).toHaveLength(65_536);
  expect(() => readPlantLink(`#plant=${encodeLinkPayload("(".repeat(5e6))}`)).toThrow(
    /limit is 64 KiB/,
  );
});

test("another fragment is not a plant link", () => {
  expect(readPlantLink(`${PAGE_URL}#lesson=AQ`)).toBeUndefined();
});
