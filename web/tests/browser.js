// A browser, a server of our own on loopback, and a visitor who uses the page as a person does.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import puppeteer from "puppeteer-core";
import sirv from "sirv";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const LAPTOP = { width: 1366, height: 768 };
export const PHONE = { width: 390, height: 844, isMobile: true, hasTouch: true, deviceScaleFactor: 2 };
const FOLDER = "/some/where/";
const PATIENCE_MS = 30_000;

export const sample = (name) => readFileSync(join(ROOT, "samples", name), "utf8");

/** The command, as `cargo build` leaves it. */
export const command = (args, input) =>
  execFileSync(join(ROOT, "target/debug/pencilmark"), args, { input, stdio: "pipe", encoding: "utf8" });

/** Tries until the check passes, and fails as it last did. */
export async function eventually(check) {
  for (const end = Date.now() + PATIENCE_MS; ; await sleep(20)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

function launch(name, downloads) {
  const program = process.env[name.toUpperCase()] ?? { chromium: "chromium", firefox: "firefox-esr" }[name];
  const executablePath = execFileSync("which", [program], { encoding: "utf8" }).trim();
  if (name === "firefox") {
    const extraPrefsFirefox = { "browser.download.dir": downloads, "browser.download.folderList": 2 };
    return puppeteer.launch({ browser: "firefox", executablePath, extraPrefsFirefox });
  }
  // No name resolves, so the browser's own errands go nowhere. It has no sandbox as root.
  const args = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];
  return puppeteer.launch({ executablePath, args: process.getuid() === 0 ? [...args, "--no-sandbox"] : args });
}

export class Site {
  /** The path of every request, and the bytes that were sent for it. */
  served = [];
  isDown = false;

  static async start(name = "chromium") {
    const site = Object.assign(new Site(), { name, scratch: mkdtempSync(join(tmpdir(), "pencilmark-")) });
    const files = sirv(join(ROOT, "web/dist"), { dev: true });
    site.server = createServer((request, response) => {
      if (site.isDown || !request.url.startsWith(FOLDER)) return request.destroy();
      const [path, before] = [request.url.slice(FOLDER.length - 1), request.socket.bytesWritten];
      const { socket } = request;
      response.on("finish", () => site.served.push({ path, bytes: socket.bytesWritten - before }));
      files(Object.assign(request, { url: path }), response);
    });
    await once(site.server.listen(0, "127.0.0.1"), "listening");
    site.address = `http://127.0.0.1:${site.server.address().port}${FOLDER}`;
    site.browser = await launch(name, site.scratch);
    return site;
  }

  /** Someone who has never been here. */
  async newcomer({ screen = LAPTOP, theme = "light" } = {}) {
    const downloads = this.name === "firefox" ? this.scratch : mkdtempSync(join(this.scratch, "downloads-"));
    const options = this.name === "firefox" ? {} : { downloadBehavior: { policy: "allow", downloadPath: downloads } };
    const context = await this.browser.createBrowserContext(options);
    return Visitor.arrive({ site: this, context, downloads, screen, theme });
  }

  /** A file to choose or drop. */
  file(name, contents) {
    const path = join(mkdtempSync(join(this.scratch, "file-")), name);
    if (contents !== undefined) writeFileSync(path, contents);
    return path;
  }

  async stop() {
    await this.browser.close();
    this.server.close().closeAllConnections();
    rmSync(this.scratch, { recursive: true });
  }
}

class Visitor {
  /** What the page threw, or was forbidden by its policy. */
  errors = [];

  static async arrive(who) {
    const visitor = Object.assign(new Visitor(), who, { who, page: await who.context.newPage() });
    const { page } = visitor;
    page.on("pageerror", (error) => visitor.errors.push(error.message));
    page.on(
      "console",
      (message) => /Content.Security.Policy/i.test(message.text()) && visitor.errors.push(message.text()),
    );
    await page.setViewport(who.screen);
    if (who.theme === "dark") await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
    return visitor;
  }

  otherTab() {
    return Visitor.arrive(this.who);
  }

  async leave() {
    await this.context.close();
    assert.deepEqual(this.errors, []);
  }

  async visit(hash = "") {
    await this.page.goto(this.site.address + hash);
  }

  /** Opens a puzzle by its link, and answers the question about help if an answer is given. */
  async open(text, help) {
    await this.visit(`#p=${encodeURIComponent(text)}`);
    await this.page.waitForSelector("[data-cell]");
    if (help) await this.press(help);
    if (help) await this.doesNotSee("How much help");
  }

  async choose(path) {
    await (await this.page.waitForSelector("input[type=file]")).uploadFile(path);
  }

  /** Presses the control whose name starts so, in the dialog on top if there is one. */
  async press(name) {
    const find = (name) => {
      const within = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
      const controls = [...within.querySelectorAll("button, a, summary, label.tick")];
      const nameOf = (control) => (control.ariaLabel ?? control.textContent).trim();
      return controls.find((one) => nameOf(one) === name) ?? controls.find((one) => nameOf(one).startsWith(name));
    };
    // What the last press opened may still be filling, and moving this control.
    await eventually(async () => {
      const control = await this.page.waitForFunction(find, { polling: 20 }, name);
      const place = await control.boundingBox();
      await sleep(20);
      assert.deepEqual(await control.boundingBox(), place, `${name} keeps moving`);
      await (this.screen.hasTouch ? control.tap() : control.click());
    });
  }

  async middle(cell) {
    const { x, y, width, height } = await (await this.page.waitForSelector(`[data-cell=${cell}]`)).boundingBox();
    return [x + width / 2, y + height / 2];
  }

  async point([x, y]) {
    await (this.screen.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  /** Taps one cell, or drags through several. */
  async select(...cells) {
    const [first, ...rest] = await Promise.all(cells.map((cell) => this.middle(cell)));
    const { mouse, touchscreen } = this.page;
    if (this.screen.hasTouch) {
      await touchscreen.touchStart(...first);
      for (const point of rest) await touchscreen.touchMove(...point);
      return touchscreen.touchEnd();
    }
    await mouse.move(...first);
    await mouse.down();
    for (const point of rest) await mouse.move(...point);
    await mouse.up();
  }

  /** Keys with spaces between them, like "5 Shift+Digit3 ArrowLeft". */
  async keys(keys) {
    const { keyboard } = this.page;
    for (const held of keys.split(" ").map((chord) => chord.split("+"))) {
      for (const key of held) await keyboard.down(key);
      for (const key of held.reverse()) await keyboard.up(key);
    }
  }

  label(cell) {
    return this.page.$eval(`[data-cell=${cell}]`, (element) => element.getAttribute("aria-label"));
  }

  text() {
    // biome-ignore lint/performance/useDomNodeTextContent: only what is shown counts.
    return this.page.evaluate(() => document.body.innerText.replace(/\s+/g, " "));
  }

  /** The digits of the board in one line, with dots. */
  digits() {
    return this.page.$$eval("[data-cell]", (cells) => cells.map((cell) => /\d$/.exec(cell.ariaLabel) ?? ".").join(""));
  }

  reads(cell, label) {
    return eventually(async () => assert.equal(await this.label(cell), `${cell}, ${label}`));
  }

  sees(words) {
    return eventually(async () => assert.match(await this.text(), new RegExp(words)));
  }

  doesNotSee(words) {
    return eventually(async () => assert.doesNotMatch(await this.text(), new RegExp(words)));
  }

  /** Presses a button, and gives the path of the file that it saves. */
  async download(button) {
    const before = readdirSync(this.downloads);
    await this.press(button);
    return eventually(() => {
      const [name, ...others] = readdirSync(this.downloads).filter((name) => !before.includes(name));
      assert.ok(name && others.length === 0 && !/\.(crdownload|part)$|^\./.test(name), `${button} saved no file`);
      assert.ok(readFileSync(join(this.downloads, name)).length > 0);
      return join(this.downloads, name);
    });
  }
}
