//! A puzzle as open-rules.

use crate::puzzle::{Cell, GroupKind, Occurrences, Puzzle, Sandwich};
use crate::words::{joined, printable};

/// The format names its library of rule definitions in every file. It is never fetched.
const LIBRARY: &str = "https://rules.sudoku-sleuth.com/";

pub(in crate::formats) fn write(puzzle: &Puzzle) -> String {
    format!(
        "---\n{}\n---\n\n```rules\n{}\n```\n\n{}\n",
        header(puzzle).join("\n"),
        rules(puzzle).join("\n"),
        puzzle.rules_in_words()
    )
}

fn has_board(puzzle: &Puzzle) -> bool {
    puzzle.size() != 9 || puzzle.layout.is_jigsaw()
}

fn path(puzzle: &Puzzle, cells: impl IntoIterator<Item = Cell>, separator: &str) -> String {
    joined(cells.into_iter().map(|cell| puzzle.cell_name(cell)), separator)
}

fn header(puzzle: &Puzzle) -> Vec<String> {
    let (about, size) = (&puzzle.about, puzzle.size());
    // A JSON string is a YAML string, whatever it holds.
    let text = |key: &str, value: &Option<String>| {
        format!("{key}: {}", serde_json::json!(printable(value.as_deref().unwrap_or_default())))
    };
    let mut lines = vec![
        "format: open-rules".to_owned(),
        text("title", &about.name),
        text("setter", &about.setter),
        text("source", &about.source),
    ];
    lines.extend([text("case", &None), format!("library: {LIBRARY}"), "status: read".to_owned()]);
    let givens = joined(
        puzzle.cells().filter_map(|cell| Some(format!("{}={}", puzzle.cell_name(cell), puzzle.given(cell)?))),
        " ",
    );
    lines.extend((!givens.is_empty()).then(|| format!("givens: {givens}")));
    if has_board(puzzle) {
        lines.push(format!(
            "board:\n  rows: {size}\n  cols: {size}\n  symbols: [{}]\n  regions:",
            joined(puzzle.digits(), ", ")
        ));
        lines.extend(puzzle.layout.regions.iter().map(|&region| format!("    - [{}]", path(puzzle, region, ", "))));
    }
    lines
}

fn rules(puzzle: &Puzzle) -> Vec<String> {
    let layout = &puzzle.layout;
    let houses = layout.houses().iter().filter(|house| has_board(puzzle) && house.kind != GroupKind::Diagonal);
    let cage = |cage: &crate::puzzle::Cage| {
        let total = cage.sum.map(|sum| format!(" total {sum}")).unwrap_or_default();
        format!("{}{total}{}", path(puzzle, cage.cells, "-"), if puzzle.size() == 9 { "" } else { " repeats false" })
    };
    let kinds: [(&str, Vec<String>); 4] = [
        ("regions", houses.map(|house| path(puzzle, house.cells, "-")).collect()),
        (
            "diagonal",
            layout.groups_of(GroupKind::Diagonal).map(|diagonal| format!("direction \"{}\"", diagonal.label)).collect(),
        ),
        ("cage", puzzle.cages().map(cage).collect()),
        ("sandwich", puzzle.sandwiches().map(|clue| sandwich(puzzle, clue)).collect()),
    ];
    let mut lines: Vec<String> = (!has_board(puzzle)).then(|| "sudoku 9x9".to_owned()).into_iter().collect();
    for (kind, rules) in kinds {
        let label = |number: usize| if rules.len() > 1 { format!("{kind}-{number}: ") } else { String::new() };
        lines.extend((1..).zip(&rules).map(|(number, rule)| format!("{}{kind} {rule}", label(number))));
    }
    lines
}

fn sandwich(puzzle: &Puzzle, sandwich: &Sandwich) -> String {
    let extra = match (sandwich.named_crusts, sandwich.occurrences) {
        (Some([low, high]), _) => format!(" crusts [{low},{high}]"),
        (None, Occurrences::Any) => String::new(),
        (None, occurrences) => format!(" endpointOccurrences \"{}\"", occurrences.word()),
    };
    format!("{} sum {}{extra}", path(puzzle, sandwich.path.iter().copied(), "-"), sandwich.sum)
}
