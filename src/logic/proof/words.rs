//! A proof in words.

use super::line::{Inference, Line};
use super::outline::Proof;
use crate::grid::{Cell, CellSet, DigitSet};
use crate::logic::board::Board;
use crate::logic::candidates::{Candidates, gathered};
use crate::logic::grounds::{Point, Shared, Supposition};
use crate::logic::step::Case;
use crate::words::{all_of, each_once, joined, one_of, sentence, spelt, spelt_count, word_count};

/// More cases that plainly have none of the marks than this are not named.
const MOST_DISMISSED: usize = 2;
const MOST_WORDS_WITH_A_CASE: usize = 72;

pub(super) struct Told {
    pub(super) lead: String,
    /// The idea, without the marks that go.
    pub(super) teaser: String,
    pub(super) cases: Vec<String>,
}

/// Tells lines that belong to one argument, and names a clue only where it could be another.
pub(in crate::logic) struct Narrator<'a> {
    board: &'a Board<'a>,
    /// The sentences that the reasons take for granted.
    pub(in crate::logic) opening: Vec<String>,
    /// The clue that the opening names, if the argument has no other.
    sole_clue: Option<String>,
}

impl<'a> Narrator<'a> {
    pub(in crate::logic) fn new<'l>(
        board: &'a Board<'a>,
        lines: impl Iterator<Item = &'l Line>,
        split: Option<&'l Shared>,
    ) -> Self {
        let grounds: Vec<&Shared> =
            split.into_iter().chain(lines.flat_map(|line| &line.inferences).map(|own| &own.ground)).collect();
        let mut opening = each_once(grounds.iter().filter_map(|ground| ground.preface(board)));
        let clues = each_once(grounds.iter().filter_map(|ground| clue_of(board, ground)));
        let sole_clue = clues.first().filter(|_| clues.len() == 1).cloned();
        if let Some(name) = sole_clue.as_ref().filter(|&name| !opening.iter().any(|said| said.contains(name))) {
            opening.insert(0, format!("Take {name}."));
        }
        Self { board, opening, sole_clue }
    }

    /// A clause for each inference, or for each of its reasons where they differ.
    pub(in crate::logic) fn clauses(&self, line: &Line) -> Vec<String> {
        let (mut clue, mut clauses) = (self.sole_clue.clone(), Vec::new());
        for inference in &line.inferences {
            for (reason, cells) in self.reasons(inference) {
                let own = clue_of(self.board, &inference.ground).filter(|own| Some(own) != clue.as_ref());
                let by = own.as_ref().map(|name| format!("by {name}, ")).unwrap_or_default();
                clue = own.or(clue);
                clauses.push(match cells.is_empty() {
                    true if clauses.is_empty() => format!("{by}{reason}"),
                    true => format!("but {by}{reason}"),
                    false => {
                        format!(
                            "{by}{reason}{}{}",
                            if inference.ground.is_a_clause() { ", so " } else { ", " },
                            self.results(line, inference, cells)
                        )
                    }
                });
            }
        }
        let emptied = line.emptied(self.board).filter(|_| clauses.is_empty());
        clauses.extend(emptied.map(|cell| format!("{} has no digit left", self.board.name(cell))));
        clauses
    }

    /// Each reason, with the cells that it narrows.
    fn reasons(&self, inference: &Inference) -> Vec<(String, CellSet)> {
        gathered(inference.points().map(|point| {
            let cells = if let Point::Cell(cell) = point { CellSet::of(cell) } else { CellSet::EMPTY };
            (inference.ground.reason(self.board, &inference.before, point), cells)
        }))
    }

    /// "r1c1 is 2 or 3, and r1c2 and r1c3 are not 5". What is left is said only where it follows from
    /// the reason alone, or the whole list counts.
    fn results(&self, line: &Line, inference: &Inference, cells: CellSet) -> String {
        let alone = |cell: Cell| {
            let mut lists = inference.before;
            lists[cell] = self.board.digits();
            inference.ground.narrow(self.board, &mut lists);
            lists[cell]
        };
        let result = |&(cell, lost): &(Cell, DigitSet)| {
            let (left, consulted) = (inference.before[cell] - lost, line.consulted.at(cell));
            let told = Some(lost & (consulted | line.goal.at(cell))).filter(|told| !told.is_empty()).unwrap_or(lost);
            match left.len() {
                0 => "left with no digit".to_owned(),
                count if count <= told.len().max(3) && (consulted == self.board.digits() || alone(cell) == left) => {
                    one_of(left)
                }
                _ => format!("not {}", one_of(told)),
            }
        };
        let lost = inference.lost.iter().filter(|(cell, _)| cells.contains(*cell));
        let alike = gathered(lost.map(|own| (result(own), CellSet::of(own.0))));
        let clause = |(result, cells): (String, CellSet)| {
            format!("{} {} {result}", self.board.names(cells), if cells.len() == 1 { "is" } else { "are" })
        };
        joined(alike.into_iter().map(clause), ", and ")
    }

    pub(in crate::logic) fn supposed(&self, line: &Line) -> String {
        joined(line.supposed.iter().map(|supposition| supposition.clause(self.board)), " and ")
    }

    /// "If r1c1 is 4: …", and how it ends.
    pub(in crate::logic) fn case(&self, line: &Line) -> String {
        format!("If {}: {}", self.supposed(line), self.course(line))
    }

    /// What follows the colon of a case.
    pub(in crate::logic) fn course(&self, line: &Line) -> String {
        let clauses = self.clauses(line);
        let sentences = clauses.iter().skip(1).map(|clause| format!(" {}", sentence(clause)));
        let first = clauses.first().cloned().unwrap_or_default();
        format!("{first}.{}{}", joined(sentences, ""), if line.fails { " That fails." } else { "" })
    }
}

fn clue_of(board: &Board, ground: &Shared) -> Option<String> {
    ground.source().map(|index| board.puzzle().name_of(board.bound(index)))
}

pub(super) fn tell(board: &Board, proof: &Proof) -> Told {
    let narrator = Narrator::new(board, proof.lines(), proof.split.as_ref());
    let (lead, mut said) = (&proof.lead, narrator.opening.clone());
    said.extend(lead.supposed.first().map(|_| format!("Suppose {}.", narrator.supposed(lead))));
    match (&narrator.clauses(lead)[..], &lead.inferences[..]) {
        // The conclusion says what one reason leaves.
        ([_], [only]) if lead.supposed.is_empty() && proof.cases.is_empty() && only.ground.is_a_clause() => {
            said.extend(narrator.reasons(only).iter().map(|(reason, _)| sentence(reason)));
            let is_round = !proof.strikes.cells().is_subset(only.ground.cells());
            let round = is_round.then_some("No cell that sees all those places can have it.");
            said.extend(only.ground.moral(board, &proof.strikes).or(round.map(str::to_owned)));
        }
        (clauses, _) => said.extend(clauses.iter().map(|clause| sentence(clause))),
    }
    let choice = proof.split.as_ref().map(|split| {
        let by = clue_of(board, split).filter(|_| narrator.sole_clue.is_none()).map(|name| format!("by {name}, "));
        sentence(&(by.unwrap_or_default() + &split.reason(board, &lead.end, Point::Cases)))
    });
    said.extend(choice.clone());
    said.extend(bridge(board, proof));
    let mut cases: Vec<String> = proof.cases.iter().map(|line| narrator.case(line)).collect();
    // A lone case reads better as part of the argument.
    if cases.len() == 1
        && said.iter().chain(&cases).map(|words| word_count(words)).sum::<usize>() <= MOST_WORDS_WITH_A_CASE
    {
        said.append(&mut cases);
    }
    said.extend(moral(board, proof));
    let advice = match choice.filter(|_| lead.supposed.is_empty()) {
        Some(choice) => format!("{choice} Go through those possibilities, and see what they all rule out."),
        None if proof.lines().all(|line| line.supposed.is_empty()) => {
            format!("See what that leaves for {}.", some_cells(board, proof.strikes.cells()))
        }
        None => format!("Suppose each mark of {} in turn. Not all can stay.", some_cells(board, proof.strikes.cells())),
    };
    Told { lead: said.join(" "), teaser: joined(narrator.opening.iter().chain([&advice]), " "), cases }
}

fn some_cells(board: &Board, cells: CellSet) -> String {
    let more = (cells.len() > 3).then(|| "others".to_owned());
    all_of(cells.iter().take(3).map(|cell| board.name(cell)).chain(more))
}

/// What leads from the argument to its cases.
fn bridge(board: &Board, proof: &Proof) -> Option<String> {
    let (count, marks) = (proof.cases.len(), marks(board, &proof.strikes));
    let (cases, others) = (spelt_count(count, "case"), &proof.other_cases[..]);
    let each_fails = if proof.cases.iter().all(|line| line.fails) { ", and each fails" } else { "" };
    match (&proof.split, count, others.len()) {
        (_, 0, _) => proof.lead.fails.then(|| "That fails.".to_owned()),
        (None, 1, _) => Some("One supposition fails.".to_owned()),
        (None, ..) => Some(format!("Each of these {cases} fails.")),
        (.., 0) => Some(format!("That gives {cases}{each_fails}.")),
        (.., ..=MOST_DISMISSED) => {
            let others = joined(others.iter().map(|other| other.clause(board)), ", or if ");
            Some(format!("If {others}, there is no room for {marks}. That leaves {cases}."))
        }
        _ => Some(format!("All but {} of those possibilities leave no room for {marks}.", spelt(count))),
    }
}

/// What leads from the argument to strikes in cells that it has not spoken of.
fn moral(board: &Board, proof: &Proof) -> Option<String> {
    proof.lines().flat_map(|line| &line.supposed).find_map(|supposition| match *supposition {
        Supposition::Without(cells, digit) => {
            let places = one_of(cells.iter().map(|cell| board.name(cell)));
            Some(format!(
                "So {places} is {digit}, and no cell that sees {} can be.",
                if cells.len() == 1 { "it" } else { "all of those" }
            ))
        }
        _ => None,
    })
}

/// "1 or 9 in r1c1 or r1c2".
fn marks(board: &Board, marks: &Candidates) -> String {
    match each_once(marks.strikes().into_iter().map(|(_, digits)| digits))[..] {
        [digits] => format!("{} in {}", one_of(digits), one_of(marks.cells().iter().map(|cell| board.name(cell)))),
        _ => "the marks that are struck below".to_owned(),
    }
}

/// A line as a case to draw, with only the marks that its words account for.
pub(super) fn case(board: &Board, line: &Line, text: String) -> Case {
    let (cells, supposed) = (line.cells(), line.supposed.iter().map(|supposition| supposition.cells()).collect());
    let told =
        line.consulted.joined(&line.goal).with(supposed, board.digits()).common(&board.marks()).gone_from(&line.end);
    let decided =
        told.cells().filter(|cell| (board.lists[cell] - told.at(cell)).len() == 1 && line.end[cell].len() == 1);
    Case {
        text,
        cells: cells.iter().collect(),
        place: decided.iter().filter_map(|cell| Some((cell, line.end[cell].only()?))).collect(),
        strike: told.without(&Candidates::of(decided, board.digits())).pairs(),
        #[cfg(test)]
        supposed: line.start.differing(&board.lists, board.open).iter().map(|cell| (cell, line.start[cell])).collect(),
    }
}
