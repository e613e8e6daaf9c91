import type { Layout, Output } from "#engine";
import { inBackground } from "../app/background";
import { mention, notify } from "../app/messages";
import type { Game } from "../play/game";

/** As `pencilmark print` with no options. */
export const PLAIN_PAGE: Layout = { paper: "A4" };

/** A download that has begun still reads its address. */
const KEPT_FOR_MS = 60_000;

export function download(title: string, extension: string, bytes: Uint8Array<ArrayBuffer>): void {
  const stem =
    title
      .toLowerCase()
      .replaceAll("×", "x")
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-")
      .slice(0, 60) ?? "sudoku";
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: `${stem}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_FOR_MS);
}

/** The bytes of a file with the game in it, and what they leave out. */
export async function written(game: Game, output: Output): Promise<[Uint8Array<ArrayBuffer>, string[]]> {
  const saved = await game.saved();
  return inBackground("Writing it", "full", (engine) => engine.call("write", [saved], output));
}

export async function saveGame(game: Game, output: Output, extension: string): Promise<void> {
  const [bytes, notices] = await written(game, output);
  download(game.board.title, extension, bytes);
  for (const notice of notices) notify(`${extension.toUpperCase()}: ${notice}`);
}

export async function saveWorkbook(game: Game): Promise<void> {
  await saveGame(game, { kind: "workbook" }, "pencilmark.xlsx");
  if (!game.view.value.hasHelp)
    mention("The workbook's lists can give much away. Its Marks switch turns them down, or off.");
}
