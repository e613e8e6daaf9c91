//! What each input means. These formulas accept just what [`Entry::parse`] does.

use super::{Column, Table, Work, givens};
use crate::grid::Cell;
use crate::puzzle::Entry;
use crate::workbook::Workbook;
use crate::workbook::formula::{Expr, Test, all, any, first_of, when};
use crate::workbook::places::{self, Tab};
use crate::workbook::primes::{set_of, set_where};
use crate::workbook::switches::Switch;

/// Stands before every piece of text, as a stored `5` would be taken for a number. Nor may text end
/// in a space here, as loading drops it.
pub(super) const GUARD: &str = ">";

/// What was typed in a cell, guarded and without spaces.
pub(super) fn typed(cell: Expr) -> Expr {
    Expr::from(GUARD).then(cell).without(" ").without("\u{a0}")
}

/// The same for an entry, which also loses its commas and has one kind of dash.
pub(super) fn entered(cell: Expr) -> Expr {
    let text = Entry::SEPARATORS
        .iter()
        .fold(Expr::from(GUARD).then(cell), |text, separator| text.without(&separator.to_string()));
    Entry::DASHES.iter().fold(text, |text, dash| text.replacing(&dash.to_string(), "-"))
}

pub(super) fn is_any_of(text: &Expr, words: &[&str]) -> Test {
    any(words.iter().map(|word| text.is(GUARD.to_owned() + word)))
}

/// A row for each cell.
pub(in crate::workbook) struct Inputs {
    pub(in crate::workbook) table: Table,
    pub(in crate::workbook) name: Column,
    pub(super) text: Column,
    /// 1 for input that is not understood.
    pub(in crate::workbook) unread: Column,
    pub(in crate::workbook) is_guess: Column,
    pub(in crate::workbook) is_given: Vec<Expr>,
    /// The given from a template's Setup sheet, or 0.
    pub(in crate::workbook) set_up: Vec<Expr>,
    /// The digit that counts, or 0.
    pub(in crate::workbook) digit: Column,
    /// That digit as a set.
    pub(super) set: Column,
    /// The person's own list.
    pub(in crate::workbook) listed: Column,
    /// What their strikes and their list leave.
    pub(in crate::workbook) unstruck: Column,
    /// For each switch, the number of its setting, from 0.
    settings: Vec<(Switch, Expr)>,
    pub(super) problems: Vec<Expr>,
}

impl Inputs {
    pub(super) fn new(work: &mut Work, workbook: &Workbook) -> Self {
        let (puzzle, digits, every) = (workbook.puzzle(), workbook.puzzle().digits(), work.every());
        let settings: Vec<(Switch, Expr)> =
            Switch::ALL.into_iter().map(|switch| (switch, setting(work, switch))).collect();
        let table = work.table("Cells", puzzle.cells().count());
        let name = work.listed(table, "name", puzzle.cells().map(|cell| puzzle.cell_name(cell).into()));
        let (text, moved) = texts(work, workbook, table, name);
        let (set_up, mut problems) = match workbook.template {
            Some(_) => givens::set_up(work, table, name, puzzle.size()),
            None => (vec![0.into(); table.rows], Vec::new()),
        };
        let head =
            work.column(table, "before the strikes", |cell| text.at(cell).left(text.at(cell).then("-").find("-") - 1));
        let tail = work.column(table, "from the dash on", |cell| {
            Expr::from(GUARD).then(text.at(cell).part(head.at(cell).length() + 1, 32767))
        });
        let first = work.column(table, "first digit", |cell| {
            Expr::from(digits.to_string()).find(head.at(cell).then(" ").part(2, 1))
        });
        let digits_in = |text: Expr| {
            when(text.length().above(2), set_where(digits, |digit| text.find(digit.to_string()).is_on()), 1)
        };
        let sizes = work.of_sets("size", |set| set.len().into());
        let in_head = work.column(table, "digits before the strikes", |cell| digits_in(head.at(cell)));
        let listed = work.column(table, "own list", |cell| {
            when(sizes(&in_head.at(cell)).is(head.at(cell).length() - 1), in_head.at(cell), 1)
        });
        let strikes = work.column(table, "strikes", |cell| digits_in(tail.at(cell)));
        let spells = |cell: usize, suffix: &str| {
            first.at(cell).is_on().and(head.at(cell).is(Expr::from(GUARD).then(first.at(cell)).then(suffix)))
        };
        let is_marked = |cell: usize| spells(cell, "!").and(workbook.template.is_some().into());
        let unread = work.column(table, "not understood", |cell| {
            let (text, tail) = (text.at(cell), tail.at(cell));
            let takes_strikes = any([head.at(cell).is(GUARD), spells(cell, "?"), listed.at(cell).above(1)]);
            let left_over = digits.iter().fold(tail.without("-"), |text, digit| text.without(&digit.to_string()));
            let cases = [
                (is_any_of(&text, &["", "0"]), 0.into()),
                (set_up[cell].is_on(), first.at(cell).is_not(&set_up[cell]).flag()),
                (tail.is(GUARD), when(any([spells(cell, ""), is_marked(cell), takes_strikes.clone()]), 0, 1)),
            ];
            first_of(cases, when(all([takes_strikes, strikes.at(cell).above(1), left_over.is(GUARD)]), 0, 1))
        });
        let is_entry = |cell: usize| (unread.at(cell) + &set_up[cell]).is(0);
        let is_guess = work.column(table, "guess", |cell| is_entry(cell).and(spells(cell, "?")).flag());
        let is_given = |cell: usize| match workbook.template {
            Some(_) => set_up[cell].is_on().or(is_entry(cell).and(is_marked(cell))).flag(),
            None => u32::from(puzzle.givens[Cell::from_index(cell)].is_some()).into(),
        };
        let is_given = work.kept(table, "given", (0..table.rows).map(is_given));
        let ignores = is(&settings, Switch::Guesses, "ignore");
        let digit = work.column(table, "digit", |cell| {
            let counts = all([is_entry(cell), listed.at(cell).is(1)]);
            when(counts, when(is_guess.at(cell).is_on().and(ignores.clone()), 0, first.at(cell)), &set_up[cell])
        });
        let set = work.column(table, "digit as a set", |cell| set_of(&digit.at(cell)));
        let unstruck = work.column(table, "not struck", |cell| {
            let own = when(listed.at(cell).above(1), listed.at(cell), &every);
            when(is_entry(cell), own.common(&every / strikes.at(cell)), &every)
        });
        let first_unread = work.value("first input not understood", unread.range().place_of(1));
        let words = Expr::from("The input in ")
            .then(name.range().nth(&first_unread))
            .then(" is not understood: type 5, 5?, -27 or 234.");
        problems.splice(0..0, [moved, when(first_unread.is_on(), words, "")]);
        Self { table, name, text, unread, is_guess, is_given, set_up, digit, set, listed, unstruck, settings, problems }
    }

    pub(in crate::workbook) fn is(&self, switch: Switch, setting: &str) -> Test {
        is(&self.settings, switch, setting)
    }

    /// The number of a switch's setting, from 0.
    pub(in crate::workbook) fn setting(&self, switch: Switch) -> Expr {
        setting_of(&self.settings, switch).clone()
    }
}

fn setting_of(settings: &[(Switch, Expr)], switch: Switch) -> &Expr {
    &settings.iter().find(|(known, _)| *known == switch).expect("every switch is read").1
}

fn is(settings: &[(Switch, Expr)], switch: Switch, setting: &str) -> Test {
    setting_of(settings, switch).is(switch
        .settings()
        .iter()
        .position(|known| *known == setting)
        .expect("a switch is asked only for its own settings"))
}

fn setting(work: &mut Work, switch: Switch) -> Expr {
    let text =
        work.value("switch", typed(Expr::within(Tab::Board, places::switch_row(), places::switch(switch)[1].first)));
    let cases =
        (0..).zip(switch.settings()).skip(1).map(|(number, word): (u32, _)| (is_any_of(&text, &[word]), number.into()));
    work.value(switch.label(), first_of(cases, 0))
}

/// Cutting or dragging an input takes the references to it along, or breaks them. Such an input
/// counts as empty, which can strike no right digit. Returns the texts, and the alarm for that.
fn texts(work: &mut Work, workbook: &Workbook, table: Table, name: Column) -> (Column, Expr) {
    let spot = |cell: usize| workbook.entries.input(Cell::from_index(cell));
    let moved = work.column(table, "moved", |cell| {
        let (input, anchor) = (Expr::cell(Tab::Board, spot(cell)), Expr::cell(Tab::Board, places::ANCHOR));
        let is_in_place = |axis: usize| {
            (input.coordinate(axis) - anchor.coordinate(axis)).is(spot(cell)[axis] - places::ANCHOR[axis])
        };
        when(is_in_place(0).and(is_in_place(1)), 0, 1).or_else(1)
    });
    let text = work.column(table, "text", |cell| {
        when(moved.at(cell).is_on(), GUARD, entered(Expr::cell(Tab::Board, spot(cell))).or_else(">#"))
    });
    let first = work.value("first input moved", moved.range().place_of(1));
    let words = Expr::from("The input of ")
        .then(name.range().nth(&first))
        .then(" was cut or dragged. Undo that with Ctrl+Z; to move a digit, copy or retype it.");
    (text, when(first.is_on(), words, ""))
}
