import { expect, test } from "vitest";
import { toResultsCsv } from "../../../../src/core/formats/lesson/results-csv.ts";
import { executeCommand } from "../../../../src/core/simulation/execute-command.ts";
import {
  createLessonDriver,
  getBuiltInLesson,
  modifyBuiltInLesson,
} from "../../lessons/lesson-driver.ts";

function listCsvLines({ garden, getProgress }: ReturnType<typeof createLessonDriver>): string[] {
  return toResultsCsv(garden, getProgress()).replace("\ufeff", "").trimEnd().split("\r\n");
}

test("rows have the prediction, the counts and the original plant names, and no formula", () => {
  const driver = createLessonDriver(getBuiltInLesson("codominance"), 1, "=Zoë");
  driver.updateTask({ prediction: { red: 16 } });
  executeCommand(driver.garden, { type: "renamePlant", id: "flower1", name: "Mine" });
  driver.breedLitter("flower1", "flower2");
  expect(listCsvLines(driver)).toEqual([
    "pupil,lesson,task,record,cross,by,first_parent,second_parent,outcome,count,out_of,answer,correct,attempt",
    "'=Zoë,Codominance,1,prediction,,,Crimson,Ivory,red,16,16,,no,1",
    "'=Zoë,Codominance,1,prediction,,,Crimson,Ivory,white,0,16,,no,1",
    "'=Zoë,Codominance,1,prediction,,,Crimson,Ivory,red and white striped,0,16,,no,1",
    "'=Zoë,Codominance,1,cross,1,hand,Crimson,Ivory,red and white striped,16,16,,,1",
  ]);
});

test("no hidden allele is named before a mystery is answered, and answers are graded after", () => {
  const driver = createLessonDriver(getBuiltInLesson("no-tester"), 1, "Sam");
  driver.breedLitter("flower1", "flower2");
  driver.breedLitter("flower3", "flower2");
  expect(listCsvLines(driver).join()).not.toMatch(/blue|white/);
  driver.updateTask({ mysteryAnswers: ["blue", "orange", "orange"] });
  expect(listCsvLines(driver).slice(-3)).toEqual([
    "Sam,Nothing to test with,1,answer,,,,,second colour allele of Ada,,,blue,yes,1",
    "Sam,Nothing to test with,1,answer,,,,,second colour allele of Bo,,,orange,yes,1",
    "Sam,Nothing to test with,1,answer,,,,,second colour allele of Cleo,,,orange,no,1",
  ]);
});

test("a seedling of an earlier task matches a target in 0 crosses", () => {
  const [ruby, snow, cherry] = getBuiltInLesson("test-cross").lesson.plants;
  const driver = createLessonDriver(
    modifyBuiltInLesson("test-cross", {
      plants: [ruby, cherry],
      tasks: [
        { type: "write" },
        { type: "target", targetString: snow.plantString, matchMode: "genes" },
      ],
    }),
  );
  driver.breedLitter("flower1", "flower1", 64);
  driver.completeTask();
  expect(listCsvLines(driver).at(-1)).toContain("2,target,0,,,,best likeness,,,100,yes");
});
