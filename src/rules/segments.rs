//! The line that can be cut into groups of one total, which is usually ten.

use super::sign::along_lines;
use super::{Dealing, Form, Parameter, Rule, Setting, Sign, Takes};
use crate::Error;
use crate::decoration::{Decoration, Pattern};

const USUAL: u32 = 10;
const LARGEST: u32 = 45;

pub(super) static SEGMENTS: Rule = Rule {
    name: "n-line",
    spellings: &[("n-lines", ""), ("ten-line", "10"), ("10-line", "10")],
    variant: "ten-line",
    form: Form::Line,
    parameters: &[Parameter::optional(&["total", "sum"], Takes::Number)],
    keys: &[],
    signs: &[Sign::new(along_lines, &["segment|group|string sum-to-#|sum-to-exactly-#|add-to-#|add-up-to-#|summing-to-#|total-#|sum-of-#|total-of-# !cage !box", "ten-line|10-line"]).usually("grey")],
    open_rules: |_| None,
    dealing: Dealing::Never,
    settle: |clue, _| {
        clue.slot("total").get_or_insert(Setting::Number(USUAL));
        if !(1..=LARGEST).contains(&clue.required("total")) || (clue.cells.len() > 1 && clue.cells.first() == clue.cells.last()) {
            let cause = format!("a line of groups has two ends, and a total from 1 to {LARGEST}");
            return Err(Error::invalid(cause, "Correct its cells or its total"));
        }
        Ok(())
    },
    faults: |_| Vec::new(),
    noun: |_| "line of groups".to_owned(),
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
        let total = clue.required("total");
        let advance = |so_far: u32, digit: u32| (so_far + digit <= total).then(|| (so_far + digit) % total);
        clue.machine(0, advance, |so_far| so_far == 0)
    },
    decorations: |clue| {
        let (total, [x, y]) = (clue.required("total"), clue.centre(clue.cells[0]));
        let number = (total != USUAL).then(|| Decoration::text([x + 0.3, y - 0.33], total, 0.22));
        [clue.line(0xa0_a0_a0, 0.13, Pattern::Dotted)].into_iter().chain(number).collect()
    },
    holds: |clue, grid| {
        let (values, total) = (clue.values(grid), clue.required("total"));
        let sums: Vec<u32> = (1..=values.len()).map(|count| values[..count].iter().sum()).collect();
        let whole = sums[sums.len() - 1];
        whole.is_multiple_of(total) && (1..whole / total).all(|groups| sums.contains(&(groups * total)))
    },
};
