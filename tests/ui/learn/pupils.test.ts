import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { beforeEach, expect, test } from "vitest";
import { isPupilUnconfirmed } from "../../../src/app/pupil-confirmation.ts";
import { readLessonFile } from "../../../src/core/formats/lesson/file.ts";
import type { TaskState } from "../../../src/core/lessons/task-state.ts";
import {
  describeAttempt,
  getActiveAttemptNumber,
  listSavedAttempts,
} from "../../../src/ui/learn/attempts.ts";
import { getLessonController } from "../../../src/ui/learn/lesson-controller.ts";
import {
  claimAttempt,
  listAttemptsForPupilPrompt,
  openLesson,
  openLessonAsPupil,
  openLessonLink,
  startLessonAttempt,
} from "../../../src/ui/learn/open-lesson.ts";
import { createTestHost, createTestSession } from "../../app/test-session.ts";
import { VERSION_1_FILE } from "../../core/formats/lesson/fixtures.ts";
import { getBuiltInLesson } from "../../core/lessons/lesson-driver.ts";

const MYSTERY = getBuiltInLesson("no-tester");
const ANSWERS = ["blue", "orange", "white"];

beforeEach(() => {
  globalThis.indexedDB = new IDBFactory();
});

async function loadPage(host = createTestHost()) {
  const session = createTestSession({ host });
  await session.gardens.openInitialGarden(session.router.store.getState().gardenKey, 1);
  return session;
}

const getState = (session) => getLessonController(session).getCurrentTaskState() as TaskState;
const getGardenKey = (session) => session.saveStore.getState().gardenKey;
const isAsking = (session) =>
  isPupilUnconfirmed(session) && listAttemptsForPupilPrompt(session).length > 0;
const setName = (session, name) =>
  getLessonController(session).setPupilName(getState(session), name);

async function solveMystery(pupilName: string, host = createTestHost()) {
  const session = await loadPage(host);
  await openLesson(session, MYSTERY);
  getLessonController(session).updateTask(getState(session), { mysteryAnswers: ANSWERS });
  setName(session, pupilName);
  return session;
}

async function deleteActiveGarden(session) {
  const gardenKey = getGardenKey(session);
  await session.gardens.openLastNonLessonGarden();
  expect(await session.gardens.deleteGarden(gardenKey)).toBe(true);
}

test("the next pupil starts afresh, and the first one gets their own work back", async () => {
  const session = await solveMystery("Zoë");
  expect(isAsking(session)).toBe(false);
  await openLessonLink(session, "https://example.test/#lesson=no-tester");
  expect(isAsking(session)).toBe(true);
  await openLessonAsPupil(session, MYSTERY, "Sam");
  expect(isAsking(session)).toBe(false);
  expect(getState(session).progress).toMatchObject({ pupilName: "Sam", attemptNumber: 1 });
  expect(getState(session).taskProgress.mysteryAnswers).toBeUndefined();
  expect(getState(session).garden.settings.permissions.concealAlleles).toBe(true);
  await openLessonAsPupil(session, MYSTERY, " zoe ");
  expect(getState(session).taskProgress.mysteryAnswers).toEqual(ANSWERS);
});

test("unnamed work is also hidden when its garden is opened directly", async () => {
  const session = await solveMystery("");
  const gardenKey = getGardenKey(session);
  await session.gardens.openLastNonLessonGarden();
  expect(isPupilUnconfirmed(session)).toBe(false);
  await session.gardens.openGarden(gardenKey);
  expect(isAsking(session)).toBe(true);
});

test("a reload does not ask, but opening the page anew in the same tab does", async () => {
  const host = createTestHost();
  const session = await loadPage(host);
  await openLessonAsPupil(session, MYSTERY, "Zoë");
  await session.gardens.openGarden(getGardenKey(session));
  await session.gardens.refreshGardenList();
  session.dispose();
  const reloaded = await loadPage(host);
  expect(getState(reloaded).progress.pupilName).toBe("Zoë");
  expect(isPupilUnconfirmed(reloaded)).toBe(false);
  reloaded.dispose();
  host.history.pushState(null, "", "https://example.test/flowers/");
  expect(isAsking(await loadPage(host))).toBe(true);
});

test("an untouched lesson is reopened without asking", async () => {
  const session = await loadPage();
  await openLesson(session, MYSTERY);
  const gardenKey = getGardenKey(session);
  await session.gardens.openLastNonLessonGarden();
  await openLesson(session, MYSTERY);
  expect([getGardenKey(session), isPupilUnconfirmed(session)]).toEqual([gardenKey, false]);
});

test("a challenge asks only when it is opened from a link", async () => {
  const session = await loadPage();
  const challenge = getBuiltInLesson("true-blue");
  await openLesson(session, challenge);
  getLessonController(session).breedLitter(getState(session), ["flower1", "flower2"], 12);
  await session.gardens.openLastNonLessonGarden();
  await openLesson(session, challenge);
  expect([getState(session).crosses.length, isPupilUnconfirmed(session)]).toEqual([1, false]);
  await session.gardens.openLastNonLessonGarden();
  await openLessonLink(session, "https://example.test/#lesson=true-blue");
  expect(isAsking(session)).toBe(true);
});

test("opening a challenge twice at once adds one garden", async () => {
  const session = await loadPage();
  const challenge = getBuiltInLesson("sunset");
  await Promise.all([openLesson(session, challenge), openLesson(session, challenge)]);
  await openLesson(session, challenge);
  await session.gardens.openLastNonLessonGarden();
  const { gardens } = session.saveStore.getState();
  expect(gardens.filter(({ attachment }) => attachment !== null)).toHaveLength(1);
});

test("starting again redraws a built-in mystery, and keeps a teacher's lesson and id", async () => {
  const session = await solveMystery("Zoë");
  const { progress, founders } = getState(session);
  await startLessonAttempt(session, progress, "Zoë");
  expect(getState(session).progress).toMatchObject({ id: "no-tester", attemptNumber: 2 });
  expect(getState(session).founders).not.toEqual(founders);

  const entry = readLessonFile(VERSION_1_FILE);
  await openLesson(session, entry);
  await startLessonAttempt(session, getState(session).progress);
  expect(getState(session).progress).toMatchObject({ ...entry, attemptNumber: 2 });
});

test("the attempt number survives deleting an unnamed attempt", async () => {
  const session = await solveMystery("");
  await deleteActiveGarden(session);
  await openLesson(session, MYSTERY);
  expect(getState(session).progress.attemptNumber).toBe(2);
});

test("a deleted attempt counts for its pupil alone, who gets new secrets", async () => {
  const session = await solveMystery("Sam");
  const { founders } = getState(session);
  await deleteActiveGarden(session);
  await openLesson(session, MYSTERY);
  expect(getState(session).founders).not.toEqual(founders);
  const numbers = ["Sam", "Samantha"].map((name) => {
    setName(session, name);
    return getActiveAttemptNumber(session, getState(session).progress);
  });
  expect(numbers).toEqual([2, 1]);
});

test("another pupil's name is refused, and the name before the edit is restored", async () => {
  const session = await solveMystery("Ann Lee");
  await openLessonAsPupil(session, MYSTERY, "Ben");
  expect(setName(session, "ann lee")).toBe(false);
  await openLessonAsPupil(session, MYSTERY, "Ann Lee");
  const results = ["B", "Be", "Ben"].map((name) =>
    getLessonController(session).setPupilName(getState(session), name, "Ann Lee"),
  );
  expect(results).toEqual([true, true, false]);
  await openLessonAsPupil(session, MYSTERY, "Ben");
  expect(getState(session).taskProgress.mysteryAnswers).toBeUndefined();
  await openLessonAsPupil(session, MYSTERY, "Ann Lee");
  expect(getState(session).taskProgress.mysteryAnswers).toEqual(ANSWERS);
});

test("a pupil with two attempts can retype their own name", async () => {
  const session = await solveMystery("Ann");
  await startLessonAttempt(session, MYSTERY, "Ann");
  setName(session, "An");
  expect(getLessonController(session).setPupilName(getState(session), "Ann", "Ann")).toBe(true);
});

test("claiming unnamed work stores it under the pupil's name", async () => {
  const session = await solveMystery("");
  await openLessonAsPupil(session, MYSTERY, "Ben");
  await claimAttempt(session, listSavedAttempts(session, MYSTERY.id)[1], " Ann ");
  expect(isAsking(session)).toBe(false);
  expect(getState(session).progress.pupilName).toBe("Ann");
  expect(getState(session).taskProgress.mysteryAnswers).toEqual(ANSWERS);
});

test("attempts are described by initials, number and step", async () => {
  const session = await solveMystery("ann lee");
  await startLessonAttempt(session, MYSTERY, "ann lee");
  expect(
    listSavedAttempts(session, MYSTERY.id).map((attempt) => describeAttempt(session, attempt)),
  ).toEqual(["A.L., attempt 2, step 1", "A.L., attempt 1, step 1"]);
});
