import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { eventually, LAPTOP, PHONE } from "./browser.js";
import { cellAt, dealt, SMALL } from "./puzzles.js";
import { suite } from "./suite.js";

const visit = suite();

async function openEditor(visitor) {
  await visitor.visit();
  await visitor.press("Copy from paper");
  await visitor.page.waitForSelector("[data-cell]");
}

async function type(visitor, figures) {
  for (const figure of String(figures)) await (visitor.screen.hasTouch ? visitor.press(figure) : visitor.keys(figure));
}

async function played(visitor, ...confirming) {
  for (const name of ["Play", ...confirming, "Menu", "Save or share"]) await visitor.press(name);
  return JSON.parse(readFileSync(await visitor.download("JSON"), "utf8"));
}

/** A finger goes from cell to cell of a cage, and back where it must. */
function walk(cells) {
  const [path, touch] = [[], (one, other) => Math.abs(one[1] - other[1]) + Math.abs(one[3] - other[3]) === 1];
  const go = (cell) => {
    path.push(cell);
    for (const next of cells) {
      if (path.includes(next) || !touch(cell, next)) continue;
      go(next);
      if (new Set(path).size < cells.length) path.push(cell);
    }
  };
  go(cells[0]);
  return path;
}

for (const [device, screen] of Object.entries({ mouse: LAPTOP, touch: PHONE })) {
  visit(
    `a killer is copied by ${device}: a drag and a sum for each cage`,
    async (visitor) => {
      const { cages } = dealt("killer", "--seed", "3");
      await openEditor(visitor);
      await visitor.press("Cage");
      for (const { cells, sum } of cages) {
        await visitor.select(...walk(cells.map((cell) => cellAt(cell))));
        await type(visitor, sum);
      }
      await visitor.sees("one solution");
      assert.deepEqual((await played(visitor)).cages, cages);
    },
    { screen },
  );
}

visit("a sandwich is typed in one run, with no pointer", async (visitor) => {
  const sandwich = dealt("sandwich", "--level", "hard", "--seed", "3");
  await openEditor(visitor);
  await visitor.page.keyboard.type(sandwich.givens);
  await visitor.press("Sandwich");
  const sums = [...sandwich.col_sums, ...sandwich.row_sums].map((sum) => String(sum ?? ""));
  await visitor.page.keyboard.type(sums.join(" "));
  await visitor.sees("one solution");
  const { givens, col_sums, row_sums } = await played(visitor);
  assert.deepEqual([givens, col_sums, row_sums], [sandwich.givens, sandwich.col_sums, sandwich.row_sums]);
});

visit("lines are dragged and dots are tapped, and a conflict is named as it arises", async (visitor) => {
  await openEditor(visitor);
  await visitor.keys("9");
  for (const name of ["More", "Thermometer"]) await visitor.press(name);
  await visitor.select("r1c1", "r3c3", "r3c4");
  await visitor.sees("no solution[^]*thermometer");
  for (const name of ["Undo", "More", "White dot"]) await visitor.press(name);
  const [x, y] = await visitor.middle("r5c5");
  await visitor.point([x + 30, y]);
  await visitor.sees("several solutions");
  assert.deepEqual((await played(visitor, "Play anyway")).clues, [
    { rule: "kropki", cells: [40, 41], colour: "white" },
  ]);
});

visit("a draft survives a reload, and a corrected puzzle keeps its work", async (visitor) => {
  await visitor.open(SMALL, "No lists");
  await visitor.select("r1c2");
  await visitor.keys("2");
  for (const name of ["Menu", "Correct the puzzle"]) await visitor.press(name);
  await visitor.sees("4 givens");
  await visitor.select("r4c1");
  await visitor.keys("2");
  await visitor.sees("5 givens");
  await visitor.page.reload();
  await visitor.press("Play");
  await visitor.reads("r4c1", "given, 2");
  await eventually(async () => assert.equal(await visitor.digits(), "12....2..3..2..4"));
});

visit("regions are dragged out, another size loses no draft, and Back after Play meets no error", async (visitor) => {
  await openEditor(visitor);
  await visitor.keys("5 7 Backspace");
  await visitor.sees("1 given");
  await visitor.page.select("select", "4");
  await eventually(async () => assert.equal((await visitor.digits()).length, 16));
  await visitor.page.keyboard.type("1.....2..3.....4");
  await visitor.press("Region");
  await visitor.select("r2c1", "r1c1", "r1c3");
  await visitor.sees("4 cells are not in a whole region yet");
  for (const name of ["Erase", "Play"]) await visitor.press(name);
  await visitor.sees("Workbook");
  await visitor.page.goBack();
  await visitor.reads("r1c1", "5");
});
