// What a person chooses once, for all games.

import { signal } from "@preact/signals";
import type { Help } from "#engine";
import * as shelf from "./shelf";

export interface Settings {
  theme?: "system" | "light" | "dark";
  hidesTimer?: boolean;
  /** For new games. It is missing until they have been asked. */
  help?: Help;
}

const KEY = "settings";

export const settings = signal<Settings>({ ...(shelf.read(KEY) as Settings) });

export function choose(change: Settings): void {
  settings.value = { ...(shelf.read(KEY) as Settings), ...change };
  shelf.write(KEY, settings.value);
}
