import { command } from "./browser.js";

/** Its solution is 1243 3421 4312 2134. */
export const SMALL = "1.....2..3.....4";

export const dealt = (...args) => JSON.parse(command(["generate", ...args, "--json"]));

/** As a link holds it. */
export const unsolved = ({ solution, ...puzzle }) => JSON.stringify(puzzle);

export const cellAt = (index, size = 9) => `r${Math.floor(index / size) + 1}c${(index % size) + 1}`;

/** Types every digit that is missing, as the visitor's device has them do it. */
export async function finish(visitor, solution) {
  const [digits, size] = [await visitor.digits(), Math.sqrt(solution.length)];
  for (const [index, digit] of [...solution].entries()) {
    if (digits[index] !== ".") continue;
    await visitor.select(cellAt(index, size));
    await (visitor.screen.hasTouch ? visitor.press(`${digit}, `) : visitor.keys(digit));
  }
}

export const THERMO_AND_DOT = {
  givens: ".".repeat(81),
  clues: [
    { rule: "thermo", cells: [0, 1, 2] },
    { rule: "white-dot", cells: [2, 11] },
  ],
};

/** A dealt puzzle, played by its hints until the next one has cases. */
export function withCases() {
  const game = { ...JSON.parse(unsolved(dealt("whispers", "--needs", "common outcome", "--seed", "1"))), notes: {} };
  const entries = Array(81).fill(".");
  for (;;) {
    const puzzle = JSON.stringify({ ...game, entries: entries.join("") });
    const step = JSON.parse(command(["hint", puzzle, "--json"]));
    if (step.cases) return { puzzle, step };
    if (step.place.length + step.strike.length === 0) throw new Error("No hint had cases");
    for (const { cell, digit } of step.strike) game.notes[cell] = `${game.notes[cell] ?? "-"}${digit}`;
    for (const { cell, digit } of step.place) {
      entries[entries.findIndex((_, index) => cellAt(index) === cell)] = digit;
      delete game.notes[cell];
    }
  }
}
