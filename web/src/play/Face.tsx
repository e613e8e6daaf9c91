// What is written in one cell, to the eye and in words.

import type { JSX } from "preact";
import type { Room, Written } from "#engine";
import { Digit } from "../board/Drawing";
import type { Point } from "../board/geometry";
import { nameOf } from "./colours";

export interface Writing {
  cell: Written;
  /** The list that is kept for the person, if one is shown. */
  kept: string | undefined;
  /** The marks to light up. */
  lit: string;
  showsStrikes: boolean;
  /** What checking has found wrong here. */
  wrong: "digit" | "marks" | undefined;
}

/** The size of a mark, as a share of its room. */
const MARK = 0.88;
/** The places that corner marks fill, as on paper: the corners first, and then the sides. */
const RIM = "137928465";
const FLAG_KINDS: Record<string, string> = { S: "good", "?": "own" };

function spot(room: Room, digit: string): Point {
  return room.marks[Number(digit) - 1] ?? room.middle;
}

function isFree({ cell, kept }: Writing): boolean {
  return cell.own !== "" || (kept === undefined && cell.struck === "");
}

/** Small characters, each centred on its own point. */
export function Small({
  room,
  text,
  at,
  kind,
}: {
  room: Room;
  text: string;
  at: Point[];
  kind: string;
}): JSX.Element | null {
  const [xs, ys] = [at.map(([x]) => x), at.map(([, y]) => y + 0.36 * MARK * room.markSize)];
  return text ? (
    <text class={`mark ${kind}`} x={xs.join(" ")} y={ys.join(" ")} font-size={MARK * room.markSize}>
      {text}
    </text>
  ) : null;
}

function Discs({ room, at, kind }: { room: Room; at: Point[]; kind: string }): JSX.Element {
  return (
    <>
      {at.map(([x, y]) => (
        <circle key={`${x} ${y}`} class={kind} cx={x} cy={y} r={0.53 * room.markSize} />
      ))}
    </>
  );
}

export function Slashes({ room, digits, kind }: { room: Room; digits: string; kind: string }): JSX.Element | null {
  const reach = 0.42 * room.markSize;
  const slash = ([x, y]: Point): string => `M${x - reach} ${y + reach}L${x + reach} ${y - reach}`;
  return digits ? (
    <path class={`slash ${kind}`} d={[...digits].map((digit) => slash(spot(room, digit))).join("")} />
  ) : null;
}

/** Each digit has its fixed place, and a corner mark is a ring there. */
function Fixed({ room, writing }: { room: Room; writing: Writing }): JSX.Element {
  const { cell, kept = "", lit, showsStrikes } = writing;
  const spots = (digits: string): Point[] => [...digits].map((digit) => spot(room, digit));
  const only = (digits: string, test: (digit: string) => boolean): string => [...digits].filter(test).join("");
  const struck = showsStrikes ? only(cell.struck, (digit) => !kept.includes(digit)) : "";
  const plain = only(kept, (digit) => !cell.corner.includes(digit));
  const gone = only(cell.corner, (digit) => writing.kept?.includes(digit) === false && !struck.includes(digit));
  return (
    <>
      <Discs room={room} at={spots(only(kept, (digit) => lit.includes(digit)))} kind="lit" />
      <Discs room={room} at={spots(cell.corner)} kind="ring" />
      <Small room={room} text={plain + struck} at={spots(plain + struck)} kind="kept" />
      <Small room={room} text={cell.corner} at={spots(cell.corner)} kind="own" />
      <Slashes room={room} digits={struck + gone} kind="" />
    </>
  );
}

/** The person's own marks, as on paper. Those of their list that cannot be are struck through. */
function Free({ room, writing: { cell, kept, lit } }: { room: Room; writing: Writing }): JSX.Element {
  const size = room.markSize * Math.min(1.15, 5.2 / Math.max(cell.own.length, 1));
  const corners = [...RIM.slice(0, cell.corner.length)].map((place) => spot(room, place));
  const [, y] = spot(room, "5");
  const kind = (digit: string): string => {
    if (cell.struck.includes(digit) || kept?.includes(digit) === false) return "gone";
    return lit.includes(digit) ? "lit" : "";
  };
  return (
    <>
      <Discs room={room} at={corners.filter((_, order) => lit.includes(cell.corner.charAt(order)))} kind="lit" />
      <Small room={room} text={cell.corner} at={corners} kind="own" />
      <text class="mark own" x={room.middle[0]} y={y + 0.36 * size} font-size={size}>
        {[...cell.own].map((digit) => (
          <tspan key={digit} class={kind(digit)}>
            {digit}
          </tspan>
        ))}
      </text>
    </>
  );
}

/** As in the workbook: S for one digit left, X for none, ! for a mistake, ? for a guess or what was not understood. */
function Flag({ room, writing }: { room: Room; writing: Writing }): JSX.Element | null {
  const { cell, kept, wrong } = writing;
  const flag = (wrong && "!") || ((cell.isGuess || cell.unread) && "?") || cell.flag;
  const marked = isFree(writing) ? RIM.slice(0, cell.corner.length) : (kept ?? "") + cell.corner + cell.struck;
  const taken = cell.digit ? "" : marked;
  const at = spot(room, [..."397128"].find((corner) => !taken.includes(corner)) ?? "3");
  return flag ? <Small room={room} text={flag} at={[at]} kind={`flag ${FLAG_KINDS[flag] ?? "bad"}`} /> : null;
}

export function Face({ room, writing }: { room: Room; writing: Writing }): JSX.Element {
  const { cell, wrong } = writing;
  if (room.given) return <Digit room={room} digit={room.given} kind="given" />;
  const Marks = isFree(writing) ? Free : Fixed;
  const kind = `entered ${cell.isGuess ? "guess" : ""} ${wrong === "digit" ? "bad" : ""}`;
  return (
    <>
      {cell.digit ? <Digit room={room} digit={cell.digit} kind={kind} /> : <Marks room={room} writing={writing} />}
      <Flag room={room} writing={writing} />
    </>
  );
}

/** It ends with the digit, if there is one. */
export function labelOf(room: Room, { cell, kept, wrong }: Writing): string {
  const listed = (words: string, digits = ""): string =>
    cell.digit || !digits ? "" : `${words} ${[...digits].join(" ")}`;
  const parts = [
    room.name,
    ...cell.colours.map(nameOf),
    listed("can be", kept),
    listed("your list", cell.own),
    listed("corner", cell.corner),
    listed("struck", cell.struck),
    cell.flag && { S: "one digit left", X: "contradiction" }[cell.flag],
    cell.unread && `${cell.unread} is not understood`,
    wrong && { digit: "wrong", marks: "wrong marks" }[wrong],
    room.given ? "given" : cell.isGuess && "guess",
    cell.digit ?? "empty",
  ];
  return parts.filter(Boolean).join(", ");
}
