//! Each thing on a board may be read in several ways. This finds the likeliest whole reading that the rules allow.

use crate::formats::Options;
use crate::grid::{Axis, Cell, CellSet, Digit};
use crate::puzzle::Draft;
use crate::rules::Clue;

/// One way to read one thing.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mark {
    Nothing,
    Printed(Digit),
    Written(Digit),
    Cage(CellSet, Option<u32>),
    Sandwich((Axis, usize), u32),
}

pub(super) struct Question {
    /// The cell that it is in, or beside.
    pub(super) cell: Cell,
    /// With their chances. The likeliest is first.
    pub(super) answers: Vec<(Mark, f32)>,
    pub(super) taken: usize,
}

impl Question {
    pub(super) fn new(cell: Cell, answers: impl IntoIterator<Item = (Mark, f32)>) -> Self {
        let mut answers: Vec<_> = answers.into_iter().collect();
        answers.sort_by(|a, b| b.1.total_cmp(&a.1));
        Self { cell, answers, taken: 0 }
    }

    pub(super) fn mark(&self) -> Mark {
        self.answers[self.taken].0
    }

    pub(super) fn chance(&self) -> f32 {
        self.answers[self.taken].1
    }
}

pub(super) fn drafted(board: &Draft, questions: &[Question]) -> Draft {
    let mut draft = board.clone();
    for question in questions {
        match question.mark() {
            Mark::Printed(digit) => draft.set_given(question.cell, Some(digit)),
            Mark::Cage(cells, sum) => draft.add_clue(Clue::cage(cells, sum)),
            Mark::Sandwich(line, sum) => draft.add_clue(Clue::line_sum(board.size, line, sum)),
            Mark::Nothing | Mark::Written(_) => {}
        }
    }
    draft
}

/// Up to two, unless the search gives up.
pub(super) fn solutions(board: &Draft, questions: &[Question], options: &Options) -> Option<u64> {
    drafted(board, questions).build().map_or(Some(0), |mut puzzle| options.solutions(&mut puzzle))
}

/// Takes other answers to one or two questions, if that gives just one solution. Handwriting is never made to fit.
pub(super) fn mend(board: &Draft, questions: &mut [Question], options: &Options, found: u64) -> bool {
    const MOST_CHANGES: usize = 40;
    const MOST_TRIES: usize = 150;
    // A puzzle with several solutions may well be printed so, or have clues that are not read.
    let least_odds = if found == 0 { 1e-4 } else { 0.03 };
    let is_a_clue = |mark: Mark| !matches!(mark, Mark::Nothing | Mark::Written(_));
    let mut changes = Vec::new();
    for (number, question) in questions.iter().enumerate() {
        let is_fair = |other: Mark| match (question.mark(), other) {
            (Mark::Written(own), Mark::Printed(digit)) => digit == own,
            _ => true,
        };
        let others = question.answers.iter().enumerate().skip(1).filter(|(_, (mark, _))| is_fair(*mark));
        let (clues, rest): (Vec<_>, Vec<_>) = others.partition(|(_, (mark, _))| is_a_clue(*mark));
        let useful = clues.into_iter().chain(rest.into_iter().take(usize::from(is_a_clue(question.mark()))));
        changes.extend(useful.map(|(answer, (_, chance))| (chance / question.chance(), number, answer)));
    }
    changes.sort_by(|a, b| b.0.total_cmp(&a.0));
    changes.truncate(MOST_CHANGES);
    let pairs =
        changes.iter().enumerate().flat_map(|(index, &one)| changes[..=index].iter().map(move |&other| [one, other]));
    let odds = |[one, other]: &[(f32, usize, usize); 2]| {
        if one == other { one.0 } else { one.0 * other.0 * f32::from(one.1 != other.1) }
    };
    let mut tries: Vec<_> = pairs.filter(|pair| odds(pair) > least_odds).collect();
    tries.sort_by(|a, b| odds(b).total_cmp(&odds(a)));
    tries.iter().take(MOST_TRIES).any(|pair| {
        pair.iter().for_each(|&(_, number, answer)| questions[number].taken = answer);
        let is_mended = solutions(board, questions, options) == Some(1);
        pair.iter().filter(|_| !is_mended).for_each(|&(_, number, _)| questions[number].taken = 0);
        is_mended
    })
}

#[cfg(test)]
mod tests {
    use super::{Mark, Question, drafted, mend};
    use crate::formats::Options;
    use crate::grid::{Cell, Digit};
    use crate::puzzle::{Draft, Puzzle};
    use crate::search::Limits;

    /// The givens after mending, where one cell of some may be read in two ways.
    fn mended(givens: &str, cell: usize, answers: [Mark; 2], found: u64) -> Option<String> {
        let (board, options) = (
            Draft::from(&givens.parse::<Puzzle>().unwrap()),
            Options::new(|puzzle, _| Some(puzzle.solve(Limits::default()).count)),
        );
        let mut questions = [Question::new(Cell::from_index(cell), answers.into_iter().zip([0.8, 0.2]))];
        mend(&board, &mut questions, &options, found).then(|| drafted(&board, &questions).givens.to_line(4))
    }

    #[test]
    fn print_is_mended_but_handwriting_keeps_its_digit() {
        let ([one, four], lacking) = ([0, 3].map(Digit::from_index), "1.....2..3......");
        let whole = Some("1.....2..3.....4".to_owned());
        assert_eq!(mended(lacking, 15, [Mark::Printed(Digit::from_index(2)), Mark::Printed(four)], 0), whole);
        assert_eq!(mended(lacking, 15, [Mark::Written(four), Mark::Printed(four)], 2), whole);
        assert_eq!(mended(lacking, 15, [Mark::Written(one), Mark::Printed(four)], 2), None);
    }
}
