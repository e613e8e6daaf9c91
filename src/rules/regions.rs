//! Extra regions, in which no digit repeats. Windoku and disjoint groups are sets of them.

use super::sign::{Guess, cells_in, everywhere};
use super::{Clue, Dealing, Form, Key, KeyForm, Rule, Sign, Stated};
use crate::address::column_letters;
use crate::constraint::Constraint;
use crate::decoration::{Colour, Decoration};
use crate::grid::{CellSet, GroupKind, Layout, PerCell, box_shape, boxes, cell_at, grid_neighbours};
use crate::motif::Motifs;

const SHADES: [Colour; 4] = [0xdc_e4_f4, 0xf4_e8_cc, 0xd4_ec_d4, 0xf0_d8_e4];

pub(super) static EXTRA_REGION: Rule = Rule {
    name: "regions",
    spellings: &[
        ("unique", ""),
        ("extra-region", ""),
        ("extra-regions", ""),
        ("irregular-regions", ""),
        ("disjoint-sets", ""),
    ],
    variant: "extra-region",
    form: Form::Shape,
    parameters: &[],
    keys: &[Key::drawn("extraregion", KeyForm::Cells)],
    signs: &[
        Sign::new(
            shaded,
            &[
                "extra-region",
                "shaded|grey|color|colour|region|area|cells !cage !row \
                 repeat|once|1-9|1-to-9|1-through-9|distinct|different|unique",
            ],
        )
        .by_custom(),
        Sign::new(
            in_shapes,
            &[
                "extra-region",
                "circles|squares|diamonds 1-9|1-to-9|1-through-9|not-repeat|distinct !row !line !cage !arrow",
            ],
        ),
    ],
    open_rules: |clue| clue.as_stated(),
    dealing: Dealing::Never,
    settle: |_, _| Ok(()),
    faults: |_| Vec::new(),
    noun: |_| "extra region".to_owned(),
    sentence: |_| "No digit repeats in a shaded region.".to_owned(),
    gist: |_| "shaded|grey|extra|color|colour region|area repeat|once",
    at_sight: |_| None,
    constraints: |clue| distinct(vec![clue.cell_set()]),
    decorations: |clue| {
        // Regions that touch, or are in pieces, are told apart by a letter.
        let siblings: Vec<&Clue> = clue.others.iter().filter(|other| other.rule == clue.rule).collect();
        let index = siblings.iter().position(|other| *other == clue.clue).unwrap_or_default();
        let covered: CellSet = siblings.iter().map(|other| other.cell_set()).collect();
        let pieces = |cells: CellSet| cells.pieces(|cell| grid_neighbours(clue.size(), cell));
        let is_plain = siblings.len() < 2 || pieces(covered).contains(&clue.cell_set());
        let letter = column_letters(index as u32).to_lowercase();
        let outlines =
            pieces(clue.cell_set()).into_iter().filter(|_| !is_plain).map(|piece| Decoration::outline(piece, &letter));
        [Decoration::tint(clue.cell_set(), SHADES[if is_plain { 0 } else { index % SHADES.len() }])]
            .into_iter()
            .chain(outlines)
            .collect()
    },
    holds: |clue, grid| clue.all_differ(grid),
};

pub(super) static WINDOKU: Rule = Rule {
    name: "windoku",
    spellings: &[("hyper", ""), ("hyper-sudoku", "")],
    variant: "windoku",
    form: Form::Board,
    parameters: &[],
    keys: &[Key::drawn("extraregion", KeyForm::Groups)],
    signs: &[Sign::new(everywhere, &["windoku"])],
    open_rules: |clue| as_regions(clue, windows(clue.size())),
    dealing: Dealing::Always,
    settle: |_, _| Ok(()),
    faults: |_| Vec::new(),
    noun: |_| "window".to_owned(),
    sentence: |_| "Each shaded window also holds every digit once.".to_owned(),
    gist: |_| "window|windoku repeat|once|contain",
    at_sight: |_| None,
    constraints: |clue| distinct(windows(clue.size())),
    decorations: |clue| vec![Decoration::tint(windows(clue.size()).into_iter().flatten(), SHADES[0])],
    holds: |clue, grid| none_repeats(windows(clue.size()), grid),
};

pub(super) static DISJOINT_GROUPS: Rule = Rule {
    name: "disjoint-groups",
    spellings: &[("disjoint", "")],
    variant: "disjoint-groups",
    form: Form::Board,
    parameters: &[],
    keys: &[Key::undrawn("disjointgroups", KeyForm::Flag)],
    signs: &[Sign::new(
        everywhere,
        &[
            "disjoint",
            "same-position|same-relative|same-place|same-location|corresponding box|boxes|region \
                 not|no|never|different|once",
        ],
    )],
    open_rules: |clue| as_regions(clue, same_places(clue.size())),
    dealing: Dealing::Always,
    settle: |_, _| Ok(()),
    faults: |siblings| siblings.without_boxes(|_| true),
    noun: |_| "disjoint group".to_owned(),
    sentence: |_| "Cells in the same place in their boxes hold different digits.".to_owned(),
    gist: |_| "same position|place box|region",
    at_sight: |_| None,
    constraints: |clue| distinct(same_places(clue.size())),
    decorations: |_| Vec::new(),
    holds: |clue, grid| none_repeats(same_places(clue.size()), grid),
};

/// Boxes that stand one cell from the edge of the board and from each other.
fn windows(size: usize) -> Vec<CellSet> {
    let (height, width) = box_shape(size);
    let starts = |length: usize| (1..size - length).step_by(length + 1);
    let window = |top: usize, left: usize| {
        (0..size).map(|place| cell_at(size, top + place / width, left + place % width)).collect()
    };
    starts(height).flat_map(|top| starts(width).map(move |left| window(top, left))).collect()
}

fn same_places(size: usize) -> Vec<CellSet> {
    (0..size).map(|place| boxes(size).iter().filter_map(|cells| cells.iter().nth(place)).collect()).collect()
}

fn distinct(groups: Vec<CellSet>) -> Vec<Constraint> {
    groups.into_iter().map(|cells| Constraint::Distinct(cells, GroupKind::Extra)).collect()
}

fn as_regions(clue: &Stated, groups: Vec<CellSet>) -> Option<Vec<String>> {
    Some(groups.into_iter().map(|cells| clue.restated(EXTRA_REGION.name, cells, "")).collect())
}

fn none_repeats(groups: Vec<CellSet>, grid: &PerCell<u32>) -> bool {
    groups.iter().all(|cells| cells.iter().all(|a| cells.iter().all(|b| a == b || grid[a] != grid[b])))
}

/// Calls extra regions by their name where they are a windoku's or the disjoint groups.
pub(crate) fn gather_regions<Place: Default>(clues: &mut Vec<(Place, Clue)>, layout: &Layout) {
    let (size, has_boxes) = (layout.size, !layout.regions.is_empty());
    let is_region = |clue: &Clue, cells: &CellSet| *clue.rule == EXTRA_REGION && clue.cell_set() == *cells;
    if clues.iter().all(|(_, clue)| *clue.rule != EXTRA_REGION) {
        return;
    }
    let disjoint = has_boxes.then(|| (&DISJOINT_GROUPS, same_places(size)));
    for (rule, groups) in [(&WINDOKU, windows(size))].into_iter().chain(disjoint) {
        if groups.iter().all(|cells| clues.iter().any(|(_, clue)| is_region(clue, cells))) {
            clues.retain(|(_, clue)| !groups.iter().any(|cells| is_region(clue, cells)));
            clues.push((Place::default(), Clue::of(rule, "", [])));
        }
    }
}

fn shaded(motifs: &Motifs, blank: &Clue) -> Vec<Guess> {
    let size = motifs.size();
    Guess::each(&motifs.shades, |shade| {
        let cells: CellSet = shade.items.iter().copied().collect();
        let touching = |cell| cells.filter(|other| crate::grid::touches(size, cell, other));
        let splits = [vec![cells], cells.pieces(|cell| grid_neighbours(size, cell)), cells.pieces(touching)];
        splits
            .into_iter()
            .filter(|pieces| pieces.iter().all(|piece| (2..=size).contains(&piece.len())))
            .map(|pieces| blank.on_each(pieces))
    })
}

fn in_shapes(motifs: &Motifs, blank: &Clue) -> Vec<Guess> {
    Guess::each(&motifs.shapes, |shapes| {
        Some(cells_in([shapes]))
            .filter(|cells| (3..=motifs.size()).contains(&cells.len()))
            .map(|cells| vec![blank.on(cells)])
    })
}
