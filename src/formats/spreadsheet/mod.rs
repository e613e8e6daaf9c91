//! Spreadsheet files as tables and defined names.

mod excel;
mod ods;

use std::io::{Cursor, Read};

use calamine::{Reader, Xls, XlsError, Xlsx, XlsxError};
use zip::ZipArchive;

use super::table::{Shape, Table};
use super::{limit, too_big};
use crate::address::Rect;
use crate::words::{all_of, quoted};
use crate::{Choice, Error, Notice, NoticeKind, Result};

const ZIP: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

type Bytes = Cursor<Vec<u8>>;

pub(crate) fn is_spreadsheet(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

enum Source {
    Xlsx(Box<Xlsx<Bytes>>),
    Xls(Box<Xls<Bytes>>),
    Ods(ods::Document),
}

/// A defined name for a rectangle of one sheet.
struct Name {
    name: String,
    sheet: String,
    rect: Rect,
}

pub(crate) struct Spreadsheet {
    source: Source,
    names: Vec<Name>,
}

impl Spreadsheet {
    pub(crate) fn open(bytes: Vec<u8>) -> Result<Self> {
        let source = if bytes.starts_with(ZIP) { open_zip(bytes)? } else { open_compound_file(bytes)? };
        let names = match &source {
            Source::Xlsx(book) => book.defined_names(),
            Source::Xls(book) => book.defined_names(),
            Source::Ods(document) => &document.names,
        };
        Ok(Self { names: names.iter().filter_map(|(name, target)| Name::parse(name, target)).collect(), source })
    }

    /// The sheet with this name, or failing that this number.
    pub(crate) fn choose(&self, wanted: &str) -> Result<String> {
        let names: Vec<String> = self.sheets().into_iter().map(|(name, _)| name).collect();
        let by_number = || names.get(wanted.parse::<usize>().ok()?.checked_sub(1)?);
        names.iter().find(|name| name.to_lowercase() == wanted.to_lowercase()).or_else(by_number).cloned().ok_or_else(
            || {
                Error::invalid(
                    format!("there is no sheet {}", quoted(wanted)),
                    format!("The sheets are {}", all_of(names.iter().take(20).map(|name| quoted(name)))),
                )
            },
        )
    }

    /// Each sheet, and whether it is visible.
    pub(crate) fn sheets(&self) -> Vec<(String, bool)> {
        match &self.source {
            Source::Xlsx(book) => excel::worksheets(book.sheets_metadata()),
            Source::Xls(book) => excel::worksheets(book.sheets_metadata()),
            Source::Ods(document) => document.sheets.clone(),
        }
    }

    /// What a name covers. A copied sheet brings its own copy of each name.
    pub(crate) fn named(&self, wanted: &str) -> Vec<(String, Rect)> {
        let sheets = self.sheets();
        let found = self.names.iter().filter(|name| {
            name.name.eq_ignore_ascii_case(wanted) && sheets.iter().any(|(sheet, _)| *sheet == name.sheet)
        });
        found.map(|name| (name.sheet.clone(), name.rect)).collect()
    }

    pub(crate) fn table(&mut self, sheet: &str) -> Result<Table> {
        let named = self.names.iter().filter(|name| name.sheet == sheet).map(|name| name.rect).collect();
        let mut table = Table::new(Some(sheet), Shape::Sheet { named });
        match &mut self.source {
            Source::Xlsx(book) => excel::read_xlsx(book, sheet, &mut table)?,
            Source::Xls(book) => excel::read_xls(book, sheet, &mut table)?,
            Source::Ods(document) => document.read(sheet, &mut table)?,
        }
        Ok(table)
    }
}

impl Name {
    /// Reads `'My sheet'!$B$2:$J$10`, or OpenDocument's `$Sheet.$B$2:.$J$10`.
    fn parse(name: &str, target: &str) -> Option<Self> {
        let (start, end) =
            target.rsplit_once(':').map_or((target, None), |(start, end)| (start, end.rsplit(['!', '.']).next()));
        let (sheet, first) = start.rsplit_once(['!', '.'])?;
        let sheet = sheet.trim_start_matches(['=', '$']);
        let sheet =
            sheet.strip_prefix('\'').and_then(|sheet| sheet.strip_suffix('\'')).unwrap_or(sheet).replace("''", "'");
        Some(Self { name: name.to_owned(), sheet, rect: Rect::parse(&format!("{first}:{}", end.unwrap_or(first)))? })
    }
}

fn open_zip(bytes: Vec<u8>) -> Result<Source> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    // Measured by unpacking, as the sizes that an archive states may be false.
    let mut room = limit::UNPACKED as u64 + 1;
    for index in 0..archive.len() {
        room -= std::io::copy(&mut archive.by_index(index).map_err(damaged)?.take(room), &mut std::io::sink())
            .map_err(damaged)?;
        if room == 0 {
            return Err(too_big("unpacked, the file", limit::UNPACKED));
        }
    }
    if archive.index_for_name("encrypted-package").is_some() {
        return Err(encrypted());
    }
    let foreign = [
        ("xl/workbook.bin", "an xlsb workbook"),
        ("Index/Document.iwa", "a Numbers document"),
        ("word/document.xml", "a Word document"),
    ];
    if let Some((_, what)) = foreign.into_iter().find(|(part, _)| archive.index_for_name(part).is_some()) {
        return Err(Error::unsupported(
            format!("this is {what}, a format that is not read"),
            "Save the grid as xlsx or CSV",
        ));
    }
    if archive.index_for_name("content.xml").is_none() {
        return Ok(Source::Xlsx(Box::new(guarded(|| {
            Xlsx::new(Cursor::new(archive.into_inner().into_inner())).map_err(damaged)
        })?)));
    }
    let mut content = String::new();
    // An encrypted document has the same parts, which are no longer text.
    archive.by_name("content.xml").map_err(damaged)?.read_to_string(&mut content).map_err(|_| encrypted())?;
    Ok(Source::Ods(ods::Document::new(content)?))
}

fn open_compound_file(bytes: Vec<u8>) -> Result<Source> {
    guarded(|| match Xlsx::new(Cursor::new(&bytes)) {
        Err(XlsxError::Password) => Err(encrypted()),
        _ => match Xls::new(Cursor::new(bytes.clone())) {
            Err(XlsError::Password) => Err(encrypted()),
            book => Ok(Source::Xls(Box::new(book.map_err(damaged)?))),
        },
    })
}

/// calamine can panic on a damaged file.
fn guarded<T>(read: impl FnOnce() -> Result<T>) -> Result<T> {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(read))
        .unwrap_or_else(|_| Err(damaged("its structure is broken")))
}

fn damaged(cause: impl std::fmt::Display) -> Error {
    Error::invalid(
        format!("this is not a spreadsheet that can be read ({cause})"),
        "Open it in a spreadsheet program and save it as xlsx",
    )
}

fn encrypted() -> Error {
    Error::unsupported("the file is encrypted", "Save a copy without a password")
}

/// `fate` completes "Sheet 'Notes' …".
pub(crate) fn left_out(sheet: &str, fate: &str) -> Notice {
    Notice::new(NoticeKind::OtherSheet, format!("Sheet {} {fate}. You can take it instead", quoted(sheet)))
        .offering(Choice::Sheet(sheet.to_owned()))
}
