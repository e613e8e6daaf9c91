// How much help is given, and how the page looks.

import type { JSX } from "preact";
import type { Help } from "#engine";
import { Dialog } from "../app/Dialog";
import { type Choice, Item, Radios } from "../app/fields";
import { choose, settings } from "../store/settings";
import type { Game } from "./game";

const LEVELS: Choice<Help["marks"]>[] = [
  { value: "off", name: "No lists", meaning: "Only the marks that you write." },
  {
    value: "basic",
    name: "Simple lists",
    meaning: "Each cell lists the digits that are not yet in its row, column or box.",
  },
  { value: "once", name: "Each clue read once", meaning: "Also what each sum, line or dot rules out by itself." },
  { value: "read", name: "Full lists", meaning: "Sums, lines and dots shorten them too. That can give much away." },
  { value: "logic", name: "Every technique", meaning: "Often the whole solution." },
  { value: "true", name: "Only what is true", meaning: "The solution, if there is just one." },
];
const CHECKS: Choice<Help["checking"]>[] = [
  { value: "off", name: "When I ask" },
  { value: "count", name: "Count them" },
  { value: "which", name: "Mark them" },
];
const HIGHLIGHTS: Choice<Help["highlight"]>[] = [
  { value: "off", name: "Nothing" },
  { value: "singles", name: "Singles" },
  { value: "pairs", name: "Pairs" },
];
const THEMES: Choice<"system" | "light" | "dark">[] = [
  { value: "system", name: "As my device" },
  { value: "light", name: "Light" },
  { value: "dark", name: "Dark" },
];

function either(no: string, yes: string): Choice<boolean>[] {
  return [
    { value: false, name: no },
    { value: true, name: yes },
  ];
}

/** It is asked once, and does not keep anyone from playing. */
export function HelpQuestion({ game }: { game: Game }): JSX.Element | null {
  if (game.view.value.hasHelp) return null;
  const answer = (marks: Help["marks"]): void => {
    game.setHelp({ marks });
    scrollTo(0, 0);
  };
  const offered = LEVELS.filter(({ value }) => ["off", "basic", "read"].includes(value));
  return (
    <section class="card question" aria-labelledby="question">
      <h2 id="question">How much help do you want?</h2>
      {offered.map(({ value, name, meaning }) => (
        <Item key={value} name={name} meaning={meaning} onClick={() => answer(value)} />
      ))}
    </section>
  );
}

export function SettingsDialog({ game }: { game: Game }): JSX.Element {
  const [{ help }, { theme = "system", hidesTimer = false }] = [game.view.value, settings.value];
  const set = (change: Partial<Help>): void => game.setHelp(change);
  return (
    <Dialog title="Settings">
      <Radios legend="Lists" choices={LEVELS} value={help.marks} set={(marks) => set({ marks })} />
      <Radios legend="Mistakes" choices={CHECKS} value={help.checking} set={(checking) => set({ checking })} />
      <Radios
        legend="Light up in the lists"
        choices={HIGHLIGHTS}
        value={help.highlight}
        set={(highlight) => set({ highlight })}
      />
      <Radios
        legend="Guesses"
        choices={either("Shorten the lists", "Are ignored")}
        value={help.ignoresGuesses}
        set={(ignoresGuesses) => set({ ignoresGuesses })}
      />
      <Radios
        legend="Timer"
        choices={either("Shown", "Hidden")}
        value={hidesTimer}
        set={(hidesTimer) => choose({ hidesTimer })}
      />
      <Radios legend="Theme" choices={THEMES} value={theme} set={(theme) => choose({ theme })} />
    </Dialog>
  );
}
