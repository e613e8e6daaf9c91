// The cards beside the board: what was asked for, and what cannot wait to be asked.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Coaching, Verdict } from "#engine";
import { IconButton } from "../app/Icon";
import { mention } from "../app/messages";
import { showStart } from "../app/navigation";
import { Words } from "../board/Words";
import { settings } from "../store/settings";
import { clockFace } from "./clock";
import type { Game } from "./game";

const NEXT_STAGE = { why: "Tell me why", answer: "Show the step" };

interface Props {
  game: Game;
  kind: string;
  text: string;
  isAsked?: boolean;
  children?: ComponentChildren;
}

function Card({ game, kind, text, isAsked, children }: Props): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (isAsked) element.current?.scrollIntoView({ block: "nearest" });
  }, [isAsked, text]);
  return (
    <div ref={element} class={`card ${kind}`}>
      {isAsked && <IconButton icon="close" name="Put away" onClick={() => game.calm()} />}
      <Words text={text} board={game.board} selection={game.selection} />
      {children && <div class="buttons">{children}</div>}
    </div>
  );
}

function Hint({ game, coaching: { words, next, working } }: { game: Game; coaching: Coaching }): JSX.Element {
  return (
    <Card game={game} kind="coached" text={words} isAsked>
      {(next || working) && (
        <button type="button" class="primary" onClick={() => (next ? game.hint() : game.act({ kind: "applyHint" }))}>
          {next ? NEXT_STAGE[next] : "Apply it"}
        </button>
      )}
    </Card>
  );
}

function Check({ game, verdict, showsWhere }: { game: Game; verdict: Verdict; showsWhere: boolean }): JSX.Element {
  const showWhere = (): void => {
    game.advice.value = { kind: "check", verdict, showsWhere: true };
  };
  const goBack = (): Promise<void> =>
    game
      .act({ kind: "undoMistakes" })
      .then(() => mention("The moves since then are gone too. Undo brings them all back."));
  return (
    <Card
      game={game}
      kind={verdict.isBadNews ? "bad" : "good"}
      text={showsWhere ? verdict.details : verdict.tally}
      isAsked
    >
      {verdict.isBadNews && !showsWhere && (
        <button type="button" class="primary" onClick={showWhere}>
          Show where
        </button>
      )}
      {verdict.wrong.cells.length > 0 && (
        <button type="button" onClick={goBack}>
          Go back to before the mistake
        </button>
      )}
    </Card>
  );
}

function Solved({ game }: { game: Game }): JSX.Element {
  const time = settings.value.hidesTimer ? "" : ` in ${clockFace(game.seconds.value)}`;
  return (
    <div class="card good solved">
      <h2>{game.hasSeenSolution ? "The solution" : `Solved${time}`}</h2>
      <button type="button" onClick={showStart}>
        Another puzzle
      </button>
    </div>
  );
}

export function Advice({ game }: { game: Game }): JSX.Element {
  const [{ isSolved, alarm, checked }, advice] = [game.view.value, game.advice.value];
  return (
    <div role="status" aria-atomic="false" class="cards">
      {isSolved && <Solved game={game} />}
      {!isSolved && advice?.kind === "hint" && <Hint game={game} {...advice} />}
      {!isSolved && advice?.kind === "check" && <Check game={game} {...advice} />}
      {alarm.length > 0 && <Card game={game} kind="bad" text={alarm.join("\n")} />}
      {!isSolved && !advice && checked && <Card game={game} kind="" text={checked} />}
    </div>
  );
}
