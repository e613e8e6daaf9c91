//! The skyscraper: the clue counts the digits that exceed all before them.

use super::sign::beside_lines;
use super::stated::whole_line;
use super::{Dealing, Form, Key, KeyForm, Parameter, Rule, Sign, Takes};
use crate::decoration::{Decoration, WHITE};
use crate::words::{capitalised, spelt};

pub(super) static SKYSCRAPER: Rule = Rule {
    name: "skyscraper",
    spellings: &[("skyscrapers", "")],
    variant: "skyscraper",
    form: Form::Ray,
    parameters: &[Parameter::required(&["visible"], Takes::Number)],
    keys: &[Key::undrawn("skyscraper", KeyForm::Outside)],
    signs: &[Sign::new(beside_lines, &["skyscraper", "outside|clue seen|visible !sum"])],
    open_rules: |clue| clue.as_stated(),
    dealing: Dealing::Everywhere,
    settle: |_, _| Ok(()),
    faults: |_| Vec::new(),
    noun: |clue| format!("skyscraper clue of {}", clue.required("visible")),
    sentence: |_| {
        "A boxed number outside counts the digits seen from there: a digit hides all smaller ones behind it.".to_owned()
    },
    gist: |_| "outside|clue seen|visible",
    at_sight: |clue| match clue.required("visible") as usize {
        1 => Some("Only one digit is seen, so the first is the tallest.".to_owned()),
        seen => Some(format!(
            "{} digits are seen, so the first is at most {}, and each later one at most one more than that before it could be.",
            capitalised(&spelt(seen)),
            clue.size() + 1 - seen
        )),
    },
    constraints: |clue| {
        let (due, size) = (clue.required("visible"), clue.size() as u32);
        let is_house = whole_line(clue.size(), &clue.cells).is_some();
        // A state is the tallest digit so far, and how many have been seen. A house has yet to show its tallest.
        let advance = |(tallest, seen): (u32, u32), digit: u32| {
            let (now, seen) = (tallest.max(digit), seen + u32::from(digit > tallest));
            let has_room = seen <= due && due - seen <= size - now;
            (has_room && !(is_house && (digit == tallest || (seen == due && now < size)))).then_some((now, seen))
        };
        clue.machine((0, 0), advance, |(_, seen)| seen == due)
    },
    decorations: |clue| {
        let frame = clue.outside().map(|at| Decoration::square(at, 0.52, 0.0, WHITE, Some(0x80_80_80)));
        frame.into_iter().chain(clue.labelled_ray(clue.required("visible"))).collect()
    },
    holds: |clue, grid| {
        let values = clue.values(grid);
        let seen = (0..values.len()).filter(|&place| values[..place].iter().all(|&earlier| earlier < values[place]));
        seen.count() == clue.required("visible") as usize
    },
};
