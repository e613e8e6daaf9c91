// The board of a game: what is written in it, what is lit up, and what the coach points at.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Room, Working, Written } from "#engine";
import { Border, type Content, Grid, Tint } from "../board/Grid";
import { band, distance, type Point, pathOf } from "../board/geometry";
import { Face, labelOf, Slashes, Small, type Writing } from "./Face";
import { type Game, shownOf } from "./game";

function Colours({ room, colours }: { room: Room; colours: string[] }): JSX.Element {
  return (
    <g class="colours" clip-path={`url(#in-${room.id})`}>
      <clipPath id={`in-${room.id}`}>
        <path d={pathOf(room.outline)} />
      </clipPath>
      {colours.map((colour, order) => (
        <rect key={colour} fill={colour} {...band(room, order, colours.length)} />
      ))}
    </g>
  );
}

/** A ring round each digit that is set, a slash through each that goes, and the links of a chain. */
function Step({ rooms, working }: { rooms: Room[]; working: Working }): JSX.Element {
  const ring = ([cell, digit]: [number, number]): JSX.Element => {
    const [x, y] = rooms[cell]?.marks[digit - 1] ?? [];
    return <circle class="placed" cx={x} cy={y} r={0.68 * (rooms[cell]?.markSize ?? 0)} />;
  };
  const slash = ([cell, digit]: [number, number]): JSX.Element | undefined =>
    rooms[cell] && <Slashes room={rooms[cell]} digits={String(digit)} kind="bad" />;
  return (
    <>
      {working.links.map(({ ends, isStrong }) => (
        <path key={String(ends)} class={isStrong ? "link" : "link weak"} d={`M${ends.join("L")}`} />
      ))}
      {working.place.map(ring)}
      {working.strike.map(slash)}
    </>
  );
}

function Gone({ room, digits }: { room: Room | undefined; digits: number[] }): JSX.Element | null {
  const at = digits.map((digit): Point => room?.marks[digit - 1] ?? [0, 0]);
  return room ? <Small room={room} text={digits.join("")} at={at} kind="lost" /> : null;
}

interface Drawn extends Content {
  key: string;
  face: JSX.Element;
}

/** A move changes few cells, and one that is the same as before is not drawn again. */
function draw(room: Room, writing: Writing, before: Drawn | undefined): Drawn {
  const key = JSON.stringify(writing);
  if (before?.key === key) return before;
  const face = <Face key={room.id} room={room} writing={writing} />;
  return { key, face, label: labelOf(room, writing), description: room.clues.join(". ") };
}

export function PlayBoard({ game }: { game: Game }): JSX.Element {
  const { board, selection } = game;
  const [view, advice, lit, chosen] = [game.view.value, game.advice.value, game.lit.value, selection.chosen.value];
  const coaching = game.lesson && shownOf(game.lesson);
  const before = useRef<Drawn[]>([]);
  const taught = new Map(coaching?.working?.lists);
  const wrong = advice?.kind === "check" && advice.showsWhere ? advice.verdict.wrong : view.wrong;

  const writingOf = (cell: Written, index: number): Writing => ({
    cell: taught.has(index) ? { ...cell, own: "", corner: "" } : cell,
    kept: taught.get(index) ?? (view.hasLists ? cell.list : undefined),
    lit: coaching ? "" : cell.lit + (lit && (cell.list + cell.own + cell.corner).includes(String(lit)) ? lit : ""),
    showsStrikes: !view.hasLists || game.mode.value === "strike" || chosen.includes(index),
    wrong: (wrong.digits.includes(index) && "digit") || (wrong.cells.includes(index) && "marks") || undefined,
  });
  const drawn = board.rooms.flatMap((room, index) => {
    const cell = view.cells[index];
    return cell ? draw(room, writingOf(cell, index), before.current[index]) : [];
  });
  before.current = drawn;
  const digitAt = (index: number, point: Point): number => {
    const distances = board.rooms[index]?.marks.map((mark) => distance(mark, point)) ?? [];
    return distances.indexOf(Math.min(...distances)) + 1;
  };
  const asked = game.showsGone.value && chosen.length === 1 ? chosen[0] : undefined;
  const gone = asked === undefined ? [] : game.goneFrom(asked);
  // The press that selects a cell asks nothing, as its marks could not be seen yet.
  const askAt = (index: number, point: Point): void => {
    if (index === asked && gone.includes(digitAt(index, point))) void game.why(index, digitAt(index, point));
  };
  const strikeAt = (index: number, point: Point): boolean => {
    const [digit, cell] = [digitAt(index, point), view.cells[index]];
    if (!view.hasLists || !cell || cell.digit || cell.own) return false;
    if ((cell.list + cell.struck).includes(String(digit)))
      void game.act({ kind: "write", cells: [index], mark: "strike", digit });
    else if (digit <= board.size) void game.why(index, digit);
    return true;
  };

  const faulty = [...view.conflicts, ...wrong.cells];
  const isCalm = coaching !== undefined || view.isSolved;
  const inLine = chosen.length === 1 && !isCalm ? (board.rooms[selection.cursor.value]?.inLine ?? []) : [];
  const alike = view.cells.flatMap((cell, index) =>
    lit && cell.digit === lit && !isCalm && !faulty.includes(index) ? [index] : [],
  );
  const under = (
    <>
      <Tint places={board.rooms} of={inLine} kind="in-line" />
      {board.rooms.map((room, index) => {
        const colours = view.cells[index]?.colours ?? [];
        return colours.length > 0 && <Colours key={room.id} room={room} colours={colours} />;
      })}
      <Tint places={board.rooms} of={alike} kind="alike" />
      <Tint places={board.rooms} of={faulty} kind="bad" />
      <Tint places={board.rooms} of={coaching?.cells ?? []} kind="coached" />
    </>
  );
  const over = (
    <>
      <g>{drawn.map(({ face }) => face)}</g>
      <Gone
        room={board.rooms[asked ?? -1]}
        digits={gone.filter((digit) => !taught.get(asked ?? -1)?.includes(String(digit)))}
      />
      <Border places={board.rooms} of={view.conflicts} kind="bad" />
      <Border places={board.rooms} of={coaching?.cells ?? []} kind="coached" />
      {coaching?.working && <Step rooms={board.rooms} working={coaching.working} />}
    </>
  );
  return (
    <Grid
      board={board}
      places={board.rooms}
      selection={selection}
      content={(index) => drawn[index] ?? { label: "" }}
      under={under}
      over={over}
      onPress={askAt}
      onSecondButton={strikeAt}
    />
  );
}
