import type { JSX } from "preact";
import type { Photo } from "./photo";

interface Props {
  photo: Photo;
  size: number;
}

/** In cells, from the board's top left corner. */
function Straightened({ photo: { picture, rim }, size }: Props): JSX.Element {
  const side = size / (1 - 2 * rim);
  return <image href={picture} x={-rim * side} y={-rim * side} width={side} height={side} />;
}

function Frame({ cell, size, kind }: { cell: number; size: number; kind: string }): JSX.Element {
  return <rect class={`frame ${kind}`} x={cell % size} y={Math.floor(cell / size)} width={1} height={1} />;
}

export function Picture({ photo, size, selected }: Props & { selected: number[] }): JSX.Element {
  return (
    <svg class="photo" viewBox={`-1 -1 ${size + 2} ${size + 2}`} role="img" aria-label="Your picture, made straight">
      <Straightened photo={photo} size={size} />
      {photo.doubts.map(([cell, why]) => (
        <Frame key={`${cell} ${why}`} cell={cell} size={size} kind="doubted" />
      ))}
      {selected.map((cell) => (
        <Frame key={cell} cell={cell} size={size} kind="selected" />
      ))}
    </svg>
  );
}

export function CloseUp({ photo, size, cell }: Props & { cell: number }): JSX.Element {
  const box = `${(cell % size) - 0.2} ${Math.floor(cell / size) - 0.2} 1.4 1.4`;
  return (
    <svg class="close-up" viewBox={box} role="img" aria-label="That cell of your picture">
      <Straightened photo={photo} size={size} />
    </svg>
  );
}
