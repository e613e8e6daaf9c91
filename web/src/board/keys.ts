// The keys that playing and copying share.

import { useLayoutEffect } from "preact/hooks";
import type { Place, Point } from "./geometry";
import type { Selection } from "./selection";

const [UP, LEFT, DOWN, RIGHT]: [Point, Point, Point, Point] = [
  [0, -1],
  [-1, 0],
  [0, 1],
  [1, 0],
];
const ARROWS: Record<string, Point> = { ArrowUp: UP, ArrowLeft: LEFT, ArrowDown: DOWN, ArrowRight: RIGHT };
const LETTERS: Record<string, Point> = { w: UP, a: LEFT, s: DOWN, d: RIGHT };

export interface Undoable {
  undo: () => void;
  redo: () => void;
}

export function hasControl(event: KeyboardEvent | PointerEvent): boolean {
  return event.ctrlKey || event.metaKey;
}

/** The digit on a key, whatever is held with it. A number pad with its lock off has arrows instead. */
export function digitOf({ key, code }: KeyboardEvent): number | undefined {
  const digit = /^Digit(\d)$/.exec(code)?.[1] ?? /^\d$/.exec(key)?.[0];
  return digit === undefined ? undefined : Number(digit);
}

export function isOnButton(event: KeyboardEvent): boolean {
  return event.target instanceof Element && event.target.closest("button, a, summary") !== null;
}

/** Moves, selects or undoes, and says whether the key was for one of those. */
export function commonKey(event: KeyboardEvent, places: Place[], selection: Selection, history: Undoable): boolean {
  const letter = hasControl(event) ? event.key.toLowerCase() : "";
  const direction = ARROWS[event.key] ?? (letter ? undefined : LETTERS[event.key.toLowerCase()]);
  if (direction) selection.move(places, direction, event.shiftKey || hasControl(event));
  else if (letter === "a") selection.set([...places.keys()]);
  else if (letter === "y" || (letter === "z" && event.shiftKey)) history.redo();
  else if (letter === "z") history.undo();
  else if (event.key === "Escape") selection.set([]);
  else return false;
  return true;
}

export function isInField(event: Event): boolean {
  return event.target instanceof Element && event.target.closest("input:not([type=file]), select, textarea") !== null;
}

/** Gives a screen the keys that no field or dialog has. `take` says whether it used one. */
export function useKeys(take: (event: KeyboardEvent) => boolean): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const isOurs = !event.altKey && !isInField(event) && !document.querySelector("dialog[open]");
      if (isOurs && take(event)) event.preventDefault();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, [take]);
}
