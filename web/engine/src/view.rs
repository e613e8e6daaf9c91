//! A game as it stands.

use pencilmark::report::{Checked, Overview};
use pencilmark::{Cell, Checking, Digit, Flag, House, MarkLevel, Marks, Session};
use serde::Serialize;
use tsify::Tsify;

use crate::board::numbers;
use crate::play::Help;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Written {
    digit: Option<u8>,
    is_guess: bool,
    list: String,
    #[tsify(type = r#""S" | "X" | null"#)]
    flag: Option<char>,
    own: String,
    struck: String,
    corner: String,
    /// The digits that the highlight lights up.
    lit: String,
    /// Each like "#ff0000".
    colours: Vec<String>,
    /// What was typed in a workbook and not understood.
    unread: Option<String>,
}

impl Written {
    fn new(marks: &Marks, cell: Cell) -> Self {
        let (position, entry) = (marks.position(), marks.position().entry(cell));
        Self {
            digit: position.digit(cell).or(entry.digit).map(Digit::get),
            is_guess: entry.is_guess,
            list: marks.list(cell).to_string(),
            flag: marks.flag(cell).map(Flag::letter),
            own: entry.listed.to_string(),
            struck: entry.strikes.to_string(),
            corner: entry.corner.to_string(),
            lit: marks.highlighted(cell, position.preferences().highlight).to_string(),
            colours: position.colours(cell).iter().map(|[r, g, b]| format!("#{r:02x}{g:02x}{b:02x}")).collect(),
            unread: position.unread(cell).map(str::to_owned),
        }
    }
}

#[derive(Default, Serialize, Tsify)]
pub struct Wrong {
    cells: Vec<usize>,
    /// In the rest it is only the marks.
    digits: Vec<usize>,
}

impl Wrong {
    pub fn of(checked: &Checked) -> Self {
        Self { cells: numbers(checked.cells_with_guesses()), digits: numbers(checked.wrong_digits()) }
    }
}

#[derive(Serialize, Tsify)]
pub struct Counts {
    name: String,
    cells: Vec<usize>,
    /// For each digit, the lists that hold it, or nothing once it is set.
    counts: Vec<Option<usize>>,
}

impl Counts {
    fn new(house: House) -> Self {
        let is_set = |value: u8| Digit::new(value).is_some_and(|digit| house.placed.contains(digit));
        let counts = (1..).zip(&house.counts).map(|(value, &count)| (!is_set(value)).then_some(count)).collect();
        Self { name: house.name, cells: numbers(house.cells), counts }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct View {
    saved: String,
    cells: Vec<Written>,
    help: Help,
    has_help: bool,
    /// Whether the lists are kept for the person, or are only their own.
    has_lists: bool,
    houses: Vec<Counts>,
    /// For each digit, how many more are needed.
    to_go: Vec<usize>,
    alarm: Vec<String>,
    conflicts: Vec<usize>,
    /// What checking says unasked, and the cells that it marks.
    checked: Option<String>,
    wrong: Wrong,
    is_solved: bool,
    can_undo: bool,
    can_redo: bool,
    has_bookmark: bool,
}

impl View {
    pub fn new(session: &Session, saved: String, has_help: bool) -> Self {
        let (position, preferences) = (session.position(), session.position().preferences());
        let overview = Overview::new(session.marks());
        let (marks, to_go) = (overview.marks(), position.digits_to_go());
        let is_full = position.puzzle().cells().all(|cell| position.digit(cell).is_some());
        let checked = (is_full || preferences.checking != Checking::Off).then(|| Checked::new(session));
        let marked = checked.as_ref().filter(|_| preferences.checking == Checking::Which);
        Self {
            saved,
            has_help,
            cells: position.puzzle().cells().map(|cell| Written::new(marks, cell)).collect(),
            help: Help::of(preferences),
            has_lists: preferences.marks != MarkLevel::Off,
            houses: marks.houses().into_iter().map(Counts::new).collect(),
            to_go,
            alarm: overview.alarm(),
            conflicts: numbers(overview.cells()),
            checked: checked.as_ref().map(Checked::tally),
            wrong: marked.map(Wrong::of).unwrap_or_default(),
            is_solved: checked.as_ref().is_some_and(|checked| checked.check().complete),
            can_undo: session.can_undo(),
            can_redo: session.can_redo(),
            has_bookmark: session.has_bookmark(),
        }
    }
}
