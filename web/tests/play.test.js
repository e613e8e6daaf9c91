import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { eventually, PHONE, sample } from "./browser.js";
import { dealt, finish, SMALL, THERMO_AND_DOT, unsolved, withCases } from "./puzzles.js";
import { suite } from "./suite.js";

const visit = suite();
const count = (visitor, selector) => visitor.page.$$eval(selector, (found) => found.length);
const tinted = (visitor, kind) =>
  visitor.page.$eval(`.tint.${kind}`, (path) => path.getAttribute("d").split("Z").length - 1);

visit(
  "nothing is given away until the visitor says how much help they want, and they are asked once",
  async (visitor) => {
    await visitor.open(SMALL);
    await visitor.reads("r1c2", "empty");
    await visitor.press("Simple lists");
    await visitor.reads("r1c2", "can be 2 4, empty");
    await visitor.reads("r2c2", "can be 4, one digit left, empty");
    await visitor.open(".1....2..3.....4");
    await visitor.reads("r1c1", "can be 2 3 4, empty");
    await visitor.doesNotSee("How much help");
  },
);

visit("a level that shows the solution is not carried over to the next game", async (visitor) => {
  await visitor.open(SMALL, "No lists");
  for (const name of ["Menu", "Settings", "Only what is true", "Close"]) await visitor.press(name);
  await visitor.reads("r1c2", "can be 2, one digit left, empty");
  await visitor.open("2.....1..3.....4");
  await visitor.reads("r1c1", "given, 2");
  await visitor.reads("r1c2", "empty");
});

visit("keys write digits, marks, colours, strikes and guesses", async (visitor) => {
  await visitor.open(SMALL, "Simple lists");
  await visitor.select("r1c2");
  await visitor.keys("Shift+Digit2 Control+Digit2 Control+Digit4 Control+Shift+Digit1 v 4 z");
  await visitor.reads("r1c2", "red, green, can be 2 4, your list 2 4, corner 2, empty");
  await visitor.keys("ArrowRight - 3 - s d ? 1 ?");
  await visitor.reads("r1c3", "can be 4, struck 3, one digit left, empty");
  await visitor.reads("r2c4", "guess, 1");
  await visitor.keys("Delete 9 3");
  await visitor.reads("r2c4", "3");
  await visitor.keys("Control+z Control+z");
  await visitor.reads("r2c4", "guess, 1");
  await visitor.keys("Control+y Control+Shift+z ArrowRight");
  await visitor.reads("r2c4", "3");
  assert.equal(await visitor.page.evaluate(() => document.activeElement.dataset.cell), "r2c1");
});

visit("a drag or Shift selects many cells, and a digit lights up with the cell's houses", async (visitor) => {
  await visitor.open(SMALL, "No lists");
  await visitor.select("r4c1", "r4c3");
  await visitor.keys("Shift+ArrowUp x 1");
  for (const cell of ["r4c1", "r4c2", "r4c3", "r3c3"]) await visitor.reads(cell, "corner 1, empty");
  await visitor.select("r1c1");
  await eventually(async () => assert.equal(await count(visitor, "circle.lit"), 4));
  assert.deepEqual([await tinted(visitor, "alike"), await tinted(visitor, "in-line")], [1, 7]);
});

visit("the second button strikes the mark under it", async (visitor) => {
  await visitor.open(SMALL, "Simple lists");
  const [x, y] = await visitor.middle("r1c2");
  await visitor.page.mouse.click(x - 40, y, { button: "right" });
  await visitor.reads("r1c2", "can be 2, struck 4, one digit left, empty");
});

visit("a broken rule is said at once, and a mistake only when asked, first without its place", async (visitor) => {
  await visitor.open(SMALL, "No lists");
  await visitor.select("r1c2");
  await visitor.keys("1");
  await visitor.sees("r1c1 and r1c2");
  await visitor.keys("2 ArrowRight 3 ArrowDown ArrowDown 1");
  await visitor.reads("r3c3", "1");
  await visitor.press("Check");
  await visitor.sees("1 mistake so far");
  await visitor.reads("r1c3", "3");
  await visitor.press("Show where");
  await visitor.reads("r1c3", "wrong, 3");
  await visitor.press("Go back to before");
  await eventually(async () => assert.equal(await visitor.digits(), "12....2..3.....4"));
});

visit("the coach says where, then why, then the step, which one press applies", async (visitor) => {
  await visitor.open(sample("classic.csv"), "No lists");
  const before = await visitor.digits();
  await visitor.press("Hint");
  await visitor.press("Tell me why");
  await visitor.sees("Show the step");
  assert.equal(await count(visitor, ".placed"), 0);
  await visitor.press("Show the step");
  await visitor.page.waitForSelector(".placed");
  assert.equal(await visitor.digits(), before);
  await visitor.press("Apply it");
  await eventually(async () => assert.notEqual(await visitor.digits(), before));
  await visitor.press("Check");
  await visitor.sees("No mistakes");
});

visit("the cases of a step are shown one at a time", async (visitor) => {
  const { puzzle, step } = withCases();
  await visitor.open(puzzle, "Full lists");
  for (const name of ["Hint", "Tell me why", "Show the step", "Go through the cases"]) await visitor.press(name);
  for (const [index, { text }] of step.cases.entries()) {
    await eventually(async () => assert.ok((await visitor.text()).includes(`${step.cases.length}. ${text}`)));
    assert.ok((await count(visitor, ".placed, .slash.bad")) > 0);
    await visitor.press(index + 1 < step.cases.length ? "Next case" : "Back to the step");
  }
  await visitor.press("Apply it");
  const [{ cell, digit }] = step.strike;
  await eventually(async () => assert.match(await visitor.label(cell), new RegExp(`struck.* ${digit}`)));
});

visit("a mark that is gone says why, and so do those that it rests on", async (visitor) => {
  await visitor.open(JSON.stringify(THERMO_AND_DOT), "Full lists");
  await visitor.press("Why is a mark gone?");
  await visitor.select("r2c3");
  await visitor.press("Why not 1 in r2c3?");
  await visitor.sees("Take the white dot between r1c3 and r2c3");
  await visitor.press("The marks that it takes");
  await visitor.press("Why not 2 in r1c3?");
  await visitor.sees("Take the thermometer at r1c1");
  await visitor.press("Back");
  await visitor.sees("Take the white dot");
  await visitor.press("Put away");
  await visitor.select("r1c3");
  const { x, y } = await (await visitor.page.$(".mark.lost")).evaluate((text) => {
    const { x, y, width, height } = text.getExtentOfChar(0);
    return new DOMPoint(x + width / 2, y + height / 2).matrixTransform(text.getScreenCTM()).toJSON();
  });
  await visitor.point([x, y]);
  await visitor.sees("Take the thermometer at r1c1");
});

visit("a bookmark brings the work back, and the solution asks first", async (visitor) => {
  await visitor.open(SMALL, "No lists");
  await visitor.select("r1c2");
  await visitor.keys("2");
  for (const name of ["Menu", "Set a bookmark", "Menu", "Show the solution", "Cancel"]) await visitor.press(name);
  assert.equal(await visitor.digits(), "12....2..3.....4");
  for (const name of ["Menu", "Show the solution", "Show it"]) await visitor.press(name);
  await visitor.reads("r4c1", "2");
  await visitor.doesNotSee("Solved in");
  for (const name of ["Menu", "Go back to the bookmark"]) await visitor.press(name);
  await eventually(async () => assert.equal(await visitor.digits(), "12....2..3.....4"));
});

visit("the counts and the calculator follow the selected cell", async (visitor) => {
  await visitor.open(sample("killer.csv"), "Simple lists");
  await visitor.select("r2c2");
  await visitor.keys("9");
  for (const name of ["Counts", "Calculator"]) await visitor.press(name);
  await visitor.sees("row 2(\\s+\\d){8}\\s+·");
  await eventually(async () =>
    assert.deepEqual(await visitor.page.$$eval(".sets del", (sets) => sets.map((set) => set.textContent)), [
      "4+8",
      "5+7",
    ]),
  );
  await visitor.page.type(".reference input", "4");
  await visitor.sees("1\\+3");
});

visit(
  "a sandwich is finished by touch, on a board as wide as the phone",
  async (visitor) => {
    const sandwich = dealt("sandwich", "--level", "easy", "--seed", "1");
    await visitor.open(unsolved(sandwich), "Simple lists");
    const widths = await visitor.page.evaluate(() => [
      document.querySelector(".board").clientWidth,
      document.documentElement.scrollWidth,
    ]);
    assert.deepEqual(widths, [PHONE.width, PHONE.width]);
    await finish(visitor, sandwich.solution);
    await visitor.sees("Solved in");
  },
  { screen: PHONE },
);

visit("a variant and a cracked board are finished with mouse and keys", async (visitor) => {
  for (const args of [["thermo+kropki", "--size", "6"], ["cracked"]]) {
    const puzzle = dealt(...args, "--level", "easy", "--seed", "1");
    await visitor.open(unsolved(puzzle));
    await visitor.sees(puzzle.name);
    await finish(visitor, puzzle.solution);
    await visitor.sees("Solved in");
  }
});

visit("the arrows reach every cell of a cracked board", async (visitor) => {
  await visitor.open(sample("cracked.json"), "No lists");
  const [reached, waiting] = [new Set(["r1c1"]), ["r1c1"]];
  for (const from of waiting) {
    for (const arrow of ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]) {
      await visitor.page.$eval(`[data-cell=${from}]`, (cell) => cell.focus());
      await visitor.keys(arrow);
      const to = await visitor.page.evaluate(() => document.activeElement.dataset.cell);
      if (!reached.has(to)) waiting.push(to);
      reached.add(to);
    }
  }
  assert.equal(reached.size, await count(visitor, "[data-cell]"));
});

visit("a link cannot turn on more help than the visitor chose", async (visitor) => {
  await visitor.open(SMALL, "No lists");
  for (const name of ["Menu", "Settings", "Only what is true", "Close", "Menu", "Save or share"])
    await visitor.press(name);
  await visitor.open(readFileSync(await visitor.download("JSON"), "utf8"));
  await visitor.reads("r1c2", "empty");
});

visit("a right digit is not called wrong for the marks beside it or under it", async (visitor) => {
  await visitor.open(SMALL, "No lists");
  await visitor.select("r1c2");
  await visitor.keys("Shift+Digit2 b 3 d 4 n 4");
  await visitor.reads("r1c3", "guess, 4");
  assert.equal(await visitor.page.$eval(".slash", (slash) => slash.getAttribute("d").split("M").length - 1), 1);
  for (const name of ["Hint", "Show where"]) await visitor.press(name);
  await visitor.reads("r1c3", "wrong marks, guess, 4");
});

visit("a key that is held acts once", async (visitor) => {
  await visitor.open(SMALL, "No lists");
  await visitor.select("r1c2");
  for (const key of ["2", "2", "h", "h", "h"]) await visitor.page.keyboard.down(key);
  await visitor.press("Tell me why");
  await visitor.reads("r1c2", "2");
});
