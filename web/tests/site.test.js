import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { eventually, LAPTOP, PHONE, ROOT, sample } from "./browser.js";
import { SMALL } from "./puzzles.js";
import { suite } from "./suite.js";

const visit = suite();
const ONE_FILE = join(ROOT, "web/dist/pencilmark.html");

visit(
  "at most 2 MB arrives before the first board, and then the site installs and works offline",
  async (visitor, site) => {
    site.served = [];
    await visitor.open(SMALL);
    const bytes = site.served.reduce((sum, { bytes }) => sum + bytes, 0);
    assert.ok(bytes > 100_000 && bytes <= 2_000_000, `${bytes} bytes`);

    await visitor.page.evaluate(() => navigator.serviceWorker.ready.then(() => true));
    const { installabilityErrors } = await (await visitor.page.createCDPSession()).send("Page.getInstallabilityErrors");
    assert.deepEqual(
      installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
      [],
    );
    site.isDown = true;
    try {
      const later = await visitor.otherTab();
      await later.visit("index.html");
      await later.press("Sandwich");
      assert.match(await later.download("Workbook"), /sandwich.*\.pencilmark\.xlsx$/);
    } finally {
      site.isDown = false;
    }
  },
);

visit("the one file plays and saves from file://, and asks for nothing", async (visitor) => {
  assert.ok(statSync(ONE_FILE).size <= 8_000_000);
  const asked = [];
  visitor.page.on(
    "request",
    (request) => /^(data|blob):/.test(request.url()) || asked.push(request.url().split("#")[0]),
  );
  await visitor.page.goto(`${pathToFileURL(ONE_FILE)}#p=${SMALL}`);
  await visitor.select("r1c2");
  await visitor.keys("2");
  assert.match(await visitor.download("Workbook"), /\.xlsx$/);
  await visitor.page.reload();
  await visitor.reads("r1c2", "2");
  assert.deepEqual([...new Set(asked)], [pathToFileURL(ONE_FILE).href]);
});

visit("the policy forbids another origin, and scripts that are written into the page", async (visitor, site) => {
  await visitor.page.goto(pathToFileURL(ONE_FILE).href);
  const served = site.served.length;
  await assert.rejects(visitor.page.evaluate((address) => fetch(address, { mode: "no-cors" }), site.address));
  assert.equal(site.served.length, served);
  await visitor.visit();
  const ran = await visitor.page.evaluate(() => {
    document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
    return window.ran;
  });
  assert.equal(ran, undefined);
  await eventually(() => assert.ok(visitor.errors.length >= 2));
  visitor.errors = [];
});

visit("a game is begun and played with the keyboard alone", async (visitor) => {
  await visitor.visit();
  await visitor.sees("Today");
  await visitor.keys("Tab Enter");
  await visitor.page.waitForSelector("[data-cell]");
  const before = await visitor.digits();
  await visitor.keys("h h h");
  await visitor.sees("Apply it");
  const focused = () => visitor.page.evaluate(() => document.activeElement.textContent);
  for (let presses = 0; presses < 50 && (await focused()) !== "Apply it"; presses++) await visitor.keys("Tab");
  await visitor.keys("Enter");
  await eventually(async () => assert.notEqual(await visitor.digits(), before));
});

for (const [theme, screen] of Object.entries({ light: LAPTOP, dark: PHONE })) {
  visit(
    `axe has no serious finding on any screen, ${theme} at ${screen.width} wide`,
    async (visitor, site) => {
      const audit = async (...presses) => {
        for (const name of presses) await visitor.press(name);
        await visitor.page.evaluate(axe.source);
        const { violations } = await visitor.page.evaluate(() => window.axe.run());
        const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
        assert.deepEqual(
          serious.map(({ id, nodes }) => `after ${presses}: ${id} at ${nodes[0].html}`),
          [],
        );
      };
      await visitor.open(sample("killer.csv"));
      await audit();
      await visitor.select("r1c1");
      await audit("Full lists", "Counts", "Calculator", "Why is a mark gone?", "Hint", "Tell me why");
      await audit("9, ", "Check", "Show where", "Colour");
      for (const dialog of ["Settings", "Save or share", "Keys and signs", "Start again"]) {
        await audit("Menu", dialog);
        await visitor.press("Close");
      }
      await audit("Menu");
      await audit("Close", "All games");
      await audit("Paste");
      await audit("Close", "Deal a puzzle");
      await audit("Close", "Make a book");
      await audit("Close", "Copy from paper", "Sandwich");
      await audit("More");
      await visitor.choose(site.file("two.txt", `${SMALL}\n${SMALL}`));
      await visitor.sees("two.txt");
      await audit();
    },
    { theme, screen },
  );
}
