//! The search for the proof that is least work for a person.

use super::line::Line;
use super::outline::Proof;
use super::words::{Narrator, tell};
use crate::grid::{Cell, CellSet, Digit, DigitSet, Lists};
use crate::logic::board::Board;
use crate::logic::candidates::{Candidates, Claim};
use crate::logic::grounds::{self, MOST_CASES, Point, Shared, Supposition};
use crate::logic::moves::conclusion;
use crate::logic::piece::Piece;
use crate::logic::step::Step;
use crate::words::word_count;

/// The words that a step may take before its cases, with room left to say what it rests on.
const MOST_WORDS: usize = Step::MOST_WORDS - 8;
const MOST_WORDS_IN_A_CASE: usize = 95;
/// A step that says this much takes on no more sentences.
const ENOUGH_WORDS: usize = 45;
/// What it costs a person to begin on a step, in words.
const START: usize = 30;
/// Only the most promising few are trimmed and put into words.
const COMPARED: usize = 3;
const MOST_TRIED: usize = 12;
const MOST_ROUNDS: usize = 12;
const ROUNDS_IN_A_GLANCE: usize = 4;

pub(in crate::logic) struct Prover<'a> {
    board: &'a Board<'a>,
    grounds: Vec<Shared>,
    /// The cells whose own marks it supposes first.
    on_clues: CellSet,
    /// The cells whose lists it follows.
    reach: CellSet,
    room: usize,
}

/// A supposition, and the marks that go if it fails.
type Doubt = (Supposition, Candidates);

impl<'a> Prover<'a> {
    /// It argues from one piece, and from what is supposed of the cells `beside` it.
    pub(in crate::logic) fn new(board: &'a Board<'a>, piece: &Piece, beside: CellSet) -> Self {
        let grounds = grounds::of(board, piece, beside);
        let on_clues =
            if piece.sum.is_some() { piece.cells } else { Piece::of(board, piece.constraints.clone()).cells };
        Self {
            board,
            grounds,
            on_clues: on_clues & piece.cells | beside,
            reach: piece.cells | beside,
            room: MOST_WORDS,
        }
    }

    /// Leaves room for an opening of this many words.
    pub(in crate::logic) fn after(self, words: usize) -> Self {
        Self { room: self.room.saturating_sub(words), ..self }
    }

    /// Follows lists until they rule out `goal`, or fail, or nothing more follows.
    fn follow(&self, lists: Lists, supposed: &[Supposition], goal: Candidates) -> Line {
        Line::new(self.board, lists, supposed, goal).followed(
            self.board,
            &self.grounds,
            self.reach | goal.cells(),
            MOST_ROUNDS,
        )
    }

    /// The marks that these lists rule out within a few inferences, unless they fail.
    pub(in crate::logic) fn at_a_glance(&self, lists: Lists) -> Option<Candidates> {
        let (board, line) = (self.board, Line::new(self.board, lists, &[], Candidates::default()));
        let line =
            Some(line.followed(board, &self.grounds, board.open, ROUNDS_IN_A_GLANCE)).filter(|line| !line.fails)?;
        let narrowed = line.end.differing(&board.lists, board.open);
        Some(narrowed.iter().map(|cell| (cell, board.lists[cell] - line.end[cell])).collect())
    }

    /// A line that a person can follow from these lists, which rules out `goal` or fails.
    pub(in crate::logic) fn line(&self, lists: Lists, supposed: &[Supposition], goal: Candidates) -> Option<Line> {
        self.short(&self.follow(lists, supposed, goal))
    }

    fn short(&self, line: &Line) -> Option<Line> {
        let words = |line: &Line| word_count(&Narrator::new(self.board, [line].into_iter(), None).case(line));
        self.board.facts.spend(10_000);
        line.trimmed(self.board).filter(|line| words(line) <= MOST_WORDS_IN_A_CASE)
    }

    /// A proof against some of the `wanted` marks. Any of `spare` that go for the same reasons go with them.
    pub(in crate::logic) fn prove(&self, wanted: &Candidates, spare: &Candidates) -> Option<Proof> {
        self.directly(wanted, spare)
            .or_else(|| self.easiest(self.by_supposing(wanted).into_iter().chain(self.by_cases(wanted))))
            .or_else(|| self.by_supposing_and_cases(wanted))
    }

    /// A proof by the cases that one ground offers.
    pub(in crate::logic) fn prove_by(&self, split: &Shared, wanted: &Candidates) -> Option<Proof> {
        let forward = self.branches(split, wanted).and_then(|proof| self.finished(proof));
        forward.or_else(|| {
            let mut doubts = self.doubts(wanted, true).into_iter().take(COMPARED);
            doubts.find_map(|doubt| self.finished(self.refuted_by(split, &self.begun(&[doubt.0]), doubt.1)?))
        })
    }

    /// Its words, for each mark or few that it strikes. `None` if it is too long.
    pub(in crate::logic) fn work(&self, proof: &Proof) -> Option<usize> {
        let told = tell(self.board, proof);
        let lead = word_count(&told.lead) + word_count(&conclusion(self.board, None, &proof.strikes));
        self.board.facts.spend(10_000);
        let all = START + lead + told.cases.iter().map(|case| word_count(case)).sum::<usize>();
        (lead <= self.room).then(|| 10 * all / (10 + proof.strikes.len().min(10) * 5))
    }

    fn easiest(&self, proofs: impl Iterator<Item = Proof>) -> Option<Proof> {
        let weighed = proofs.filter_map(|proof| Some((self.work(&proof)?, proof)));
        weighed.min_by_key(|(work, _)| *work).map(|(_, proof)| proof)
    }

    fn begun(&self, supposed: &[Supposition]) -> Line {
        Line::new(self.board, self.board.lists, supposed, Candidates::default())
    }

    fn alone(lead: Line, strikes: Candidates) -> Proof {
        Proof { lead, split: None, cases: Vec::new(), other_cases: Vec::new(), strikes }
    }

    /// With nothing supposed.
    fn directly(&self, wanted: &Candidates, spare: &Candidates) -> Option<Proof> {
        let whole = Some(self.follow(self.board.lists, &[], wanted.joined(spare))).filter(|line| !line.fails)?;
        let lost = |among: Candidates| {
            let lost = whole.inferences.iter().flat_map(|inference| &inference.lost);
            lost.map(move |&(cell, lost)| Candidates::of(CellSet::of(cell), lost).common(&among))
        };
        let is_one_reason =
            |line: &Line| !line.fails && Narrator::new(self.board, [line].into_iter(), None).clauses(line).len() == 1;
        let all = Some(whole.goal.gone_from(&whole.end)).filter(|all| !all.common(wanted).is_empty())?;
        let at_once = whole.aimed_at(all).trimmed(self.board).filter(is_one_reason).map(|line| Self::alone(line, all));
        if let Some(proof) = at_once.filter(|proof| self.work(proof).is_some()) {
            return Some(proof);
        }
        // A proof, with its numbers of clauses and words.
        let mut best: Option<(Proof, usize, usize)> = None;
        let pieces =
            lost(*wanted).map(|marks| (marks, true)).chain(lost(spare.without(wanted)).map(|marks| (marks, false)));
        for (marks, is_wanted) in pieces.filter(|(marks, _)| !marks.is_empty()).take(2 * MOST_TRIED) {
            let strikes = best.as_ref().map_or(marks, |(proof, ..)| proof.strikes.joined(&marks));
            let Some(line) = whole.aimed_at(strikes).trimmed(self.board).filter(|line| !line.fails) else { continue };
            let clauses = Narrator::new(self.board, [&line].into_iter(), None).clauses(&line);
            let (proof, words) = (Self::alone(line, strikes), clauses.iter().map(|clause| word_count(clause)).sum());
            let is_welcome = match best {
                Some((_, known, _)) => clauses.len() <= known || is_wanted && words <= ENOUGH_WORDS,
                None => is_wanted,
            };
            if is_welcome && self.work(&proof).is_some() {
                best = Some((proof, clauses.len(), words));
            }
        }
        best.map(|(proof, ..)| proof)
    }

    /// What to suppose against some marks: that a cell has them, or that the places which other cells see have not.
    fn doubts(&self, wanted: &Candidates, are_single: bool) -> Vec<Doubt> {
        let (board, mut doubts) = (self.board, Vec::<Doubt>::new());
        let without = |(cell, digit): (Cell, Digit)| {
            let seen = board.peers(cell) & self.on_clues & board.homes(digit);
            (!self.on_clues.contains(cell) && !seen.is_empty()).then_some((
                Supposition::Without(seen, digit),
                cell,
                digit,
            ))
        };
        let is = |(cell, digit): (Cell, Digit)| {
            let digits = if are_single { DigitSet::of(digit) } else { wanted.at(cell) };
            self.reach.contains(cell).then_some((Supposition::Is(cell, digits), cell, digit))
        };
        let marks = wanted.pairs().into_iter();
        for (supposition, cell, digit) in marks.clone().filter_map(without).chain(marks.filter_map(is)) {
            match doubts.iter_mut().find(|(known, _)| *known == supposition) {
                Some((_, marks)) => marks.add_all(&Candidates::mark(cell, digit)),
                None => doubts.push((supposition, Candidates::mark(cell, digit))),
            }
        }
        doubts
    }

    /// The quickest mark to fail alone, and then with a few more as cases.
    fn by_supposing(&self, wanted: &Candidates) -> Vec<Proof> {
        let failing = |(supposition, marks): Doubt| {
            Some((self.follow(self.board.lists, &[supposition], Candidates::default()), marks))
                .filter(|own| own.0.fails)
        };
        let of_cell = |doubt: Doubt| match failing(doubt) {
            Some(own) => vec![own],
            None if matches!(doubt.0, Supposition::Is(_, digits) if digits.len() > 1) => {
                self.doubts(&doubt.1, true).into_iter().filter_map(failing).collect()
            }
            None => Vec::new(),
        };
        let mut lines: Vec<(Line, Candidates)> =
            self.doubts(wanted, false).into_iter().take(MOST_TRIED).flat_map(of_cell).collect();
        lines.sort_by_cached_key(|(line, _)| line.length(self.board));
        let lines = lines.iter().take(MOST_CASES).filter_map(|(line, marks)| Some((self.short(line)?, *marks)));
        let lines: Vec<(Line, Candidates)> = lines.collect();
        let Some((first, marks)) = lines.first() else { return Vec::new() };
        let as_cases = |count: usize| Proof {
            cases: lines[..count].iter().map(|(line, _)| line.clone()).collect(),
            ..Self::alone(self.begun(&[]), lines[..count].iter().fold(*marks, |all, (_, marks)| all.joined(marks)))
        };
        let are_own = lines.iter().all(|(line, _)| matches!(line.supposed[..], [Supposition::Is(..)]));
        let several = (2..=lines.len()).filter(|_| are_own).map(as_cases);
        let mut proofs: Vec<Proof> = [Self::alone(first.clone(), *marks)].into_iter().chain(several).collect();
        // A line that is too long for the lead may still be a case.
        proofs.extend(self.work(&proofs[0]).is_none().then(|| as_cases(1)));
        proofs
    }

    /// Cases that each fail, or rule out the marks.
    fn by_cases(&self, wanted: &Candidates) -> Vec<Proof> {
        let mut proofs: Vec<Proof> = self.grounds.iter().filter_map(|split| self.branches(split, wanted)).collect();
        proofs.sort_by_cached_key(|proof| 100 * self.length(proof) / (2 + proof.strikes.len().min(10)));
        let one_cell = |proof: &Proof| {
            let first = Candidates::of(proof.strikes.cells().first().into_iter().collect(), self.board.digits());
            self.finished(self.branches(proof.split.as_ref()?, &proof.strikes.common(&first))?)
        };
        let finish = |proof: Proof| self.finished(proof.clone()).or_else(|| one_cell(&proof));
        proofs.into_iter().take(MOST_TRIED).filter_map(finish).take(COMPARED).collect()
    }

    fn length(&self, proof: &Proof) -> usize {
        proof.cases.iter().map(|line| 1 + line.length(self.board)).sum()
    }

    /// The cases of a split against as many of the marks as six of them will do for, not yet trimmed.
    fn branches(&self, split: &Shared, wanted: &Candidates) -> Option<Proof> {
        let cases = Some(split.cases(self.board, &self.board.lists)).filter(|cases| (2..=64).contains(&cases.len()))?;
        let at_stake: Vec<Candidates> =
            cases.iter().map(|case| wanted.without(&wanted.gone_from(&case.applied(self.board.lists)))).collect();
        let having = |mark: Claim| (0..cases.len()).filter(|&case| at_stake[case].covers(mark)).collect::<Vec<usize>>();
        let mut lines: Vec<Option<Line>> = vec![None; cases.len()];
        let (mut strikes, mut shown) = (Candidates::default(), std::collections::BTreeSet::new());
        for mark in wanted.iter() {
            let having = having(mark);
            let mut rules_out = |&case: &usize| {
                let follow = || self.follow(self.board.lists, &cases[case..=case], at_stake[case]);
                let line = lines[case].get_or_insert_with(follow);
                line.fails || !line.end.union(mark.cells).meets(mark.digits)
            };
            let added = having.iter().filter(|case| !shown.contains(*case)).count();
            if shown.len() + added <= MOST_CASES && having.iter().all(&mut rules_out) {
                strikes.add(mark.cells, mark.digits);
                shown.extend(having);
            }
        }
        let line = |&case: &usize| Some(lines[case].as_ref()?.aimed_at(at_stake[case].common(&strikes)));
        Some(Proof {
            split: Some(split.clone()),
            cases: shown.iter().map(line).collect::<Option<_>>().filter(|_| !shown.is_empty())?,
            other_cases: (0..cases.len()).filter(|case| !shown.contains(case)).map(|case| cases[case]).collect(),
            ..Self::alone(self.begun(&[]), strikes)
        })
    }

    /// A mark is supposed, and then every case of some split fails.
    fn by_supposing_and_cases(&self, wanted: &Candidates) -> Option<Proof> {
        self.doubts(wanted, true).into_iter().take(MOST_TRIED).find_map(|(supposition, marks)| {
            let leads =
                [self.begun(&[supposition]), self.follow(self.board.lists, &[supposition], Candidates::default())];
            let leads = leads
                .iter()
                .enumerate()
                .filter(|(index, lead)| *index == 0 || !lead.inferences.is_empty() && !lead.fails);
            let all = leads.flat_map(|(_, lead)| self.grounds.iter().map(move |split| (lead, split)));
            let mut proofs: Vec<Proof> = all.filter_map(|(lead, split)| self.refuted_by(split, lead, marks)).collect();
            proofs.sort_by_cached_key(|proof| self.length(proof) + 2 * proof.lead.inferences.len().min(1));
            self.easiest(proofs.into_iter().take(MOST_TRIED).filter_map(|proof| self.finished(proof)).take(COMPARED))
        })
    }

    fn refuted_by(&self, split: &Shared, lead: &Line, strikes: Candidates) -> Option<Proof> {
        let cases = Some(split.cases(self.board, &lead.end)).filter(|cases| (2..=MOST_CASES).contains(&cases.len()))?;
        let failing =
            |case: Supposition| Some(self.follow(lead.end, &[case], Candidates::default())).filter(|line| line.fails);
        let cases = cases.into_iter().map(failing).collect::<Option<_>>()?;
        Some(Proof { split: Some(split.clone()), cases, ..Self::alone(lead.clone(), strikes) })
    }

    /// Trims each case, and the lead to what the cases use. `None` if any is too long.
    fn finished(&self, mut proof: Proof) -> Option<Proof> {
        let (board, end) = (self.board, proof.lead.end);
        let split = proof.split.as_ref().filter(|split| split.is_plain(board, &end, Point::Cases))?;
        proof.cases = proof.cases.iter().map(|line| self.short(line)).collect::<Option<_>>()?;
        let used =
            proof.cases.iter().fold(split.premise(board, &end, Point::Cases), |all, line| all.joined(&line.rests_on()));
        let goal = used.gone_from(&end).without(&used.gone_from(&proof.lead.start));
        proof.lead = match goal.is_empty() {
            true => self.begun(&proof.lead.supposed),
            false => proof.lead.aimed_at(goal).trimmed(board).filter(|lead| !lead.fails)?,
        };
        proof.lead.consulted.add_all(&used);
        self.work(&proof).map(|_| proof)
    }
}
