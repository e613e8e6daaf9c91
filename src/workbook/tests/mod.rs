//! The formulas against the engine, by our own evaluator. `tests/spreadsheets.rs` holds that
//! evaluator to real programs.

mod alarm;
mod coach;
mod files;
mod marks;
mod package;
mod templates;

use super::Workbook;
use super::book::Book;
use super::formula::Cells;
use super::places::{Tab, name};
use crate::grid::Cell;
use crate::puzzle::Position;

/// A workbook to type into.
struct Open {
    workbook: Workbook,
    book: Book,
}

impl Open {
    fn new(workbook: Workbook) -> Self {
        let book = workbook.book().unwrap();
        book.sheets.calculate();
        Self { workbook, book }
    }

    fn values(&self, name: &str) -> Vec<String> {
        let (tab, rect) = self.book.names[name];
        rect.spots().map(|spot| self.book.sheets.value(tab, spot).to_string()).collect()
    }

    fn text(&self, name: &str) -> String {
        self.values(name).concat()
    }

    /// Types into the cells of a name, from its first on.
    fn set(&mut self, name: &str, texts: &[&str]) {
        let (tab, rect) = self.book.names[name];
        self.book.sheets.enter(tab, rect.spots().zip(texts.iter().map(|&text| text.to_owned())));
    }

    fn copy(&mut self, position: &Position) {
        let typed =
            position.puzzle.open_cells().iter().map(|cell| (self.workbook.entries.input(cell), position.typed(cell)));
        self.book.sheets.enter(Tab::Board, typed);
    }

    /// The top flag, the bottom flag and the marks of a cell.
    fn entry(&self, cell: Cell) -> [String; 3] {
        let texts: Vec<String> = self
            .workbook
            .entries
            .entry(cell)
            .spots()
            .map(|spot| self.book.sheets.value(Tab::Board, spot).to_string())
            .collect();
        [texts[0].clone(), texts[8].clone(), texts.chunks(4).map(|row| row[1..].concat()).collect()]
    }

    /// Returns whether the alarm is on. Once a rule is broken, the two need only agree that it is.
    #[track_caller]
    fn agrees(&self, position: &Position) -> bool {
        let (marks, has_alarm, json) =
            (position.marks(position.mark_level()), self.text(name::ALARM) == "XXX", position.to_json(None));
        assert_eq!(has_alarm, !marks.conflicts().is_empty(), "{} {json}", self.text(name::PROBLEMS));
        for cell in position.puzzle.cells().filter(|_| !has_alarm) {
            let ([top, bottom, list], flag) = (self.entry(cell), marks.flag(cell).map(|flag| flag.letter()));
            assert_eq!(
                (list, top.ends_with('S'), bottom == "X"),
                (marks.list(cell).to_string(), flag == Some('S'), flag == Some('X')),
                "{cell:?} {:?} {json}",
                position.mark_level()
            );
        }
        assert!(has_alarm || !self.text(name::READING).contains("may strike more"), "{json}");
        has_alarm
    }
}
