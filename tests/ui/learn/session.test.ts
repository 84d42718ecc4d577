import { expect, test, vi } from "vitest";
import { undoCommand } from "../../../src/app/commands.ts";
import { readBestScore } from "../../../src/core/formats/lesson/best-score.ts";
import { createLessonGarden } from "../../../src/core/formats/lesson/garden-attachment.ts";
import type { TaskState } from "../../../src/core/lessons/task-state.ts";
import { recordBestScore } from "../../../src/ui/learn/best-scores.ts";
import { getLessonController } from "../../../src/ui/learn/lesson-controller.ts";
import { editDraft, getDraftStore } from "../../../src/ui/learn/maker/draft-store.ts";
import { createTestHost, createTestSession } from "../../app/test-session.ts";
import { getBuiltInLesson } from "../../core/lessons/lesson-driver.ts";

/** Only selfing `flower3` can give this challenge's target, in one seedling of four. */
function startChallenge() {
  const garden = createLessonGarden(getBuiltInLesson("hidden-hearts"), 1);
  const session = createTestSession({ garden });
  const controller = getLessonController(session);
  const getState = () => controller.getCurrentTaskState() as TaskState;
  const selfPlant = (id: string, litterSize: number) =>
    controller.breedLitter(getState(), [id, id], litterSize);
  return { session, garden, getState, selfPlant };
}

test("winning a challenge records its score in that session only", () => {
  const [winner, other] = [startChallenge(), startChallenge()];
  winner.selfPlant("flower1", 12);
  expect(readBestScore(winner.session.localStore, "hidden-hearts")).toBeNull();
  winner.selfPlant("flower3", 60);
  expect(readBestScore(winner.session.localStore, "hidden-hearts")).toBe(2);
  expect(readBestScore(other.session.localStore, "hidden-hearts")).toBeNull();
  expect(other.getState().crosses).toEqual([]);
});

test("Undo removes a litter from the island but not from the cross count", () => {
  const { session, garden, getState, selfPlant } = startChallenge();
  selfPlant("flower1", 12);
  undoCommand(session);
  expect(garden.islandIds).toHaveLength(3);
  expect(getState().crosses).toHaveLength(1);
});

test("only a lower cross count replaces a best score", () => {
  const session = createTestSession();
  for (const crossCount of [5, 3, 4]) recordBestScore(session, "sunset", crossCount);
  expect(readBestScore(session.localStore, "sunset")).toBe(3);
});

test("an edited draft is restored by the next session", () => {
  const host = createTestHost();
  editDraft(createTestSession({ host }), { title: "Peas" });
  expect(getDraftStore(createTestSession({ host })).getState().draft.title).toBe("Peas");
});

test("a draft that the browser refuses is reported until a write succeeds", () => {
  const host = createTestHost();
  const session = createTestSession({ host });
  vi.spyOn(host.localStorage, "setItem").mockImplementationOnce(() => {
    throw new DOMException("Storage is full.", "QuotaExceededError");
  });
  editDraft(session, { title: "Peas" });
  expect(getDraftStore(session).getState()).toMatchObject({
    draft: { title: "Peas" },
    isWriteRefused: true,
  });
  editDraft(session, { title: "Beans" });
  expect(getDraftStore(session).getState().isWriteRefused).toBe(false);
});

test.each(['{"title":"Cut', '{"version":2,"name":"Peas"}'])(
  "the unreadable draft %s is reported, and is kept until the first edit",
  (text) => {
    const session = createTestSession();
    session.localStore.write("draft", text);
    const store = getDraftStore(session);
    expect(store.getState().readError).toContain("The draft");
    expect(session.localStore.read("draft")).toBe(text);
    editDraft(session, { title: "Beans" });
    expect(store.getState().readError).toBeNull();
    expect(session.localStore.read("draft")).toContain("Beans");
  },
);
