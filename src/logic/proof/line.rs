//! A line of reasoning: what follows from some lists, one plain inference after another.

use crate::grid::{Cell, CellSet, Lists};
use crate::logic::board::Board;
use crate::logic::candidates::{Candidates, Strikes};
use crate::logic::grounds::{Point, Shared, Supposition};

#[derive(Clone)]
pub(super) struct Inference {
    pub(super) ground: Shared,
    pub(super) before: Lists,
    /// Nothing, if the lists break the ground.
    pub(super) lost: Strikes,
}

impl Inference {
    pub(super) fn points(&self) -> impl Iterator<Item = Point> {
        let breach = self.lost.is_empty().then_some(Point::Breach);
        self.lost.iter().map(|&(cell, _)| Point::Cell(cell)).chain(breach)
    }
}

#[derive(Clone)]
pub(in crate::logic) struct Line {
    pub(in crate::logic) supposed: Vec<Supposition>,
    /// The lists with those suppositions in them.
    pub(super) start: Lists,
    pub(super) inferences: Vec<Inference>,
    pub(in crate::logic) end: Lists,
    /// Whether it ends in a contradiction.
    pub(in crate::logic) fails: bool,
    /// The marks that it is there to rule out. With none, it must fail.
    pub(super) goal: Candidates,
    /// Once it is trimmed, the marks whose absence it uses.
    pub(in crate::logic) consulted: Candidates,
}

impl Line {
    pub(super) fn new(board: &Board, lists: Lists, supposed: &[Supposition], goal: Candidates) -> Self {
        let start = supposed.iter().fold(lists, |lists, supposition| supposition.applied(lists));
        let fails = !supposed.is_empty() && board.open.iter().any(|cell| start[cell].is_empty());
        let consulted = Candidates::default();
        Self { supposed: supposed.to_vec(), start, inferences: Vec::new(), end: start, fails, goal, consulted }
    }

    pub(super) fn succeeds(&self) -> bool {
        self.fails || !self.goal.is_empty() && self.goal.gone_from(&self.end) == self.goal
    }

    /// Goes on until it succeeds or nothing more follows. Only the cells within `reach` are narrowed.
    /// Each round draws all the inferences that can be seen at its start.
    pub(super) fn followed(mut self, board: &Board, grounds: &[Shared], reach: CellSet, rounds: usize) -> Self {
        let mut changed = board.layout().cells();
        for _ in 0..rounds {
            if changed.is_empty() || self.succeeds() {
                break;
            }
            let (before, mut telling) = (self.end, Vec::new());
            for ground in grounds.iter().filter(|ground| ground.cells().meets(changed)) {
                let mut after = before;
                board.facts.spend(60);
                if !ground.narrow(board, &mut after) {
                    telling = vec![ground];
                    break;
                }
                telling.extend(Some(ground).filter(|_| after != before));
            }
            for ground in telling {
                if !self.succeeds() {
                    self.infer(board, ground, reach);
                }
            }
            changed = self.end.differing(&before, reach);
        }
        self
    }

    fn infer(&mut self, board: &Board, ground: &Shared, targets: CellSet) {
        let (before, mut after) = (self.end, self.end);
        board.facts.spend(200);
        self.fails = !ground.narrow(board, &mut after);
        let narrowed = if self.fails { CellSet::EMPTY } else { after.differing(&before, targets & board.open) };
        let emptied = narrowed.iter().find(|&cell| after[cell].is_empty());
        let narrowed = emptied.map_or(narrowed, CellSet::of);
        narrowed.iter().for_each(|cell| self.end[cell] = after[cell]);
        if self.fails || !narrowed.is_empty() {
            let lost = narrowed.iter().map(|cell| (cell, before[cell] - after[cell])).collect();
            self.inferences.push(Inference { ground: ground.clone(), before, lost });
        }
        self.fails |= emptied.is_some();
    }

    /// The same line with only some of its points, each after the number of its inference.
    fn replayed(&self, board: &Board, points: &[(usize, Point)]) -> Self {
        let mut line = Self { end: self.start, fails: false, ..self.bare() };
        for own in points.chunk_by(|a, b| a.0 == b.0) {
            let targets =
                own.iter().filter_map(|(_, point)| if let Point::Cell(cell) = point { Some(*cell) } else { None });
            if !line.fails {
                line.infer(board, &self.inferences[own[0].0].ground, targets.collect());
            }
        }
        line
    }

    fn bare(&self) -> Self {
        Self { supposed: self.supposed.clone(), inferences: Vec::new(), ..*self }
    }

    /// The cell that it leaves without a digit.
    pub(super) fn emptied(&self, board: &Board) -> Option<Cell> {
        board.open.iter().find(|&cell| self.fails && self.end[cell].is_empty())
    }

    /// The points that its end rests on, and the marks that those consult.
    fn sliced(&self, board: &Board) -> (Vec<(usize, Point)>, Candidates) {
        let mut consulted = Candidates::of(self.emptied(board).into_iter().collect(), board.digits());
        let (goal, mut points) = (if self.fails { Candidates::default() } else { self.goal }, Vec::new());
        for (index, inference) in self.inferences.iter().enumerate().rev() {
            let wanted = consulted.joined(&goal);
            let cells = inference.lost.iter().filter(|&&(cell, lost)| wanted.at(cell).meets(lost));
            let breach = inference.lost.is_empty().then_some(Point::Breach);
            for point in cells.map(|&(cell, _)| Point::Cell(cell)).chain(breach) {
                consulted.add_all(&inference.ground.premise(board, &inference.before, point));
                points.push((index, point));
            }
        }
        points.reverse();
        (points, consulted)
    }

    /// Roughly how long it will be once it is trimmed.
    pub(super) fn length(&self, board: &Board) -> usize {
        self.sliced(board).0.len()
    }

    /// Without the inferences that it can do without. `None` unless it succeeds, by inferences that are all plain.
    pub(super) fn trimmed(&self, board: &Board) -> Option<Self> {
        self.succeeds().then_some(())?;
        let mut line = self.bare();
        if !self.inferences.is_empty() {
            let mut points = self.sliced(board).0;
            line = Some(self.replayed(board, &points)).filter(Self::succeeds)?;
            for index in (0..points.len()).rev().filter(|_| line.inferences.len() > 1).collect::<Vec<usize>>() {
                let fewer = [&points[..index], &points[index + 1..]].concat();
                if let Some(shorter) = Some(self.replayed(board, &fewer)).filter(Self::succeeds) {
                    (line, points) = (shorter, fewer);
                }
            }
        }
        line.consulted = line.sliced(board).1;
        let is_plain = |own: &Inference| own.points().all(|point| own.ground.is_plain(board, &own.before, point));
        line.inferences.iter().all(is_plain).then_some(line)
    }

    /// The same line, for other marks.
    pub(super) fn aimed_at(&self, goal: Candidates) -> Self {
        Self { goal, ..self.clone() }
    }

    /// The marks that must be gone beforehand. A cell that is supposed to be some digits needs no list.
    pub(in crate::logic) fn rests_on(&self) -> Candidates {
        let supposed = self.supposed.iter().filter(|supposition| matches!(supposition, Supposition::Is(..)));
        let cells: CellSet = supposed.map(|supposition| supposition.cells()).collect();
        Candidates(self.consulted.0.map(|consulted| consulted - cells))
    }

    /// The cells that it speaks of.
    pub(in crate::logic) fn cells(&self) -> CellSet {
        let narrowed = self.inferences.iter().flat_map(|inference| &inference.lost).map(|&(cell, _)| cell);
        let supposed: CellSet = self.supposed.iter().map(|supposition| supposition.cells()).collect();
        self.consulted.cells() | supposed | narrowed.collect()
    }
}
