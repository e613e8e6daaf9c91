import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { eventually, ROOT } from "./browser.js";
import { SMALL } from "./puzzles.js";
import { suite } from "./suite.js";

const visit = suite();

async function write(visitor, cell, digit) {
  await visitor.page.bringToFront();
  await visitor.select(cell);
  await visitor.keys(digit);
  await visitor.reads(cell, digit);
}

async function fillStore(visitor) {
  await visitor.page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {}
    }
  });
}

const stored = (visitor) =>
  visitor.page.evaluate(() =>
    Object.entries(localStorage).flatMap(([key, text]) => (key.includes(".game.") ? [text] : [])),
  );

visit("a game survives a reload with its undo, and is resumed or deleted from the list", async (visitor) => {
  await visitor.open(SMALL, "No lists");
  await write(visitor, "r1c2", "2");
  await visitor.page.reload();
  await visitor.reads("r1c2", "2");
  await visitor.press("All games");
  await visitor.sees("11 to go");
  await visitor.page.click(".games a");
  await visitor.press("Undo");
  await visitor.reads("r1c2", "empty");
  await visitor.page.goBack();
  for (const name of ["Delete", "Delete"]) await visitor.press(name);
  await visitor.doesNotSee("Your games");
  assert.deepEqual(await stored(visitor), []);
});

visit("two tabs on one game follow each other", async (visitor) => {
  await visitor.open(SMALL, "No lists");
  const other = await visitor.otherTab();
  await other.open(SMALL);
  await write(other, "r1c2", "2");
  await visitor.reads("r1c2", "2");
  await write(visitor, "r1c3", "3");
  await visitor.keys("1 2 3 4");
  await other.reads("r1c3", "4");
  assert.equal((await stored(visitor)).length, 1);
});

visit("a tab that missed the other's moves keeps both games", async (visitor) => {
  // As a tab that was asleep.
  await visitor.page.evaluateOnNewDocument(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation()),
  );
  await visitor.open(SMALL, "No lists");
  const other = await visitor.otherTab();
  await other.open(SMALL);
  await write(other, "r1c2", "2");
  await eventually(async () => assert.match(String(await stored(visitor)), /11 to go/));
  await write(visitor, "r1c3", "4");
  await visitor.sees("Both are kept");
  for (const [tab, digits] of [
    [visitor, "1.4...2..3.....4"],
    [other, "12....2..3.....4"],
  ]) {
    await tab.page.reload();
    await eventually(async () => assert.equal(await tab.digits(), digits));
  }
});

visit("a full store is said at once, and the game is saved once there is room", async (visitor) => {
  await visitor.open(SMALL, "No lists");
  await fillStore(visitor);
  await write(visitor, "r1c2", "2");
  await visitor.sees("not being saved.*full");
  await visitor.page.evaluate(() => localStorage.removeItem("filler"));
  await visitor.doesNotSee("not being saved");
  await visitor.page.reload();
  await visitor.reads("r1c2", "2");
});

visit("a blocked store is said at once, and the game lasts as long as the tab", async (visitor) => {
  await visitor.page.evaluateOnNewDocument(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await visitor.open(SMALL, "No lists");
  await visitor.sees("not being saved.*blocks");
  await write(visitor, "r1c2", "2");
  await visitor.press("All games");
  await (await visitor.page.waitForSelector(".games a")).click();
  await visitor.reads("r1c2", "2");
});

visit("a game of a later version is listed, and never written over", async (visitor) => {
  await visitor.open(SMALL, "No lists");
  const [id, later] = [visitor.page.url().split("=")[1], '{"version":99}'];
  await visitor.press("All games");
  await visitor.page.evaluate((key, text) => localStorage.setItem(key, text), `pencilmark.game.${id}`, later);
  await visitor.page.reload();
  await visitor.sees("this version cannot open");
  await visitor.open(SMALL);
  await write(visitor, "r1c2", "2");
  await visitor.page.reload();
  await visitor.reads("r1c2", "2");
  assert.ok((await stored(visitor)).includes(later));
});

visit("what version 1 stored opens whole", async (visitor) => {
  const { store, boards } = JSON.parse(readFileSync(join(ROOT, "tests/fixtures/page-1/store.json"), "utf8"));
  await visitor.visit();
  await visitor.page.evaluate((store) => void Object.assign(localStorage, store), store);
  await visitor.page.reload();
  for (const { id, steps } of boards) {
    await visitor.visit(`#g=${id}`);
    for (const { presses, cells } of steps) {
      for (const name of presses) await visitor.press(name);
      for (const [cell, label] of Object.entries(cells)) await visitor.reads(cell, label);
    }
  }
});

visit("a panic loses nothing", async (visitor) => {
  await visitor.open(SMALL, "No lists");
  await write(visitor, "r1c2", "2");
  await eventually(() => assert.equal(visitor.page.workers().length, 1));
  await visitor.page.workers()[0].evaluate(() => {
    Reflect.apply = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await visitor.press("Hint");
  await visitor.sees("Your work is safe");
  await visitor.press("Close");
  await write(visitor, "r1c3", "4");
  await visitor.keys("Control+z Control+z");
  await eventually(async () => assert.equal(await visitor.digits(), SMALL));
});

visit("moves that waited for room do not go over another tab's", async (visitor) => {
  // Its clock would try the store again.
  await visitor.page.evaluateOnNewDocument(() => Object.defineProperty(document, "hidden", { value: true }));
  await visitor.open(SMALL, "No lists");
  await fillStore(visitor);
  await write(visitor, "r1c2", "2");
  await visitor.sees("not being saved");
  const other = await visitor.otherTab();
  await other.open(SMALL);
  await other.page.evaluate(() => localStorage.removeItem("filler"));
  await write(other, "r1c3", "4");
  await write(visitor, "r2c1", "3");
  await visitor.doesNotSee("not being saved");
  await other.page.reload();
  await eventually(async () => assert.equal(await other.digits(), "1.4...2..3.....4"));
  assert.match(String(await stored(visitor)), /10 to go/);
});
