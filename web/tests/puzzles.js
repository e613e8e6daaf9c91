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
