//! A setter's drawings, sorted into things that are drawn alike. Nothing here knows what they mean.

mod hue;
mod marks;
mod strokes;

use std::sync::Arc;

pub(crate) use hue::Hue;
pub(crate) use marks::{Label, Outline};
pub(crate) use strokes::Stroke;

use crate::decoration::{BLACK, Colour, Decoration, on_white};
use crate::grid::polygon::Point;
use crate::grid::{Cell, CellSet, Layout, cell_at};

/// Things of one kind and one look.
#[derive(Debug, Clone)]
pub(crate) struct Motif<Item> {
    pub(crate) colour: Colour,
    pub(crate) items: Vec<Item>,
    /// The numbers of the drawings that make them.
    pub(crate) drawings: Vec<usize>,
    /// What else tells two motifs of a colour apart.
    style: u32,
}

pub(crate) struct Motifs {
    pub(crate) layout: Arc<Layout>,
    /// Those that pass through cells, with no head.
    pub(crate) lines: Vec<Motif<Stroke>>,
    /// Those with a head, and any strokes of their look that lead to it.
    pub(crate) arrows: Vec<Motif<Stroke>>,
    /// The one that falls from r1c1 is 0.
    pub(crate) diagonals: Vec<Motif<usize>>,
    /// Shapes round the digit of a cell, or of a few in a row.
    pub(crate) shapes: Vec<Motif<(Outline, Vec<Cell>)>>,
    pub(crate) shades: Vec<Motif<Cell>>,
    pub(crate) cages: Vec<Motif<Label>>,
    /// Small circles between two cells.
    pub(crate) dots: Vec<Motif<Label>>,
    /// Text between two cells, a motif for each text.
    pub(crate) letters: Vec<Motif<Label>>,
    /// Signs between two cells, which point at the first.
    pub(crate) pointers: Vec<Motif<[Cell; 2]>>,
    /// Text where four cells meet.
    pub(crate) corners: Vec<Motif<Label>>,
    /// Text beside a row or a column, with its cells from there.
    pub(crate) sides: Vec<Motif<Label>>,
    /// Arrows that point along a diagonal, with any text beside them.
    pub(crate) slants: Vec<Motif<Label>>,
}

impl Motifs {
    pub(crate) fn of(layout: Arc<Layout>, drawings: &[Decoration]) -> Self {
        let (lines, arrows, diagonals, shapes, shades, cages, dots, letters, pointers, corners, sides, slants) =
            Default::default();
        let mut motifs = Self {
            layout,
            lines,
            arrows,
            diagonals,
            shapes,
            shades,
            cages,
            dots,
            letters,
            pointers,
            corners,
            sides,
            slants,
        };
        let set = |cells: &[usize]| cells.iter().map(|&cell| Cell::from_index(cell)).collect::<CellSet>();
        for (number, drawing) in drawings.iter().enumerate() {
            match drawing {
                Decoration::Tint { cells, colour } if Hue::of(*colour) != Hue::WHITE => {
                    set(cells).iter().for_each(|cell| add(&mut motifs.shades, (*colour, 0), cell, [number]))
                }
                Decoration::Outline { cells, label, colour } => {
                    let cage = Label { cells: set(cells).iter().collect(), text: label.trim().to_owned() };
                    add(&mut motifs.cages, (colour.unwrap_or(BLACK), 0), cage, [number]);
                }
                _ => {}
            }
        }
        motifs.add_strokes(drawings);
        motifs.add_marks(drawings);
        motifs
    }

    pub(crate) fn size(&self) -> usize {
        self.layout.size
    }

    /// What each motif is called, as "the green lines", with its drawings.
    pub(crate) fn names(&self) -> Vec<(String, &[usize])> {
        fn named<Item>(
            motifs: &[Motif<Item>],
            noun: impl Fn(&Item) -> &'static str,
            by_colour: bool,
        ) -> Vec<(String, &[usize])> {
            let name = |motif: &Motif<Item>| {
                let colour = if by_colour { Hue::of(motif.colour).to_string() + " " } else { String::new() };
                format!("the {colour}{}{}", noun(&motif.items[0]), if motif.items.len() > 1 { "s" } else { "" })
            };
            motifs.iter().map(|motif| (name(motif), &motif.drawings[..])).collect()
        }
        [
            named(&self.lines, |_| "line", true),
            named(&self.arrows, |_| "arrow", false),
            named(&self.diagonals, |_| "diagonal", false),
            named(&self.shapes, |(outline, _)| outline.noun(), true),
            named(&self.shades, |_| "cell", true),
            named(&self.cages, |_| "cage", false),
            named(&self.dots, |_| "dot", true),
            named(&self.letters, |_| "sign", false),
            named(&self.pointers, |_| "sign", false),
            named(&self.corners, |_| "corner clue", false),
            named(&self.sides, |_| "outside clue", false),
            named(&self.slants, |_| "outside clue", false),
        ]
        .concat()
    }

    fn cell_at(&self, [x, y]: Point) -> Option<Cell> {
        [x, y]
            .iter()
            .all(|at| (0.0..self.size() as f64).contains(at))
            .then(|| cell_at(self.size(), y as usize, x as usize))
    }
}

fn add<Item: PartialEq>(
    motifs: &mut Vec<Motif<Item>>,
    (colour, style): (Colour, u32),
    item: Item,
    drawings: impl IntoIterator<Item = usize>,
) {
    let colour = on_white(colour);
    let index = motifs.iter().position(|motif| (motif.colour, motif.style) == (colour, style)).unwrap_or_else(|| {
        motifs.push(Motif { colour, items: Vec::new(), drawings: Vec::new(), style });
        motifs.len() - 1
    });
    let motif = &mut motifs[index];
    motif.drawings.extend(drawings);
    if !motif.items.contains(&item) {
        motif.items.push(item);
    }
}

/// How far a length is from the middle of a cell: 0 there, and a half on a line of the grid.
fn off_centre(at: f64) -> f64 {
    (at - at.floor() - 0.5).abs()
}
