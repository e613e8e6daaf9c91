//! How well labelled pictures are read, and how fast. `docs/pictures.md` describes the list.
//!
//! `cargo bench --bench pictures -- LIST.tsv FOLDER [USE [KIND]]`

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result, bail};
use pencilmark::{NoticeKind, Position, Reader};
use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
struct Row {
    repo: String,
    path: String,
    kind: String,
    r#use: String,
    givens: String,
    entries: String,
}

/// Cells from 0, and a sum.
type Cage = (Vec<u64>, Option<u64>);

#[derive(Default)]
struct Tally {
    pictures: usize,
    right: usize,
    /// Pictures with a wrong given or clue of which nothing was said.
    silent: usize,
    written: usize,
    written_right: usize,
    /// Written digits that are read where the labels have none.
    made_up: usize,
    seconds: Vec<f64>,
}

fn cages(list: impl Iterator<Item = Cage>) -> Vec<Cage> {
    let mut cages: Vec<Cage> = list.collect();
    cages.sort();
    cages
}

/// The labels beside a picture: a killer's `cage_map` and `cage_sums`, or a puzzle in our own JSON.
fn clues_due(picture: &Path) -> Result<Option<Value>> {
    let Ok(text) = std::fs::read_to_string(picture.with_extension("json")) else { return Ok(None) };
    let labels: Value = serde_json::from_str(&text)?;
    let Some(rows) = labels["cage_map"].as_array() else { return Ok(Some(clues(&text.parse()?))) };
    let names: Vec<&str> = rows.iter().filter_map(Value::as_array).flatten().filter_map(Value::as_str).collect();
    let cage = |(name, sum): (&String, &Value)| {
        ((0..).zip(&names).filter(|(_, own)| *own == name).map(|(cell, _)| cell).collect(), sum.as_u64())
    };
    let cages = cages(labels["cage_sums"].as_object().context("there are no cage_sums")?.iter().map(cage));
    Ok(Some(serde_json::json!([cages, null, null, null])))
}

fn clues(position: &Position) -> Value {
    let read: Value = serde_json::from_str(&position.to_json(None)).unwrap_or_default();
    let cage = |cage: &Value| {
        (cage["cells"].as_array().into_iter().flatten().filter_map(Value::as_u64).collect(), cage["sum"].as_u64())
    };
    let regions =
        read["regions"].as_str().map(|labels| labels.chars().map(|label| labels.find(label)).collect::<Vec<_>>());
    serde_json::json!([
        cages(read["cages"].as_array().into_iter().flatten().map(cage)),
        regions,
        read["row_sums"],
        read["col_sums"]
    ])
}

/// The cells whose given is not the label's. Where the labels do not tell givens from entries, any digit will do.
fn misread(row: &Row, position: &Position) -> Vec<usize> {
    let takes_any =
        ["screenshot", "killer", "photo-mixed-unsplit"].contains(&row.kind.as_str()) && row.entries.is_empty();
    let puzzle = position.puzzle();
    let digits = puzzle.cells().map(|cell| if takes_any { position.digit(cell) } else { puzzle.given(cell) });
    let read: Vec<char> = digits.map(|digit| digit.map_or('.', |digit| char::from(b'0' + digit.get()))).collect();
    row.givens.char_indices().filter(|&(cell, due)| read.get(cell) != Some(&due)).map(|(cell, _)| cell).collect()
}

fn measure(row: &Row, picture: &Path, tally: &mut Tally) -> Result<()> {
    let start = Instant::now();
    let mut positions = Reader::new().open(picture).into_iter().flatten().flatten();
    let first = positions.next();
    tally.seconds.push(start.elapsed().as_secs_f64());
    // A PDF's row is of any one of its grids.
    let mut candidates =
        first.clone().into_iter().chain(positions.take(if row.kind.starts_with("pdf") { 60 } else { 0 }));
    let read = candidates.find(|position| misread(row, position).is_empty()).or(first);
    let written = || row.entries.char_indices().filter(|&(_, due)| due != '.');
    (tally.pictures, tally.written) = (tally.pictures + 1, tally.written + written().count());
    let Some(position) = read else {
        println!("{}: refused", row.path);
        return Ok(());
    };

    let is_read = |&(cell, due): &(usize, char)| {
        position
            .puzzle()
            .cells()
            .nth(cell)
            .and_then(|cell| position.entry(cell).digit)
            .is_some_and(|digit| digit.to_string() == due.to_string())
    };
    tally.written_right += written().filter(is_read).count();
    let is_empty = |cell: usize| {
        [&row.givens, &row.entries].iter().all(|line| line.chars().nth(cell).is_none_or(|due| due == '.'))
    };
    tally.made_up += position
        .puzzle()
        .cells()
        .filter(|&cell| position.entry(cell).digit.is_some() && is_empty(cell.index()))
        .count();
    let (wrong, doubts) = (misread(row, &position), position.scan().context("that is no picture")?.doubts());
    let has_wrong_clues = clues(&position) != clues_due(picture)?.unwrap_or(serde_json::json!([[], null, null, null]));
    let unflagged = wrong.iter().filter(|&&cell| doubts.iter().all(|doubt| doubt.cell.index() != cell)).count();
    let has_a_remark = position.notices().iter().any(|notice| notice.kind() == NoticeKind::Doubt);
    let is_silent = unflagged > 0 || (has_wrong_clues && !has_a_remark);
    tally.right += usize::from(wrong.is_empty() && !has_wrong_clues);
    tally.silent += usize::from(is_silent);
    if !wrong.is_empty() || has_wrong_clues {
        println!(
            "{}: givens {wrong:?}, {unflagged} not in doubt{}",
            row.path,
            if has_wrong_clues { "; clues" } else { "" }
        );
    }
    Ok(())
}

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let [list, folder, rest @ ..] = &arguments[..] else { bail!("name a list, and the folder of its pictures") };
    let (wanted, kind) = (rest.first().map_or("test", String::as_str), rest.get(1).map_or("", String::as_str));
    let mut tallies = BTreeMap::<(String, String), Tally>::new();
    for row in csv::ReaderBuilder::new().delimiter(b'\t').quoting(false).from_path(list)?.into_deserialize::<Row>() {
        let row = row?;
        if row.r#use == wanted && row.kind.contains(kind) {
            let picture: PathBuf = [folder, &row.repo, &row.path].iter().collect();
            std::fs::metadata(&picture).with_context(|| picture.display().to_string())?;
            measure(&row, &picture, tallies.entry((row.kind.clone(), row.repo.clone())).or_default())?;
        }
    }
    println!(
        "\n| Kind | From | Pictures | All right | Wrong in silence | Written digits right | Made up | Median, longest |"
    );
    for ((kind, repo), mut tally) in tallies {
        tally.seconds.sort_by(f64::total_cmp);
        let Tally { pictures, right, silent, written, written_right, made_up, seconds } = tally;
        let (median, longest) = (seconds[pictures / 2], seconds[pictures - 1]);
        println!(
            "| {kind} | {repo} | {pictures} | {right} | {silent} | {written_right} of {written} | {made_up} | {median:.2} s, {longest:.2} s |"
        );
    }
    Ok(())
}
