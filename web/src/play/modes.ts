import type { Mode } from "./game";

/** What a digit's key writes. The first four have the keys that they have in SudokuPad. */
export const MODES: { mode: Mode; name: string; key: string; meaning: string }[] = [
  { mode: "digit", name: "Digit", key: "Z", meaning: "Write a digit" },
  { mode: "corner", name: "Corner", key: "X", meaning: "A note that rules out nothing" },
  { mode: "centre", name: "Centre", key: "C", meaning: "Your own list of what the cell can be" },
  { mode: "colour", name: "Colour", key: "V", meaning: "Colour the cells" },
  { mode: "strike", name: "Strike", key: "B", meaning: "Strike a digit from the list" },
  { mode: "guess", name: "Guess", key: "N", meaning: "A digit that you are only trying" },
];
