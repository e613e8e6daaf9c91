// The parts of forms.

import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { refuse } from "./messages";

export class Answers {
  constructor(private readonly data: FormData) {}

  text(name: string): string {
    return String(this.data.get(name) ?? "");
  }

  number(name: string): number {
    return Number(this.text(name));
  }

  ticked(name: string): string[] {
    return this.data.getAll(name).map(String);
  }
}

/** It is sent once at a time, and keeps its answers when it is refused. The button that sent it is among them. */
export function Form({
  send,
  children,
}: {
  send: (answers: Answers) => unknown;
  children: ComponentChildren;
}): JSX.Element {
  const isBusy = useSignal(false);
  const submit = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    if (isBusy.value) return;
    isBusy.value = true;
    const answers = new Answers(new FormData(event.target as HTMLFormElement, event.submitter));
    await Promise.resolve(send(answers)).catch(refuse);
    isBusy.value = false;
  };
  return (
    <form onSubmit={submit} aria-busy={isBusy.value}>
      {children}
    </form>
  );
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

type Option = string | [value: string, shown: string];

export function Select({
  label,
  name,
  options,
  first,
}: {
  label: string;
  name: string;
  options: Option[];
  first?: string;
}): JSX.Element {
  const pairs = options.map((option) => (typeof option === "string" ? [option, capitalised(option)] : option));
  return (
    <label class="field">
      {label}
      <select name={name}>
        {pairs.map(([value, shown]) => (
          <option key={value} value={value} selected={value === first}>
            {shown}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Tick({
  label,
  name,
  value,
  isOn,
}: {
  label: string;
  name: string;
  value: string;
  isOn?: boolean;
}): JSX.Element {
  return (
    <label class="tick">
      <input type="checkbox" name={name} value={value} defaultChecked={isOn} />
      {label}
    </label>
  );
}

export interface Choice<T> {
  value: T;
  name: string;
  meaning?: string;
}

/** A setting that holds as soon as it is chosen. */
export function Radios<T>({
  legend,
  choices,
  value,
  set,
}: {
  legend: string;
  choices: Choice<T>[];
  value: T;
  set: (value: T) => void;
}): JSX.Element {
  return (
    <fieldset class={choices.some((choice) => choice.meaning) ? "column" : "row"}>
      <legend>{legend}</legend>
      {choices.map((choice) => (
        <label key={choice.name} class="tick">
          <input type="radio" name={legend} checked={choice.value === value} onChange={() => set(choice.value)} />
          <span>
            {choice.name} {choice.meaning && <small>{choice.meaning}</small>}
          </span>
        </label>
      ))}
    </fieldset>
  );
}

/** A wide button with a word on what it does. */
export function Item({
  name,
  meaning,
  onClick,
  isOn,
}: {
  name: string;
  meaning?: string | undefined;
  onClick: () => void;
  isOn?: boolean | undefined;
}): JSX.Element {
  return (
    <button type="button" class="item" onClick={onClick} aria-pressed={isOn}>
      {name} {meaning && <small>{meaning}</small>}
    </button>
  );
}

export const SIZES = ["9", "8", "6", "4"].map((size): [string, string] => [size, `${size}×${size}`]);
