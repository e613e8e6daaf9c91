import type { JSX } from "preact";
import { Tool } from "../app/Icon";
import { COLOURS, hexOf } from "./colours";
import type { Game } from "./game";
import { MODES } from "./modes";

function Keys({ game }: { game: Game }): JSX.Element {
  if (game.mode.value === "colour") {
    return (
      <div class="keys">
        {COLOURS.map((colour, index) => (
          <button
            key={colour.name}
            type="button"
            class="swatch"
            style={{ background: hexOf(colour) }}
            title={colour.name}
            aria-label={`${index + 1}, ${colour.name}`}
            onClick={() => game.press(index + 1)}
          >
            {index + 1}
          </button>
        ))}
      </div>
    );
  }
  return (
    <div class={`keys ${game.mode.value}-keys`}>
      {game.view.value.toGo.map((toGo, index) => (
        <button
          key={index}
          type="button"
          class={toGo === 0 ? "done" : ""}
          aria-label={`${index + 1}, ${toGo} left`}
          onClick={() => game.press(index + 1)}
        >
          <span>{index + 1}</span> <small>{toGo === 0 ? "✓" : `${toGo} left`}</small>
        </button>
      ))}
    </div>
  );
}

export function Keypad({ game }: { game: Game }): JSX.Element {
  const { canUndo, canRedo } = game.view.value;
  return (
    <section class="keypad" aria-label="Keypad">
      <div class="modes">
        {MODES.map(({ mode, name, key, meaning }) => (
          <button
            key={mode}
            type="button"
            aria-pressed={game.mode.value === mode}
            aria-keyshortcuts={key}
            title={`${meaning} (${key})`}
            onClick={() => game.setMode(mode)}
          >
            {name}
          </button>
        ))}
      </div>
      <Keys game={game} />
      <div class="tools">
        <Tool icon="undo" name="Undo" onClick={game.undo} isOff={!canUndo} />
        <Tool icon="redo" name="Redo" onClick={game.redo} isOff={!canRedo} />
        <Tool icon="erase" name="Erase" onClick={game.erase} />
        <Tool icon="check" name="Check" onClick={() => game.check()} />
        <Tool icon="hint" name="Hint" onClick={() => game.hint()} />
      </div>
    </section>
  );
}
