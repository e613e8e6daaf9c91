//! The YAML header: who made the puzzle, its board and its givens.

use yaml_rust2::parser::Parser;
use yaml_rust2::{Event, Yaml, YamlLoader};

use crate::formats::fields::grid_from_line;
use crate::formats::{Options, limit, too_big};
use crate::grid::{CellSet, Digit, parse_cell};
use crate::puzzle::Draft;
use crate::rules::unknown_rule;
use crate::words::{joined, quoted};
use crate::{Error, Notice, NoticeKind, Result};

pub(super) struct Header {
    pub(super) draft: Draft,
    pub(super) has_board: bool,
    /// Only geometry: a region binds digits when a rule says so.
    pub(super) regions: Vec<CellSet>,
    pub(super) houses: Vec<CellSet>,
}

pub(super) fn read(yaml: &str, options: &Options, notices: &mut Vec<Notice>) -> Result<Header> {
    let document = load(yaml)?;
    let board = &document["board"];
    let mut header = Header {
        draft: Draft::new(size(board)?)?,
        has_board: !board.is_badvalue(),
        regions: Vec::new(),
        houses: Vec::new(),
    };
    if document["format"].as_str() != Some("open-rules") {
        return Err(Error::invalid("it does not say format: open-rules", "Add that line"));
    }
    for (key, value) in entries(&document) {
        let about = &mut header.draft.about;
        match key.as_str() {
            "title" => about.name = text(value),
            "setter" => about.setter = text(value),
            "source" => about.source = text(value),
            "givens" if !board["givens"].is_badvalue() => {
                return Err(Error::invalid("there are two sets of givens", "Keep one of them"));
            }
            "givens" => add_givens(&mut header.draft, value)?,
            "flags" => {
                let doubts = joined(value.as_vec().into_iter().flatten().filter_map(text), "; ");
                notices.push(Notice::new(
                    NoticeKind::Doubt,
                    format!("The file flags doubts: {}", doubts.trim_end_matches('.')),
                ));
            }
            "format" | "case" | "library" | "status" | "exported" | "drawingCoverage" | "board" => {}
            "regions" => header.regions = groups(value, header.draft.size)?,
            _ => options.meet_unknown(&mut header.draft, "key", &key)?,
        }
    }
    let size = header.draft.size;
    for (key, value) in entries(board) {
        match key.as_str() {
            "rows" | "cols" | "symbols" => {}
            "givens" => add_givens(&mut header.draft, value)?,
            "regions" => header.regions = groups(value, size)?,
            "houses" => header.houses = groups(value, size)?,
            "activeCells" if group(value, size)? == CellSet::board(size) => {}
            _ => return Err(unknown_rule("board key", &key)),
        }
    }
    Ok(header)
}

fn load(yaml: &str) -> Result<Yaml> {
    if yaml.len() > limit::LINE {
        return Err(too_big("it", limit::LINE));
    }
    // YAML would read 81 digits as a number, and lose some.
    let keep_text = |line: &str| match line.split_once("givens:") {
        Some((indent, value))
            if indent.trim().is_empty()
                && value.trim().len() >= 16
                && value.trim().chars().all(|c| c.is_ascii_digit() || c == '.') =>
        {
            format!("{indent}givens: \"{}\"", value.trim())
        }
        _ => line.to_owned(),
    };
    let yaml = joined(yaml.lines().map(keep_text), "\n");
    let fault = |error| Error::invalid(format!("it is not valid YAML: {error}"), "Correct it there");
    let (mut parser, mut depth) = (Parser::new_from_str(&yaml), 0_usize);
    loop {
        match parser.next_token().map_err(fault)?.0 {
            Event::SequenceStart(..) | Event::MappingStart(..) if depth == limit::NESTING => {
                return Err(Error::too_large(format!("it is nested more than {depth} deep"), "Simplify it"));
            }
            Event::SequenceStart(..) | Event::MappingStart(..) => depth += 1,
            Event::SequenceEnd | Event::MappingEnd => depth = depth.saturating_sub(1),
            // A few aliases can stand for gigabytes.
            Event::Alias(_) => return Err(Error::unsupported("it uses a YAML alias", "Write the value out")),
            Event::StreamEnd => {
                return Ok(YamlLoader::load_from_str(&yaml).map_err(fault)?.into_iter().next().unwrap_or(Yaml::Null));
            }
            _ => {}
        }
    }
}

fn entries(map: &Yaml) -> impl Iterator<Item = (String, &Yaml)> {
    map.as_hash().into_iter().flatten().map(|(key, value)| (text(key).unwrap_or_default(), value))
}

fn text(value: &Yaml) -> Option<String> {
    match value {
        Yaml::String(text) | Yaml::Real(text) => Some(text.clone()).filter(|text| !text.is_empty()),
        Yaml::Integer(number) => Some(number.to_string()),
        Yaml::Boolean(truth) => Some(truth.to_string()),
        _ => None,
    }
}

fn size(board: &Yaml) -> Result<usize> {
    if board.is_badvalue() {
        return Ok(9);
    }
    let [rows, columns] = ["rows", "cols"].map(|key| board[key].as_i64().unwrap_or_default());
    let symbols = board["symbols"].as_vec().map(|symbols| symbols.iter().map(Yaml::as_i64).collect::<Vec<_>>());
    if rows != columns || rows < 1 {
        return Err(Error::unsupported(
            format!("a {rows}×{columns} board is not supported"),
            "Boards are 4×4, 6×6, 8×8 or 9×9",
        ));
    }
    let size = crate::grid::check_size(rows as usize)?;
    if symbols.is_some_and(|symbols| !symbols.into_iter().eq((1..=rows).map(Some))) {
        return Err(Error::unsupported(
            format!("the symbols are not the digits 1 to {size}"),
            "Only those are supported",
        ));
    }
    Ok(size)
}

fn group(value: &Yaml, size: usize) -> Result<CellSet> {
    let names: Vec<String> = value.as_vec().map_or_else(
        || text(value).into_iter().collect(),
        |cells| cells.iter().map(|cell| text(cell).unwrap_or_default()).collect(),
    );
    names.iter().flat_map(|path| path.split(['-', ','])).map(|name| parse_cell(name, size)).collect()
}

fn groups(value: &Yaml, size: usize) -> Result<Vec<CellSet>> {
    let list = value.as_vec().ok_or_else(|| {
        Error::invalid("regions and houses are lists of lists of cells", "Write them like [[r1c1, r1c2], …]")
    })?;
    list.iter().map(|cells| group(cells, size)).collect()
}

fn add_givens(draft: &mut Draft, value: &Yaml) -> Result<()> {
    let pair = |item: &Yaml| {
        format!("{}={}", text(&item["cell"]).unwrap_or_default(), text(&item["digit"]).unwrap_or_default())
    };
    let pairs = match value {
        Yaml::Array(items) => joined(items.iter().map(pair), " "),
        Yaml::Hash(_) => return Err(Error::invalid("the givens are not understood", "Write them like r2c7=7 r5c2=4")),
        value => text(value).unwrap_or_default(),
    };
    if !pairs.is_empty() && !pairs.contains('=') {
        draft.givens =
            grid_from_line(&pairs.replace(char::is_whitespace, ""), draft.size).map_err(|error| error.at("givens"))?;
        return Ok(());
    }
    for pair in pairs.split_whitespace() {
        let parts = pair.split_once('=').and_then(|(name, digit)| Some((name, Digit::new(digit.parse().ok()?)?)));
        let (name, digit) = parts.ok_or_else(|| {
            Error::invalid(format!("the given {} is not understood", quoted(pair)), "Write it like r2c7=7")
        })?;
        if draft.givens[parse_cell(name, draft.size)?].replace(digit).is_some() {
            return Err(Error::invalid(format!("{name} has two givens"), "Keep one of them"));
        }
    }
    Ok(())
}
