//! What each input means. These formulas accept just what [`Entry::parse`](crate::puzzle::Entry::parse) does.

use super::{Column, Settings, Table, Work, givens};
use crate::grid::Cell;
use crate::puzzle::Puzzle;
use crate::workbook::Workbook;
use crate::workbook::formula::{
    Expr, Flag, Guarded, MaybeDigit, Set, Term, Test, all, any, first_of, say_if, unless_error, when, words,
};
use crate::workbook::places::{self, Tab};
use crate::workbook::switches::Switch;

/// A row for each cell.
pub(in crate::workbook) struct Inputs {
    pub(in crate::workbook) table: Table,
    pub(in crate::workbook) name: Column,
    pub(super) text: Column<Guarded>,
    /// Whether it is not understood.
    pub(in crate::workbook) unread: Column<Flag>,
    pub(in crate::workbook) is_guess: Column<Flag>,
    pub(in crate::workbook) is_given: Vec<Flag>,
    /// The given from a template's Setup sheet.
    pub(in crate::workbook) set_up: Vec<MaybeDigit>,
    /// The digit that counts.
    pub(in crate::workbook) digit: Column<MaybeDigit>,
    /// That digit as a set.
    pub(super) set: Column<Set>,
    /// The person's own list.
    pub(in crate::workbook) listed: Column<Set>,
    /// What their strikes and their list leave.
    pub(in crate::workbook) unstruck: Column<Set>,
    pub(in crate::workbook) switches: Settings,
    /// Whether the givens are as they were written. Someone may unlock one, and some programs lock none.
    pub(super) has_its_givens: Test,
    pub(super) problems: Vec<Expr>,
}

/// Each input, cut at its first dash.
struct Parts {
    head: Column<Guarded>,
    tail: Column<Guarded>,
    first: Column<MaybeDigit>,
    listed: Column<Set>,
    strikes: Column<Set>,
}

impl Parts {
    fn new(work: &mut Work, table: Table, text: Column<Guarded>) -> Self {
        let (digits, size) = (work.digits, work.size());
        let head = work.column(table, "before the strikes", |cell| text.at(cell).before("-"));
        let tail = work.column(table, "from the dash on", |cell| text.at(cell).after(&head.at(cell)));
        let first = work.column(table, "first digit", |cell| head.at(cell).digit_at(0, digits));
        let digits_in = |text: Guarded| {
            when(text.length().above(1), Set::of_those(digits, |digit| text.contains(&digit.to_string())), Set::EMPTY)
        };
        let in_head = work.column(table, "digits before the strikes", |cell| digits_in(head.at(cell)));
        let listed = work.column(table, "own list", |cell| {
            when(size(&in_head.at(cell)).is(head.at(cell).length()), in_head.at(cell), Set::EMPTY)
        });
        let strikes = work.column(table, "strikes", |cell| digits_in(tail.at(cell)));
        Self { head, tail, first, listed, strikes }
    }

    /// Whether the head is one digit and this suffix.
    fn spells(&self, cell: usize, suffix: &str) -> Test {
        let first = self.first.at(cell);
        first.is_some().and(self.head.at(cell).is(Guarded::new(first.number().then(suffix))))
    }
}

impl Inputs {
    pub(super) fn new(work: &mut Work, workbook: &Workbook) -> Self {
        let (puzzle, digits, every, switches) = (workbook.puzzle(), work.digits, work.every(), Settings::new(work));
        let table = work.table("Cells", puzzle.cells().count());
        let name = work.listed(table, "name", puzzle.cells().map(|cell| puzzle.cell_name(cell).into()));
        let (text, moved) = texts(work, workbook, table, name);
        let (typed_givens, on_setup): (Option<Column<MaybeDigit>>, _) =
            workbook.has_typed_givens().then(|| givens::set_up(work, table, name, &workbook.setup())).unzip();
        let set_up = typed_givens.map_or(vec![MaybeDigit::NONE; table.rows], Column::each);
        let parts @ Parts { first, listed, strikes, .. } = Parts::new(work, table, text);
        let is_marked = |cell: usize| parts.spells(cell, "!").and(workbook.has_typed_givens().into());
        let unread = work.column(table, "not understood", |cell| {
            let tail = parts.tail.at(cell);
            let takes_strikes =
                any([parts.head.at(cell).is_empty(), parts.spells(cell, "?"), listed.at(cell).has_any()]);
            let left_over = digits.iter().fold(tail.without("-"), |text, digit| text.without(&digit.to_string()));
            let cases = [
                (text.at(cell).is_any_of(&["", "0"]), false.term()),
                (set_up[cell].is_some(), first.at(cell).is_not(&set_up[cell]).flag()),
                (tail.is_empty(), any([parts.spells(cell, ""), is_marked(cell), takes_strikes.clone()]).fails()),
            ];
            first_of(cases, all([takes_strikes, strikes.at(cell).has_any(), left_over.is_empty()]).fails())
        });
        let is_entry = |cell: usize| unread.at(cell).is_off().and(set_up[cell].is_none());
        let is_guess = work.column(table, "guess", |cell| is_entry(cell).and(parts.spells(cell, "?")).flag());
        let is_given = |cell: usize| {
            let is_known = puzzle.givens[Cell::from_index(cell)].is_some();
            any([is_known.into(), set_up[cell].is_some(), is_entry(cell).and(is_marked(cell))]).flag()
        };
        let is_given = work.kept(table, "given", (0..table.rows).map(is_given));
        let digit = work.column(table, "digit", |cell| {
            let is_ignored = is_guess.at(cell).is_on().and(switches.is(Switch::Guesses, "ignore"));
            let entered = when(is_ignored, MaybeDigit::NONE, first.at(cell));
            when(is_entry(cell).and(listed.at(cell).is_empty()), entered, &set_up[cell])
        });
        let set = work.column(table, "digit as a set", |cell| Set::of(&digit.at(cell)));
        let unstruck = work.column(table, "not struck", |cell| {
            let own = when(listed.at(cell).has_any(), listed.at(cell), &every);
            when(is_entry(cell), own.common(every.less(strikes.at(cell))), &every)
        });
        let (has_its_givens, overwritten) = overwritten(work, puzzle, table, name, digit);
        let problems =
            [vec![moved, overwritten, misread(work, name, unread, typed_givens)], on_setup.unwrap_or_default()]
                .concat();
        Self {
            table,
            name,
            text,
            unread,
            is_guess,
            is_given,
            set_up,
            digit,
            set,
            listed,
            unstruck,
            switches,
            has_its_givens,
            problems,
        }
    }
}

/// The alarm for the first input that is not understood, which in a template may stand on a given.
fn misread(work: &mut Work, name: Column, unread: Column<Flag>, typed_givens: Option<Column<MaybeDigit>>) -> Expr {
    let cell = work.value("first input not understood", unread.first());
    let given = typed_givens.map_or(MaybeDigit::NONE, |givens| givens.of(&cell));
    let remedy = format!(". Delete what you typed, or correct the given on {}.", Tab::Setup.name());
    let over_a_given = words!["You typed over the given ", given.number(), " in ", name.of(&cell), remedy];
    let advice = words!["The input in ", name.of(&cell), " is not understood: type 5, 5?, -27 or 234."];
    say_if(cell.exists(), when(given.is_some(), over_a_given, advice))
}

/// Whether no given of the puzzle has been typed over, and the alarm for that.
fn overwritten(
    work: &mut Work,
    puzzle: &Puzzle,
    table: Table,
    name: Column,
    digit: Column<MaybeDigit>,
) -> (Test, Expr) {
    let given: Column<MaybeDigit> =
        work.listed(table, "given as written", puzzle.cells().map(|cell| puzzle.givens[cell].into()));
    let is_changed =
        |cell: Cell| puzzle.givens[cell].map_or(false.term(), |given| digit.at(cell.index()).is_not(given).flag());
    let changed = work.listed(table, "given is changed", puzzle.cells().map(is_changed));
    let cell = work.value("first given changed", changed.first());
    let remedy = ". Undo that; or if it was wrong, save, and have pencilmark write this file again.";
    let words = words!["You typed over the given ", given.of(&cell).number(), " in ", name.of(&cell), remedy];
    (cell.is_none(), say_if(cell.exists(), words))
}

/// Cutting or dragging an input takes the references to it along, or breaks them. Such an input
/// counts as empty, which can strike no right digit. Returns the texts, and the alarm for that.
fn texts(work: &mut Work, workbook: &Workbook, table: Table, name: Column) -> (Column<Guarded>, Expr) {
    let spot = |cell: usize| workbook.entries.input(Cell::from_index(cell));
    let moved = work.column(table, "moved", |cell| {
        let (input, anchor) = (Expr::cell(Tab::Board, spot(cell)), Expr::cell(Tab::Board, places::ANCHOR));
        let is_in_place = |axis: usize| {
            (input.coordinate(axis) - anchor.coordinate(axis)).is(spot(cell)[axis] - places::ANCHOR[axis])
        };
        unless_error(is_in_place(0).and(is_in_place(1)).fails(), true)
    });
    let text = work.column(table, "text", |cell| {
        let typed = unless_error(Guarded::entered(Expr::cell(Tab::Board, spot(cell))), Guarded::new("#"));
        when(moved.at(cell).is_on(), Guarded::new(""), typed)
    });
    let first = work.value("first input moved", moved.first());
    let remedy = "Undo that with Ctrl+Z; to move a digit, copy or retype it.";
    (text, say_if(first.exists(), words!["The input of ", name.of(&first), format!(" was cut or dragged. {remedy}")]))
}
