import type { JSX } from "preact";
import type { Board } from "#engine";
import type { Selection } from "./selection";

/** What the library says, in paragraphs. A cell's name is a button that shows where it is. */
export function Words({
  text,
  board,
  selection,
}: {
  text: string;
  board: Board;
  selection?: Selection | undefined;
}): JSX.Element {
  const names = board.rooms.map((room) => room.name);
  const anyName = new RegExp(`\\b(${names.join("|")})\\b`);
  const piece = (words: string, order: number): JSX.Element | string =>
    selection && order % 2 === 1 ? (
      <button type="button" class="cell-name" onClick={() => selection.only(names.indexOf(words))}>
        {words}
      </button>
    ) : (
      words
    );
  const lines = text.split("\n").filter((line) => line.trim() !== "");
  return (
    <>
      {lines.map((line, order) => (
        <p key={order}>{line.split(anyName).map(piece)}</p>
      ))}
    </>
  );
}
