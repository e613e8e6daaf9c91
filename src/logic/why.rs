//! Why a mark is gone.

use super::board::{Board, Facts};
use super::candidates::Candidates;
use super::ladder::easiest;
use super::step::Step;
use super::technique::Technique;
use super::techniques::reading;
use super::telling::{Listener, Teller};
use super::walk::Walk;
use crate::grid::{Cell, Digit, Group, GroupKind};
use crate::puzzle::{Level, MarkLevel, Position};
use crate::words::{all_of, sentence};

impl Position {
    /// Why the marks of this `level` lack a digit in a cell: a digit in sight, the person's own strike, or the
    /// step that strikes it. A mark that is still there gets [`Technique::NotGone`], and no word on whether it is right.
    ///
    /// ```
    /// use pencilmark::{Digit, MarkLevel, Position};
    ///
    /// let position: Position = "1.....2..3.....4".parse()?;
    /// let cell = position.puzzle().cell(1, 4).unwrap();
    /// let step = position.why(cell, Digit::new(1).unwrap(), MarkLevel::Read);
    /// assert_eq!(step.text, "r1c4 is in row 1 with the 1 in r1c1.");
    /// # Ok::<(), pencilmark::Error>(())
    /// ```
    pub fn why(&self, cell: Cell, digit: Digit, level: MarkLevel) -> Step {
        let facts = Facts::new(&self.puzzle, 2 * Facts::PATIENT);
        let board = Board::new(&facts, self);
        let remark = |technique, cells: &[Cell], clause: String| Step::remark(technique, &sentence(&clause), "", cells);
        if !board.layout().cells().contains(cell) || !board.digits().contains(digit) {
            return remark(Technique::NotGone, &[], "this board never had such a mark".to_owned());
        }
        let name = board.name(cell);
        let held =
            |cell: Cell, digit: Digit| format!("{} {digit}", if self.is_guess(cell) { "your guess of" } else { "the" });
        if let Some(set) = self.digit(cell) {
            let technique = if set == digit { Technique::NotGone } else { Technique::Sight };
            return remark(technique, &[cell], format!("{name} already holds {}", held(cell, set)));
        }
        let gone = |step: Step| Step { strike: vec![(cell, digit)], ..step };
        if let Some((other, group)) = in_sight(&board, cell, digit) {
            let there = format!("{} in {}", held(other, digit), board.name(other));
            let clause = match group {
                Some(group) if group.kind == GroupKind::Apart => {
                    format!("{name} sees {there}, as {} differ", group.name)
                }
                Some(group) => format!("{name} is in {} with {there}", group.name),
                None => format!("{name} sees {there}"),
            };
            return gone(remark(Technique::Sight, &[cell, other], clause));
        }
        if self.strikes(cell).contains(digit) {
            return gone(remark(Technique::OwnStrike, &[cell], format!("you struck {digit} from {name} yourself")));
        }
        let marks = self.marks_to_teach(level, &[]);
        if marks.list(cell).contains(digit) {
            return remark(Technique::NotGone, &[cell], format!("the {digit} is not gone: {name} still has that mark"));
        }
        // Past a contradiction anything follows.
        let is_broken = !marks.conflicts().is_empty() || board.open.iter().any(|cell| marks.list(cell).is_empty());
        let Some(step) = by_steps(board, cell, digit, level) else {
            return gone(match level == MarkLevel::True && !is_broken {
                true => remark(
                    Technique::Trial,
                    &[cell],
                    format!("no solution has {digit} in {name}, though no short argument shows it"),
                ),
                false => remark(
                    Technique::Mistake,
                    &[cell],
                    "the clues and the entries contradict each other, so check the work".to_owned(),
                ),
            });
        };
        // To say whether the work is right would give away what was not asked.
        let proviso = match (is_broken, self.has_work()) {
            (true, _) => "The board already has a contradiction, so this may rest on a mistake. ",
            (_, true) => "This takes your work so far to be right. ",
            _ => "",
        };
        Step { text: format!("{proviso}{}", step.text), ..step }
    }
}

/// A cell that has the digit, and the group in which the two see each other.
fn in_sight(board: &Board, cell: Cell, digit: Digit) -> Option<(Cell, Option<Group>)> {
    let holders = board.lists.homes(board.peers(cell) - board.open, digit);
    let group =
        board.puzzle().groups().into_iter().find(|group| group.cells.contains(cell) && group.cells.meets(holders));
    Some(((holders & group.as_ref().map_or(holders, |group| group.cells)).first()?, group))
}

/// The step that takes the mark, on the way that marks of this level go.
fn by_steps(board: Board, cell: Cell, digit: Digit, level: MarkLevel) -> Option<Step> {
    let (mut walk, mut once) = (Walk::new(board), reading::each_once(&board).into_iter());
    let mark = Candidates::mark(cell, digit);
    while walk.board.lists[cell].contains(digit) {
        let found = match level {
            MarkLevel::Once => once.find(|found| !found.strikes.common(&mark).is_empty()),
            _ => reading::find(&walk.board),
        };
        let goes_on = matches!(level, MarkLevel::Logic | MarkLevel::True) && walk.can_go_on();
        let found = found.or_else(|| Some(goes_on.then(|| easiest(&mut walk.board, Level::Expert))??.1))?;
        walk.make(found);
    }
    let mut steps: Vec<Step> = Teller::new(board, Listener::Asker).steps(walk.needed(mark)).collect();
    steps.truncate(steps.iter().position(|step| step.strike.contains(&(cell, digit))).map_or(usize::MAX, |at| at + 1));
    let mut step = steps.pop()?;
    let takes = |(at, set): (Cell, Digit), (cell, digit): (Cell, Digit)| {
        at == cell || set == digit && board.peers(at).contains(cell)
    };
    let settled =
        steps.iter().flat_map(|step| &step.place).filter(|&&set| step.rests_on.iter().any(|&mark| takes(set, mark)));
    let settled = all_of(settled.map(|&(cell, digit)| format!("{} as {digit}", board.name(cell))));
    if !settled.is_empty() {
        step.text.insert_str(0, &format!("These marks have already settled {settled}. "));
    }
    // A digit that is settled takes the mark by sight.
    if !step.strike.contains(&(cell, digit)) {
        let ending = format!(" That takes {digit} from {}.", board.name(cell));
        (step.text, step.conclusion) = (step.text + &ending, step.conclusion + &ending);
        step.strike.push((cell, digit));
        step.lists.extend(Some((cell, board.lists[cell])).filter(|_| step.lists.iter().all(|own| own.0 != cell)));
    }
    Some(step)
}
