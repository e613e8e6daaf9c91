// The cards beside the board: what was asked for, and what cannot wait to be asked.

import type { JSX } from "preact";
import type { Verdict } from "#engine";
import { mention } from "../app/messages";
import { showStart } from "../app/navigation";
import { settings } from "../store/settings";
import { Card } from "./Card";
import { Coach } from "./Coach";
import { clockFace } from "./clock";
import type { Game } from "./game";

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
      {!isSolved && advice?.kind === "lesson" && <Coach game={game} lesson={advice} />}
      {!isSolved && advice?.kind === "check" && <Check game={game} {...advice} />}
      {alarm.length > 0 && <Card game={game} kind="bad" text={alarm.join("\n")} />}
      {!isSolved && !advice && checked && <Card game={game} kind="" text={checked} />}
    </div>
  );
}
