// The questions about what to deal that one puzzle and a book share.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Order, Seed } from "#engine";
import { type Answers, capitalised, Select, SIZES } from "../app/fields";

export const LEVELS = ["easy", "medium", "hard", "expert"];

/** As the engine names them, once it has loaded. */
export const kinds = signal(["classic"]);

export function today(): Seed {
  const now = new Date();
  return { day: [now.getFullYear(), now.getMonth() + 1, now.getDate()] };
}

export function OrderFields(): JSX.Element {
  const spelt = (kind: string): string => capitalised(kind.replace(/\bxv?$/, (letters) => letters.toUpperCase()));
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
  return {
    kind: [answers.text("kind"), answers.text("mix")].filter(Boolean).join("+"),
    size: answers.number("size"),
    levels: answers.ticked("level"),
    count,
    seed: answers.text("today") ? today() : typed ? { number: typed } : chance(),
  };
}
