import { commonKey, digitOf, hasControl, isOnButton } from "../board/keys";
import type { Game, Mode } from "./game";
import { MODES } from "./modes";

/** As they are typed in the workbook. */
const SIGNS: Record<string, Mode> = { "-": "strike", "?": "guess" };

function heldMode(event: KeyboardEvent): Mode | undefined {
  if (hasControl(event)) return event.shiftKey ? "colour" : "centre";
  // Some keyboards need Shift for every digit.
  return event.shiftKey && !/^\d$/.test(event.key) ? "corner" : undefined;
}

export function playKey(game: Game, event: KeyboardEvent): boolean {
  if (event.key === "Escape") game.calm();
  if (commonKey(event, game.board.rooms, game.selection, game)) return true;
  const act = meaningOf(game, event);
  // A key that is held would write and erase in turn, or run through a hint to its answer.
  if (!event.repeat) act?.();
  return act !== undefined;
}

function meaningOf(game: Game, event: KeyboardEvent): (() => void) | undefined {
  const [digit, key] = [digitOf(event), event.key.toUpperCase()];
  if (digit) return () => game.press(digit, heldMode(event));
  if (digit === 0 || key === "BACKSPACE" || key === "DELETE") return game.erase;
  if (hasControl(event) || (key === " " && isOnButton(event))) return undefined;
  if (key === "H") return () => game.hint();
  const mode = modeAfter(key, game.mode.value);
  return mode && (() => game.setMode(mode));
}

function modeAfter(key: string, now: Mode): Mode | undefined {
  if (key === " ") return MODES[MODES.findIndex(({ mode }) => mode === now) + 1]?.mode ?? "digit";
  return SIGNS[key] === now ? "digit" : (SIGNS[key] ?? MODES.find((mode) => mode.key === key)?.mode);
}
