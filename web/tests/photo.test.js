import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { command, eventually, PHONE } from "./browser.js";
import { dealt, unsolved } from "./puzzles.js";
import { suite } from "./suite.js";

const visit = suite();

/** A print of a puzzle, changed by ImageMagick. */
function picture(site, puzzle, name, ...changes) {
  const [print, path] = [site.file("print.png"), site.file(name)];
  command(["print", "-", "-o", print], unsolved(puzzle));
  execFileSync("convert", [print, ...changes, path]);
  return path;
}

visit(
  "a photo is read only when one comes, is shown beside the editor, and survives a reload",
  async (visitor, site) => {
    const killer = dealt("killer", "--seed", "2");
    await visitor.visit();
    await visitor.page.waitForSelector(".drawing");
    assert.equal(site.served.filter(({ path }) => path.endsWith(".bin")).length, 1);
    await visitor.choose(picture(site, killer, "photo.jpg", "-rotate", "100", "-blur", "0x1"));
    await visitor.sees("Check the reading.*one solution");
    await visitor.page.reload();
    await visitor.page.waitForSelector(".photo image");
    await visitor.press("Play");
    await visitor.sees("Workbook");
    const sums = await visitor.page.$eval("[data-cell=r1c1]", (cell) => cell.getAttribute("aria-description"));
    assert.equal(sums, `the cage of ${killer.cages.find(({ cells }) => cells.includes(0)).sum} at r1c1`);
  },
);

visit(
  "a written digit that seems wrong is asked about before it is called a mistake",
  async (visitor, site) => {
    const puzzle = { givens: "1.....2..3.....4" };
    // In r1c2, whose answer is 2. Only the browser reads a GIF.
    const four = "path 'M 470,170 L 400,290 L 520,285 M 485,225 L 478,350'";
    const path = picture(
      site,
      puzzle,
      "work.gif",
      "-fill",
      "none",
      "-stroke",
      "#667",
      "-strokewidth",
      "8",
      "-draw",
      four,
    );
    await visitor.visit();
    await visitor.choose(path);
    await visitor.select("r1c2");
    await visitor.press("It is print");
    await visitor.sees("5 givens");
    await visitor.press("I wrote it");
    await visitor.press("Erase");
    await visitor.press("3");
    await visitor.reads("r1c2", "written, 3");
    assert.ok(
      await visitor.page.$eval(".tools", (tools) => tools.getBoundingClientRect().bottom + scrollY <= innerHeight),
    );
    await visitor.press("4");
    await visitor.press("Play");
    await visitor.sees("Is this a 4\\?");
    await visitor.doesNotSee("mistake");
    await visitor.press("2");
    await visitor.sees("No mistakes");
    await eventually(async () => assert.equal(await visitor.digits(), "12....2..3.....4"));
  },
  { screen: PHONE },
);

visit("a picture that neither we nor the browser can read is refused by name", async (visitor, site) => {
  await visitor.visit();
  await visitor.choose(site.file("photo.heic", "\0\0\0\x18ftypheic\0\0\0\0"));
  await visitor.sees("photo.heic: this picture is in HEIC");
});
