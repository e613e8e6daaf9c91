// What a visitor waits for, in Chromium on loopback. Build the page first.

import { statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PHONE, ROOT, Site } from "../tests/browser.js";
import { cellAt, dealt, unsolved } from "../tests/puzzles.js";

const KINDS = ["classic", "sandwich", "killer", "thermo+arrow", "cracked"];

const share = (times, part) => times.toSorted((one, other) => one - other)[Math.floor(part * (times.length - 1))];
const spread = (times) => `${share(times, 0.5).toFixed(1)} / ${share(times, 0.95).toFixed(1)}`;

/** In the page: from a key's own time stamp until the frame that shows its digit has been painted. */
function timeKeys() {
  const times = Object.assign(window, { painted: [] }).painted;
  let pressed;
  addEventListener("keydown", (event) => (pressed = event.timeStamp), { capture: true });
  const afterPaint = (since) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => times.push(performance.now() - since);
    requestAnimationFrame(() => port2.postMessage(null));
  };
  const observer = new MutationObserver(() => {
    if (pressed !== undefined) afterPaint(pressed);
    pressed = undefined;
  });
  observer.observe(document.querySelector("[role=grid]"), { subtree: true, attributeFilter: ["aria-label"] });
}

/** Plays the whole solution, with full lists. */
async function keys(site, puzzle, slowness) {
  const visitor = await site.newcomer(slowness > 1 ? { screen: PHONE } : {});
  const { page } = visitor;
  await visitor.open(unsolved(puzzle), "Full lists");
  // The site is being stored for offline use until then.
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => true));
  await page.emulateCPUThrottling(slowness);
  await page.evaluate(timeKeys);
  const digits = await visitor.digits();
  for (const [index, digit] of [...puzzle.solution].entries()) {
    if (digits[index] !== ".") continue;
    await visitor.select(cellAt(index));
    // Keys fall anywhere within a frame.
    await sleep(40 * slowness + (index % 17));
    await visitor.keys(digit);
    await sleep(40 * slowness);
  }
  const times = await page.evaluate(() => window.painted);
  await visitor.leave();
  return spread(times);
}

async function waits(site, puzzle) {
  const visitor = await site.newcomer();
  const timed = async (work) => {
    const start = performance.now();
    await work();
    return Math.round(performance.now() - start);
  };
  site.served = [];
  const board = await timed(() => visitor.open(unsolved(puzzle)));
  const bytes = site.served.reduce((sum, { bytes }) => sum + bytes, 0);
  const workbook = await timed(() => visitor.download("Workbook"));
  await visitor.leave();
  return { "bytes to first board": bytes, "first board, ms": board, "first workbook, ms": workbook };
}

const site = await Site.start();
const rows = {};
for (const kind of KINDS) {
  const puzzle = dealt(kind, "--level", "hard", "--seed", "1");
  const [key, slowed] = [await keys(site, puzzle, 1), await keys(site, puzzle, 4)];
  rows[kind] = { "key, ms: median / 95%": key, "slowed 4 times": slowed, ...(await waits(site, puzzle)) };
}
await site.stop();
console.table(rows);
console.log(`The one file has ${statSync(join(ROOT, "web/dist/pencilmark.html")).size} bytes.`);
