// The places round a square board where a clue can stand.

import type { Board } from "#engine";
import { type Frame, frameOf, type Place, type Point } from "../board/geometry";

export interface Margin extends Place {
  name: string;
  /** The first two cells that it looks at. */
  cells: [number, number];
}

/** The grid, with the width of a cell to spare on each side, wherever the clues have put it. */
export function frameWithMargins(board: Board): Frame {
  const { left, top, side } = frameOf(board.rooms.flatMap((room) => room.outline));
  const spare = (1.05 * side) / board.size;
  return { left: left - spare, top: top - spare, side: side + 2 * spare };
}

/** Above first, and then to the left, as most papers print them. */
export function margins({ size, rooms }: Board): Margin[] {
  const last = size - 1;
  const sides: [string, (line: number, depth: number) => number][] = [
    ["above column", (column, depth) => depth * size + column],
    ["left of row", (row, depth) => row * size + depth],
    ["below column", (column, depth) => (last - depth) * size + column],
    ["right of row", (row, depth) => row * size + last - depth],
  ];
  const margin = (name: string, cells: [number, number]): Margin[] => {
    const [first, second] = [rooms[cells[0]], rooms[cells[1]]];
    if (!first || !second) return [];
    const [right, down] = [first.middle[0] - second.middle[0], first.middle[1] - second.middle[1]];
    const outwards = ([x, y]: Point): Point => [x + right, y + down];
    return [{ name, cells, outline: first.outline.map(outwards), middle: outwards(first.middle) }];
  };
  const lines = Array.from({ length: size }, (_, line) => line);
  return sides.flatMap(([name, cell]) =>
    lines.flatMap((line) => margin(`${name} ${line + 1}`, [cell(line, 0), cell(line, 1)])),
  );
}
