// Handwriting may be misread, so the person is asked before any of it is called a mistake.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Board, Queries } from "#engine";
import { Dialog } from "../app/Dialog";
import { CloseUp } from "./Picture";
import type { Photo } from "./photo";

/** Each a cell, and its digit or 0. */
export type Answers = [cell: number, digit: number][];

interface Props {
  photo: Photo;
  board: Board;
  queries: Queries;
  done: (answers: Answers) => void;
}

export function QueryDialog({ photo, board, queries, done }: Props): JSX.Element {
  const answers = useSignal<Answers>([]);
  const number = Math.min(answers.value.length, queries.length - 1);
  const [cell = 0, read = null] = queries[number] ?? [];
  const answer = (digit: number): void => {
    answers.value = [...answers.value, [cell, digit]];
    if (answers.value.length === queries.length) done(answers.value);
  };
  const others = Array.from({ length: board.size + 1 }, (_, digit) => digit).filter((digit) => digit !== (read ?? 0));
  return (
    <Dialog title={read ? `Is this ${read === 8 ? "an" : "a"} ${read}?` : "Is this without a digit?"}>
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
    </Dialog>
  );
}
