// Pointing and moving on a board of any shape.

export type Point = [x: number, y: number];

/** Somewhere that can be selected: a cell, or the place of a clue outside the board. */
export interface Place {
  outline: Point[];
  middle: Point;
}

export interface Frame {
  left: number;
  top: number;
  side: number;
}

export function distance([x, y]: Point, [toX, toY]: Point): number {
  return Math.hypot(toX - x, toY - y);
}

export function frameOf(points: Point[]): Frame {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, side: Math.max(Math.max(...xs) - left, Math.max(...ys) - top) };
}

function edges(outline: Point[]): [Point, Point][] {
  return outline.map((corner, index) => [corner, outline.at(index - 1) ?? corner]);
}

function contains({ outline }: Place, [x, y]: Point): boolean {
  const crosses = ([[x1, y1], [x2, y2]]: [Point, Point]): boolean =>
    y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1);
  return edges(outline).filter(crosses).length % 2 === 1;
}

export function placeAt(places: Place[], point: Point): number | undefined {
  const index = places.findIndex((place) => contains(place, point));
  return index < 0 ? undefined : index;
}

/** The places that a drag passes through. Corners do not count, so that a diagonal can be drawn. */
export function placesAlong(places: Place[], from: Point, to: Point): number[] {
  const steps = Math.ceil(distance(from, to) / 4);
  const passed = new Set<number>();
  for (let step = 1; step <= steps; step++) {
    const point: Point = [from[0] + ((to[0] - from[0]) * step) / steps, from[1] + ((to[1] - from[1]) * step) / steps];
    const index = placeAt(places, point) ?? -1;
    const place = places[index];
    if (place && distance(place.middle, point) < 0.48 * frameOf(place.outline).side) passed.add(index);
  }
  return [...passed];
}

function cheapest(places: Place[], cost: (place: Place, index: number) => number): number | undefined {
  const costs = places.map(cost);
  const least = Math.min(...costs);
  return least < Infinity ? costs.indexOf(least) : undefined;
}

/** The place nearest to a point, other than one. */
export function nearest(places: Place[], point: Point, but: number): number | undefined {
  return cheapest(places, (place, index) => (index === but ? Infinity : distance(place.middle, point)));
}

/** Where an arrow key leads. At the edge it comes round to the far side. */
export function towards(places: Place[], from: Place, [right, down]: Point): number | undefined {
  const offset = ({ middle }: Place): { ahead: number; aside: number } => {
    const [x, y] = [middle[0] - from.middle[0], middle[1] - from.middle[1]];
    return { ahead: x * right + y * down, aside: Math.abs(x * down + y * right) };
  };
  const cost = (place: Place): number => offset(place).ahead + 2 * offset(place).aside;
  const isAhead = (place: Place): boolean => offset(place).ahead > 1 && offset(place).ahead > offset(place).aside / 3;
  return cheapest(places, (place) => (isAhead(place) ? cost(place) : Infinity)) ?? cheapest(places, cost);
}

export function pathOf(outline: Point[]): string {
  return `M${outline.join("L")}Z`;
}

/** The border round some places together. */
export function borderOf(places: Place[]): string {
  const sides = places.flatMap((place) => edges(place.outline));
  const spelt = sides.map((ends) =>
    ends
      .map((end) => end.map((value) => value.toFixed(1)))
      .sort()
      .join("L"),
  );
  return spelt.flatMap((side) => (spelt.indexOf(side) === spelt.lastIndexOf(side) ? [`M${side}`] : [])).join("");
}

/** One of some equal bands across a place, as a rectangle to be clipped to it. */
export function band(
  place: Place,
  index: number,
  count: number,
): { x: number; y: number; width: number; height: number } {
  const { left, top, side } = frameOf(place.outline);
  const width = (Math.max(...place.outline.map(([x]) => x)) - left) / count;
  return { x: left + index * width, y: top, width, height: side };
}
