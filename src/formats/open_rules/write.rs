//! A puzzle as open-rules.

use crate::grid::{Cell, CellSet, GroupKind};
use crate::puzzle::Puzzle;
use crate::words::{joined, printable};

/// The format names its library of rule definitions in every file. It is never fetched.
const LIBRARY: &str = "https://rules.sudoku-sleuth.com/";

/// The file, or the clue that the format cannot hold.
pub(in crate::formats) fn write(puzzle: &Puzzle) -> std::result::Result<String, String> {
    Ok(format!(
        "---\n{}\n---\n\n```rules\n{}\n```\n\n{}\n",
        header(puzzle).join("\n"),
        rules(puzzle)?.join("\n"),
        // A setter's words must not open a block of rules.
        puzzle.rules_in_words().replace('\n', " ").replace(['`', '~'], "'")
    ))
}

fn has_board(puzzle: &Puzzle) -> bool {
    puzzle.size() != 9 || puzzle.layout.is_jigsaw() || puzzle.layout.regions.is_empty()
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
        lines.push(format!("board:\n  rows: {size}\n  cols: {size}\n  symbols: [{}]", joined(puzzle.digits(), ", ")));
        lines.extend(puzzle.layout.regions.first().map(|_| "  regions:".to_owned()));
        lines.extend(puzzle.layout.regions.iter().map(|&region| format!("    - [{}]", path(puzzle, region, ", "))));
    }
    lines
}

fn rules(puzzle: &Puzzle) -> std::result::Result<Vec<String>, String> {
    let layout = &puzzle.layout;
    let houses = layout
        .houses()
        .iter()
        .filter(|house| has_board(puzzle) && matches!(house.kind, GroupKind::Line(_) | GroupKind::Region));
    let mut lines: Vec<String> = (!has_board(puzzle)).then(|| "sudoku 9x9".to_owned()).into_iter().collect();
    lines.extend(houses.map(|house| format!("regions {}", path(puzzle, house.cells, "-"))));
    lines.extend(
        layout.groups_of(GroupKind::Diagonal).map(|diagonal| format!("diagonal direction \"{}\"", diagonal.label)),
    );
    for clue in puzzle.stated() {
        lines.extend((clue.rule.open_rules)(&clue).ok_or_else(|| clue.name(CellSet::EMPTY))?);
    }
    let kind = |line: &String| line.split(' ').next().unwrap_or_default().to_owned();
    let labelled = |(index, line): (usize, &String)| {
        let count = |lines: &[String]| lines.iter().filter(|other| kind(other) == kind(line)).count();
        if count(&lines) > 1 { format!("{}-{}: {line}", kind(line), count(&lines[..=index])) } else { line.clone() }
    };
    Ok(lines.iter().enumerate().map(labelled).collect())
}
