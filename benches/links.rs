//! How many published links open and are understood. `docs/links.md` describes the list.
//!
//! `cargo bench --bench links -- LIST.jsonl [hidden]`

use std::collections::BTreeMap;
use std::time::Instant;

use anyhow::{Context, Result};
use pencilmark::{Digit, Limits, MarkLevel, Position, Verdict};
use percent_encoding::percent_decode_str;
use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
struct Row {
    link: String,
    solution: String,
}

/// What the link holds, without the setter's solution.
fn hidden(link: &str) -> Option<String> {
    let link = percent_decode_str(link).decode_utf8_lossy();
    if let Some((_, payload)) = link.split_once("?puzzle=") {
        let mut record: Value =
            serde_json::from_str(&String::from_utf16_lossy(&lz_str::decompress_from_encoded_uri_component(payload)?))
                .ok()?;
        let key = if record["puzzle"].is_null() { "sudoku" } else { "puzzle" };
        record[key]["cells"]
            .as_array_mut()?
            .iter_mut()
            .filter(|cell| cell["given"] != true)
            .for_each(|cell| cell["value"] = Value::Null);
        return Some(record.to_string());
    }
    let text = match link.split_once("app/scl").or(link.split_once("app/ctc")).filter(|_| link.starts_with("http")) {
        Some((_, payload)) => String::from_utf16_lossy(&lz_str::decompress_from_base64(payload)?),
        None => link.into_owned(),
    };
    Some(text.replace("solution", "hidden"))
}

fn outcome(position: &Position, solution: &str) -> &'static str {
    let (puzzle, marks) = (position.puzzle(), position.marks(MarkLevel::Read));
    let digits = solution.bytes().map(|byte| Digit::new(byte.wrapping_sub(b'0')));
    let keeps = |(cell, digit): (_, Option<Digit>)| {
        digit.is_some_and(|digit| position.digit(cell) == Some(digit) || marks.list(cell).contains(digit))
    };
    let found = puzzle.left().is_empty().then(|| puzzle.solve(Limits::default()));
    let found = found.filter(|found| found.verdict() == Verdict::Unique).and_then(|found| found.first);
    match found {
        Some(found) if found.to_string() == solution => "understood",
        Some(_) => "a wrong solution",
        None if !puzzle.cells().zip(digits).all(keeps) => "a right digit struck",
        None if puzzle.inferred().is_empty() => "left",
        None => "partly understood",
    }
}

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let list = std::fs::read_to_string(arguments.first().context("name a list of links")?)?;
    let (mut counts, mut seconds) = (BTreeMap::<&str, usize>::new(), Vec::new());
    for (number, line) in (1..).zip(list.lines()) {
        let row: Row = serde_json::from_str(line)?;
        let link = if arguments.len() > 1 { hidden(&row.link).context("a link does not unpack")? } else { row.link };
        let start = Instant::now();
        let position = link.parse::<Position>();
        seconds.push(start.elapsed().as_secs_f64());
        let (outcome, detail) = match &position {
            Ok(position) => (
                outcome(position, &row.solution),
                format!("{:?} {:?}", position.puzzle().inferred(), position.puzzle().left()),
            ),
            Err(error) => (if error.cause().contains("fog") { "fog" } else { "refused" }, error.to_string()),
        };
        println!("{number}\t{outcome}\t{:.2} s\t{detail}", seconds[number - 1]);
        *counts.entry(outcome).or_default() += 1;
    }
    seconds.sort_by(f64::total_cmp);
    let [median, most, longest] = [50, 95, 100].map(|share| seconds[(seconds.len() - 1) * share / 100]);
    println!("{counts:?}\nReading takes {median:.3} s at the median, {most:.2} s for 95%, and {longest:.2} s at most.");
    Ok(())
}
