//! Where results go: standard output, standard error, and files that are never half written.

use std::fmt::Display;
use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use anstream::{AutoStream, ColorChoice};
use anyhow::{Result, anyhow, bail};
use pencilmark::report::Report;
use pencilmark::{Notice, NoticeKind, TextBoard};

use super::flags;

pub(super) fn stdout() -> impl Write {
    BufWriter::new(AutoStream::always(io::stdout()))
}

/// A board in colour if standard output is a terminal, and `NO_COLOR` does not forbid it.
pub(super) fn for_terminal(board: TextBoard) -> TextBoard {
    board.coloured(AutoStream::choice(&io::stdout()) != ColorChoice::Never)
}

/// Writes a message. There is nowhere to report that standard error is closed.
pub(super) fn tell(message: impl Display) {
    let safe: String = message
        .to_string()
        .chars()
        .map(|c| if c.is_control() && c != '\n' { char::REPLACEMENT_CHARACTER } else { c })
        .collect();
    writeln!(io::stderr(), "{safe}").ok();
}

pub(super) fn notify(notice: &Notice) {
    tell(flags::spelt(notice, notice.choices()));
    static HAS_TOLD_HOW: AtomicBool = AtomicBool::new(false);
    if notice.kind() == NoticeKind::Picture && !HAS_TOLD_HOW.swap(true, Ordering::Relaxed) {
        tell(
            "To correct a reading, save it with `pencilmark convert PICTURE -o puzzle.csv`, edit that, and use it instead.",
        );
    }
}

pub(super) fn complain(error: &anyhow::Error) {
    let choices = error.downcast_ref::<pencilmark::Error>().map(pencilmark::Error::choices);
    tell(flags::spelt(format!("pencilmark: {error:#}"), choices.unwrap_or_default()));
}

/// A report for a script or for a person.
pub(super) fn spelt(report: &impl Report, as_json: bool) -> String {
    if as_json { report.to_json() } else { report.to_string() }
}

/// An argument as it must be typed.
pub(super) fn for_shell(word: &str) -> String {
    if word.chars().all(|c| c.is_alphanumeric() || "./-_\\:".contains(c)) {
        word.to_owned()
    } else {
        format!("\"{word}\"")
    }
}

pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A file that may be written.
pub(super) struct Target {
    pub(super) path: PathBuf,
    force: bool,
}

impl Target {
    /// Refuses at once, before any work is done, what would be refused at the end.
    pub(super) fn new(path: PathBuf, force: bool, extensions: &[&str]) -> Result<Self> {
        let target = Self { path, force };
        let name = target.path.display();
        if !extensions.contains(&target.extension().as_str()) {
            bail!("{name}: this command cannot write that kind of file. End the name with .{}", extensions.join(", ."));
        }
        if target.path.exists() && !target.path.is_file() {
            bail!("{name}: this is not an ordinary file. Choose another name with -o.");
        }
        if target.path.symlink_metadata().is_ok() && !force {
            bail!(
                "{name}: the file exists, and may hold your work. Choose another name with -o, or replace it with --force."
            );
        }
        if target.path.metadata().is_ok_and(|old| old.permissions().readonly()) {
            bail!("{name}: the file is read-only, and was left as it is. Choose another name with -o.");
        }
        if let Some(lock) = target.lock() {
            bail!(
                "{name}: the file is open in a spreadsheet program, and was left as it is. Close it, or if it is not open, delete {}",
                lock.display()
            );
        }
        Ok(target)
    }

    pub(super) fn extension(&self) -> String {
        self.path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
    }

    /// The file that Excel or LibreOffice keeps beside one that it has open.
    fn lock(&self) -> Option<PathBuf> {
        let name = self.path.file_name().filter(|_| self.path.exists())?.to_string_lossy();
        [format!("~${name}"), format!(".~lock.{name}#")]
            .into_iter()
            .map(|lock| self.path.with_file_name(lock))
            .find(|lock| lock.exists())
    }

    pub(super) fn write(&self, bytes: &[u8]) -> Result<()> {
        self.replace(bytes).map_err(|error| {
            let remedy = match error.kind() {
                io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded | io::ErrorKind::FileTooLarge => {
                    "Free some space"
                }
                io::ErrorKind::NotFound => "Make its folder first",
                _ => "Close it if it is open in Excel, and check that you may write there",
            };
            let old = if self.path.exists() { " The old file is whole." } else { "" };
            anyhow!("{}: it could not be written: {}.{old} {remedy}.", self.path.display(), error.kind())
        })
    }

    /// Copies a workbook that is about to be replaced, since it may hold work, and says where to.
    fn keep_old(&self, new: &[u8]) -> io::Result<()> {
        let Some(old) = fs::read(&self.path).ok().filter(|old| self.extension() == "xlsx" && old != new) else {
            return Ok(());
        };
        let name = |number: u32| {
            self.path.with_extension(if number == 1 { "old.xlsx".to_owned() } else { format!("old{number}.xlsx") })
        };
        let kept = (1..).map(name).find(|kept| kept.symlink_metadata().is_err()).expect("some number is free");
        fs::File::create_new(&kept)?.write_all(&old)?;
        tell(format!("The old workbook is kept as {}.", kept.display()));
        Ok(())
    }

    /// Writes a temporary file beside the real one and renames it.
    fn replace(&self, bytes: &[u8]) -> io::Result<()> {
        let path = self.path.canonicalize().unwrap_or_else(|_| self.path.clone());
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        // Made this way it has the permissions of any new file, not the private ones of a temporary one.
        let mut file =
            tempfile::Builder::new().prefix(".pencilmark").make_in(folder, |path| fs::File::create_new(path))?;
        file.write_all(bytes)?;
        file.as_file().sync_all()?;
        self.keep_old(bytes)?;
        if let Ok(old) = path.metadata() {
            file.as_file().set_permissions(old.permissions())?;
        }
        if self.force { file.persist(path) } else { file.persist_noclobber(path) }
            .map(drop)
            .map_err(|failure| failure.error)
    }
}
