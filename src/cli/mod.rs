//! Arguments and terminal output, one file a command. It uses only the library's public API.

mod batch;
mod check;
mod convert;
mod fetch;
mod flags;
mod generate;
mod hint;
mod input;
mod output;
mod print;
mod rate;
mod sheet;
mod show;
mod solve;
mod why;

use std::ffi::OsString;
use std::io::{ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, bail};
use clap::{CommandFactory, Parser, Subcommand};
use pencilmark::report::Report;

const EXAMPLES: &str = "\
Examples:
  pencilmark sheet puzzle.csv                 make the live workbook
  pencilmark check puzzle.pencilmark.xlsx     have I gone wrong?
  pencilmark hint puzzle.pencilmark.xlsx      I am stuck
  pencilmark generate killer -o today.pdf     a new puzzle on paper

Exit status: 0 done; 1 a mistake or no solution was found; 2 the input or the call cannot be used.";

/// Pencil marks in a live workbook, a coach, and puzzles to print, for people who solve sudoku by hand
#[derive(Parser)]
#[command(name = "pencilmark", version, after_help = EXAMPLES, arg_required_else_help = true)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Sheet(sheet::Sheet),
    Template(sheet::Blank),
    Show(show::Show),
    Check(check::Check),
    Hint(hint::Hint),
    Why(why::Why),
    Solve(solve::Solve),
    Rate(rate::Rate),
    Generate(generate::Generate),
    Print(print::Print),
    Convert(convert::Convert),
    /// Print the completions for a shell
    #[command(after_help = "Example:\n  pencilmark completions bash > pencilmark.bash")]
    Completions {
        /// The shell to complete in
        shell: clap_complete::Shell,
    },
    /// Print the manual page, or that of one command
    #[command(after_help = "Example:\n  pencilmark man > pencilmark.1")]
    Man {
        /// The command whose page to print
        command: Option<String>,
    },
}

/// How a command ended, best first. Its number is the exit status.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Done,
    BadNews,
    Unusable,
}

impl Outcome {
    fn of(report: &impl Report) -> Self {
        if report.is_bad_news() { Self::BadNews } else { Self::Done }
    }
}

pub(crate) fn main() -> ExitCode {
    // The reader turns a panic over a damaged spreadsheet into a message, which says all there is to say.
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if panic.location().is_none_or(|location| !location.file().contains("calamine")) {
            report(panic);
        }
    }));
    let outcome = run(wild::args_os().collect()).unwrap_or_else(|error| {
        if error.downcast_ref::<std::io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) {
            return Outcome::Done;
        }
        output::complain(&error);
        Outcome::Unusable
    });
    ExitCode::from(outcome as u8)
}

fn run(arguments: Vec<OsString>) -> Result<Outcome> {
    if let Some(first) = arguments.get(1).and_then(|first| first.to_str())
        && Cli::command().find_subcommand(first).is_none()
        && (Path::new(first).is_file() || input::is_literal(first))
    {
        bail!(
            "say what to do with the puzzle. For its live workbook, type:\n\n  pencilmark sheet {}\n\npencilmark --help lists the other commands.",
            output::for_shell(first)
        );
    }
    let mut out = output::stdout();
    let outcome = match Cli::parse_from(arguments).command {
        Command::Sheet(command) => command.run(&mut out),
        Command::Template(command) => command.run(&mut out),
        Command::Show(command) => command.run(&mut out),
        Command::Check(command) => command.run(&mut out),
        Command::Hint(command) => command.run(&mut out),
        Command::Why(command) => command.run(&mut out),
        Command::Solve(command) => command.run(&mut out),
        Command::Rate(command) => command.run(&mut out),
        Command::Generate(command) => command.run(&mut out),
        Command::Print(command) => command.run(),
        Command::Convert(command) => command.run(),
        Command::Completions { shell } => completions(shell, &mut out),
        Command::Man { command } => man(command.as_deref(), &mut out),
    };
    out.flush()?;
    outcome
}

fn completions(shell: clap_complete::Shell, out: &mut impl Write) -> Result<Outcome> {
    // The generator panics on a closed pipe, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "pencilmark", &mut script);
    out.write_all(&script)?;
    Ok(Outcome::Done)
}

fn man(name: Option<&str>, out: &mut impl Write) -> Result<Outcome> {
    let mut all = Cli::command();
    all.build();
    let Some(command) = name.map_or(Some(&all), |name| all.find_subcommand(name)) else {
        bail!("there is no such command. pencilmark --help lists them.")
    };
    clap_mangen::Man::new(command.clone()).render(out)?;
    Ok(Outcome::Done)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_has_an_example_that_parses() {
        Cli::command().debug_assert();
        for command in Cli::command().get_subcommands() {
            let help = command.get_after_help().unwrap().to_string();
            let examples: Vec<&str> = help.lines().filter(|line| line.starts_with("  pencilmark ")).collect();
            assert!(!examples.is_empty(), "{}", command.get_name());
            for example in examples {
                let words = example.split_whitespace().take_while(|&word| word != ">");
                assert!(Cli::try_parse_from(words).is_ok(), "{example}");
            }
        }
    }
}
