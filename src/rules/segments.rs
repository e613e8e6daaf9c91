//! The line that can be cut into groups of one total, which is usually ten.

use super::sign::along_lines;
use super::{Clue, Dealing, Form, Parameter, Rule, Setting, Sign, Stated, Takes};
use crate::Error;
use crate::decoration::{Decoration, Pattern};
use crate::grid::{Cell, ones};

const USUAL: u32 = 10;
const LARGEST: u32 = 45;
/// There a group may start anywhere, which takes twice the states for each more.
const LARGEST_ON_A_LOOP: u32 = 10;

pub(super) static SEGMENTS: Rule = Rule {
    name: "n-line",
    spellings: &[("n-lines", ""), ("ten-line", "10"), ("10-line", "10")],
    variant: "n-line",
    form: Form::Line,
    parameters: &[Parameter::optional(&["total", "sum"], Takes::Number)],
    keys: &[],
    signs: &[Sign::new(
        along_lines,
        &[
            "segment|group|string sum-to-#|sum-to-exactly-#|add-to-#|add-up-to-#|summing-to-#|\
                 total-#|sum-of-#|total-of-# !cage !box",
            "ten-line|10-line",
        ],
    )
    .usually("grey")],
    open_rules: |_| None,
    dealing: Dealing::Never,
    settle: |clue, _| {
        clue.slot("total").get_or_insert(Setting::Number(USUAL));
        let (largest, shape) = if is_closed(clue) { (LARGEST_ON_A_LOOP, "loop") } else { (LARGEST, "line") };
        if !(1..=largest).contains(&clue.required("total")) {
            return Err(Error::invalid(
                format!("the groups of a {shape} can have a total from 1 to {largest}"),
                "Correct it",
            ));
        }
        Ok(())
    },
    faults: |_| Vec::new(),
    noun: |_| "n-line".to_owned(),
    sentence: |clue| {
        let total = match clue.required("total") {
            USUAL => "10",
            _ => "the number at its start",
        };
        format!("A dotted grey line can be cut into groups of digits that each add up to {total}.")
    },
    gist: |_| "line segment|group sum|add|total",
    at_sight: |_| None,
    constraints: |clue| {
        // A state is the sum so far, less whole groups, and a bit for each sum that the first group
        // may have started with.
        let (total, open) = (clue.required("total"), clue.on(digits_of(clue).iter().copied()));
        let advance = |(sum, starts): (u32, u64), digit: u32| {
            let has_room = |&start: &usize| (start as u32 + sum) % total + digit <= total;
            let starts: u64 = ones(starts).filter(has_room).map(|start| 1 << start).sum();
            (starts != 0).then_some(((sum + digit) % total, starts))
        };
        let starts = if is_closed(clue) { (1 << total) - 1 } else { 1 };
        Stated { clue: &open, ..*clue }.machine((0, starts), advance, |(sum, _)| sum == 0)
    },
    decorations: |clue| {
        let (total, [x, y]) = (clue.required("total"), clue.centre(clue.cells[0]));
        let number = (total != USUAL).then(|| Decoration::text([x + 0.3, y - 0.33], total, 0.22));
        [clue.line(0xa0_a0_a0, 0.13, Pattern::Dotted)].into_iter().chain(number).collect()
    },
    holds: |clue, grid| {
        let (cells, total) = (digits_of(clue), clue.required("total"));
        (0..if is_closed(clue) { cells.len() } else { 1 }).any(|first| {
            let values: Vec<u32> = cells[first..].iter().chain(&cells[..first]).map(|&cell| grid[cell]).collect();
            let sums: Vec<u32> = (1..=values.len()).map(|count| values[..count].iter().sum()).collect();
            let whole = sums[sums.len() - 1];
            whole.is_multiple_of(total) && (1..whole / total).all(|groups| sums.contains(&(groups * total)))
        })
    },
};

fn is_closed(clue: &Clue) -> bool {
    clue.cells.len() > 1 && clue.cells.first() == clue.cells.last()
}

/// A loop lists its first cell twice, and counts it once.
fn digits_of(clue: &Clue) -> &[Cell] {
    &clue.cells[usize::from(is_closed(clue))..]
}
