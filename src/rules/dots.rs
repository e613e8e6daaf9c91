//! Marks on the edge between two cells: kropki dots, X and V, and the inequality sign.

use super::sign::Guess;
use super::{Clue, Dealing, Form, Key, KeyForm, Parameter, Rule, Setting, Sign, Stated, Takes, unknown_rule};
use crate::Result;
use crate::decoration::{BLACK, Decoration, WHITE};
use crate::grid::Cell;
use crate::motif::Motifs;

pub(super) static KROPKI: Rule = Rule {
    name: "kropki",
    spellings: &[("white-dot", "white"), ("black-dot", "black"), ("difference", "white"), ("ratio", "black")],
    variant: "kropki",
    form: Form::Edge,
    parameters: &[
        Parameter::optional(&["colour", "color"], Takes::Word(&["white", "black"])),
        Parameter::optional(&["value"], Takes::Number),
    ],
    keys: &[
        Key::drawn("difference", KeyForm::Cells).setting("white"),
        Key::drawn("ratio", KeyForm::Cells).setting("black"),
    ],
    signs: &[
        Sign::new(
            dotted,
            &[
                "dot|circle|kropki|separat|joined consecutive|differ !not-consecutive \
                 !not-be-consecutive !not-contain !non-consecutive !knight !king",
                "kropki",
            ],
        )
        .setting("white")
        .usually("white")
        .by_custom(),
        Sign::new(
            dotted,
            &["dot|circle|kropki|separat|joined ratio|double|twice|half|1-2|2-1 !not-be !not-have !not-in", "kropki"],
        )
        .setting("black")
        .usually("black")
        .by_custom(),
        Sign::new(linked, &["line adjacent|connect|neighb|join consecutive !not !no !order !set"]).setting("white"),
    ],
    open_rules: |clue| {
        let cells = clue.cells.iter().copied();
        Some(vec![match (clue.number("value"), is_black(clue)) {
            (None, _) => clue.restated("kropki", cells, clue.word("colour")),
            (Some(value), true) => clue.restated("pair", cells, &format!("ratio {value}")),
            (Some(value), false) => clue.restated("pair", cells, &format!("difference {value}")),
        }])
    },
    dealing: Dealing::Everywhere,
    settle: |clue, _| {
        clue.cells.sort();
        clue.slot("colour").get_or_insert(Setting::Word("white".to_owned()));
        let usual = Setting::Number(usual_value(clue));
        clue.slot("value").take_if(|value| *value == usual);
        Ok(())
    },
    faults: |_| Vec::new(),
    noun: |clue| format!("{} dot", clue.word("colour")),
    sentence: |clue| {
        match (is_black(clue), clue.get("value")) {
            (false, None) => "A white dot joins digits that differ by 1.",
            (true, None) => "A black dot joins a digit and its double.",
            (false, Some(_)) => "A number on a white dot is the difference of the digits that it joins.",
            (true, Some(_)) => "A number on a black dot is the ratio of the digits that it joins.",
        }
        .to_owned()
    },
    gist: |clue| match (is_black(clue), clue.get("value")) {
        (false, None) => "white consecutive|differ",
        (true, None) => "black ratio|double|twice",
        (false, Some(_)) => "dot differ shown|number|indicated",
        (true, Some(_)) => "dot ratio shown|number|indicated",
    },
    at_sight: |_| None,
    constraints: |clue| {
        let says = match (is_black(clue), value(clue)) {
            (false, gap) => format!("{{a}} and {{b}} differ by {gap}"),
            (true, 2) => "one of {a} and {b} is double the other".to_owned(),
            (true, ratio) => format!("one of {{a}} and {{b}} is {ratio} times the other"),
        };
        clue.pairs(&clue.cells, &says, |a, b| fits_dot(clue, a, b))
    },
    decorations: |clue| {
        let (at, [fill, colour]) =
            (clue.middle(&clue.cells), if is_black(clue) { [BLACK, WHITE] } else { [WHITE, BLACK] });
        let number =
            clue.number("value").map(|value| Decoration::Text { at, text: value.to_string(), size: 0.24, colour });
        [Decoration::circle(at, if number.is_some() { 0.32 } else { 0.22 }, fill, Some(BLACK))]
            .into_iter()
            .chain(number)
            .collect()
    },
    holds: |clue, grid| fits_dot(clue, grid[clue.cells[0]], grid[clue.cells[1]]),
};

pub(super) static XV: Rule = Rule {
    name: "xv",
    spellings: &[],
    variant: "XV",
    form: Form::Edge,
    parameters: &[Parameter::required(&["mark"], Takes::Word(&["x", "v"]))],
    keys: &[Key::drawn("xv", KeyForm::Cells)],
    signs: &[
        Sign::new(with_its_letter, &["x 10|ten", "xv|vx"]).setting("x").by_custom(),
        Sign::new(with_its_letter, &["v 5|five", "xv|vx"]).setting("v").by_custom(),
    ],
    open_rules: |clue| Some(vec![clue.restated("pair", clue.cells.iter().copied(), &format!("sum {}", total(clue)))]),
    dealing: Dealing::Everywhere,
    settle: |clue, _| {
        clue.cells.sort();
        Ok(())
    },
    faults: |_| Vec::new(),
    noun: |clue| clue.word("mark").to_uppercase(),
    sentence: |clue| {
        format!("Digits joined by {} add up to {}.", if total(clue) == 10 { "an X" } else { "a V" }, total(clue))
    },
    gist: |clue| if total(clue) == 10 { "x sum|add|total 10|ten" } else { "v sum|add|total 5|five" },
    at_sight: |_| None,
    constraints: |clue| vec![clue.adding_to(total(clue))],
    decorations: |clue| lettered(clue, &clue.word("mark").to_uppercase()),
    holds: |clue, grid| clue.values(grid).iter().sum::<u32>() == total(clue),
};

/// The first cell is the lesser.
pub(super) static INEQUALITY: Rule = Rule {
    name: "inequality",
    spellings: &[("less-than", "")],
    variant: "inequality",
    form: Form::Edge,
    parameters: &[],
    keys: &[Key::drawn("thermometer", KeyForm::Lines)],
    signs: &[Sign::new(
        pointed,
        &["inequalit|greater-than|less-than|larger-than|smaller-than", "point small|lower|lowest|less"],
    )
    .by_custom()],
    open_rules: |clue| Some(vec![clue.restated("thermo", clue.cells.iter().copied(), "")]),
    dealing: Dealing::Never,
    settle: |_, _| Ok(()),
    faults: |_| Vec::new(),
    noun: |_| "inequality".to_owned(),
    sentence: |_| "A sign between two cells points at the smaller digit.".to_owned(),
    gist: |_| "sign|inequalit point small|lower|lowest|lesser",
    at_sight: |_| None,
    constraints: |clue| clue.pairs(&clue.cells, "{a} is less than {b}", |a, b| a < b),
    decorations: |clue| {
        let sign = match clue.cells[1].index() as isize - clue.cells[0].index() as isize {
            1 => "<",
            -1 => ">",
            2.. => "∧",
            _ => "∨",
        };
        lettered(clue, sign)
    },
    holds: |clue, grid| grid[clue.cells[0]] < grid[clue.cells[1]],
};

fn is_black(clue: &Clue) -> bool {
    clue.word("colour") == "black"
}

fn usual_value(clue: &Clue) -> u32 {
    if is_black(clue) { 2 } else { 1 }
}

fn value(clue: &Clue) -> u32 {
    clue.number("value").unwrap_or(usual_value(clue))
}

fn fits_dot(clue: &Clue, a: u32, b: u32) -> bool {
    if is_black(clue) { a.min(b) * value(clue) == a.max(b) } else { a.abs_diff(b) == value(clue) }
}

fn total(clue: &Clue) -> u32 {
    if clue.word("mark") == "x" { 10 } else { 5 }
}

fn lettered(clue: &Stated, text: &str) -> Vec<Decoration> {
    let at = clue.middle(&clue.cells);
    vec![Decoration::circle(at, 0.32, WHITE, None), Decoration::text(at, text, 0.32)]
}

/// open-rules' `pair` with a relation and its value, as one of our rules.
pub(crate) fn marked_pairs(relation: &str, value: u32, cells: Vec<Cell>) -> Result<Clue> {
    match (relation, value) {
        ("difference" | "ratio", _) => Clue::new(relation, cells)?.with("value", Setting::Number(value)),
        ("sum", 10) => Ok(Clue::of(&XV, "x", cells)),
        ("sum", 5) => Ok(Clue::of(&XV, "v", cells)),
        ("sum", _) => {
            Clue::new("cage", cells)?.with("total", Setting::Number(value))?.with("repeats", Setting::Flag(true))
        }
        _ => Err(unknown_rule("relation", relation)),
    }
}

fn dotted(motifs: &Motifs, blank: &Clue) -> Vec<Guess> {
    Guess::each(&motifs.dots, |dots| [dots.items.iter().map(|dot| blank.labelled(dot)).collect()])
}

/// A line is a dot between each two of its cells.
fn linked(motifs: &Motifs, blank: &Clue) -> Vec<Guess> {
    Guess::each(&motifs.lines, |lines| {
        [blank.on_each(lines.apart().iter().flat_map(|line| line.windows(2).map(<[Cell]>::to_vec)))]
    })
}

fn with_its_letter(motifs: &Motifs, blank: &Clue) -> Vec<Guess> {
    Guess::each(&motifs.letters, |letters| {
        let is_own = letters.items[0].text.eq_ignore_ascii_case(blank.word("mark"));
        is_own.then(|| blank.on_each(letters.items.iter().map(|letter| letter.cells.clone())))
    })
}

fn pointed(motifs: &Motifs, blank: &Clue) -> Vec<Guess> {
    Guess::each(&motifs.pointers, |signs| [blank.on_each(signs.items.iter().copied())])
}
