//! The region-sum line: each stretch of it within one box has the same total.

use super::Clue;
use super::sign::Guess;
use super::{Dealing, Form, Key, KeyForm, Parameter, Rule, Sign, Stated, Takes};
use crate::decoration::Pattern;
use crate::grid::{Cell, CellSet};
use crate::motif::Motifs;
use crate::words::each_once;

/// With more stretches than this, each is compared only with the shortest and the longest.
const MOST_COMPARED_IN_PAIRS: usize = 4;

pub(super) static REGION_SUM: Rule = Rule {
    name: "region-sum",
    spellings: &[("region-sum-line", "")],
    variant: "region-sum",
    form: Form::Line,
    parameters: &[Parameter::optional(&["loop"], Takes::Flag)],
    keys: &[Key::undrawn("regionsumline", KeyForm::Lines)],
    signs: &[Sign::new(
        by_boxes,
        &[
            "region-sum",
            "line|segment box|boxes|region|3x3 same|equal sum|total|add",
            "segment line same|equal sum|total !divide !split",
        ],
    )
    .usually("blue")],
    open_rules: |clue| clue.as_stated(),
    dealing: Dealing::Never,
    settle: |clue, _| {
        clue.close_loop();
        Ok(())
    },
    faults: |siblings| siblings.without_boxes(|_| true),
    noun: |_| "region-sum line".to_owned(),
    sentence: |_| "Box borders cut a dashed blue line into stretches with the same total.".to_owned(),
    gist: |_| "line box|region same|equal sum|total",
    at_sight: |_| None,
    constraints: |clue| {
        let mut stretches = stretches(clue);
        stretches.sort_by_key(Vec::len);
        let count = stretches.len();
        let pairs = (0..count).flat_map(|a| (a + 1..count).map(move |b| (a, b)));
        let compared = pairs.filter(|&(a, b)| count <= MOST_COMPARED_IN_PAIRS || a == 0 || b + 1 == count);
        compared.map(|(a, b)| clue.equal_totals(&stretches[b], &stretches[a])).collect()
    },
    decorations: |clue| vec![clue.line(0x68_c0_f0, 0.17, Pattern::Dashed)],
    holds: |clue, grid| {
        let totals: Vec<u32> = stretches(clue).iter().map(|cells| cells.iter().map(|&cell| grid[cell]).sum()).collect();
        totals.iter().all(|&total| total == totals[0])
    },
};

fn stretches(clue: &Stated) -> Vec<Vec<Cell>> {
    let region = |cell: &Cell| clue.layout.region_of(*cell);
    let mut stretches: Vec<Vec<Cell>> =
        clue.cells.chunk_by(|a, b| region(a) == region(b)).map(<[Cell]>::to_vec).collect();
    if clue.is_loop() && stretches.len() > 1 {
        let first = stretches.remove(0);
        stretches.last_mut().into_iter().for_each(|last| last.extend(&first[1..]));
    }
    stretches
}

/// A line that branches is taken as its pieces within a box, in an order that keeps those of one box apart.
fn by_boxes(motifs: &Motifs, blank: &Clue) -> Vec<Guess> {
    let region = |cell: Cell| motifs.layout.region_of(cell);
    let in_pieces = |strokes: Vec<Vec<Cell>>| {
        let links =
            || strokes.iter().flat_map(|stroke| stroke.windows(2)).filter(|link| region(link[0]) == region(link[1]));
        let linked = |cell: Cell| links().filter(|link| link.contains(&cell)).flatten().copied().collect();
        let (mut pieces, mut line) =
            (strokes.iter().flatten().copied().collect::<CellSet>().pieces(linked), Vec::new());
        while !pieces.is_empty() {
            let own = |place: usize| pieces[place].first().map(region);
            let others = (0..pieces.len()).filter(|&place| own(place) != line.last().copied().map(region));
            let next =
                others.max_by_key(|&place| (0..pieces.len()).filter(|&other| own(other) == own(place)).count())?;
            line.extend(pieces.remove(next));
        }
        Some(line)
    };
    Guess::each(&motifs.lines, |lines| {
        let (joined, networks) = (lines.joined(), lines.networks());
        let is_plain =
            networks.len() == joined.len() && joined.iter().all(|line| each_once(&line[1..]).len() + 1 == line.len());
        let branching = networks.into_iter().map(in_pieces).collect::<Option<_>>().filter(|_| !is_plain);
        branching.into_iter().chain([joined, lines.apart()]).map(|paths| blank.on_each(paths))
    })
}
