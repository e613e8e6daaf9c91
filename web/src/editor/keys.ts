import { commonKey, digitOf, hasControl, isOnButton } from "../board/keys";
import type { Copy } from "./copy";

export function editorKey(copy: Copy, event: KeyboardEvent): boolean {
  const [digit, places] = [digitOf(event), copy.margins.value ?? copy.sketch.value.board.rooms];
  const isGo = (event.key === "Enter" || event.key === " ") && !isOnButton(event);
  if (digit !== undefined && !hasControl(event)) copy.type(digit);
  else if (event.key === "Backspace") copy.backspace();
  else if (event.key === "Delete") copy.erase();
  else if (isGo || event.key === ".") copy.goOn();
  else return commonKey(event, places, copy.selection, copy);
  return true;
}
