//! The sandwich sum: the total of the digits between two crusts.
//!
//! On a whole row or column each crust occurs once, and the clue is a list of ways. On any other
//! path a crust may be absent or repeat, and the clue is an automaton.

use super::sign::beside_lines;
use super::stated::whole_line;
use super::{Blame, Clue, Dealing, Form, Key, KeyForm, Parameter, Rule, Setting, Siblings, Sign, Stated, Takes};
use crate::constraint::{Automaton, Constraint, Sandwich, Ways, usual_crusts};
use crate::decoration::{Decoration, LineSum, Pattern};
use crate::grid::{Axis, Digit, PerCell, grid_name};
use crate::words::joined;
use crate::{Error, Result};

const OCCURRENCES: &str = "endpointOccurrences";
const MOST_SANDWICHES: usize = 200;

pub(super) static SANDWICH: Rule = Rule {
    name: "sandwich",
    spellings: &[],
    variant: "sandwich",
    form: Form::Ray,
    parameters: &[
        Parameter::required(&["sum"], Takes::Number),
        // The first two cells that hold either of these bound the sum.
        Parameter::optional(&["crusts"], Takes::Digits),
        Parameter::optional(&[OCCURRENCES], Takes::Word(&["none", "exactly-one", "at-most-one"])),
    ],
    keys: &[Key::drawn("sandwichsum", KeyForm::Outside)],
    signs: &[Sign::new(beside_lines, &["sandwich", "outside|clue sum|total between"]).by_custom()],
    open_rules: |clue| {
        // Off the standard board, open-rules has no usual crusts.
        let is_unclear = clue.size() != 9 && ordinary(clue).is_some();
        Some(vec![
            clue.statement(clue.size())
                + &if is_unclear { format!(" crusts [1,{}]", clue.size()) } else { String::new() },
        ])
    },
    dealing: Dealing::Everywhere,
    settle,
    faults,
    noun: |clue| format!("sandwich of {}", clue.required("sum")),
    sentence,
    gist: |clue| match (line(clue, clue.size()), clue.get("crusts")) {
        (Some(_), None) => "outside|clue sum|total between",
        // Only the sentence has its sum or its crusts.
        _ => "",
    },
    at_sight: |_| None,
    constraints: |clue| {
        vec![match line(clue, clue.size()) {
            Some(line) => Constraint::Ways(Ways::sandwich(
                clue.size(),
                Sandwich { line, crusts: crusts(clue, clue.size()), sum: clue.required("sum") },
            )),
            None => Constraint::Automaton(automaton(clue)),
        }]
    },
    decorations: |clue| match ordinary(clue) {
        Some(sum) => vec![Decoration::LineSum(sum)],
        None => vec![clue.line(0xd0_d0_d0, 0.16, Pattern::Solid)],
    },
    holds,
};

/// An ordinary clue is one that a bare number outside the grid can state.
fn ordinary(clue: &Stated) -> Option<LineSum> {
    Some(LineSum { line: ordinary_line(clue, clue.size())?, sum: clue.required("sum") })
}

pub(super) fn ordinary_line(clue: &Clue, size: usize) -> Option<(Axis, usize)> {
    (*clue.rule == SANDWICH && clue.get("crusts").is_none()).then(|| whole_line(size, &clue.cells))?
}

impl Clue {
    pub(crate) fn is_sandwich(&self) -> bool {
        *self.rule == SANDWICH
    }

    /// What a table means by a number outside a row or a column.
    pub(crate) fn line_sum(size: usize, (axis, index): (Axis, usize), sum: u32) -> Self {
        let settings = vec![Some(Setting::Number(sum)), None, None];
        Self { rule: &SANDWICH, cells: axis.line(size, index).collect(), settings }
    }
}

fn crusts(clue: &Clue, size: usize) -> [Digit; 2] {
    clue.digits("crusts").try_into().unwrap_or(usual_crusts(size))
}

/// The row or column, if the path is a whole one with two different crusts.
fn line(clue: &Clue, size: usize) -> Option<(Axis, usize)> {
    let [low, high] = crusts(clue, size);
    whole_line(size, &clue.cells).filter(|_| low != high)
}

fn place(clue: &Clue, size: usize) -> String {
    let ends = [0, clue.cells.len() - 1].map(|end| grid_name(size, clue.cells[end]));
    line(clue, size).map_or(format!("the sandwich from {} to {}", ends[0], ends[1]), |(axis, index)| {
        format!("{} {}", axis.noun(), index + 1)
    })
}

fn settle(clue: &mut Clue, size: usize) -> Result<()> {
    if clue.cells.len() < 2 || clue.get("crusts").is_some_and(|_| clue.digits("crusts").len() != 2) {
        return Err(Error::invalid("a sandwich needs two or more cells, and two crusts", "Correct it"));
    }
    if let Some(Setting::Digits(crusts)) = clue.slot("crusts") {
        crusts.sort();
    }
    let (line, crusts) = (line(clue, size), crusts(clue, size));
    if line.is_some() || clue.get("crusts").is_some() || clue.word(OCCURRENCES) == "none" {
        *clue.slot(OCCURRENCES) = None;
    }
    if line.is_some() {
        clue.cells.sort();
        clue.slot("crusts").take_if(|_| crusts == usual_crusts(size));
    }
    Ok(())
}

fn faults(siblings: &Siblings) -> Vec<Blame> {
    let (clues, size) = (&siblings.clues, siblings.layout.size);
    if clues.len() > MOST_SANDWICHES {
        let cause = format!("the puzzle has more than {MOST_SANDWICHES} sandwiches");
        return vec![(None, Error::too_large(cause, "Remove some"))];
    }
    let fault = |(index, &(number, clue)): (usize, &(usize, &Clue))| {
        let apart = |()| clues[..index].iter().try_for_each(|(_, other)| check_apart(clue, other));
        Some((Some(number), check_sum(clue, size).and_then(apart).err()?.at(place(clue, size))))
    };
    clues.iter().enumerate().filter_map(fault).collect()
}

fn check_apart(clue: &Clue, other: &Clue) -> Result<()> {
    if clue.cells != other.cells || ["crusts", OCCURRENCES].iter().any(|name| clue.get(name) != other.get(name)) {
        return Ok(());
    }
    let cause = format!("it has two sums, {} and {}", other.required("sum"), clue.required("sum"));
    Err(Error::invalid(cause, "Keep one of them"))
}

fn check_sum(clue: &Clue, size: usize) -> Result<()> {
    let (crusts @ [low, high], sum) = (crusts(clue, size), clue.required("sum"));
    let is_possible = match line(clue, size) {
        Some(line) => Sandwich { line, crusts, sum }.gaps(size).next().is_some(),
        None => sum as usize <= clue.cells.len() * size,
    };
    if is_possible {
        return Ok(());
    }
    let remedy = format!(
        "The sum counts only the digits between the {low} and the {high}: check it, or leave it blank if there is none"
    );
    Err(Error::invalid(format!("no sandwich can sum to {sum}"), remedy))
}

fn sentence(clue: &Stated) -> String {
    let (size, [low, high]) = (clue.size(), crusts(clue, clue.size()));
    let path = joined(clue.cells.iter().map(|&cell| clue.layout.name(cell)), "-");
    let (place, bounds) = match (line(clue, size), clue.get("crusts"), clue.word(OCCURRENCES)) {
        (Some(_), None, _) => {
            return format!("A number outside is the sum of the digits between the 1 and the {size}.");
        }
        (Some(_), ..) => (format!("In {}", place(clue, size)), format!("the {low} and the {high}")),
        (None, Some(_), _) => {
            (format!("Along {path}"), format!("the first two that are {low} or {high}, if there are two,"))
        }
        (None, None, "exactly-one") => {
            (format!("Along {path}"), format!("the {low} and the {high}, which occur once each,"))
        }
        (None, None, "at-most-one") => {
            (format!("Along {path}"), format!("the {low} and the {high}, if both occur (neither may repeat),"))
        }
        (None, None, _) => (format!("Along {path}"), format!("the first {low} and the first {high}, if both occur,")),
    };
    format!("{place}, the digits between {bounds} sum to {}.", clue.required("sum"))
}

/// How far a walk along a path has come.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Progress {
    /// Whether each crust has been met, where that matters.
    met: [bool; 2],
    /// The number of bounds passed: 1 while inside the sandwich, 2 after it.
    bounds: u8,
    inside: u32,
}

fn automaton(clue: &Stated) -> Automaton {
    let (crusts, sum, occurrences) = (crusts(clue, clue.size()), clue.required("sum"), clue.word(OCCURRENCES));
    let are_named = clue.get("crusts").is_some();
    let advance = |mut state: Progress, digit: u32| {
        let crust = crusts.iter().position(|crust| crust.value() == digit);
        let again = crust.is_some_and(|which| std::mem::replace(&mut state.met[which], !are_named));
        match (state.bounds, crust.is_some() && !again) {
            _ if again && !occurrences.is_empty() => return None,
            (0, true) => state.bounds = 1,
            (1, true) if state.inside != sum => return None,
            (1, true) => state.bounds = 2,
            // Too much inside is no breach until the sandwich closes, which it may never do.
            (1, false) => state.inside = (state.inside + digit).min(sum + 1),
            _ => {}
        }
        Some(state)
    };
    let accepts = |state: Progress| occurrences != "exactly-one" || state.met == [true; 2];
    Automaton::new(clue.size(), clue.cells.clone(), Progress::default(), advance, accepts)
}

fn holds(clue: &Stated, grid: &PerCell<u32>) -> bool {
    let (values, crusts) = (clue.values(grid), crusts(clue, clue.size()).map(Digit::value));
    let places =
        |wanted: &[u32]| (0..values.len()).filter(|&place| wanted.contains(&values[place])).collect::<Vec<usize>>();
    let (low, high) = (places(&crusts[..1]), places(&crusts[1..]));
    let mut bounds = match clue.word(OCCURRENCES) {
        _ if clue.get("crusts").is_some() => places(&crusts),
        "exactly-one" if low.len() != 1 || high.len() != 1 => return false,
        "at-most-one" if low.len() > 1 || high.len() > 1 => return false,
        _ => low.first().into_iter().chain(high.first()).copied().collect(),
    };
    bounds.sort_unstable();
    bounds.len() < 2 || values[bounds[0] + 1..bounds[1]].iter().sum::<u32>() == clue.required("sum")
}
