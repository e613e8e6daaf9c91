// Stored games, each under a key of its own. Every later version of the page has to open these.

import type { Photo } from "../photo/photo";
import * as shelf from "./shelf";

const VERSION = 1;
const GAME = "game.";
/** Apart from its game, so that a clock never writes over a move. */
const SECONDS = "seconds.";

export interface Contents {
  /** A draft is a puzzle that is still being copied. */
  kind: "game" | "draft";
  /** As the library saved it. */
  text: string;
  title: string;
  progress: string;
  /** Whether its help is as the person chose, and not just the default. */
  hasHelp?: boolean;
  hasSeenSolution?: boolean;
  /** The game whose puzzle a draft corrects. */
  corrects?: string | undefined;
  /** The picture that a draft was read from. */
  photo?: Photo | undefined;
}

export interface Stored extends Contents {
  version: typeof VERSION;
  updated: number;
  revision: string;
  /** The revision that its writer had seen. */
  parent?: string | undefined;
}

function understood(value: unknown): Stored | undefined {
  const stored = value as Partial<Stored> | undefined;
  return stored?.version === VERSION && typeof stored.text === "string" ? (stored as Stored) : undefined;
}

export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
}

export function load(id: string): Stored | undefined {
  return understood(shelf.read(GAME + id));
}

/** The latest first. One that is damaged, or from a later version, has only its id. */
export function list(): { id: string; stored: Stored | undefined }[] {
  const ids = shelf.keys().flatMap((key) => (key.startsWith(GAME) ? [key.slice(GAME.length)] : []));
  const games = ids.map((id) => ({ id, stored: load(id) }));
  return games.sort((one, other) => (other.stored?.updated ?? 0) - (one.stored?.updated ?? 0));
}

export function forget(id: string): void {
  shelf.remove(GAME + id);
  shelf.remove(SECONDS + id);
}

export interface Holder {
  /** Takes what another tab has made of the game, or says that it cannot just now. */
  follow: (contents: Contents) => boolean;
  /** This tab's work and another's have parted, and this one's now has another id. */
  moved: (id: string) => void;
}

/** One tab's hold on one game. It writes only over a revision that it has seen. */
export class Slot {
  private seen: Stored | undefined;
  private holder: Holder | undefined;

  constructor(public id: string) {
    this.seen = load(id);
  }

  get seconds(): number {
    return Number(shelf.read(SECONDS + this.id)) || 0;
  }

  set seconds(seconds: number) {
    if (load(this.id)) shelf.write(SECONDS + this.id, seconds);
  }

  save(contents: Contents): void {
    if (Object.entries(contents).every(([field, value]) => this.seen?.[field as keyof Contents] === value)) return;
    const there = shelf.read(GAME + this.id);
    if (there === undefined || (this.seen && understood(there)?.revision === this.seen.revision)) this.put(contents);
    else this.fork(contents);
  }

  relabel(progress: string): void {
    if (this.seen) this.save({ ...this.seen, progress });
  }

  hold(until: AbortSignal, holder: Holder): void {
    this.holder = holder;
    shelf.watch(until, (key, value) => {
      const [theirs, ours] = [understood(value), this.seen];
      if (key !== GAME + this.id || !theirs || !ours) return;
      if (theirs.text === ours.text) this.seen = theirs;
      // Both wrote at once, and the store keeps only one.
      else if (theirs.parent === ours.parent) this.fork(ours);
      else if (theirs.parent === ours.revision && holder.follow(theirs)) this.seen = theirs;
    });
  }

  private fork(contents: Contents): void {
    const seconds = this.seconds;
    this.id = newId();
    this.put(contents);
    this.seconds = seconds;
    this.holder?.moved(this.id);
  }

  private put(contents: Contents): void {
    this.seen = { ...contents, version: VERSION, updated: Date.now(), revision: newId(), parent: this.seen?.revision };
    shelf.write(GAME + this.id, this.seen, GAME + newId());
  }
}

/** Tells when another tab changes any game, and returns the way to stop. */
export function watchList(tell: () => void): () => void {
  const stop = new AbortController();
  shelf.watch(stop.signal, (key) => key.startsWith(GAME) && tell());
  return () => stop.abort();
}
