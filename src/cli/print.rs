//! `pencilmark print`.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, ValueEnum};
use pencilmark::{Pages, Paper, Position, Printer, Puzzle};

use super::Outcome;
use super::input::{AnyMarks, Reading};
use super::output::{Target, counted, tell};

pub(super) const EXTENSIONS: [&str; 3] = ["pdf", "svg", "png"];

/// Put boards on paper
#[derive(Args)]
#[command(
    after_help = "Examples:\n  pencilmark print puzzle.csv -o puzzle.pdf --marks read\n  pencilmark print --blank --per-page 6 -o blank.pdf"
)]
pub(super) struct Print {
    /// Files of puzzles, links, - for standard input, or the 81 characters
    #[arg(required_unless_present = "blank", value_name = "PUZZLE")]
    puzzles: Vec<OsString>,
    /// The file to write; SVG and PNG hold one page
    #[arg(short, long, value_name = "OUT.pdf|svg|png")]
    output: PathBuf,
    /// Add a page of blank grids
    #[arg(long)]
    blank: bool,
    /// Show your digits and guesses
    #[arg(long)]
    progress: bool,
    /// Show pencil marks, and your digits
    #[arg(long, value_name = "LEVEL")]
    marks: Option<AnyMarks>,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    layout: Layout,
    #[command(flatten)]
    reading: Reading,
}

#[derive(Args)]
#[command(next_help_heading = "On paper")]
pub(super) struct Layout {
    /// Puzzles on a page: 1, 2, 4, 6, 9 or 12
    #[arg(long, value_name = "N", default_value_t = 1)]
    per_page: usize,
    /// Put the solutions at the back
    #[arg(long)]
    solutions: bool,
    /// The size of the paper
    #[arg(long, value_name = "SIZE", default_value = "a4", ignore_case = true)]
    paper: PaperFlag,
    /// A title for every page, and for the cover
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Start with a cover
    #[arg(long)]
    cover: bool,
    /// Explain the rules on a page of their own, each with an example
    #[arg(long)]
    rules: bool,
    /// Add a line for a name
    #[arg(long)]
    name_line: bool,
    /// Put a QR code under each puzzle, which opens it in the copy of the page at this address
    #[arg(long, value_name = "ADDRESS")]
    qr: Option<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum PaperFlag {
    A4,
    A5,
    Letter,
}

impl Layout {
    pub(super) fn printer(&self) -> Result<Printer> {
        let paper = match self.paper {
            PaperFlag::A4 => Paper::A4,
            PaperFlag::A5 => Paper::A5,
            PaperFlag::Letter => Paper::Letter,
        };
        let printer =
            Printer::new().per_page(self.per_page)?.paper(paper).title(self.title.as_deref().unwrap_or_default());
        let printer = self.qr.iter().try_fold(printer, |printer, address| printer.with_qr_codes(address))?;
        let extras = [
            (self.solutions, Printer::with_solutions as fn(Printer) -> Printer),
            (self.cover, Printer::with_cover),
            (self.rules, Printer::with_rules_page),
            (self.name_line, Printer::with_name_line),
        ];
        Ok(extras.into_iter().filter(|(is_asked, _)| *is_asked).fold(printer, |printer, (_, add)| add(printer)))
    }
}

impl Print {
    pub(super) fn run(self) -> Result<Outcome> {
        let (target, printer) = (Target::new(self.output, self.force, &EXTENSIONS)?, self.layout.printer()?);
        let mut positions: Vec<Position> = Vec::new();
        for source in &self.puzzles {
            positions.extend(self.reading.all(source)?.collect::<pencilmark::Result<Vec<Position>>>()?);
        }
        if self.blank {
            positions.extend(vec![Puzzle::blank(self.reading.size.unwrap_or(9))?.into(); self.layout.per_page]);
        }
        let printer =
            self.marks.into_iter().fold(if self.progress { printer.with_work() } else { printer }, |printer, marks| {
                printer.with_marks(marks.into())
            });
        if printer.hides_work(&positions) {
            tell("Your digits are left off; --progress prints them.");
        }
        write(&printer, &positions, &target)?;
        Ok(Outcome::Done)
    }
}

pub(super) fn write(printer: &Printer, positions: &[Position], target: &Target) -> Result<()> {
    save(&printer.pages(positions), &counted(positions.len(), "puzzle"), target)
}

/// `contents` says what the pages hold.
pub(super) fn save(pages: &Pages, contents: &str, target: &Target) -> Result<()> {
    pages.warnings().iter().for_each(|warning| tell(format!("Warning: {warning}.")));
    target.write(&match target.extension().as_str() {
        "svg" => pages.to_svg()?.into_bytes(),
        "png" => pages.to_png()?,
        _ => pages.to_pdf()?,
    })?;
    tell(format!("Wrote {}: {contents} on {}.", target.path.display(), counted(pages.count(), "page")));
    Ok(())
}
