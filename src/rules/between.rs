//! Between and lockout lines: the digits inside lie between the two ends, or outside them.

use super::sign::between_shapes;
use super::{Dealing, Form, Key, KeyForm, Parameter, Rule, Setting, Sign, Stated, Takes};
use crate::constraint::{Constraint, Part, Way, Ways};
use crate::decoration::{Decoration, Pattern, WHITE};
use crate::grid::{Cell, Digit, DigitSet};

const ENDS: Parameter = Parameter::optional(&["ends"], Takes::Cells);

pub(super) static BETWEEN: Rule = Rule {
    name: "between",
    spellings: &[("between-line", "")],
    variant: "between-line",
    form: Form::Line,
    parameters: &[ENDS],
    keys: &[Key::drawn("betweenline", KeyForm::Lines)],
    signs: &[Sign::new(
        between_shapes,
        &[
            "between-line",
            "line between circle|bulb|end value|strictly|numerically|lie|be|fall !sum !diamond",
            "line greater|larger|higher less|smaller|lower circle",
        ],
    )
    .usually("grey")],
    open_rules: |clue| clue.with_ends_apart(),
    dealing: Dealing::Never,
    settle: |clue, _| clue.join_ends(),
    faults: |_| Vec::new(),
    noun: |_| "between line".to_owned(),
    sentence: |_| "Digits on a line between two circles lie strictly between the digits in them.".to_owned(),
    gist: |_| "line between circles",
    at_sight: |clue| {
        Some(format!("A digit inside lies between the two circles, so it is neither 1 nor {}.", clue.size()))
    },
    constraints: |clue| by_ends(clue, |low, high| Some(DigitSet::between(low + 1, high - 1))),
    decorations: |clue| {
        let circles =
            clue.ends_and_inside().0.map(|end| Decoration::circle(clue.centre(end), 0.76, WHITE, Some(0x60_60_60)));
        [clue.line(0x90_90_90, 0.05, Pattern::Solid)].into_iter().chain(circles).collect()
    },
    holds: |clue, grid| {
        let ([a, b], inside) = clue.ends_and_inside();
        inside.iter().all(|&cell| grid[a].min(grid[b]) < grid[cell] && grid[cell] < grid[a].max(grid[b]))
    },
};

pub(super) static LOCKOUT: Rule = Rule {
    name: "lockout",
    spellings: &[("lockout-line", "")],
    variant: "lockout",
    form: Form::Line,
    parameters: &[Parameter::optional(&["gap"], Takes::Number), ENDS],
    keys: &[Key::undrawn("lockout", KeyForm::Lines)],
    signs: &[Sign::new(between_shapes, &["lockout|lock-out", "diamond line outside|not-be-between|not-lie-between"])],
    open_rules: |clue| clue.with_ends_apart(),
    dealing: Dealing::Never,
    settle: |clue, size| {
        clue.slot("gap").get_or_insert(Setting::Number(size as u32 / 2));
        clue.join_ends()
    },
    faults: |_| Vec::new(),
    noun: |_| "lockout line".to_owned(),
    sentence: |clue| {
        format!(
            "Two diamonds on a line differ by at least {}, and each digit on the line is below both or above both.",
            clue.required("gap")
        )
    },
    gist: |_| "diamond differ; diamond between|outside",
    at_sight: |clue| {
        Some(format!(
            "The diamonds differ by at least {}, so they lock a digit in the middle out of the line.",
            clue.required("gap")
        ))
    },
    constraints: |clue| {
        let digits = DigitSet::up_to(clue.size());
        by_ends(clue, |low, high| {
            (high - low >= clue.required("gap") as i32).then(|| digits - DigitSet::between(low, high))
        })
    },
    decorations: |clue| {
        let diamonds = clue
            .ends_and_inside()
            .0
            .map(|end| Decoration::square(clue.centre(end), 0.62, 45.0, WHITE, Some(0x30_50_c0)));
        [clue.line(0x88_a0_e8, 0.07, Pattern::Solid)].into_iter().chain(diamonds).collect()
    },
    holds: |clue, grid| {
        let ([a, b], inside) = clue.ends_and_inside();
        let locked = grid[a].min(grid[b])..=grid[a].max(grid[b]);
        grid[a].abs_diff(grid[b]) >= clue.required("gap") && inside.iter().all(|&cell| !locked.contains(&grid[cell]))
    },
};

/// A way for each two digits at the ends. `leaves` gives what those leave for the inside, if they may stand.
fn by_ends(clue: &Stated, leaves: impl Fn(i32, i32) -> Option<DigitSet>) -> Vec<Constraint> {
    let ((ends, inside), digits) = (clue.ends_and_inside(), DigitSet::up_to(clue.size()));
    let must_differ = clue.layout.peers[ends[0]].contains(ends[1]);
    let stretch = |inside: &[Cell]| {
        let way = |(a, b): (Digit, Digit)| {
            let left = leaves(a.min(b).value() as i32, a.max(b).value() as i32)
                .filter(|left| inside.is_empty() || !left.is_empty())?;
            (a != b || !must_differ)
                .then(|| Way::of(&[Part::single(0, a), Part::single(1, b), Part::any_of(2..2 + inside.len(), left)]))
        };
        let ways = digits.iter().flat_map(|a| digits.iter().map(move |b| (a, b))).filter_map(way);
        Constraint::Ways(Ways::listed(clue.size(), [&ends, inside].concat(), ways))
    };
    if inside.is_empty() { vec![stretch(inside)] } else { inside.chunks(Ways::MOST_CELLS - 8).map(stretch).collect() }
}
