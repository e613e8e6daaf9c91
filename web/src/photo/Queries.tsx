// Handwriting may be misread, so the person is asked before any of it is called a mistake.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Board, Queries } from "#engine";
import { Dialog } from "../app/Dialog";
import { CloseUp } from "./Picture";
import type { Photo } from "./photo";

interface Props {
  photo: Photo;
  board: Board;
  queries: Queries;
  /** 0 is no digit. */
  take: (cell: number, digit: number) => void;
  done: () => void;
}

export function QueryDialog({ photo, board, queries, take, done }: Props): JSX.Element {
  const asked = useSignal(0);
  const number = asked.value;
  const [cell = 0, read = null] = queries[number] ?? [];
  const answer = (digit: number): void => {
    take(cell, digit);
    if (number + 1 < queries.length) asked.value += 1;
    else done();
  };
  useEffect(() => {
    const typed = ({ key }: KeyboardEvent): void => {
      if (/^\d$/.test(key) && Number(key) <= board.size) answer(Number(key));
    };
    addEventListener("keydown", typed);
    return () => removeEventListener("keydown", typed);
  });
  const others = Array.from({ length: board.size + 1 }, (_, digit) => digit).filter((digit) => digit !== (read ?? 0));
  return (
    <Dialog title={read ? `Is this ${read === 8 ? "an" : "a"} ${read}?` : "Is this cell empty?"}>
      <CloseUp photo={photo} size={board.size} cell={cell} />
      <p role="status">
        {board.rooms[cell]?.name}, read as {read ?? "empty"}. Question {number + 1} of {queries.length}.
      </p>
      <button type="button" class="primary" autofocus onClick={() => answer(read ?? 0)}>
        Yes
      </button>
      <fieldset class="buttons">
        <legend>No, it is</legend>
        {others.map((digit) => (
          <button key={digit} type="button" onClick={() => answer(digit)}>
            {digit || "Empty"}
          </button>
        ))}
      </fieldset>
      {number > 0 && (
        <button type="button" class="plain" onClick={() => asked.value--}>
          Back to the last one
        </button>
      )}
    </Dialog>
  );
}
