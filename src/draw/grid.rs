//! A board of rows and columns, with its cages and sums.

use super::figure::{Figure, Room};
use super::font::Font;
use super::outline::outline;
use super::scene::{BLACK, Colour, Lines, Pen, Scene, Stroke, WHITE, rectangle};
use crate::puzzle::polygon::{self, Point};
use crate::puzzle::{Axis, Cell, CellSet, GroupKind, Puzzle, row_and_column};

/// Lengths are in cells.
const SUM_STRIP: f64 = 0.8;
const CAGE_INSET: f64 = 0.09;
const DIAGONAL_SHADE: Colour = 0xe2_e2_e2;
const PATH_SHADE: Colour = 0xd0_d0_d0;

struct Grid<'a> {
    puzzle: &'a Puzzle,
    corner: Point,
    cell: f64,
}

/// Draws a board into a square.
pub(super) fn draw(scene: &mut Scene, figure: &Figure, corner: Point, side: f64) {
    let puzzle = &figure.position.puzzle;
    let strip = if puzzle.sandwiches().any(|sandwich| sandwich.ordinary_line().is_some()) { SUM_STRIP } else { 0.0 };
    let cell = side / (puzzle.size() as f64 + strip);
    let grid = Grid { puzzle, corner: corner.map(|at| at + strip * cell), cell };
    grid.shading(scene);
    grid.cages(scene);
    grid.cage_sums(scene);
    grid.lines(scene);
    grid.sums(scene);
    let has_cages = puzzle.cages().next().is_some();
    for at in puzzle.cells() {
        // Marks keep their places whether or not this cell has a sum, so all of them make room for one.
        let (marks_down, pitch) = if has_cages { (0.605, [0.22, 0.185]) } else { (0.5, [0.28, 0.28]) };
        let room = Room {
            middle: grid.within(at, [0.5, if has_cages { 0.55 } else { 0.5 }]),
            digit_size: cell * if has_cages { 0.52 } else { 0.6 },
            marks_middle: grid.within(at, [0.5, marks_down]),
            mark_pitch: pitch.map(|share| share * cell),
        };
        figure.write_cell(scene, at, &room);
    }
}

impl Grid<'_> {
    fn at(&self, point: Point) -> Point {
        [0, 1].map(|axis| self.corner[axis] + point[axis] * self.cell)
    }

    fn within(&self, cell: Cell, [x, y]: Point) -> Point {
        let (row, column) = row_and_column(self.puzzle.size(), cell);
        self.at([column as f64 + x, row as f64 + y])
    }

    fn outline(&self, cells: CellSet, inset: f64) -> Lines {
        outline(self.puzzle.size(), cells, inset)
            .into_iter()
            .map(|line| line.into_iter().map(|point| self.at(point)).collect())
            .collect()
    }

    fn on_diagonals(&self) -> CellSet {
        self.puzzle.layout.groups_of(GroupKind::Diagonal).map(|diagonal| diagonal.cells).collect()
    }

    fn shading(&self, scene: &mut Scene) {
        scene.fill(self.outline(self.on_diagonals(), 0.0), DIAGONAL_SHADE);
        for sandwich in self.puzzle.special_sandwiches() {
            let path: Vec<Point> = sandwich.path.iter().map(|&cell| self.within(cell, [0.5, 0.5])).collect();
            scene.stroke(vec![path], Stroke::solid(PATH_SHADE, 0.16 * self.cell).round());
        }
    }

    fn lines(&self, scene: &mut Scene) {
        let size = self.puzzle.size() as f64;
        let inner = (1..self.puzzle.size())
            .map(|line| line as f64)
            .flat_map(|line| [[[line, 0.0], [line, size]], [[0.0, line], [size, line]]]);
        scene.stroke(
            inner.map(|ends| ends.map(|end| self.at(end)).to_vec()).collect(),
            Stroke::solid(0x60_60_60, (0.012 * self.cell).max(0.3)),
        );
        let regions = self.puzzle.layout.regions.iter().flat_map(|&region| self.outline(region, 0.0));
        scene.stroke(regions.collect(), Stroke::solid(BLACK, (0.045 * self.cell).max(1.45)));
    }

    fn cages(&self, scene: &mut Scene) {
        let (dash, gap) = (0.08 * self.cell, 0.055 * self.cell);
        // Each corner gets a whole dash each way, and the dashes between are spread evenly.
        let mut dashed: Vec<(f64, Lines)> = Vec::new();
        let outlines: Lines = self.puzzle.cages().flat_map(|cage| self.outline(cage.cells, CAGE_INSET)).collect();
        for side in outlines.iter().flat_map(|line| line.windows(2)).map(<[Point]>::to_vec) {
            let length = polygon::distance(side[0], side[1]);
            let stretch = length / ((length / (dash + gap)).round().max(1.0) * (dash + gap) + dash);
            match dashed.iter_mut().find(|(known, _)| (known - stretch).abs() < 1e-6) {
                Some((_, lines)) => lines.push(side),
                None => dashed.push((stretch, vec![side])),
            }
        }
        for (stretch, lines) in dashed {
            scene.stroke(
                lines,
                Stroke {
                    dashes: vec![dash * stretch, gap * stretch],
                    ..Stroke::solid(BLACK, (0.014 * self.cell).max(0.35))
                },
            );
        }
    }

    /// Each sum stands on a patch that hides the corner of its cage.
    fn cage_sums(&self, scene: &mut Scene) {
        let pen = Pen { font: Font::Regular, size: 0.26 * self.cell, colour: BLACK };
        let sums: Vec<(Cell, String)> =
            self.puzzle.cages().filter_map(|cage| Some((cage.corner(), cage.sum?.to_string()))).collect();
        for (is_shaded, colour) in [(false, WHITE), (true, DIAGONAL_SHADE)] {
            let patch = |(cell, sum): &(Cell, String)| {
                rectangle(self.within(*cell, [0.05, 0.05]), [pen.width(sum) + 0.05 * self.cell, 0.26 * self.cell])
            };
            scene.fill(
                sums.iter().filter(|(cell, _)| self.on_diagonals().contains(*cell) == is_shaded).map(patch).collect(),
                colour,
            );
        }
        sums.iter().for_each(|(cell, sum)| scene.text(self.within(*cell, [0.06, 0.265]), sum, pen));
    }

    fn sums(&self, scene: &mut Scene) {
        let pen = Pen { font: Font::Regular, size: 0.42 * self.cell, colour: BLACK };
        for axis in Axis::BOTH {
            for (index, sum) in self.puzzle.line_sums(axis).into_iter().enumerate() {
                let [along, outside] = [index as f64 + 0.5, -0.42];
                scene.centred(
                    self.at(if axis == Axis::Row { [outside, along] } else { [along, outside] }),
                    &crate::words::joined(sum, ""),
                    pen,
                );
            }
        }
    }
}
