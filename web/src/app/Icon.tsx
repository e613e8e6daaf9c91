import type { JSX } from "preact";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  book: "M12 6c-2-1.5-5-2-8-1.5v14c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5v-14c-3-.5-6 0-8 1.5zv14",
  camera: "M3.5 7.5h4L9 5h6l1.5 2.5h4V19h-17zM12 9.5a3.3 3.3 0 1 0 .01 0",
  check: "M5 12.5l4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6L6 18",
  deal: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5v.1M12 12v.1M15.5 15.5v.1",
  erase: "M9 5h11v14H9l-6-7zM11.5 9.5l5 5M16.5 9.5l-5 5",
  file: "M4 6h5.5l2 2.5H20V19H4z",
  hint: "M9.5 17.5c0-3.5-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 4.5-3.5 8zM10 21h4",
  menu: "M4 7h16M4 12h16M4 17h16",
  next: "M9 5l7 7-7 7",
  paste: "M8.5 5H5.5v16h13V5h-3M8.5 3h7v4h-7zM9 12h6M9 16h4",
  pencil: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  redo: "M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3",
  save: "M12 4v11M7.5 10.5L12 15l4.5-4.5M5 20h14",
  undo: "M9 5l-5 5 5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface Props {
  icon: IconName;
  name: string;
  onClick: () => void;
  isOff?: boolean;
}

/** It is never disabled outright, which would drop the focus. */
export function Tool({ icon, name, onClick, isOff }: Props): JSX.Element {
  return (
    <button type="button" class="tool" onClick={onClick} aria-disabled={isOff}>
      <Icon name={icon} />
      {name}
    </button>
  );
}

export function IconButton({ icon, name, onClick }: Props): JSX.Element {
  return (
    <button type="button" class="plain" onClick={onClick} aria-label={name} title={name}>
      <Icon name={icon} />
    </button>
  );
}
