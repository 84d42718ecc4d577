import { getBounds, NodeIO, type Root } from "@gltf-transform/core";
import * as fc from "fast-check";
import { decode as decodePng } from "fast-png";
import { unzipSync } from "fflate";
// @ts-expect-error: gltf-validator has no type declarations.
import { validateBytes } from "gltf-validator";
import { describe, expect, test } from "vitest";
import { createFileNameGenerator, toSafeFileName } from "../../../src/core/formats/file-names.ts";
import { createGlbZip } from "../../../src/core/formats/zip.ts";
import { DETAIL_LEVELS } from "../../../src/core/mesh/plant-mesh.ts";
import {
  buildMesh,
  createRng,
  type Detail,
  type Plant,
  PRESETS,
  parsePlant,
  printPlant,
  randomPlant,
  toGlb,
} from "../../../src/index.ts";
import { createSimplePlant, plantArbitrary } from "../../plants.ts";

/** The validator reports errors with severity 0, and warnings with severity 1. */
const WARNING_SEVERITY = 1;

async function readGlbRoot(bytes: Uint8Array): Promise<Root> {
  return (await new NodeIO().readBinary(bytes)).getRoot();
}

async function expectValidGlb(plant: Plant, detail?: Detail): Promise<void> {
  const { issues, info } = await validateBytes(await toGlb(plant, { detail }));
  const messages: { severity: number }[] = issues.messages;
  expect(messages.filter(({ severity }) => severity <= WARNING_SEVERITY)).toEqual([]);
  expect(info.extensionsRequired).toBeUndefined();
  expect(info.totalTriangleCount).toBe(buildMesh(plant, { detail }).indices.length / 3);
}

function toSrgb(linear: number): number {
  return linear <= 0.0031308 ? 12.92 * linear : 1.055 * Math.min(linear, 1) ** (1 / 2.4) - 0.055;
}

describe("the Khronos validator reports no error or warning", () => {
  test.each(Object.entries(PRESETS))("for %s, at each detail", async (_, plantString) => {
    for (const detail of DETAIL_LEVELS) await expectValidGlb(parsePlant(plantString), detail);
  });

  test("for random plants and plants with boundary values", async () => {
    const rng = createRng(1);
    for (let index = 0; index < 12; index++) await expectValidGlb(randomPlant(rng));
    for (const plant of await fc.sample(plantArbitrary, { seed: 1, numRuns: 20 })) {
      await expectValidGlb(plant, "medium");
    }
  });

  test("for a plant with no petals, leaves or centre", async () => {
    await expectValidGlb(parsePlant("((0,0.06,2,10),(0,0,gold),(leaves,0))"));
  });

  test("for a plant with more than 65,535 vertices in one part", async () => {
    const plant = parsePlant(
      "((10,0.05,0.5,0),(1,0.1,gold,(1,0.4,10,red,0.2)),(inflorescence,panicle),(florets,400),(stems,5))",
    );
    expect(buildMesh(plant).parts.petals.vertexCount).toBeGreaterThan(65_535);
    await expectValidGlb(plant);
  });
});

test("a model is in metres, is based at the origin, and has named parts and its string", async () => {
  const plant = parsePlant(
    "((0,0.06,5,0),(0,0.05,gold,(1,0.1,8,red,0)),(nod,0),(hides,colour,white))",
  );
  const root = await readGlbRoot(await toGlb(plant, { name: "Rosé" }));
  const [rootNode] = root.getDefaultScene()?.listChildren() ?? [];
  expect(rootNode.getName()).toBe("Rosé");
  expect(rootNode.getExtras()).toEqual({ plant: printPlant(plant) });
  const partNodes = rootNode.listChildren();
  expect(partNodes.map((node) => node.getName())).toEqual(["stem", "leaves", "petals", "centres"]);
  const stemBounds = getBounds(partNodes[0]);
  expect(stemBounds.min[1]).toBeCloseTo(0, 2);
  expect(stemBounds.max[1]).toBeCloseTo(1, 1);
  expect(root.listMaterials()).toHaveLength(1);
  const [material] = root.listMaterials();
  expect(material.getDoubleSided()).toBe(true);
  expect(material.getMetallicFactor()).toBe(0);
  expect(material.getBaseColorFactor()).toEqual([1, 1, 1, 1]);
});

test("one small texture reproduces every vertex colour of a striped plant", async () => {
  const plant = createSimplePlant("red", "(stripes,colour,white)");
  const { colors } = buildMesh(plant);
  const root = await readGlbRoot(await toGlb(plant));
  expect(root.listTextures()).toHaveLength(1);
  const { width, height, data } = decodePng(root.listTextures()[0].getImage() as Uint8Array);
  expect(width * height).toBeLessThanOrEqual(256 * 256);
  const sampledBytes: number[] = [];
  for (const primitive of root.listMeshes().flatMap((mesh) => mesh.listPrimitives())) {
    expect(primitive.listSemantics()).not.toContain("COLOR_0");
    const uvs = primitive.getAttribute("TEXCOORD_0")?.getArray() ?? [];
    for (let offset = 0; offset < uvs.length; offset += 2) {
      const texel = Math.floor(uvs[offset + 1] * height) * width + Math.floor(uvs[offset] * width);
      sampledBytes.push(...data.subarray(3 * texel, 3 * texel + 3));
    }
  }
  expect(sampledBytes).toHaveLength(colors.length);
  const errors = sampledBytes.map((byte, index) => Math.abs(byte - 255 * toSrgb(colors[index])));
  expect(Math.max(...errors)).toBeLessThan(0.51);
});

test.each([
  ["../../etc/passwd", "etc-passwd"],
  ["C:\\a|b?.exe", "C-a-b-exe"],
  ["CON", "CON_"],
  ["Rose\u0301 花", "Rosé-花"],
  ["...", "plant"],
  ["x".repeat(400), "x".repeat(50)],
])("the plant name %j gives the file name %j", (plantName, expectedFileName) => {
  expect(toSafeFileName(plantName)).toBe(expectedFileName);
});

test("generated file names differ from each other and from existing files, ignoring case", () => {
  const plantNames = ["rose", "Rose", "rose 2", "rose?", undefined];
  expect(plantNames.map(createFileNameGenerator("glb", ["ROSE-3.GLB"]))).toEqual([
    "rose.glb",
    "Rose-2.glb",
    "rose-2-2.glb",
    "rose-4.glb",
    "plant.glb",
  ]);
});

test("a zip contains a model of each plant, and can be aborted", async () => {
  const namedPlants = ["red", "blue", "white"].map((colour) => ({
    plant: createSimplePlant(colour),
    name: "Rosé",
  }));
  const zipBlob = await createGlbZip(namedPlants, { detail: "low" });
  const files = unzipSync(await zipBlob.bytes());
  expect(Object.keys(files)).toEqual(["Rosé.glb", "Rosé-2.glb", "Rosé-3.glb"]);
  const root = await readGlbRoot(files["Rosé-2.glb"]);
  expect(root.getExtras().plant).toBe(printPlant(createSimplePlant("blue")));
  const controller = new AbortController();
  await expect(
    createGlbZip(namedPlants, { signal: controller.signal, onProgress: () => controller.abort() }),
  ).rejects.toThrow(/abort/);
});
