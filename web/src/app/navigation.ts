// Which screen is shown, and its address: none for the start, `#g=` for a stored game, `#p=` for a puzzle's text.

import { signal } from "@preact/signals";
import type { Opened, Way } from "#engine";
import { Copy } from "../editor/copy";
import { Refusal } from "../engine/failures";
import { Game } from "../play/game";
import * as games from "../store/games";
import { settings } from "../store/settings";
import { inBackground } from "./background";
import { closeDialog } from "./Dialog";
import { mention, notices, notify, refuse } from "./messages";

/** Undefined while the first address is being opened. */
export const screen = signal<Game | Copy | "start" | undefined>(undefined);

/** Stops what the screen has running. */
let leave = new AbortController();

function address(): string {
  const shown = screen.value;
  return typeof shown === "object" ? `#g=${shown.slot.id}` : location.pathname + location.search;
}

function show(next: Game | Copy | "start"): void {
  leave.abort();
  leave = new AbortController();
  notices.value = [];
  closeDialog();
  screen.value = next;
  if (typeof next === "object") {
    leave.signal.addEventListener("abort", () => next.close());
    next.slot.hold(leave.signal, {
      follow: (contents) => next.follow(contents.text),
      moved: () => {
        history.replaceState(null, "", address());
        notify("This game was changed in another tab too. Both are kept, in your list of games.");
      },
    });
  }
  const isThere = new URL(address(), location.href).href === location.href;
  history[isThere || location.hash.startsWith("#p=") ? "replaceState" : "pushState"](null, "", address());
  scrollTo(0, 0);
}

export function showStart(): void {
  show("start");
}

export async function resume(id: string): Promise<void> {
  const stored = games.load(id);
  if (!stored)
    throw Refusal.of("This browser does not have that game. To pass a puzzle on, use “Save or share” in its menu.");
  const slot = new games.Slot(id);
  const help = stored.hasHelp ? undefined : settings.value.help;
  show(
    await (stored.kind === "game" ? Game.open(slot, stored.text, help) : Copy.open(slot, stored.text, stored.corrects)),
  );
}

/** A puzzle that was opened before goes on where it was left. */
export async function begin(opened: Opened): Promise<Game> {
  const earlier = games.load(opened.id);
  const help = earlier?.hasHelp || opened.hasPreferences ? undefined : settings.value.help;
  const game = await Game.open(new games.Slot(opened.id), earlier?.text ?? opened.saved, help);
  show(game);
  if (earlier && game.view.value.canUndo)
    mention("You had begun this one, so it goes on from there. The menu can start it again.");
  return game;
}

/** Opens the editor on a draft, or else on a blank board. */
export async function edit(draft?: string, corrects?: string): Promise<void> {
  show(await Copy.open(new games.Slot(games.newId()), draft, corrects));
}

/** Nothing changes unless it is read. `name` stands for it in messages. */
export async function open(name: string, input: Blob, ways: Way[] = []): Promise<void> {
  const retry = (way: Way): void => void open(name, input, [...ways, way]);
  try {
    const bytes = new Uint8Array(await input.arrayBuffer());
    const opened = await inBackground(`Reading ${name}`, "core", (engine) => engine.call("read", name, bytes, ways));
    const game = await begin(opened);
    for (const notice of opened.notices) notify(notice, retry);
    if (opened.hasWork) void game.check();
  } catch (error) {
    refuse(error, retry);
  }
}

export async function followAddress(): Promise<void> {
  const { hash, href } = location;
  closeDialog();
  if (hash.startsWith("#p=")) await open("the link", new Blob([href]));
  else if (hash.startsWith("#g=")) await resume(hash.slice("#g=".length)).catch(refuse);
  else showStart();
  screen.value ??= "start";
  history.replaceState(null, "", address());
}
