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
  const digit = digitOf(event);
  if (digit) game.press(digit, heldMode(event));
  else if (digit === 0 || event.key === "Backspace" || event.key === "Delete") game.erase();
  else if (commonKey(event, game.board.rooms, game.selection, game)) {
    if (event.key === "Escape") game.calm();
  } else return !hasControl(event) && letterKey(game, event);
  return true;
}

function letterKey(game: Game, event: KeyboardEvent): boolean {
  const [key, now] = [event.key.toUpperCase(), game.mode.value];
  const mode = MODES.find((one) => one.key === key)?.mode;
  const sign = SIGNS[key];
  if (mode) game.mode.value = mode;
  else if (sign) game.mode.value = now === sign ? "digit" : sign;
  else if (key === " " && !isOnButton(event))
    game.mode.value = MODES[MODES.findIndex((one) => one.mode === now) + 1]?.mode ?? "digit";
  else if (key === "H") void game.hint();
  else return false;
  return true;
}
