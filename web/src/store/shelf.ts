// The browser's store. What it will not take is held in memory, and the page says so for as long as that lasts.

import { signal } from "@preact/signals";

const PREFIX = "pencilmark.";

interface Waiting {
  text: string;
  /** What the store held when it began to wait. */
  over: string | null | undefined;
  otherKey: string | undefined;
}

const unsaved = new Map<string, Waiting>();

export const trouble = signal<"full" | "blocked" | undefined>(undefined);

function attempt<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch (error) {
    trouble.value = error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
    return undefined;
  }
}

function saveWhatWaits(): void {
  for (const [key, { text, over, otherKey }] of unsaved) {
    attempt((storage) => {
      const isTaken = otherKey && storage.getItem(PREFIX + key) !== over;
      storage.setItem(PREFIX + (isTaken ? otherKey : key), text);
      unsaved.delete(key);
    });
  }
  if (unsaved.size === 0) trouble.value = undefined;
}

function parsed(text: string | null | undefined): unknown {
  try {
    return JSON.parse(text ?? "null") ?? undefined;
  } catch {
    return text;
  }
}

function stored(key: string): string | null | undefined {
  return attempt((storage) => storage.getItem(PREFIX + key));
}

export function read(key: string): unknown {
  return parsed(unsaved.get(key)?.text ?? stored(key));
}

/** If it has to wait, and another tab writes there meanwhile, it goes under `otherKey`. */
export function write(key: string, value: unknown, otherKey?: string): void {
  const { over } = unsaved.get(key) ?? { over: stored(key) };
  unsaved.set(key, { text: JSON.stringify(value), over, otherKey });
  saveWhatWaits();
}

export function remove(key: string): void {
  unsaved.delete(key);
  attempt((storage) => storage.removeItem(PREFIX + key));
  saveWhatWaits();
}

export function keys(): string[] {
  const ours = (attempt(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX));
  return [...new Set([...ours.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()])];
}

/** Tells of what other tabs write, until the signal. */
export function watch(until: AbortSignal, tell: (key: string, value: unknown) => void): void {
  const listener = ({ key, newValue }: StorageEvent): void => {
    if (key?.startsWith(PREFIX)) tell(key.slice(PREFIX.length), parsed(newValue));
  };
  addEventListener("storage", listener, { signal: until });
}

addEventListener("beforeunload", (event) => {
  if (unsaved.size > 0) event.preventDefault();
});
