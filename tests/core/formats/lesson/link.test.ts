import jsQR from "jsqr";
import { expect, test } from "vitest";
import { readLessonFile } from "../../../../src/core/formats/lesson/file.ts";
import { createCustomLessonEntry } from "../../../../src/core/formats/lesson/lesson-record.ts";
import {
  createBuiltInLessonLink,
  createLessonLink,
  readLessonLink,
} from "../../../../src/core/formats/lesson/link.ts";
import { encodeQrCode } from "../../../../src/core/formats/lesson/qr-code.ts";
import { encodeLinkPayload } from "../../../../src/core/formats/link-codec.ts";
import { randomPlant } from "../../../../src/core/genetics/random-plant.ts";
import { BUILT_IN_LESSONS } from "../../../../src/core/lessons/catalogue.ts";
import {
  addDraftPlant,
  createLessonFromDraft,
  EMPTY_LESSON_DRAFT,
  type LessonDraft,
} from "../../../../src/core/lessons/draft.ts";
import { createRng } from "../../../../src/core/math/rng.ts";
import { InputError } from "../../../../src/core/plant/errors.ts";
import { PAGE_URL, VERSION_1_FILE, VERSION_1_LINK } from "./fixtures.ts";

const ENTRY = readLessonFile(VERSION_1_FILE);

test("a version 1 link and a new link both give the lesson of the version 1 file", () => {
  expect(readLessonLink(VERSION_1_LINK, [])).toEqual(ENTRY);
  expect(readLessonLink(createLessonLink(PAGE_URL, ENTRY.lesson), [])).toEqual(ENTRY);
});

test("a link is read despite surrounding punctuation and percent-encoding", () => {
  const link = VERSION_1_LINK.trim();
  for (const text of [
    `(see ${link}).`,
    `<${link}>`,
    link.replace("#", "%23").replace("=", "%3D"),
  ]) {
    expect(readLessonLink(text, [])).toEqual(ENTRY);
  }
  expect(() => readLessonLink(link.slice(0, -9), [])).toThrow("cut off");
  expect(readLessonLink(PAGE_URL, [])).toBeUndefined();
});

test.each(["null", "[]", "7", '{"version":2}', "{"])("the payload %s throws InputError", (json) => {
  expect(() => readLessonLink(`#lesson=${encodeLinkPayload(json)}`, [])).toThrow(InputError);
});

test("each built-in lesson has a link that contains only its id", () => {
  for (const entry of BUILT_IN_LESSONS) {
    const link = createBuiltInLessonLink(`${PAGE_URL}?seed=1`, entry.id);
    expect(readLessonLink(`${link}.`, BUILT_IN_LESSONS)).toBe(entry);
  }
  expect(() => readLessonLink(`${PAGE_URL}#lesson=test-cr`, BUILT_IN_LESSONS)).toThrow("cut off");
});

test("six wild plants fit a QR code that decodes at 4 px per module", () => {
  const pixelsPerModule = 4;
  for (const seed of [1, 2, 3]) {
    const rng = createRng(seed);
    let draft: LessonDraft = {
      ...EMPTY_LESSON_DRAFT,
      title: "Year 8: who hides what?",
      question:
        "Cross these plants and work out which of them carry a recessive allele. Say how sure you are.",
    };
    for (let count = 1; count <= 6; count++)
      draft = addDraftPlant(draft, randomPlant(rng), `flower${count}`);
    const link = createLessonLink(
      PAGE_URL,
      createCustomLessonEntry(createLessonFromDraft(draft)).lesson,
    );
    const modules = encodeQrCode(link) ?? [];
    const sizePx = modules.length * pixelsPerModule;
    // A projector of 720 lines must have room for the code and the dialog around it.
    expect(sizePx).toBeLessThanOrEqual(620);
    const rgba = new Uint8ClampedArray(sizePx * sizePx * 4).fill(255);
    for (let y = 0; y < sizePx; y++) {
      for (let x = 0; x < sizePx; x++) {
        const isDark = modules[Math.floor(y / pixelsPerModule)][Math.floor(x / pixelsPerModule)];
        if (isDark) rgba.set([0, 0, 0], 4 * (y * sizePx + x));
      }
    }
    expect(jsQR(rgba, sizePx, sizePx)?.data).toBe(link);
  }
});

test("a QR code holds at most 2,953 bytes", () => {
  expect(encodeQrCode("x".repeat(2953))).toHaveLength(177 + 8);
  expect(encodeQrCode("x".repeat(2954))).toBeNull();
});
