//! `pencilmark generate`.

use std::hash::{BuildHasher, RandomState};
use std::io::{IsTerminal, Write, stdout};
use std::num::NonZeroU64;
use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressFinish};
use jiff::civil::Date;
use pencilmark::{Book, Deal, Dealer, Format, Level, Position, Series, Technique, TextBoard, Workbook};

use super::batch::Threads;
use super::output::{Target, counted, for_terminal, notify, tell};
use super::{Outcome, convert, print};

/// Deal puzzles that have one solution and need no guessing
#[derive(Args)]
#[command(
    after_help = "Examples:\n  pencilmark generate sandwich --daily -o today.xlsx\n  pencilmark generate thermo,kropki+x --size 6 --count 12 --per-page 4 --rules -o club.pdf\n  pencilmark generate classic --level easy,medium,hard --count 30 --title Five --solutions -o book.pdf"
)]
pub(super) struct Generate {
    #[arg(help = kinds_help())]
    kind: String,
    /// How hard. Several share the count, and rise through the book [default: medium]
    #[arg(
        long,
        value_delimiter = ',',
        value_parser = PossibleValuesParser::new(["easy", "medium", "hard", "expert"]).try_map(|level| level.parse::<Level>())
    )]
    level: Vec<Level>,
    /// The number of digits: 4, 6, 8 or 9
    #[arg(long, value_name = "N", default_value_t = 9)]
    size: usize,
    /// Deal practice for one technique, such as X-Wing
    #[arg(long, value_name = "TECHNIQUE")]
    needs: Option<Technique>,
    /// The same seed deals the same puzzles, within one version [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The puzzle of the day, or of a date like 2026-12-25
    #[arg(long, value_name = "DATE", conflicts_with = "seed")]
    daily: Option<Option<Date>>,
    /// How many puzzles in all [default: one of each kind at each level]
    #[arg(long, value_name = "N")]
    count: Option<NonZeroU64>,
    /// Aim for this many givens, whatever level that makes
    #[arg(long, value_name = "N")]
    givens: Option<usize>,
    /// Show this many of a sandwich's 18 sums
    #[arg(long, value_name = "N")]
    sums: Option<usize>,
    /// Let the givens lie anywhere, and not in opposite pairs
    #[arg(long)]
    asymmetric: bool,
    /// Print one JSON object for each puzzle, with its solution
    #[arg(long)]
    json: bool,
    /// The file to write: .xlsx, .pdf, .svg, .png, .csv, .txt, .json, .jsonl, .rules.md or .url
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    layout: print::Layout,
}

fn kinds_help() -> String {
    format!(
        "The kind: {}. Join rules with + for one puzzle that has them all, and list kinds with commas for a book that mixes them",
        Dealer::kinds().join(", ")
    )
}

impl Generate {
    pub(super) fn run(self, out: &mut impl Write) -> Result<Outcome> {
        let extensions = [&["xlsx"][..], &print::EXTENSIONS, &convert::EXTENSIONS].concat();
        let target = self.output.clone().map(|path| Target::new(path, self.force, &extensions)).transpose()?;
        let seed = self.seed();
        let series = self.series(seed)?;
        let count = series.count();
        if count > 1 && target.as_ref().is_some_and(|target| target.extension() == "xlsx") {
            bail!("a workbook holds one puzzle. Write .jsonl, and then use pencilmark sheet with --pick.");
        }
        let printer = self.layout.printer()?;
        tell(format!("Seed {seed}."));
        // A bar would be torn up by puzzles on the same terminal.
        let has_bar = count > 1 && !(stdout().is_terminal() && (self.json || target.is_none()));
        let bar =
            if has_bar { ProgressBar::new(count).with_finish(ProgressFinish::AndClear) } else { ProgressBar::hidden() };
        let (mut kept, mut most_givens) = (Vec::new(), 0);
        let mut book = Book::default();
        self.threads.map(
            0..count,
            256,
            |number| series.deal(number).inspect(|_| bar.inc(1)),
            |deal| {
                let deal = book.add(&series, deal?)?;
                most_givens = most_givens.max(deal.givens());
                if self.json || target.is_none() {
                    write!(out, "{}", self.text(&deal))?;
                }
                kept.extend(target.as_ref().map(|_| deal));
                Ok(())
            },
        )?;
        drop(bar);
        series.shortfalls(most_givens).iter().for_each(notify);
        target.map_or(Ok(()), |target| save(&kept, &printer, &target))?;
        Ok(Outcome::Done)
    }

    fn series(&self, seed: u64) -> Result<Series> {
        let (first, others) = self.kind.split_once(',').unwrap_or((&self.kind, ""));
        let mut others = others.split(',').filter(|kind| !kind.trim().is_empty());
        let series = others.try_fold(Series::new(self.dealer(first)?, seed), |series, kind| {
            self.dealer(kind).map(|dealer| series.and(dealer))
        })?;
        Ok(self.count.into_iter().fold(series.levels(self.level.iter().copied()), Series::with_count))
    }

    fn dealer(&self, kind: &str) -> Result<Dealer> {
        let dealer = self.givens.into_iter().fold(kind.parse::<Dealer>()?.size(self.size), Dealer::givens);
        let dealer = self.needs.into_iter().fold(self.sums.into_iter().fold(dealer, Dealer::sums), Dealer::needing);
        Ok(if self.asymmetric { dealer.asymmetric() } else { dealer })
    }

    fn seed(&self) -> u64 {
        let day = self.daily.map(|date| date.unwrap_or_else(|| jiff::ZonedDateTime::now().date()));
        let of_day = day.map(|day| Series::seed_of_day(day.year().unsigned_abs(), day.month() as u8, day.day() as u8));
        self.seed.or(of_day).unwrap_or_else(|| Series::seed_of_chance(RandomState::new().hash_one(())))
    }

    /// A board for a person, or else text that the other commands read.
    fn text(&self, deal: &Deal) -> String {
        let position = Position::from(deal.puzzle.clone());
        if self.json {
            as_json(deal)
        } else if stdout().is_terminal() {
            format!("{}: {}\n{}\n", deal.puzzle.title(), deal.level, for_terminal(TextBoard::new(&position)))
        } else {
            Format::plainest(&position)
        }
    }
}

fn as_json(deal: &Deal) -> String {
    Position::from(deal.puzzle.clone()).to_json(Some(&deal.solution)) + "\n"
}

fn save(deals: &[Deal], printer: &pencilmark::Printer, target: &Target) -> Result<()> {
    let positions = || deals.iter().map(|deal| deal.puzzle.clone().into()).collect::<Vec<Position>>();
    match target.extension().as_str() {
        "xlsx" => target.write(&Workbook::new(&positions()[0]).to_bytes()?)?,
        "json" | "jsonl" => target.write(deals.iter().map(as_json).collect::<String>().as_bytes())?,
        extension if print::EXTENSIONS.contains(&extension) => return print::write(printer, &positions(), target),
        _ => return convert::write(&positions(), None, target),
    }
    tell(format!("Wrote {}: {}.", target.path.display(), counted(deals.len(), "puzzle")));
    Ok(())
}
