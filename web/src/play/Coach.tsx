// What the coach says: a hint or the reason for a mark, its cases one at a time, and the marks that it rests on.

import type { JSX } from "preact";
import { Card } from "./Card";
import { type Game, type Lesson, shownOf } from "./game";

const NEXT = { why: "Tell me why", answer: "Show the step", apply: "Apply it" };

/** Each mark is a button that asks why it is gone. */
export function Marks({ game, marks }: { game: Game; marks: [number, number][] }): JSX.Element {
  const cells = [...new Set(marks.map(([cell]) => cell))];
  const ofCell = (cell: number): JSX.Element => {
    const name = game.board.rooms[cell]?.name;
    const button = ([, digit]: [number, number]): JSX.Element => (
      <button
        key={digit}
        type="button"
        aria-label={`Why not ${digit} in ${name}?`}
        onClick={() => game.why(cell, digit)}
      >
        {digit}
      </button>
    );
    return (
      <li key={cell}>
        <span>{name}</span>
        {marks.filter(([own]) => own === cell).map(button)}
      </li>
    );
  };
  return <ul class="gone-marks">{cells.map(ofCell)}</ul>;
}

function Case({ game, lesson, index }: { game: Game; lesson: Lesson; index: number }): JSX.Element {
  const count = lesson.coaching.cases.length;
  const isLast = index + 1 === count;
  return (
    <Card game={game} kind="coached" text={`Case ${index + 1} of ${count}. ${shownOf(lesson).words}`} isAsked>
      <button type="button" class="primary" onClick={() => game.showCase(isLast ? undefined : index + 1)}>
        {isLast ? "Back to the step" : "Next case"}
      </button>
      <button type="button" onClick={() => game.showCase(index === 0 ? undefined : index - 1)}>
        Previous
      </button>
    </Card>
  );
}

export function Coach({ game, lesson }: { game: Game; lesson: Lesson }): JSX.Element {
  if (lesson.shownCase !== undefined) return <Case game={game} lesson={lesson} index={lesson.shownCase} />;
  const { whole, cases, restsOn, next } = lesson.coaching;
  const goOn = (): Promise<void> => (next === "apply" ? game.act({ kind: "applyHint" }) : game.hint());
  const more = restsOn.length > 0 && (
    <details key={whole.words}>
      <summary>The marks that it takes to be gone</summary>
      <p>Press one to see why.</p>
      <Marks game={game} marks={restsOn} />
    </details>
  );
  return (
    <Card game={game} kind="coached" text={whole.words} isAsked more={more}>
      {cases.length > 0 && (
        <button type="button" class="primary" onClick={() => game.showCase(0)}>
          Go through the cases
        </button>
      )}
      {next && (
        <button type="button" class={cases.length > 0 ? "" : "primary"} onClick={goOn}>
          {NEXT[next]}
        </button>
      )}
      {lesson.before && (
        <button type="button" onClick={() => game.goBack()}>
          Back
        </button>
      )}
    </Card>
  );
}
