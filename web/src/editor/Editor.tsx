import type { JSX } from "preact";
import { SIZES } from "../app/fields";
import { IconButton, Tool } from "../app/Icon";
import { refuse } from "../app/messages";
import { edit, showStart } from "../app/navigation";
import { useKeys } from "../board/keys";
import { Words } from "../board/Words";
import { Picture } from "../photo/Picture";
import type { Copy } from "./copy";
import { EditorBoard } from "./EditorBoard";
import { play } from "./finishing";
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

function Doubts({ copy }: { copy: Copy }): JSX.Element | null {
  const [{ sketch, selection, margins }, photo] = [copy, copy.photo.value];
  if (!photo) return null;
  const { board } = sketch.value;
  const lines = photo.doubts.map(([cell, why]) => `${board.rooms[cell]?.name}: ${why}.`);
  const advice = "Compare the board with your picture, type over any slip, and press Play.";
  const written = photo.written.some(Boolean)
    ? "Your own digits are in blue. You are asked about any that are not clear."
    : "";
  return (
    <div class={`card ${lines.length > 0 ? "coached" : ""}`}>
      <Words
        text={[advice, written, ...lines].join("\n")}
        board={board}
        selection={margins.value ? undefined : selection}
      />
    </div>
  );
}

export function Editor({ copy }: { copy: Copy }): JSX.Element {
  useKeys((event) => editorKey(copy, event));
  const [{ corrects }, { board }, photo] = [copy, copy.sketch.value, copy.photo.value];
  const { given, written } = copy.cellOfPhoto ?? {};
  return (
    <div class={photo ? "screen with-photo" : "screen"}>
      <header class="bar">
        <IconButton icon="back" name="All games" onClick={showStart} />
        <div class="title">
          <h1>{(photo && "Check the reading") || (corrects ? "Correct the puzzle" : "Copy from paper")}</h1>
        </div>
        {!corrects && !photo && (
          <select
            aria-label="Size, which starts another board"
            value={board.size}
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
        {photo && (
          <Picture photo={photo} size={board.size} selected={copy.margins.value ? [] : copy.selection.chosen.value} />
        )}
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
              {Boolean(given || written) && (
                <Tool
                  icon="pencil"
                  name={given ? "I wrote it" : "It is print"}
                  onClick={() => copy.swapPrintAndPen()}
                />
              )}
              {copy.isInRun && <Tool icon="next" name="Next" onClick={() => copy.goOn()} />}
            </div>
          </section>
          <Proof copy={copy} />
          <Doubts copy={copy} />
        </div>
      </main>
    </div>
  );
}
