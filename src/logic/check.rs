//! Checking work. A digit is wrong only when no solution has it. A stored answer judges only where the rules cannot, and
//! is then named as the setter's.

use std::sync::OnceLock;

use super::faults;
use super::oracle::Oracle;
use crate::grid::{Cell, DigitSet, Solution};
use crate::marks::{Conflict, ConflictKind, Marks, conflicts, reading};
use crate::puzzle::{Position, Puzzle};
use crate::search::{Limits, Solutions, Verdict};
use crate::words::{all_of, each_once, quoted};

/// Something wrong in one cell.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// Where it is.
    pub cell: Cell,
    /// What is wrong, without saying what belongs there.
    pub why: String,
    /// The rule that it visibly breaks, if any. `why` tells of it too.
    pub breaks: Option<Conflict>,
}

impl Mistake {
    fn new(cell: Cell, why: impl Into<String>) -> Self {
        Self { cell, why: why.into(), breaks: None }
    }
}

/// What the search knows of a puzzle, whatever is played on it.
#[derive(Debug, Clone)]
pub(crate) struct Answers {
    pub(crate) solutions: Solutions,
    fault: OnceLock<Conflict>,
}

impl Answers {
    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        Self { solutions: puzzle.solve(Limits::PATIENT), fault: OnceLock::new() }
    }
}

/// What [`Position::check`] finds.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Check {
    /// The search on the givens and clues alone.
    pub solutions: Solutions,
    /// Digits that no solution has, strikes that leave no solution, and input not understood.
    pub mistakes: Vec<Mistake>,
    /// The rules that are visibly broken, guesses aside. A right digit may be party to one.
    pub broken: Vec<Conflict>,
    /// Entries that are each possible but not all together. None can be dropped from the group.
    pub together: Option<Conflict>,
    /// For a puzzle with no solution, a few of its givens and clues that conflict.
    pub puzzle_fault: Option<Conflict>,
    /// The guesses that are wrong. They are not mistakes.
    pub wrong_guesses: Vec<Mistake>,
    /// The entries that the search could not judge within its budget.
    pub undecided: Vec<Cell>,
    /// Whether every cell is set, guesses included, and all is right.
    pub complete: bool,
    /// Whether the work was compared with the solution that a link came with, as the rules could not judge it.
    pub is_by_setter: bool,
}

impl Check {
    /// Whether nothing is known to be wrong with the puzzle or the work, guesses aside.
    pub fn is_clean(&self) -> bool {
        self.mistakes.is_empty() && self.broken.is_empty() && self.together.is_none() && self.puzzle_fault.is_none()
    }

    /// The cells whose work is wrong, guesses too.
    pub(crate) fn wrong_cells(&self) -> Vec<Cell> {
        let together = self.together.iter().flat_map(|group| group.cells.iter().copied());
        each_once(self.mistakes.iter().chain(&self.wrong_guesses).map(|mistake| mistake.cell).chain(together))
    }
}

impl Puzzle {
    /// The solution that a link came with, where the search cannot judge work: a rule is left, or it gave up.
    pub(crate) fn setters_answer(&self, found: &Solutions) -> Option<Solution> {
        self.shown.answer.filter(|_| match found.verdict() {
            Verdict::Several => !self.left().is_empty(),
            verdict => verdict == Verdict::NotProven,
        })
    }
}

impl Position {
    /// Finds the mistakes in the work, and says where they are but not what belongs there.
    ///
    /// ```
    /// use pencilmark::Position;
    ///
    /// let mut position: Position = "1.....2..3.....4".parse()?;
    /// let cell = position.puzzle().cell(1, 2).unwrap();
    /// position.enter(cell, "4")?;
    /// assert_eq!(position.check().mistakes[0].cell, cell);
    /// # Ok::<(), pencilmark::Error>(())
    /// ```
    pub fn check(&self) -> Check {
        self.check_against(&Answers::of(&self.puzzle))
    }

    pub(crate) fn check_against(&self, answers: &Answers) -> Check {
        let (puzzle, solutions) = (&self.puzzle, answers.solutions);
        let setters = puzzle.setters_answer(&solutions);
        let broken = visible_conflicts(&self.without_guesses());
        let mut check = Check {
            solutions,
            mistakes: self.slips(),
            broken,
            together: None,
            puzzle_fault: None,
            wrong_guesses: Vec::new(),
            undecided: Vec::new(),
            complete: false,
            is_by_setter: setters.is_some(),
        };
        if solutions.is_impossible() {
            check.puzzle_fault = Some(answers.fault.get_or_init(|| faults::in_puzzle(puzzle)).clone());
            let clashes = conflicts::repeats(puzzle, &puzzle.givens);
            for clash in &clashes {
                let mistake = |&cell: &Cell| Mistake { breaks: Some(clash.clone()), ..Mistake::new(cell, &clash.why) };
                check.mistakes.extend(clash.cells.iter().map(mistake));
            }
        } else {
            let has_seen_all = setters.is_some() || solutions.verdict() == Verdict::Unique;
            let givens = puzzle.givens.to_lists(puzzle.size());
            let mut judge = Oracle::new(puzzle, givens, Limits::PATIENT_EFFORT / 2);
            judge.knowing(setters.or(solutions.first), has_seen_all);
            self.judge_work(&mut judge, &mut check);
        }
        check.mistakes.sort_by_key(|mistake| mistake.cell);
        check.mistakes.dedup_by_key(|mistake| mistake.cell);
        // In a picture the mistake may be ours.
        for mistake in &mut check.mistakes {
            let read = self.scan().and_then(|scan| scan.digits[mistake.cell]);
            if let Some(read) = read.filter(|&read| self.digit(mistake.cell) == Some(read)) {
                mistake.why =
                    format!("Read as {read}. If the paper has that, {}", mistake.why.replacen("The ", "the ", 1));
            }
        }
        check.complete = puzzle.cells().all(|cell| self.digit(cell).is_some())
            && check.is_clean()
            && Marks::basic(self).conflicts().is_empty();
        check
    }

    fn judge_work(&self, judge: &mut Oracle, check: &mut Check) {
        let (layout, cells) = (&self.puzzle.layout, self.puzzle.open_cells());
        let claim = |cell: Cell| {
            (cell, self.entries[cell].sure_digit().map_or(self.puzzle.digits() - self.strikes(cell), DigitSet::of))
        };
        let (sound, wrong) = judge.sift(
            cells.iter().map(claim).filter(|&(_, digits)| digits != self.puzzle.digits()).collect(),
            &mut check.undecided,
        );
        for cell in wrong {
            let digit = self.entries[cell].sure_digit();
            let breaks = digit.and(check.broken.iter().find(|conflict| conflict.cells.contains(&cell))).cloned();
            let why = match (digit, &breaks) {
                (Some(digit), Some(rule)) => format!("The {digit} is wrong. {}", rule.why),
                (Some(digit), None) if check.is_by_setter => format!("The setter's solution has no {digit} there"),
                (None, _) if check.is_by_setter => "The digit of the setter's solution has been struck".to_owned(),
                (Some(digit), None) => format!("The {digit} breaks no rule yet, but no solution has it there"),
                (None, _) => "A digit that belongs there has been struck".to_owned(),
            };
            check.mistakes.push(Mistake { cell, why, breaks });
        }
        check.together = judge.conflict(&[], sound.clone()).map(|cells| {
            Conflict::new(
                ConflictKind::Entries,
                cells,
                &format!("the entries in {} are each possible, but not all together", layout.names(cells)),
            )
        });
        let guesses = cells.iter().filter_map(|cell| Some((cell, DigitSet::of(self.entries[cell].guess()?)))).collect();
        let (open, wrong) = judge.sift(guesses, &mut check.undecided);
        let why =
            if check.is_by_setter { "The setter's solution has another digit" } else { "No solution has this guess" };
        check.wrong_guesses.extend(wrong.iter().map(|cell| Mistake::new(cell, why)));
        if check.together.is_none()
            && let Some(cells) = judge.conflict(&sound, open)
        {
            let why = format!("No solution has your entries together with what is guessed in {}", layout.names(cells));
            check.wrong_guesses.extend(cells.iter().map(|cell| Mistake::new(cell, &why)));
        }
    }

    /// What is wrong whatever the solution is.
    fn slips(&self) -> Vec<Mistake> {
        let unread =
            self.unread.iter().map(|(&cell, text)| Mistake::new(cell, format!("{} is not understood", quoted(text))));
        let miscopied = self
            .miscopied
            .iter()
            .map(|cell| Mistake::new(cell, format!("The puzzle gives {} there", all_of(self.puzzle.givens[cell]))));
        unread.chain(miscopied).collect()
    }
}

/// Repeats, and clues that the set digits alone cannot meet.
fn visible_conflicts(position: &Position) -> Vec<Conflict> {
    let (puzzle, digits) = (&position.puzzle, position.digits());
    let unmet = conflicts::unmet(puzzle, &reading::broken(puzzle, &digits.to_lists(puzzle.size())));
    conflicts::repeats(puzzle, &digits).into_iter().chain(unmet).collect()
}
