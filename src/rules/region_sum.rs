//! The region-sum line: each stretch of it within one box has the same total.

use super::{Dealing, Form, Key, KeyForm, Parameter, Rule, Stated, Takes};
use crate::decoration::Pattern;
use crate::grid::Cell;

/// With more stretches than this, each is compared only with the shortest and the longest.
const MOST_COMPARED_IN_PAIRS: usize = 4;

pub(super) static REGION_SUM: Rule = Rule {
    name: "region-sum",
    spellings: &[("region-sum-line", "")],
    variant: "region-sum",
    form: Form::Line,
    parameters: &[Parameter::optional(&["loop"], Takes::Flag)],
    keys: &[Key::undrawn("regionsumline", KeyForm::Lines)],
    open_rules: |clue| clue.as_stated(),
    dealing: Dealing::Never,
    settle: |clue, _| {
        clue.close_loop();
        Ok(())
    },
    faults: |_| Vec::new(),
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
