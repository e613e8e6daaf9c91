//! `pencilmark rate`.

use std::io::Write;

use anyhow::Result;
use clap::Args;
use pencilmark::{Puzzle, Rating, Verdict};
use serde_json::{Map, Value, json};

use super::Outcome;
use super::batch::{Threads, name_after};
use super::input::Input;
use super::output::{counted, verdict};

/// Say how hard puzzles are, and which techniques they take
#[derive(Args)]
#[command(after_help = "Example:\n  pencilmark rate puzzle.csv")]
pub(super) struct Rate {
    /// Print one JSON object for each puzzle
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    input: Input,
}

impl Rate {
    pub(super) fn run(self, out: &mut impl Write) -> Result<Outcome> {
        self.threads.answer(self.input.all()?, 2048, out, |puzzle, is_alone| {
            let rating = puzzle.rate();
            let text =
                if self.json { as_json(puzzle, &rating).to_string() } else { as_text(puzzle, &rating, is_alone) };
            (
                text,
                Outcome::bad_if(
                    rating.level.is_none() && (puzzle.left().is_empty() || rating.verdict == Verdict::Impossible),
                ),
            )
        })
    }
}

fn as_json(puzzle: &Puzzle, rating: &Rating) -> Value {
    let techniques: Map<String, Value> =
        rating.techniques.iter().map(|(technique, &times)| (technique.to_string(), times.into())).collect();
    let solutions =
        [Verdict::Impossible, Verdict::Unique, Verdict::Several].iter().position(|&verdict| verdict == rating.verdict);
    let level = rating.level.map(|level| level.to_string());
    json!({
        "name": puzzle.name(),
        "level": level,
        "techniques": techniques,
        "struck": rating.struck,
        "settled": rating.settled,
        "solutions": solutions,
        "left": puzzle.left(),
    })
}

fn as_text(puzzle: &Puzzle, rating: &Rating, is_alone: bool) -> String {
    let level = rating.level.map_or_else(|| "unrated".to_owned(), |level| level.to_string());
    let doubt = if rating.verdict == Verdict::Unique {
        String::new()
    } else {
        format!(" {}.", verdict(puzzle, rating.verdict))
    };
    let techniques = rating
        .techniques
        .iter()
        .map(|(technique, times)| format!("{technique} {times}"))
        .collect::<Vec<String>>()
        .join(", ");
    if !is_alone {
        return format!("{level:7} {techniques}.{doubt}{}", name_after(puzzle));
    }
    let first_read = format!(
        "The first read strikes {} and leaves {} settled.",
        counted(rating.struck, "mark"),
        counted(rating.settled, "cell")
    );
    format!(
        "{}: {level}.{doubt}\nSteps: {}.\n{first_read}",
        puzzle.title(),
        if techniques.is_empty() { "none" } else { &techniques }
    )
}
