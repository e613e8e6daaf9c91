import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { command, eventually, ROOT, sample } from "./browser.js";
import { dealt, SMALL } from "./puzzles.js";
import { suite } from "./suite.js";

const visit = suite();
const assertSame = (ours, theirs) => assert.ok(readFileSync(ours).equals(readFileSync(theirs)), `${ours} differs`);

async function drop(visitor, path) {
  const session = await visitor.page.createCDPSession();
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
}

visit("a workbook and a PDF are the same bytes as the command's", async (visitor, site) => {
  for (const name of ["sandwich.csv", "killer.csv", "cracked.json"]) {
    const [input, workbook, pdf] = [join(ROOT, "samples", name), site.file("it.xlsx"), site.file("it.pdf")];
    command(["sheet", input, "-o", workbook]);
    command(["print", input, "-o", pdf]);
    await visitor.visit();
    await visitor.choose(input);
    assertSame(await visitor.download("Workbook"), workbook);
    assertSame(await visitor.download("PDF"), pdf);
  }
});

visit("two presses lead from arrival to the workbook of the command's daily puzzle", async (visitor, site) => {
  const workbook = site.file("today.xlsx");
  command(["sheet", "-", "-o", workbook], command(["generate", "killer", "--daily"]));
  await visitor.visit();
  await visitor.press("Killer");
  assertSame(await visitor.download("Workbook"), workbook);
});

visit("a played workbook that is dropped is checked, and play goes on from it", async (visitor, site) => {
  await visitor.open(SMALL, "No lists");
  await visitor.select("r1c2");
  await visitor.keys("4 ArrowRight Shift+Digit3 Control+Shift+Digit6");
  const [workbook, friend] = [await visitor.download("Workbook"), await site.newcomer()];
  await friend.visit();
  await friend.sees("Today");
  await drop(friend, workbook);
  await friend.sees("1 mistake so far");
  await friend.reads("r1c2", "4");
  await friend.reads("r1c3", "blue, corner 3, empty");
  await friend.leave();
});

visit("a refusal says why, and costs nothing of the game", async (visitor, site) => {
  await visitor.open(SMALL, "No lists");
  await visitor.select("r1c2");
  await visitor.keys("2");
  const address = visitor.page.url();
  await visitor.choose(site.file("notes.csv", "milk,eggs\n"));
  await visitor.sees("notes.csv: ");
  await visitor.press("Close");
  await visitor.visit("#p=%zz");
  await visitor.sees("The link: ");
  await visitor.press("Close");
  await visitor.keys("ArrowRight 4");
  await eventually(async () => assert.equal(await visitor.digits(), "124...2..3.....4"));
  assert.equal(visitor.page.url(), address);
});

visit("where an input is ambiguous the choices are buttons", async (visitor, site) => {
  const [first, second] = ["1", "2"].map((seed) => dealt("classic", "--seed", seed).givens);
  await visitor.visit();
  await visitor.choose(site.file("two.txt", `${first}\n${second}\n`));
  await visitor.sees("this is the first");
  await visitor.page.locator("input[name=value]").fill("2");
  await visitor.press("Choose a puzzle");
  await eventually(async () => assert.equal(await visitor.digits(), second));
});

visit(
  "a link to the page opens the puzzle without the work, and so does its text when pasted",
  async (visitor, site) => {
    await visitor.open(sample("killer.csv"), "No lists");
    await visitor.select("r1c1");
    await visitor.keys("5");
    for (const name of ["Menu", "Save or share", "Link to this puzzle"]) await visitor.press(name);
    const link = await (await visitor.page.waitForSelector("textarea")).evaluate((field) => field.value);
    await visitor.keys("Tab Control+c");
    const friend = await site.newcomer();
    await friend.page.goto(link);
    await friend.sees("Killer 12-1");
    await friend.reads("r1c1", "empty");
    await friend.leave();
    for (const name of ["Close", "All games"]) await visitor.press(name);
    await visitor.keys("Control+v");
    await visitor.sees("You had begun this one");
  },
);

visit("a seed deals what the command deals, and a book is the command's too", async (visitor, site) => {
  const { page } = visitor;
  const order = async (button) => {
    await visitor.press(button);
    await page.waitForSelector("option[value=thermo]");
    for (const [name, value] of [
      ["kind", "killer"],
      ["mix", "thermo"],
      ["size", "6"],
    ])
      await page.select(`[name=${name}]`, value);
    await page.type("[name=seed]", "7");
  };
  const [args, book] = [["killer+thermo", "--size", "6", "--seed", "7"], site.file("book.pdf")];
  command([
    "generate",
    ...args,
    "--count",
    "12",
    "--per-page",
    "2",
    "--solutions",
    "--cover",
    "--title",
    "Club",
    "-o",
    book,
  ]);
  await visitor.visit();
  await order("Make a book");
  await page.type("[name=title]", "Club");
  await visitor.press("A cover");
  assertSame(await visitor.download("Save as PDF"), book);
  await order("Deal a puzzle");
  await visitor.press("Deal");
  for (const name of ["Menu", "Save or share"]) await visitor.press(name);
  assert.deepEqual(JSON.parse(readFileSync(await visitor.download("JSON"), "utf8")).cages, dealt(...args).cages);
});

visit("a mixed book has QR codes that lead to this page, and a code brings its puzzle back", async (visitor, site) => {
  const book = site.file("mixed.pdf");
  const flags = ["--count", "12", "--per-page", "2", "--solutions", "--qr", site.address, "-o", book];
  command(["generate", "classic,thermo", "--seed", "7", ...flags]);
  await visitor.visit();
  for (const name of ["Make a book", "Other kinds", "Thermo", "QR codes"]) await visitor.press(name);
  await visitor.page.type("[name=seed]", "7");
  assertSame(await visitor.download("Save as PDF"), book);
  const { code, givens } = dealt("thermo", "--seed", "7");
  await visitor.open(code);
  assert.equal(await visitor.digits(), givens);
});

visit("long work shows its progress, and stops when told", async (visitor) => {
  await visitor.visit();
  for (const name of ["Make a book", "Expert"]) await visitor.press(name);
  await visitor.page.waitForSelector("option[value=killer]");
  await visitor.page.select("[name=kind]", "killer");
  await visitor.page.locator("[name=count]").fill("500");
  await visitor.press("Save as PDF");
  await visitor.page.waitForFunction(() => document.querySelector("progress")?.value > 0);
  await visitor.press("Stop");
  await visitor.doesNotSee("Making the book");
  await eventually(() => assert.equal(visitor.page.workers().length, 0));
});

visit("text from a link stays text, on the page and in what it saves", async (visitor) => {
  const name = "<img src=x onerror=alert(1)></script>";
  await visitor.open(JSON.stringify({ name, givens: SMALL }), "No lists");
  assert.equal(await visitor.page.$eval("h1", (heading) => heading.textContent), name);
  assert.ok(execFileSync("pdftotext", [await visitor.download("PDF"), "-"], { encoding: "utf8" }).includes(name));
  await visitor.press("All games");
  await visitor.sees("<img src=x");
});

visit("a refusal offers its ways out: a rule to leave, or the board to correct", async (visitor, site) => {
  await visitor.visit();
  await visitor.choose(
    site.file("new.json", JSON.stringify({ givens: SMALL, clues: [{ rule: "zigzag", cells: [1, 2] }] })),
  );
  await visitor.press("Leave");
  await visitor.reads("r1c1", "given, 1");
  await visitor.choose(site.file("slip.json", JSON.stringify({ givens: SMALL, cages: [{ sum: 60, cells: [1, 2] }] })));
  await visitor.press("Correct it on the board");
  await visitor.press("Cage");
  await visitor.select("r1c2");
  await visitor.keys("6");
  await visitor.sees("has one solution");
});
