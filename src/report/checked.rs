//! What checking someone's work found.

use std::fmt;

use serde_json::{Value, json};

use super::{Report, json, verdict_in_words};
use crate::grid::{Cell, Digit, DigitSet, Lists};
use crate::logic::{Check, Mistake};
use crate::marks::Conflict;
use crate::puzzle::Position;
use crate::search::Verdict;
use crate::session::Session;
use crate::words::{all_of, counted, joined};
use crate::workbook::Workbook;

/// The mistakes in a game, without what belongs there unless that is asked for.
#[derive(Debug, Clone)]
pub struct Checked {
    position: Position,
    check: Check,
    /// What the solutions have in each cell.
    answers: Option<Lists>,
}

impl Checked {
    /// Checks the game as it stands.
    pub fn new(session: &Session) -> Self {
        Self { position: session.position().clone(), check: session.check(), answers: None }
    }

    /// Also says what belongs where there is a mistake.
    #[must_use]
    pub fn revealing(self) -> Self {
        let puzzle = &self.position.puzzle;
        let answers = match self.check.solutions.unique().or(puzzle.setters_answer(&self.check.solutions)) {
            Some(solution) => solution.0.to_lists(puzzle.size()),
            None => Position::from(puzzle.clone()).true_marks(self.check.solutions).lists,
        };
        Self { answers: Some(answers), ..self }
    }

    /// What was found.
    pub fn check(&self) -> &Check {
        &self.check
    }

    /// The cells to show as wrong.
    pub fn cells(&self) -> Vec<Cell> {
        let together = self.check.together.iter().flat_map(|group| group.cells.iter().copied());
        self.check.mistakes.iter().map(|mistake| mistake.cell).chain(together).collect()
    }

    /// Those cells, and the guesses that are wrong.
    pub fn cells_with_guesses(&self) -> Vec<Cell> {
        self.check.wrong_cells()
    }

    /// Those of them whose digit or guess is wrong, and not just their marks.
    pub fn wrong_digits(&self) -> Vec<Cell> {
        let is_a_wrong_guess = |cell: Cell| self.check.wrong_guesses.iter().any(|guess| guess.cell == cell);
        let is_set = |cell: Cell| self.position.entry(cell).digit.is_some() && !self.position.entry(cell).is_guess;
        self.cells_with_guesses().into_iter().filter(|&cell| is_set(cell) || is_a_wrong_guess(cell)).collect()
    }

    /// How much is wrong, with no word of where. A fault of the puzzle itself spoils nothing, and is told whole.
    pub fn tally(&self) -> String {
        let check = &self.check;
        let counts = [
            (check.mistakes.len().max(usize::from(!check.is_clean())), ["mistake", "mistakes"]),
            (check.wrong_guesses.len(), ["wrong guess", "wrong guesses"]),
        ];
        match all_of(counts.into_iter().filter(|&(count, _)| count > 0).map(|(count, nouns)| so_many(count, nouns))) {
            _ if check.puzzle_fault.is_some() => self.to_string(),
            wrong if wrong.is_empty() && (check.is_by_setter || check.solutions.unique().is_some()) => self.all_clear(),
            wrong if check.is_by_setter => format!("{wrong} so far, by the setter's solution."),
            wrong if wrong.is_empty() => self.to_string(),
            wrong if check.solutions.unique().is_some() => format!("{wrong} so far."),
            wrong => format!(
                "{wrong} so far. But the puzzle is not shown to have just one solution, so a clue may be miscopied."
            ),
        }
    }

    /// The game's workbook, with the cells that are wrong marked.
    pub fn workbook(&self) -> Workbook {
        Workbook::with_solutions(&self.position, self.check.solutions).marking(self.cells())
    }

    fn answer(&self, cell: Cell) -> Option<DigitSet> {
        let is_open = self.position.puzzle.givens[cell].is_none();
        self.answers.map(|answers| if is_open { answers[cell] } else { DigitSet::EMPTY })
    }

    fn item(&self, mistake: &Mistake) -> String {
        let digits = self.answer(mistake.cell).filter(|digits| !digits.is_empty());
        let answer = joined(digits.map(|digits| format!(" It should be {}.", joined(digits, " or "))), "");
        format!("  {}: {}.{answer}", self.position.puzzle.cell_name(mistake.cell), mistake.why)
    }

    /// Those that no mistake tells of.
    fn conflicts(&self) -> Vec<&Conflict> {
        let check = &self.check;
        let is_untold = |rule: &&Conflict| check.mistakes.iter().all(|mistake| mistake.breaks.as_ref() != Some(rule));
        let mut conflicts: Vec<&Conflict> =
            check.puzzle_fault.iter().chain(check.broken.iter().filter(is_untold)).chain(&check.together).collect();
        conflicts.dedup();
        conflicts
    }

    fn all_clear(&self) -> String {
        let puzzle = &self.position.puzzle;
        let to_go = counted(puzzle.cells().filter(|&cell| self.position.digit(cell).is_none()).count(), "cell");
        match (self.check.complete, self.position.has_work()) {
            (true, _) if self.check.is_by_setter => "The board is the setter's solution. Well done.".to_owned(),
            _ if self.check.is_by_setter => format!("No mistakes, by the setter's solution. {to_go} to go."),
            _ if !puzzle.left().is_empty() => {
                format!("No checked rule shows a mistake. Not checked: {}. {to_go} to go.", puzzle.left().join(", "))
            }
            (true, _) => "The board is complete and right. Well done.".to_owned(),
            (_, true) => format!("No mistakes found. {to_go} to go."),
            (_, false) => format!("No rule is broken. {to_go} to go."),
        }
    }
}

fn so_many(count: usize, [one, many]: [&str; 2]) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

impl fmt::Display for Checked {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (check, puzzle) = (&self.check, &self.position.puzzle);
        let mut lines = vec![verdict_in_words(puzzle, check.solutions.verdict())];
        if check.solutions.verdict() == Verdict::Several && puzzle.left().is_empty() {
            lines.push("A digit counts as wrong only if none of them has it.".to_owned());
        }
        let is_read = self.position.scan().is_some() && !check.is_clean();
        lines.extend(is_read.then(|| "This is from a picture, so what follows may be a misreading.".to_owned()));
        lines.extend(self.conflicts().into_iter().map(|conflict| format!("{}.", conflict.why)));
        let mistakes = if is_read { ["possible mistake", "possible mistakes"] } else { ["mistake", "mistakes"] };
        for (nouns, items) in [(mistakes, &check.mistakes), (["wrong guess", "wrong guesses"], &check.wrong_guesses)] {
            lines.extend((!items.is_empty()).then(|| so_many(items.len(), nouns) + ":"));
            lines.extend(items.iter().map(|mistake| self.item(mistake)));
        }
        let undecided = joined(check.undecided.iter().map(|&cell| puzzle.cell_name(cell)), ", ");
        lines.extend((!undecided.is_empty()).then(|| format!("Not proven either way: {undecided}.")));
        lines.extend(check.is_clean().then(|| self.all_clear()));
        f.write_str(&lines.join("\n"))
    }
}

impl Report for Checked {
    fn to_json(&self) -> String {
        let (check, puzzle) = (&self.check, &self.position.puzzle);
        let item = |mistake: &Mistake| {
            let mut item = json::about(puzzle, mistake.cell, json!({ "why": mistake.why }));
            if let Some(digits) = self.answer(mistake.cell) {
                item["answer"] = digits.iter().map(Digit::get).collect();
            }
            item
        };
        let conflict = |conflict: &Conflict| json::conflict(puzzle, conflict);
        let report = json!({
            "solutions": check.solutions.count,
            "proven": check.solutions.verdict() != Verdict::NotProven,
            "mistakes": check.mistakes.iter().map(item).collect::<Value>(),
            "complete": check.complete,
            "by_setter": check.is_by_setter,
            "left": puzzle.left(),
            "inferred": puzzle.inferred(),
            "broken": check.broken.iter().map(conflict).collect::<Value>(),
            "together": check.together.as_ref().map(conflict),
            "puzzle_fault": check.puzzle_fault.as_ref().map(conflict),
            "wrong_guesses": check.wrong_guesses.iter().map(item).collect::<Value>(),
            "undecided": json::cells(puzzle, &check.undecided),
        });
        json::with_doubts(report, &self.position, &check.mistakes).to_string()
    }

    fn is_bad_news(&self) -> bool {
        !self.check.is_clean()
    }
}
