//! The negatives: every dot of a colour, or every X and V, is given. With no dots, the white one
//! is the non-consecutive rule.

use super::dots::{KROPKI, XV};
use super::sign::{Guess, everywhere};
use super::{Clue, Dealing, Form, Gist, Key, KeyForm, Parameter, Rule, Setting, Sign, Stated, Takes};
use crate::constraint::Constraint;
use crate::grid::{Axis, Cell, grid_neighbours};
use crate::motif::Motifs;
use crate::words::joined;

pub(super) static NEGATIVE: Rule = Rule {
    name: "all-given",
    spellings: &[
        ("non-consecutive", "white"),
        ("negative-white", "white"),
        ("negative-black", "black"),
        ("negative-xv", "xv"),
    ],
    variant: "negative",
    form: Form::Board,
    parameters: &[
        Parameter::required(&["marks"], Takes::Word(&["white", "black", "xv", "x", "v"])),
        // Links let a dot of either colour excuse its pair, and open-rules only one of the same.
        Parameter::optional(&["strict"], Takes::Flag),
    ],
    keys: &[
        Key::undrawn("nonconsecutive", KeyForm::Flag).setting("white"),
        Key::undrawn("ratio", KeyForm::Negative).setting("black"),
        Key::undrawn("xv", KeyForm::Negative).setting("xv"),
    ],
    signs: &[
        Sign::new(
            everywhere,
            &[
                "non-consecutive|nonconsecutive !line !cage !nabner",
                "consecutive not|never|no adjacent|orthogonal|neighb|edge|side|next|domino !line !cage \
                 !diagonal !not-all !necessarily",
                "all|every white given|shown|marked !not",
                "all|every dot|kropki given|shown|marked !not !black",
            ],
        )
        .setting("white"),
        Sign::new(
            everywhere,
            &["all|every black given|shown|marked !not", "all|every dot|kropki given|shown|marked !not !white"],
        )
        .setting("black"),
        Sign::new(
            everywhere,
            &[
                "all|every x|xv given|shown|marked !not",
                "not|never|no adjacent|orthogonal|neighb|edge|domino sum|add 10|ten !line !cage !not-all \
                 !necessarily",
            ],
        )
        .setting("x"),
        Sign::new(
            everywhere,
            &[
                "all|every v|xv given|shown|marked !not",
                "not|never|no adjacent|orthogonal|neighb|edge|domino sum|add 5|five !line !cage !not-all \
                 !necessarily",
            ],
        )
        .setting("v"),
        Sign::new(for_each_mark, &["negative-constraint !no !not"]),
    ],
    open_rules: |clue| {
        let (rule, marks) = marks(clue);
        let listed = |mark: &&str| {
            let own = excusing(clue).filter(|other| other.settings[0] == Some(Setting::Word((*mark).to_owned())));
            let paths = own.map(|other| joined(other.cells.iter().map(|&cell| clue.layout.name(cell)), "-"));
            format!("{mark} [{}] ", joined(paths, ","))
        };
        let is_strict =
            *rule == XV || excusing(clue).all(|other| other.word("colour") == marks[0] && other.get("value").is_none());
        is_strict.then(|| {
            vec![
                format!("{} {}allGiven {marks:?}", rule.name, marks.iter().map(listed).collect::<String>())
                    .replace("\", ", "\","),
            ]
        })
    },
    dealing: Dealing::Never,
    settle: |_, _| Ok(()),
    faults: |_| Vec::new(),
    noun: |clue| match clue.word("marks") {
        "white" if excusing(clue).next().is_none() => "non-consecutive rule".to_owned(),
        colour @ ("white" | "black") => format!("rule that every {colour} dot is shown"),
        "xv" => "rule that every X and V is shown".to_owned(),
        letter => format!("rule that every {} is shown", letter.to_uppercase()),
    },
    sentence: |clue| {
        let unmarked = if excusing(clue).next().is_some() { " with no mark between them" } else { "" };
        format!("Cells that share a side{unmarked} never {}.", relation(clue))
    },
    gist: |clue| match (clue.word("marks"), excusing(clue).next()) {
        ("white", None) => "adjacent|neighb not|never consecutive",
        // Setters only name these.
        _ => "",
    },
    at_sight: |_| None,
    constraints: |clue| {
        let says = format!("{{a}} and {{b}} may not {}", relation(clue));
        let lines = Axis::lines(clue.size()).map(|(axis, index)| axis.line(clue.size(), index).collect::<Vec<Cell>>());
        let unmarked = |line: Vec<Cell>| -> Vec<Constraint> {
            let runs = line.chunk_by(|&a, &b| !is_excused(clue, a, b));
            runs.flat_map(|run| clue.pairs(run, &says, |a, b| !would_be_marked(clue, a, b))).collect()
        };
        lines.flat_map(unmarked).collect()
    },
    decorations: |_| Vec::new(),
    holds: |clue, grid| {
        let is_fine = |a: Cell, b: Cell| b < a || !would_be_marked(clue, grid[a], grid[b]) || is_excused(clue, a, b);
        clue.layout.cells().iter().all(|a| grid_neighbours(clue.size(), a).iter().all(|b| is_fine(a, b)))
    },
};

fn marks<'a>(clue: &'a Stated) -> (&'static Rule, Vec<&'a str>) {
    match clue.word("marks") {
        "xv" => (&XV, vec!["x", "v"]),
        mark @ ("x" | "v") => (&XV, vec![mark]),
        colour => (&KROPKI, vec![colour]),
    }
}

fn relation(clue: &Clue) -> &'static str {
    match clue.word("marks") {
        "white" => "differ by 1",
        "black" => "hold a digit and its double",
        "x" => "add up to 10",
        "v" => "add up to 5",
        _ => "add up to 5 or 10",
    }
}

fn would_be_marked(clue: &Clue, a: u32, b: u32) -> bool {
    match clue.word("marks") {
        "white" => a.abs_diff(b) == 1,
        "black" => a == 2 * b || b == 2 * a,
        marks => (marks.contains('x') && a + b == 10) || (marks.contains('v') && a + b == 5),
    }
}

fn excusing<'a>(clue: &'a Stated) -> impl Iterator<Item = &'a Clue> {
    let ((rule, marks), is_strict) = (marks(clue), clue.get("strict").is_some());
    clue.others
        .iter()
        .filter(move |other| other.rule == rule && (!is_strict || *rule == XV || other.word("colour") == marks[0]))
}

fn is_excused(clue: &Stated, a: Cell, b: Cell) -> bool {
    excusing(clue).any(|other| other.cells == [a, b])
}

/// Solvers want to be told when there is no negative rule.
pub(crate) fn unmarked_pairs(clues: &[Clue]) -> Option<(String, Gist)> {
    let has = |rule: &Rule| clues.iter().any(|clue| clue.rule == rule);
    ((has(&KROPKI) || has(&XV)) && !has(&NEGATIVE))
        .then(|| ("Not every such pair is marked.".to_owned(), "not|no all|negative given|marked|shown|constraint"))
}

/// Setters have this name for it, whichever marks the board has.
fn for_each_mark(motifs: &Motifs, _: &Clue) -> Vec<Guess> {
    let kinds = [(&motifs.dots, ["white", "black"]), (&motifs.letters, ["x", "v"])];
    let marks = kinds.into_iter().filter(|(drawn, _)| !drawn.is_empty()).flat_map(|(_, marks)| marks);
    marks.flat_map(|marks| everywhere(motifs, &Clue::of(&NEGATIVE, marks, []))).collect()
}
