// A board whose places are selected by pointer, touch or keys, and are read out as a grid.
// biome-ignore-all lint/a11y/useSemanticElements: SVG has no table.
// biome-ignore-all lint/a11y/noNoninteractiveElementToInteractiveRole: SVG has no interactive element.
// biome-ignore-all lint/a11y/noAriaHiddenOnFocusable: a group with no tabindex takes no focus.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Board } from "#engine";
import { Drawing, viewBox, wholeOf } from "./Drawing";
import { borderOf, type Frame, type Place, type Point, pathOf, placeAt, placesAlong } from "./geometry";
import { hasControl } from "./keys";
import type { Selection } from "./selection";

export interface Content {
  label: string;
  description?: string;
}

interface Props {
  board: Board;
  places: (Place & { id?: string })[];
  selection: Selection;
  content: (index: number) => Content;
  frame?: Frame | undefined;
  under?: ComponentChildren;
  over?: ComponentChildren;
  /** Comes before the selection follows the press. */
  onPress?: (index: number, point: Point) => void;
  /** A drag has ended, or a tap. */
  onLift?: (point: Point) => void;
  /** The second button of a mouse. It says whether it was used. */
  onSecondButton?: (index: number, point: Point) => boolean;
}

export function Tint({ places, of, kind }: { places: Place[]; of: number[]; kind: string }): JSX.Element {
  return (
    <path class={`tint ${kind}`} d={[...new Set(of)].map((index) => pathOf(places[index]?.outline ?? [])).join("")} />
  );
}

export function Border({ places, of, kind }: { places: Place[]; of: number[]; kind: string }): JSX.Element {
  return <path class={`border ${kind}`} d={borderOf(places.filter((_, index) => of.includes(index)))} />;
}

interface CellProps {
  place: Props["places"][number];
  content: Content;
  isChosen: boolean;
  isCursor: boolean;
  select: () => void;
}

/** What is pointed at and read out. A move changes few of them, so the rest are not made again. */
function Cell({ place, content: { label, description }, isChosen, isCursor, select }: CellProps): JSX.Element {
  return useMemo(
    () => (
      <path
        class="place"
        d={pathOf(place.outline)}
        role="gridcell"
        data-cell={place.id}
        aria-label={label}
        aria-description={description || undefined}
        aria-selected={isChosen}
        tabindex={isCursor ? 0 : -1}
        onFocus={select}
      />
    ),
    [place, label, description, isChosen, isCursor],
  );
}

export function Grid({ board, places, selection, content, frame = wholeOf(board), ...more }: Props): JSX.Element {
  const svg = useRef<SVGSVGElement>(null);
  const drag = useRef<{ pointer: number; at: Point } | undefined>(undefined);
  const [chosen, cursor] = [selection.chosen.value, selection.cursor.value];

  useLayoutEffect(() => {
    if (chosen.length > 0) svg.current?.querySelector<SVGElement>("[tabindex='0']")?.focus({ preventScroll: true });
  }, [chosen]);

  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.current?.getScreenCTM()?.inverse());
    return [x, y];
  };
  const press = (event: PointerEvent): void => {
    if (event.button !== 0 || !event.isPrimary) return;
    const index = placeAt(places, pointOf(event));
    if (index !== undefined) more.onPress?.(index, pointOf(event));
    if (index === undefined) selection.set([]);
    else if (event.shiftKey || hasControl(event)) selection.toggle(index);
    else selection.only(index);
    drag.current = { pointer: event.pointerId, at: pointOf(event) };
    svg.current?.setPointerCapture(event.pointerId);
  };
  const move = (event: PointerEvent): void => {
    if (drag.current?.pointer !== event.pointerId) return;
    const passed = placesAlong(places, drag.current.at, pointOf(event));
    for (const index of passed) if (!selection.chosen.value.includes(index) && !hasControl(event)) selection.add(index);
    drag.current.at = pointOf(event);
  };
  const lift = (event: PointerEvent): void => {
    if (drag.current?.pointer !== event.pointerId) return;
    drag.current = undefined;
    if (event.type === "pointerup") more.onLift?.(pointOf(event));
  };
  const secondButton = (event: MouseEvent): void => {
    const index = placeAt(places, pointOf(event));
    // A long touch is no second button.
    if (drag.current || (index !== undefined && more.onSecondButton?.(index, pointOf(event)))) event.preventDefault();
  };

  const cells = places.map((place, index) => (
    <Cell
      key={index}
      place={place}
      content={content(index)}
      isChosen={chosen.includes(index)}
      isCursor={index === cursor}
      select={() => selection.chosen.value.includes(index) || selection.only(index)}
    />
  ));
  const rows = Array.from({ length: cells.length / board.size }, (_, row) => (
    <g key={row} role="row">
      {cells.slice(row * board.size, (row + 1) * board.size)}
    </g>
  ));

  return (
    <div class="board live">
      <Drawing board={board} frame={frame} />
      <svg
        ref={svg}
        viewBox={viewBox(frame)}
        role="grid"
        aria-label={board.summary}
        aria-multiselectable="true"
        onPointerDown={press}
        onPointerMove={move}
        onPointerUp={lift}
        onPointerCancel={lift}
        // Otherwise a quick drag is a fling, and the next tap only stops it.
        onTouchMove={(event) => event.touches.length === 1 && event.preventDefault()}
        onMouseDown={(event) => event.preventDefault()}
        onContextMenu={secondButton}
      >
        <g aria-hidden="true">
          {more.under}
          <Tint places={places} of={chosen} kind="selected" />
        </g>
        {rows}
        <g aria-hidden="true" class="over">
          {more.over}
          <Border places={places} of={chosen} kind="selected" />
        </g>
      </svg>
    </div>
  );
}
