//! The magic square: 3×3 cells whose rows, columns and diagonals have one total.

use super::sign::Guess;
use super::{Clue, Dealing, Form, Rule, Sign, Stated};
use crate::constraint::Constraint;
use crate::decoration::{Decoration, Pattern};
use crate::grid::{Cell, CellSet, DigitSet, boxes, cell_at, grid_neighbours, row_and_column};
use crate::motif::Motifs;
use crate::{Error, Result};

const LINES: [[usize; 3]; 8] = [[3, 4, 5], [1, 4, 7], [0, 4, 8], [2, 4, 6], [0, 1, 2], [6, 7, 8], [0, 3, 6], [2, 5, 8]];

pub(super) static MAGIC_SQUARE: Rule = Rule {
    name: "magic-square",
    spellings: &[],
    variant: "magic-square",
    form: Form::Shape,
    parameters: &[],
    keys: &[],
    signs: &[Sign::new(marked_or_central, &["magic square"])],
    open_rules: |clue| {
        Some(lines(clue).map(|line| clue.restated("cage", line, "total 15")).into()).filter(|_| is_a_box(clue))
    },
    dealing: Dealing::Never,
    settle,
    faults: |_| Vec::new(),
    noun: |_| "magic square".to_owned(),
    sentence: |_| "The rows, columns and diagonals of a crossed yellow square all have the same total.".to_owned(),
    gist: |_| "magic same|equal sum|total",
    at_sight: |_| Some("Each of its lines adds up to three times the digit in its middle.".to_owned()),
    constraints: |clue| {
        let (lines, middle) = (lines(clue), clue.cells[4]);
        if !is_a_box(clue) {
            return lines.iter().map(|line| clue.equal_totals(line, &[middle; 3])).collect();
        }
        // The four lines through the middle take it four times and the rest of 45 once.
        let five = Constraint::Allowed(middle, DigitSet::between(5, 5));
        [five].into_iter().chain(lines.map(|line| Stated { clue: &clue.on(line), ..*clue }.adding_to(15))).collect()
    },
    decorations: |clue| {
        let cross = [[0, 8], [2, 6]].map(|ends| Decoration::Line {
            points: ends.map(|end| clue.centre(clue.cells[end])).into(),
            colour: 0xe0_c8_60,
            width: 0.05,
            pattern: Pattern::Solid,
        });
        [Decoration::tint(clue.cell_set(), 0xfc_f4_cc)].into_iter().chain(cross).collect()
    },
    holds: |clue, grid| {
        let totals = lines(clue).map(|line| line.iter().map(|&cell| grid[cell]).sum::<u32>());
        totals.iter().all(|&total| total == totals[0])
    },
};

/// Two opposite corners are enough to name it.
fn settle(clue: &mut Clue, size: usize) -> Result<()> {
    let places = || clue.cells.iter().map(|&cell| row_and_column(size, cell));
    let (top, left) = places().fold((size, size), |least, place| (least.0.min(place.0), least.1.min(place.1)));
    let (bottom, right) = places().fold((0, 0), |most, place| (most.0.max(place.0), most.1.max(place.1)));
    if size != 9 || (bottom, right) != (top + 2, left + 2) {
        return Err(Error::invalid("a magic square is 3×3 cells of a 9×9 board", "List two opposite corners of it"));
    }
    clue.cells = (0..9).map(|place| cell_at(size, top + place / 3, left + place % 3)).collect();
    Ok(())
}

fn lines(clue: &Clue) -> [[Cell; 3]; 8] {
    LINES.map(|line| line.map(|place| clue.cells[place]))
}

fn is_a_box(clue: &Stated) -> bool {
    clue.layout.regions.contains(&clue.cell_set())
}

/// It is shaded, or else a box that the words name, which is usually the middle one.
fn marked_or_central(motifs: &Motifs, blank: &Clue) -> Vec<Guess> {
    let shaded = Guess::each(&motifs.shades, |shade| {
        let pieces =
            shade.items.iter().copied().collect::<CellSet>().pieces(|cell| grid_neighbours(motifs.size(), cell));
        pieces.iter().all(|piece| piece.len() == 9).then(|| blank.on_each(pieces))
    });
    let boxes = boxes(motifs.size());
    let unshaded = Guess::undrawn(boxes.get(4).into_iter().chain(&boxes).map(|&cells| vec![blank.on(cells)]));
    if shaded.is_empty() { vec![unshaded] } else { shaded }
}
