import type { JSX } from "preact";
import { Digit, Given } from "../board/Drawing";
import { Border, type Content, Grid, Tint } from "../board/Grid";
import { frameOf, nearest, type Point } from "../board/geometry";
import type { Copy } from "./copy";
import { frameWithMargins } from "./margins";

export function EditorBoard({ copy }: { copy: Copy }): JSX.Element {
  const [{ board }, pen, margins, { selection }] = [copy.sketch.value, copy.pen.value, copy.margins.value, copy];
  const { cells: faulty = [], isWrong = false } = copy.proof.value ?? {};

  const doubted = copy.photo.value?.doubts.map(([cell]) => cell) ?? [];

  const content = (index: number): Content => {
    const room = board.rooms[index];
    const margin = margins?.[index];
    if (margin) return { label: margin.name, description: board.rooms[margin.cells[0]]?.clues.join(". ") ?? "" };
    if (!room) return { label: "" };
    const written = copy.photo.value?.written[index];
    return {
      label: `${room.name}, ${room.given ?? (written ? `written, ${written}` : "empty")}`,
      description: room.clues.join(". "),
    };
  };
  const lift = (point: Point): void => {
    const [first, second] = selection.chosen.value;
    if (first === undefined || !pen) return;
    // A tap means the edge that is nearest to it.
    if (pen.gesture === "edge" && second === undefined) selection.add(nearest(board.rooms, point, first) ?? first);
    const needsFigures = pen.figures > 0 && (second === undefined || pen.gesture === "each");
    if (pen.gesture === "edge" || (!margins && !needsFigures)) copy.draw();
  };
  const under = (
    <>
      {margins?.map(({ name, middle: [x, y], outline }) => (
        <circle key={name} class="tint margin" cx={x} cy={y} r={0.4 * frameOf(outline).side} />
      ))}
      <Tint places={board.rooms} of={doubted} kind="coached" />
      <Tint places={board.rooms} of={faulty} kind={isWrong ? "bad" : "coached"} />
    </>
  );
  const over = (
    <>
      <Border places={board.rooms} of={doubted} kind="coached" />
      {copy.photo.value?.written.map((digit, cell) => {
        const room = board.rooms[cell];
        return room && !room.given && digit > 0 && <Digit key={room.id} room={room} digit={digit} kind="entered" />;
      })}
      <Border places={board.rooms} of={isWrong ? faulty : []} kind="bad" />
      {board.rooms.map((room) => (
        <Given key={room.id} room={room} />
      ))}
    </>
  );
  const frame = margins || pen?.gesture === "diagonal" ? frameWithMargins(board) : undefined;
  return (
    <Grid
      board={board}
      places={margins ?? board.rooms}
      frame={frame}
      selection={selection}
      content={content}
      under={under}
      over={over}
      onLift={lift}
    />
  );
}
