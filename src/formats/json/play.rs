//! The fields of JSON that hold a game, apart from its puzzle.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::formats::fields::grid_from_line;
use crate::grid::{Cell, CellSet, Digit, DigitSet, Grid, grid_name};
use crate::puzzle::{Entry, Position, Preference, Preferences, Rgb, Work};
use crate::words::{joined, one_of, quoted};
use crate::{Error, Result};

/// By the name of a cell.
type ByCell<T> = Option<BTreeMap<String, T>>;

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Play {
    entries: Option<String>,
    /// Guesses, strikes and text that was not understood, as typed in the workbook.
    notes: ByCell<String>,
    /// All the marks of a cell that has more than one input can say.
    pencil_marks: ByCell<PencilMarks>,
    /// As `#ffff00 #00ffff`.
    colours: ByCell<String>,
    bookmark: Option<Box<Play>>,
    preferences: Option<BTreeMap<String, String>>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct PencilMarks {
    list: String,
    strikes: String,
    corner: String,
}

fn key(preference: Preference) -> &'static str {
    match preference {
        Preference::Marks => "marks",
        Preference::Guesses => "guesses",
        Preference::Highlight => "highlight",
        Preference::NextMove => "next_move",
        Preference::Checking => "check_my_work",
        Preference::Answer => "answer",
    }
}

impl Play {
    pub(super) const FIELDS: [&str; 6] = ["entries", "notes", "pencil_marks", "colours", "bookmark", "preferences"];

    pub(super) fn of(position: &Position) -> Self {
        let (size, digits) = (position.puzzle.size(), position.puzzle.digits());
        let entries = Grid::from_fn(|cell| position.entries[cell].sure_digit());
        let marks = |cell: Cell| {
            let entry @ Entry { listed, strikes, corner, .. } = position.entries[cell];
            let [list, strikes, corner] = [listed, strikes, corner].map(|digits| digits.to_string());
            (entry != entry.as_input(digits)).then_some(PencilMarks { list, strikes, corner })
        };
        let hex = |[red, green, blue]: &Rgb| format!("#{red:02x}{green:02x}{blue:02x}");
        let marked = |work: &Work| {
            let mut marked = Position::from(position.puzzle.clone());
            marked.set_work(work.clone());
            Box::new(Self::of(&marked))
        };
        let chosen = Preference::ALL.into_iter().filter(|preference| preference.get(position.preferences) > 0);
        let spelt = |preference: Preference| {
            (key(preference).to_owned(), preference.words()[preference.get(position.preferences)].to_owned())
        };
        Self {
            entries: (!entries.filled().is_empty()).then(|| entries.to_line(size)),
            notes: by_cell(size, |cell| {
                Some(position.typed(cell)).filter(|text| entries[cell].is_none() && !text.is_empty())
            }),
            pencil_marks: by_cell(size, marks),
            colours: by_cell(size, |cell| Some(joined(position.colours.get(&cell)?.iter().map(hex), " "))),
            bookmark: position.bookmark.as_deref().map(marked),
            preferences: Some(chosen.map(spelt).collect()).filter(|all: &BTreeMap<_, _>| !all.is_empty()),
        }
    }

    /// Puts it on a position that has no work yet.
    pub(super) fn add_to(&self, position: &mut Position) -> Result<()> {
        let (size, open) = (position.puzzle.size(), position.puzzle.open_cells());
        if let Some(entries) = &self.entries {
            let entries = grid_from_line(entries, size).map_err(|error| error.at("entries"))?;
            for cell in entries.filled() {
                position
                    .copy_entry(cell, entries[cell].map(Entry::sure).unwrap_or_default())
                    .map_err(|error| error.at("entries"))?;
            }
        }
        each_cell(&self.notes, "notes", size, open, |cell, text| {
            position.enter_or_keep(cell, text);
            Ok(())
        })?;
        each_cell(&self.pencil_marks, "pencil_marks", size, open, |cell, marks| {
            let entry = &mut position.entries[cell];
            (entry.listed, entry.strikes, entry.corner) =
                (digits(&marks.list, size)?, digits(&marks.strikes, size)?, digits(&marks.corner, size)?);
            Ok(())
        })?;
        each_cell(&self.colours, "colours", size, CellSet::board(size), |cell, text| {
            position.set_colours(cell, text.split_whitespace().map(colour).collect::<Result<_>>()?);
            Ok(())
        })?;
        if let Some(bookmark) = &self.bookmark {
            let mut marked = Position::from(position.puzzle.clone());
            bookmark.add_to(&mut marked).map_err(|error| error.at("bookmark"))?;
            position.bookmark = Some(Box::new(marked.work()));
        }
        for (name, word) in self.preferences.iter().flatten() {
            position.preferences = prefer(position.preferences, name, word).map_err(|error| error.at("preferences"))?;
        }
        Ok(())
    }
}

fn by_cell<T>(size: usize, value: impl Fn(Cell) -> Option<T>) -> ByCell<T> {
    let named = CellSet::board(size).iter().filter_map(|cell| value(cell).map(|value| (grid_name(size, cell), value)));
    Some(named.collect()).filter(|all: &BTreeMap<_, _>| !all.is_empty())
}

fn each_cell<T>(
    values: &ByCell<T>,
    field: &str,
    size: usize,
    allowed: CellSet,
    mut take: impl FnMut(Cell, &T) -> Result<()>,
) -> Result<()> {
    values.iter().flatten().try_for_each(|(name, value)| {
        let cell = allowed.iter().find(|&cell| grid_name(size, cell) == *name).ok_or_else(|| {
            Error::invalid(format!("{} is not a cell to fill in", quoted(name)), "Name one like r4c7").at(field)
        })?;
        take(cell, value).map_err(|error| error.at(name).at(field))
    })
}

fn digits(text: &str, size: usize) -> Result<DigitSet> {
    let digits = text.chars().map(|c| Digit::from_char(c).filter(|digit| digit.index() < size));
    digits.collect::<Option<DigitSet>>().ok_or_else(|| {
        Error::invalid(format!("{} is not a list of digits", quoted(text)), format!("Use digits from 1 to {size}"))
    })
}

fn colour(text: &str) -> Result<Rgb> {
    let hex = text.strip_prefix('#').filter(|hex| hex.len() == 6 && hex.chars().all(|c| c.is_ascii_hexdigit()));
    let number = hex.and_then(|hex| u32::from_str_radix(hex, 16).ok());
    let fault = || Error::invalid(format!("{} is not a colour", quoted(text)), "Write it like #ffff00");
    let [_, colour @ ..] = number.ok_or_else(fault)?.to_be_bytes();
    Ok(colour)
}

fn prefer(preferences: Preferences, name: &str, word: &str) -> Result<Preferences> {
    let unknown =
        |what: &str, known: String| Error::invalid(format!("{} is not known", quoted(what)), format!("Use {known}"));
    let preference = Preference::ALL.into_iter().find(|&preference| key(preference) == name);
    let preference = preference.ok_or_else(|| unknown(name, one_of(Preference::ALL.map(key))))?;
    let place = preference.words().iter().position(|known| known.eq_ignore_ascii_case(word));
    Ok(preference.set(preferences, place.ok_or_else(|| unknown(word, one_of(preference.words())).at(name))?))
}
