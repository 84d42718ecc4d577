import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { OddsList } from "../../../src/ui/plant/OddsList.tsx";

function renderRowTexts(mutantProbability: number): string[] {
  const props = { title: "What shows", chances: { red: 0.75, white: 0.25 }, mutantProbability };
  const rows = renderToStaticMarkup(createElement(OddsList, props)).match(/<li.*?<\/li>/g) ?? [];
  return rows.map((row) => row.replace(/<.*?>/g, "").replace(/ +/g, " "));
}

test("the mutants have a row of their own, and the percentages sum to 100", () => {
  expect(renderRowTexts(0.04)).toEqual(["red 3/4 72%", "white 1/4 24%", "mutants 4%"]);
  expect(renderRowTexts(0)).toEqual(["red 3/4 75%", "white 1/4 25%"]);
});
