import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { command, ROOT } from "./browser.js";
import { finish, SMALL } from "./puzzles.js";
import { suite } from "./suite.js";

const visit = suite("firefox");

visit("Firefox plays a game, and keeps it over a reload", async (visitor) => {
  await visitor.open(SMALL, "No lists");
  await visitor.select("r1c2", "r1c3");
  await visitor.keys("Shift+Digit4");
  await visitor.reads("r1c3", "corner 4, empty");
  await visitor.page.reload();
  await visitor.reads("r1c2", "corner 4, empty");
  await finish(visitor, "1243342143122134");
  await visitor.sees("Solved in");
});

visit("Firefox saves the command's workbook from the one file", async (visitor, site) => {
  const [input, workbook] = [join(ROOT, "samples/sandwich.csv"), site.file("it.xlsx")];
  command(["sheet", input, "-o", workbook]);
  await visitor.page.goto(pathToFileURL(join(ROOT, "web/dist/pencilmark.html")).href);
  await visitor.choose(input);
  assert.ok(readFileSync(await visitor.download("Workbook")).equals(readFileSync(workbook)));
});
