//! What a proof is made of.

use super::line::Line;
use crate::logic::board::Board;
use crate::logic::candidates::Candidates;
use crate::logic::grounds::{Point, Shared, Supposition};

#[derive(Clone)]
pub(in crate::logic) struct Proof {
    /// What is supposed throughout, if anything, and what follows before any cases.
    pub(super) lead: Line,
    /// What offers the cases. Without it, each case supposes one of the marks that go.
    pub(super) split: Option<Shared>,
    pub(super) cases: Vec<Line>,
    /// The rest of the split's cases, which plainly have none of the marks.
    pub(super) other_cases: Vec<Supposition>,
    pub(in crate::logic) strikes: Candidates,
}

impl Proof {
    pub(super) fn lines(&self) -> impl Iterator<Item = &Line> {
        [&self.lead].into_iter().chain(&self.cases)
    }

    pub(super) fn rests_on(&self, board: &Board) -> Candidates {
        let split = self.split.iter().map(|split| split.premise(board, &self.lead.end, Point::Cases));
        self.lines().map(Line::rests_on).chain(split).fold(Candidates::default(), |all, own| all.joined(&own))
    }
}
