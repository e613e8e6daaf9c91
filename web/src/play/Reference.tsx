// What can be looked up: the rules, the counts and the calculator.

import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Sum } from "#engine";
import { capitalised } from "../app/fields";
import { refuse } from "../app/messages";
import { Words } from "../board/Words";
import { Marks } from "./Coach";
import type { Game } from "./game";

/** Its contents are worked out only while it is open. */
function Fold({
  title,
  startsOpen = false,
  children,
}: {
  title: string;
  startsOpen?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const isOpen = useSignal(startsOpen);
  const toggle = (event: Event): void => {
    isOpen.value = (event.target as HTMLDetailsElement).open;
  };
  return (
    <details open={isOpen.value} onToggle={toggle}>
      <summary>{title}</summary>
      {isOpen.value && children}
    </details>
  );
}

function Counts({ game }: { game: Game }): JSX.Element {
  const [{ houses, hasLists, toGo }, chosen] = [game.view.value, game.selection.chosen.value];
  if (!hasLists) return <p>Counts go with the lists, which are off.</p>;
  const shown = houses.filter((house) => chosen.length === 0 || chosen.some((cell) => house.cells.includes(cell)));
  return (
    <table class="counts">
      <caption>The places left for each digit. A dot is a digit that is set.</caption>
      <thead>
        <tr>
          <td />
          {toGo.map((_, index) => (
            <th key={index} scope="col">
              {index + 1}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {shown.map(({ name, counts }) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {counts.map((count, index) => (
              <td key={index} class={["bad", "good"][count ?? -1]}>
                {count ?? "·"}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Calculator({ game }: { game: Game }): JSX.Element {
  const [total, cells, sums] = [useSignal(""), useSignal(""), useSignal<Sum[]>([])];
  const [cell, view] = [game.selection.cursor.value, game.view.value];
  useEffect(() => {
    const asked = total.value
      ? game.call("sum", Number(total.value), Number(cells.value) || undefined)
      : game.call("sumsAt", cell);
    asked.then((answer) => {
      sums.value = answer;
    }, refuse);
  }, [cell, view, total.value, cells.value]);
  const field = (label: string, typed: typeof total): JSX.Element => {
    const keep = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
      input.value = input.value.replace(/\D/g, "");
      typed.value = input.value;
    };
    return (
      <label class="field">
        {label}
        <input inputMode="numeric" maxLength={2} onInput={keep} />
      </label>
    );
  };
  return (
    <>
      {sums.value.length === 0 && <p>Select a cell that is part of a sum, or type a sum.</p>}
      {sums.value.map(({ heading, sets }) => (
        <div key={heading}>
          <p>{heading}</p>
          <ul class="sets">
            {sets.map(([digits, isPossible]) => (
              <li key={digits}>{isPossible ? digits : <del>{digits}</del>}</li>
            ))}
          </ul>
        </div>
      ))}
      <div class="fields">
        {field("Any sum", total)}
        {field("In how many cells", cells)}
      </div>
    </>
  );
}

function Why({ game }: { game: Game }): JSX.Element {
  useEffect(() => {
    game.showsGone.value = true;
    return () => {
      game.showsGone.value = false;
    };
  }, [game]);
  if (!game.view.value.hasLists) return <p>This goes with the lists, which are off.</p>;
  const [cell, other] = game.selection.chosen.value;
  const gone = cell === undefined || other !== undefined ? [] : game.goneFrom(cell);
  if (cell === undefined || gone.length === 0) return <p>Select an empty cell whose list has lost a digit.</p>;
  return (
    <>
      <p>Press a digit that is gone, here or in its cell.</p>
      <Marks game={game} marks={gone.map((digit) => [cell, digit])} />
    </>
  );
}

function Recognised({ game }: { game: Game }): JSX.Element {
  return (
    <fieldset>
      <legend>Recognised in the setter's drawings. Untick one that is wrong, and it is left to you.</legend>
      {game.board.inferred.map(([rule, isOn]) => (
        <label key={rule} class="tick">
          <input type="checkbox" checked={isOn} onChange={(event) => game.enforce(rule, event.currentTarget.checked)} />
          {capitalised(rule)}
        </label>
      ))}
    </fieldset>
  );
}

export function Reference({ game }: { game: Game }): JSX.Element {
  const { board, selection } = game;
  return (
    <section class="reference" aria-label="Rules and aids">
      <Fold title="Why is a mark gone?">
        <Why game={game} />
      </Fold>
      <Fold title="Counts">
        <Counts game={game} />
      </Fold>
      <Fold title="Calculator">
        <Calculator game={game} />
      </Fold>
      <Fold title="Rules" startsOpen>
        <Words text={board.rules} board={board} selection={selection} />
        {board.setter && <p>By {board.setter}</p>}
        {board.inferred.length > 0 && <Recognised game={game} />}
      </Fold>
    </section>
  );
}
