// Which screen is shown, and its address: none for the start, `#g=` for a stored game, `#p=` for a puzzle's text.

import { signal } from "@preact/signals";
import type { Opened, Scanned, Way } from "#engine";
import { Copy, type Start } from "../editor/copy";
import { Cancelled, Refusal } from "../engine/failures";
import { decodable, photoOf } from "../photo/photo";
import { Game } from "../play/game";
import * as games from "../store/games";
import { inBackground } from "./background";
import { closeDialog } from "./Dialog";
import { mention, notices, notify, refusal, refuse } from "./messages";

/** Undefined while the first address is being opened. */
export const screen = signal<Game | Copy | "start" | undefined>(undefined);

/** Starts the id of a draft. One that was never written in is not stored, and opens blank. */
const COPY = "copy-";

/** Stops what the screen has running. */
let leave = new AbortController();

function address(): string {
  const shown = screen.value;
  return typeof shown === "object" ? `#g=${shown.slot.id}` : location.pathname + location.search;
}

/** `replaces` is for a screen that Back should not come to again. */
function show(next: Game | Copy | "start", replaces = false): void {
  leave.abort();
  leave = new AbortController();
  notices.value = [];
  refusal.value = undefined;
  closeDialog();
  screen.value = next;
  if (typeof next === "object") {
    leave.signal.addEventListener("abort", () => next.close());
    next.slot.hold(leave.signal, {
      follow: (contents) => next.follow(contents),
      moved: () => {
        history.replaceState(null, "", address());
        notify("This game was changed in another tab too. Both are kept, in your list of games.");
      },
    });
  }
  const isThere = new URL(address(), location.href).href === location.href;
  history[replaces || isThere || location.hash.startsWith("#p=") ? "replaceState" : "pushState"](null, "", address());
  scrollTo(0, 0);
}

/** The result of some work, unless the person has gone to another screen meanwhile. */
export async function whileHere<T>(work: Promise<T>): Promise<T> {
  const { signal: here } = leave;
  const result = await work;
  if (!here.aborted) return result;
  if (result instanceof Game || result instanceof Copy) result.close();
  throw new Cancelled();
}

export function showStart(): void {
  show("start");
}

export async function resume(id: string): Promise<void> {
  const [stored, slot] = [games.load(id), new games.Slot(id)];
  if (stored?.kind === "game") show(await whileHere(Game.open(slot, stored)));
  else if (stored || id.startsWith(COPY)) show(await whileHere(Copy.open(slot, stored ?? {})));
  else throw Refusal.of("This browser does not have that game. To pass a puzzle on, use “Save or share” in its menu.");
}

/** A puzzle that was opened before goes on where it was left. */
export async function begin(opened: Opened, replaces = false): Promise<Game> {
  const earlier = games.load(opened.id);
  const game = await whileHere(Game.open(new games.Slot(opened.id), earlier ?? { text: opened.saved }));
  show(game, replaces);
  if (game.view.value.canUndo)
    mention("You had begun this one, so it goes on from there. The menu can start it again.");
  return game;
}

export async function edit(start: Start = {}): Promise<void> {
  show(await whileHere(Copy.open(new games.Slot(COPY + games.newId()), start)));
}

async function read(name: string, input: Blob, ways: Way[]): Promise<Opened> {
  const bytes = new Uint8Array(await (await decodable(input)).arrayBuffer());
  const isPicture = await inBackground("Reading it", "core", (engine) => engine.call("isPicture", bytes.slice(0, 64)));
  return inBackground("Reading it", isPicture ? "full" : "core", (engine) => engine.call("read", name, bytes, ways));
}

async function draftOf(opened: Opened, scanned: Scanned): Promise<Start> {
  const text = await inBackground("Reading it", "core", (engine) => engine.call("draftOf", opened.saved));
  return { text, photo: await photoOf(scanned) };
}

/** Nothing changes unless it is read. `name` stands for it in messages. */
export async function open(name: string, input: Blob, ways: Way[] = []): Promise<void> {
  const retry = (way: Way): void => void open(name, input, [...ways, way]);
  try {
    const opened = await whileHere(read(name, input, ways));
    if (opened.scanned) await edit(await whileHere(draftOf(opened, opened.scanned)));
    else {
      const game = await begin(opened);
      if (opened.hasWork) void game.check();
    }
    for (const notice of opened.notices) notify(notice, retry);
  } catch (error) {
    refuse(error, retry);
  }
}

export async function followAddress(): Promise<void> {
  const { hash, href } = location;
  closeDialog();
  if (hash.startsWith("#p=")) await open("The link", new Blob([href]));
  else if (hash.startsWith("#g=")) await resume(hash.slice("#g=".length)).catch(refuse);
  else showStart();
  screen.value ??= "start";
  history.replaceState(null, "", address());
}
