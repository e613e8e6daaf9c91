import type { JSX } from "preact";
import { showDialog } from "../app/Dialog";
import { Icon, IconButton } from "../app/Icon";
import { refuse } from "../app/messages";
import { showStart } from "../app/navigation";
import { useKeys } from "../board/keys";
import { PLAIN_PAGE, saveGame, saveWorkbook } from "../files/saving";
import { settings } from "../store/settings";
import { Advice } from "./Advice";
import { clockFace } from "./clock";
import type { Game } from "./game";
import { Keypad } from "./Keypad";
import { playKey } from "./keys";
import { Menu } from "./Menu";
import { PlayBoard } from "./PlayBoard";
import { Reference } from "./Reference";
import { HelpQuestion } from "./Settings";

function Timer({ game }: { game: Game }): JSX.Element | null {
  return settings.value.hidesTimer ? null : (
    <span class="timer" role="timer" aria-label="Time taken">
      {clockFace(game.seconds.value)}
    </span>
  );
}

export function Play({ game }: { game: Game }): JSX.Element {
  useKeys((event) => playKey(game, event));
  const letGo = ({ target }: PointerEvent): void => {
    if ((target as Element).closest("button, .board, .side")) return;
    game.selection.set([]);
    game.lit.value = undefined;
  };
  return (
    <div class="screen" onPointerDown={letGo}>
      <header class="bar">
        <IconButton icon="back" name="All games" onClick={showStart} />
        <div class="title">
          <h1>{game.board.title}</h1>
          <Timer game={game} />
        </div>
        <button
          type="button"
          title="A spreadsheet that keeps the lists for you, with your game so far"
          onClick={() => saveWorkbook(game).catch(refuse)}
        >
          <Icon name="save" />
          Workbook
        </button>
        <button
          type="button"
          title="The puzzle, to print"
          onClick={() => saveGame(game, { kind: "pdf", ...PLAIN_PAGE }, "pdf").catch(refuse)}
        >
          <Icon name="save" />
          PDF
        </button>
        <IconButton icon="menu" name="Menu" onClick={() => showDialog(<Menu game={game} />)} />
      </header>
      <main class="table">
        <PlayBoard game={game} />
        <div class="side">
          <Keypad game={game} />
          <Advice game={game} />
          <HelpQuestion game={game} />
          <Reference game={game} />
        </div>
      </main>
    </div>
  );
}
