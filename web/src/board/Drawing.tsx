import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Board, Room } from "#engine";
import { theme } from "../app/theme";
import type { Frame } from "./geometry";

export function wholeOf(board: Board): Frame {
  return { left: 0, top: 0, side: board.side };
}

export function viewBox({ left, top, side }: Frame): string {
  return `${left} ${top} ${side} ${side}`;
}

/** The lines and clues, as the library draws them. As an image, nothing in it can act on the page. */
export function Drawing({ board, frame }: { board: Board; frame: Frame }): JSX.Element {
  const svg = board[theme.value];
  const source = useMemo(() => `data:image/svg+xml,${encodeURIComponent(svg)}`, [svg]);
  const share = (length: number): string => `${(100 * length) / frame.side}%`;
  const style = { left: share(-frame.left), top: share(-frame.top), width: share(board.side) };
  return <img class="drawing" src={source} style={style} alt="" decoding="sync" draggable={false} />;
}

export function Digit({ room, digit, kind }: { room: Room; digit: number; kind: string }): JSX.Element {
  return (
    <text
      class={`digit ${kind}`}
      x={room.middle[0]}
      y={room.middle[1] + 0.36 * room.digitSize}
      font-size={room.digitSize}
    >
      {digit}
    </text>
  );
}

export function Given({ room }: { room: Room }): JSX.Element | null {
  return room.given ? <Digit room={room} digit={room.given} kind="given" /> : null;
}

export function Thumbnail({ board }: { board: Board | undefined }): JSX.Element {
  return (
    <span class="board" aria-hidden="true">
      {board && <Drawing board={board} frame={wholeOf(board)} />}
      {board && (
        <svg viewBox={viewBox(wholeOf(board))} aria-hidden="true">
          {board.rooms.map((room) => (
            <Given key={room.id} room={room} />
          ))}
        </svg>
      )}
    </span>
  );
}
