import type { JSX } from "preact";
import type { Opened } from "#engine";
import { Confirm, showDialog } from "../app/Dialog";
import { SIZES } from "../app/fields";
import { IconButton, Tool } from "../app/Icon";
import { refuse } from "../app/messages";
import { begin, edit, showStart, whileHere } from "../app/navigation";
import { useKeys } from "../board/keys";
import { Words } from "../board/Words";
import * as games from "../store/games";
import type { Copy } from "./copy";
import { EditorBoard } from "./EditorBoard";
import { editorKey } from "./keys";
import { Pens } from "./Pens";

const FIGURES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];

function Proof({ copy }: { copy: Copy }): JSX.Element {
  const [proof, { board }] = [copy.proof.value, copy.sketch.value];
  const kind = (proof?.isUnique && "good") || (proof?.isWrong && "bad") || "";
  return (
    <div class={`card proof ${kind}`}>
      <small>{board.summary}</small>
      <div role="status">
        {proof && (
          <Words text={proof.words} board={board} selection={copy.margins.value ? undefined : copy.selection} />
        )}
      </div>
      {!proof && <p>Looking…</p>}
    </div>
  );
}

/** The draft is forgotten only once its game is stored. A game that it corrects is kept, and is told apart. */
async function start(copy: Copy, opened: Opened): Promise<void> {
  const game = await begin(opened, true);
  games.forget(copy.slot.id);
  const older = copy.corrects && copy.corrects !== game.slot.id ? new games.Slot(copy.corrects) : undefined;
  older?.relabel("Before its correction");
  if (older) game.slot.seconds = older.seconds;
}

async function play(copy: Copy): Promise<void> {
  const opened = await copy.finish();
  if (await whileHere(copy.isSound())) return start(copy, opened);
  const words =
    "It does not have just one solution, so a clue may be missing or miscopied. A digit that is right on paper could then be called wrong.";
  showDialog(
    <Confirm
      title="Play it as it is?"
      words={words}
      verb="Play anyway"
      act={() => start(copy, opened).catch(refuse)}
    />,
  );
}

export function Editor({ copy }: { copy: Copy }): JSX.Element {
  useKeys((event) => editorKey(copy, event));
  return (
    <div class="screen">
      <header class="bar">
        <IconButton icon="back" name="All games" onClick={showStart} />
        <div class="title">
          <h1>{copy.corrects ? "Correct the puzzle" : "Copy from paper"}</h1>
        </div>
        {!copy.corrects && (
          <select
            aria-label="Size, which starts another board"
            value={copy.sketch.value.board.size}
            onChange={(event) => edit({ size: Number(event.currentTarget.value) }).catch(refuse)}
          >
            {SIZES.map(([size, name]) => (
              <option key={size} value={size}>
                {name}
              </option>
            ))}
          </select>
        )}
        <button type="button" class="primary" onClick={() => play(copy).catch(refuse)}>
          Play
        </button>
      </header>
      <main class="table">
        <EditorBoard copy={copy} />
        <div class="side">
          <section class="keypad" aria-label="Keypad">
            <Pens copy={copy} />
            <div class="keys figures">
              {FIGURES.map((figure) => (
                <button key={figure} type="button" onClick={() => copy.type(figure)}>
                  <span>{figure}</span>
                </button>
              ))}
            </div>
            <div class="tools">
              <Tool icon="undo" name="Undo" onClick={copy.undo} isOff={copy.past.value.length === 0} />
              <Tool icon="redo" name="Redo" onClick={copy.redo} isOff={copy.future.value.length === 0} />
              <Tool icon="erase" name="Erase" onClick={() => copy.erase()} />
              {copy.isInRun && <Tool icon="next" name="Next" onClick={() => copy.goOn()} />}
            </div>
          </section>
          <Proof copy={copy} />
        </div>
      </main>
    </div>
  );
}
