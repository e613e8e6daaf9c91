// The questions about what to deal that one puzzle and a book share.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Order, Seed } from "#engine";
import { type Answers, capitalised, Select, SIZES, Tick } from "../app/fields";

export const LEVELS = ["easy", "medium", "hard", "expert"];

/** As the engine names them, once it has loaded. */
export const kinds = signal(["classic"]);

export function today(): Seed {
  const now = new Date();
  return { day: [now.getFullYear(), now.getMonth() + 1, now.getDate()] };
}

function spelt(kind: string): string {
  return capitalised(kind.replace(/\bxv?$/, (letters) => letters.toUpperCase()));
}

export function MoreKinds(): JSX.Element {
  return (
    <details>
      <summary>Other kinds, to take turns with it</summary>
      <fieldset class="row" aria-label="Other kinds">
        {kinds.value.map((kind) => (
          <Tick key={kind} label={spelt(kind)} name="more" value={kind} isOn={false} />
        ))}
      </fieldset>
    </details>
  );
}

export function OrderFields(): JSX.Element {
  const named = kinds.value.map((kind): [string, string] => [kind, spelt(kind)]);
  return (
    <>
      <Select label="Kind" name="kind" options={named} />
      <Select label="Mixed with" name="mix" options={[["", "Nothing"], ...named.slice(1)]} />
      <Select label="Size" name="size" options={SIZES} />
      <label class="field">
        Seed, to repeat a deal
        <input name="seed" inputMode="numeric" placeholder="Any" autocomplete="off" />
      </label>
    </>
  );
}

export function orderOf(answers: Answers, count: number): Order {
  const typed = answers.text("seed").trim();
  const chance = (): Seed => ({ chance: Math.floor(Math.random() * 2 ** 32) });
  const first = [answers.text("kind"), answers.text("mix")].filter(Boolean).join("+");
  return {
    kinds: [...new Set([first, ...answers.ticked("more")])],
    size: answers.number("size"),
    levels: answers.ticked("level"),
    count,
    seed: answers.text("today") ? today() : typed ? { number: typed } : chance(),
  };
}
