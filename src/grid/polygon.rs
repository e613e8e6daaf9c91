//! Plane geometry for the cells of a cracked board.

pub(crate) type Point = [f64; 2];

pub(crate) fn distance(a: Point, b: Point) -> f64 {
    // Not `hypot`, whose last bit differs between platforms.
    ((a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1])).sqrt()
}

/// The point that lies `share` of the way from `a` to `b`.
pub(crate) fn between(a: Point, b: Point, share: f64) -> Point {
    [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share]
}

pub(crate) fn sides(polygon: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    polygon.iter().copied().zip(polygon.iter().copied().cycle().skip(1))
}

pub(crate) fn area(polygon: &[Point]) -> f64 {
    sides(polygon).map(|(a, b)| a[0] * b[1] - b[0] * a[1]).sum::<f64>().abs() / 2.0
}

/// The least and the greatest corner of the rectangle round some points.
pub(crate) fn bounds<'a>(points: impl IntoIterator<Item = &'a Point>) -> (Point, Point) {
    let widen = |(low, high): (Point, Point), &[x, y]: &Point| {
        ([low[0].min(x), low[1].min(y)], [high[0].max(x), high[1].max(y)])
    };
    points.into_iter().fold(([f64::MAX; 2], [f64::MIN; 2]), widen)
}

pub(crate) fn distance_to_side(point: Point, (a, b): (Point, Point)) -> f64 {
    let length = distance(a, b);
    let along = ((point[0] - a[0]) * (b[0] - a[0]) + (point[1] - a[1]) * (b[1] - a[1])) / (length * length);
    distance(point, between(a, b, along.clamp(0.0, 1.0)))
}

/// How far inside the polygon a point is; negative outside.
pub(crate) fn depth(polygon: &[Point], point: Point) -> f64 {
    let passes_right = |(a, b): &(Point, Point)| {
        (a[1] > point[1]) != (b[1] > point[1]) && point[0] < between(*a, *b, (point[1] - a[1]) / (b[1] - a[1]))[0]
    };
    let nearest = sides(polygon).map(|side| distance_to_side(point, side)).fold(f64::MAX, f64::min);
    if sides(polygon).filter(passes_right).count() % 2 == 1 { nearest } else { -nearest }
}

/// Whether two sides pass through each other by more than `tolerance`.
pub(crate) fn cross(first: (Point, Point), second: (Point, Point), tolerance: f64) -> bool {
    let straddles = |(a, b): (Point, Point), (p, q): (Point, Point)| {
        let offset = |p: Point| ((b[0] - a[0]) * (p[1] - a[1]) - (b[1] - a[1]) * (p[0] - a[0])) / distance(a, b);
        let (p, q) = (offset(p), offset(q));
        p.min(q) < -tolerance && p.max(q) > tolerance
    };
    straddles(first, second) && straddles(second, first)
}

/// A roomy spot for a digit, inside the polygon even when it is concave.
pub(crate) fn heart(polygon: &[Point]) -> Point {
    const STEPS: i32 = 4;
    let (low, high) = bounds(polygon);
    let middle = between(low, high, 0.5);
    // The pull to the middle settles ties along an oblong.
    let merit = |point: Point| depth(polygon, point) - 0.05 * distance(point, middle);
    let (mut best, mut reach) = (middle, [(high[0] - low[0]) / 2.0, (high[1] - low[1]) / 2.0]);
    for _ in 0..4 {
        let offset = |step: i32, axis: usize| best[axis] + reach[axis] * f64::from(step) / f64::from(STEPS);
        let spots = (-STEPS..=STEPS).flat_map(|x| (-STEPS..=STEPS).map(move |y| [offset(x, 0), offset(y, 1)]));
        best = spots.map(|spot| (merit(spot), spot)).max_by(|a, b| a.0.total_cmp(&b.0)).map_or(best, |(_, spot)| spot);
        reach = reach.map(|reach| reach / 3.0);
    }
    best
}
