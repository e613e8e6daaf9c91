//! Every claim that can follow from a mark, and the shortest way back to that mark.

use rustc_hash::FxHashMap;

use super::conflicts::Conflicts;
use super::links::Links;
use super::strong::{Sources, Strong};
use crate::logic::board::Board;
use crate::logic::candidates::{Candidates, Claim};

/// The simplest of this many equally short chains is taken.
const CHAINS_COMPARED: usize = 12;

pub(super) struct Graph<'a> {
    sources: Sources<'a>,
    pub(super) conflicts: Conflicts<'a>,
    /// The single marks have the first numbers.
    mark_numbers: [u32; Claim::MARKS],
    numbers: FxHashMap<Claim, Option<u32>>,
    /// For each claim, what it excludes.
    excluded: Vec<Candidates>,
    /// A claim, and another that is then true.
    steps: Vec<[u32; 2]>,
}

impl<'a> Graph<'a> {
    pub(super) fn new(board: &'a Board<'a>, links: Links) -> Self {
        let (sources, conflicts) = (Sources::new(board, links), Conflicts::new(board, links));
        let (mut mark_numbers, mut excluded) = ([0; Claim::MARKS], Vec::with_capacity(Claim::MARKS));
        for (number, mark) in (0..).zip(board.marks().iter()) {
            mark_numbers[mark.number()] = number;
            excluded.push(conflicts.excluded_by(mark));
        }
        let (numbers, steps) = Default::default();
        let mut graph = Self { sources, conflicts, mark_numbers, numbers, excluded, steps };
        let (mut from, mut strong) = (0, Vec::new());
        while let Some(excluded) = graph.excluded.get(from as usize) {
            graph.sources.following(excluded, &mut strong);
            board.facts.spend(400 + 40 * strong.len() as u64);
            for link in strong.drain(..) {
                let to = graph.number(link.on).filter(|&to| to != from);
                graph.steps.extend(to.map(|to| [from, to]));
            }
            from += 1;
        }
        graph
    }

    /// A claim that excludes nothing beyond its own cells leads nowhere, and gets no number.
    fn number(&mut self, claim: Claim) -> Option<u32> {
        if claim.is_mark() {
            return Some(self.mark_numbers[claim.number()]);
        }
        *self.numbers.entry(claim).or_insert_with(|| {
            let excluded = self.conflicts.excluded_by(claim);
            (!excluded.cells().is_subset(claim.cells)).then(|| {
                self.excluded.push(excluded);
                self.excluded.len() as u32 - 1
            })
        })
    }

    /// What `show` makes of a mark that refutes itself and the fewest strong links that do so, `most` or fewer.
    pub(super) fn shortest_chain<T>(
        &mut self,
        most: usize,
        show: impl Fn(&Conflicts, Claim, Vec<Strong>) -> Option<T>,
    ) -> Option<T> {
        let (board, mut tried) = (self.sources.board, Candidates::default());
        // For each number of links, what each claim excludes by that many or fewer.
        let mut reach = vec![self.excluded.clone()];
        let mut has_grown = vec![true; self.excluded.len()];
        while reach.len() <= most
            && has_grown.contains(&true)
            && board.facts.spend(8 * self.steps.len() as u64 + 40 * has_grown.len() as u64)
        {
            let last = &reach[reach.len() - 1];
            let mut now = last.clone();
            for [from, to] in self.steps.iter().map(|step| step.map(|claim| claim as usize)) {
                if has_grown[to] {
                    now[from].add_all(&last[to]);
                }
            }
            has_grown = now.iter().zip(last).map(|(now, last)| now != last).collect();
            let refuted = board.marks().iter().zip(&now).filter(|(mark, excluded)| excluded.covers(*mark));
            let refuted = refuted.filter(|(mark, _)| !tried.covers(*mark));
            let chains = refuted.take(CHAINS_COMPARED).filter_map(|(mark, _)| Some((mark, self.trace(mark, &reach)?)));
            // The fewer marks its cell has, the nearer a digit.
            let cost = |(mark, chain): &(Claim, Vec<Strong>)| {
                board.lists.union(mark.cells).len() + chain.iter().map(Strong::bulk).sum::<usize>()
            };
            let mut chains: Vec<(Claim, Vec<Strong>)> = chains.collect();
            chains.sort_by_key(cost);
            for (mark, chain) in chains {
                tried.add(mark.cells, mark.digits);
                if let Some(found) = show(&self.conflicts, mark, chain) {
                    return Some(found);
                }
            }
            reach.push(now);
        }
        None
    }

    fn trace(&mut self, mark: Claim, reach: &[Vec<Candidates>]) -> Option<Vec<Strong>> {
        let (mut claim, mut strong) = (mark, Vec::new());
        let step = |excluded: &Vec<Candidates>| {
            self.sources.following(&self.conflicts.excluded_by(claim), &mut strong);
            let leads_back = |link: &Strong| self.number(link.on).is_some_and(|on| excluded[on as usize].covers(mark));
            strong.drain(..).filter(leads_back).min_by_key(Strong::bulk).inspect(|link| claim = link.on)
        };
        reach.iter().rev().map(step).collect()
    }
}
