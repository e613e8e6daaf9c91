//! Depth-first search over any board, with every rule applied at each node.
//!
//! A rule just narrows lists. What changed is found afterwards by comparing all lanes at once,
//! which is cheaper than keeping a queue and leaves the rules nearly free of branches.

use fearless_simd::Simd;
use fearless_simd_macros::simd;

use super::Tally;
use super::automaton::AutomatonRule;
use super::balance::{BalanceRule, MAX_TERMS};
use super::branching::{Branching, Order};
use super::cage::CageRule;
use super::derive::{Derive, derived_sums, is_cage_like};
use super::houses::Houses;
use super::lanes::Lanes;
use super::pairs::{PairRule, widen_peers};
use super::sandwich::SandwichRule;
use super::ways::WaysRule;
use crate::constraint::{Constraint, Family, Ways};
use crate::grid::{CellSet, GroupKind, Layout, Lists, PerCell, ones};
use crate::puzzle::{Balance, Bound, Puzzle};

enum Rule<'a> {
    Cage(CageRule),
    Balance(BalanceRule),
    Sandwich(SandwichRule<'a>),
    Pair(PairRule<'a>),
    Ways(WaysRule),
    Automaton(AutomatonRule),
    /// Any constraint that has no tuned case.
    Read(&'a Constraint),
}

/// The effort of a round of singles, of looking at one rule to see whether it is due, and of locked candidates.
const ROUND: u64 = 30;
const GLANCE: u64 = 1;
const HIDDEN_SINGLES: u64 = 40;
const POINTING: u64 = 300;

impl<'a> Rule<'a> {
    /// What applying it once takes.
    fn effort(&self, cells: CellSet) -> u64 {
        match self {
            Self::Cage(_) | Self::Pair(_) => 6 * cells.len() as u64,
            Self::Balance(_) => 9 * cells.len() as u64,
            Self::Sandwich(_) => 100,
            Self::Ways(_) => 25 * cells.len() as u64,
            Self::Automaton(rule) => rule.effort(),
            // Only puzzles that nobody sets have many, so these may give up early.
            Self::Read(constraint) => 2 * constraint.effort(),
        }
    }

    fn of_balance(balance: &Balance, peers: &PerCell<CellSet>) -> Self {
        match u32::try_from(balance.total) {
            Ok(sum) if !balance.plus.is_empty() && is_cage_like(balance, peers) => {
                Self::Cage(CageRule::new(balance.plus, sum))
            }
            _ => Self::Balance(BalanceRule::new(balance, peers)),
        }
    }

    fn add(
        rules: &mut Vec<(CellSet, Self)>,
        Bound { cells, constraint, .. }: &'a Bound,
        layout: &Layout,
        peers: &PerCell<CellSet>,
    ) {
        let rule = match constraint {
            Constraint::Ways(Ways { family: Family::Total(sum), .. }) => Self::Cage(CageRule::new(*cells, *sum)),
            Constraint::Ways(Ways { cells, family: Family::Sandwich(sandwich), .. }) => {
                Self::Sandwich(SandwichRule::new(cells, *sandwich))
            }
            Constraint::Sum(sum)
                if sum.terms.len() <= MAX_TERMS && sum.terms.iter().all(|term| term.weight.abs() == 1) =>
            {
                let plus: CellSet = sum.terms.iter().filter(|term| term.weight > 0).map(|term| term.cell).collect();
                Self::of_balance(&Balance { plus, minus: *cells - plus, total: sum.total }, peers)
            }
            Constraint::Pairs(pairs) => Self::Pair(PairRule::new(pairs, peers)),
            Constraint::Ways(ways) => WaysRule::new(ways).map_or(Self::Read(constraint), Self::Ways),
            Constraint::Automaton(machine) => {
                AutomatonRule::new(machine, layout).map_or(Self::Read(constraint), Self::Automaton)
            }
            Constraint::Allowed(..) | Constraint::Distinct(..) | Constraint::Sum(_) => Self::Read(constraint),
        };
        rules.push((*cells, rule));
    }
}

pub(crate) struct Engine<'a> {
    cells: CellSet,
    peers: PerCell<CellSet>,
    houses: Houses,
    /// Whether locked candidates are worth their time. With only cages and sandwiches they are not.
    points: bool,
    /// Each rule, after the cells whose change makes it due.
    rules: Vec<(CellSet, Rule<'a>)>,
    /// That of each of them.
    efforts: Vec<u64>,
    branching: Branching<'a>,
}

#[derive(Clone, Copy)]
struct Node<S> {
    lists: Lanes<S>,
    /// The cells whose digit has not yet been struck from their peers.
    open: CellSet,
}

/// A contradiction, as the cells of the rule that met it.
type Culprits = CellSet;

impl<'a> Engine<'a> {
    pub(super) fn new(puzzle: &'a Puzzle, derive: Derive) -> Self {
        let (layout, mut peers, mut rules) =
            (&puzzle.layout, puzzle.peers(), Vec::with_capacity(3 * puzzle.constraints.len()));
        widen_peers(puzzle, &mut peers);
        puzzle.constraints.iter().for_each(|bound| Rule::add(&mut rules, bound, layout, &peers));
        for balance in derived_sums(puzzle, &peers, derive) {
            // A total left over with no cells to make it is a contradiction that any change must meet.
            let cells = if balance.cells().is_empty() { layout.cells() } else { balance.cells() };
            rules.push((cells, Rule::of_balance(&balance, &peers)));
        }
        let points = layout.groups_of(GroupKind::Apart).next().is_some()
            || rules
                .iter()
                .any(|(_, rule)| matches!(rule, Rule::Pair(_) | Rule::Ways(_) | Rule::Automaton(_) | Rule::Read(..)));
        // Like rules in a row are what the processor predicts best.
        rules.sort_by_key(|(cells, rule)| (matches!(rule, Rule::Balance(_)), cells.len()));
        let efforts = rules.iter().map(|(cells, rule)| rule.effort(*cells)).collect();
        let branching = Branching::new(puzzle, rules.iter().map(|(cells, _)| *cells));
        Self { cells: layout.cells(), peers, houses: Houses::new(layout), points, rules, efforts, branching }
    }

    pub(super) fn search<S: Simd>(&self, simd: S, lists: &Lists, order: Order, tally: &mut Tally) {
        let mut node = Node { lists: Lanes::new(simd, lists), open: self.cells };
        if tally.visit() && self.propagate(simd, &mut node, &Lanes::unseen(simd), tally).is_ok() {
            self.explore(simd, node, &mut self.branching.in_order(order), tally);
        }
    }

    /// Tries a digit in a cell, then goes on with that digit struck from it.
    #[simd]
    fn explore<S: Simd>(&self, simd: S, mut node: Node<S>, branching: &mut Branching, tally: &mut Tally) {
        while let Some((cell, digit)) = branching.choose(&node.lists, node.open) {
            let before = node.lists;
            let mut child = node;
            child.lists[cell] = digit;
            if !tally.visit() {
                return;
            }
            match self.propagate(simd, &mut child, &before, tally) {
                Ok(()) => self.explore(simd, child, branching, tally),
                Err(culprits) => branching.record_failure(cell, culprits, node.open),
            }
            node.lists[cell] &= !digit;
            if !tally.visit() {
                return;
            }
            if let Err(culprits) = self.propagate(simd, &mut node, &before, tally) {
                return branching.record_failure(cell, culprits, node.open);
            }
        }
        tally.record(|| node.lists.grid());
    }

    /// Applies the rules until nothing changes. They all held in `before`.
    #[simd]
    fn propagate<S: Simd>(
        &self,
        _: S,
        node: &mut Node<S>,
        before: &Lanes<S>,
        tally: &mut Tally,
    ) -> Result<(), Culprits> {
        let [mut rules_saw, mut houses_saw] = [*before; 2];
        loop {
            self.naked_singles(node)?;
            let changed = node.lists.changed_since(&rules_saw);
            rules_saw = node.lists;
            tally.charge(ROUND + if changed.is_empty() { HIDDEN_SINGLES } else { GLANCE * self.rules.len() as u64 });
            if !changed.is_empty() {
                self.apply_rules(&mut node.lists, changed, tally)?;
            } else if !self.houses.place_hidden_singles(&mut node.lists)? {
                if self.points {
                    tally.charge(POINTING);
                    self.houses.point(&mut node.lists, &houses_saw, &self.peers, node.open);
                    houses_saw = rules_saw;
                }
                if node.lists.changed_since(&rules_saw).is_empty() {
                    return Ok(());
                }
            }
        }
    }

    #[inline(always)]
    fn apply_rules<S: Simd>(&self, lists: &mut Lanes<S>, changed: CellSet, tally: &mut Tally) -> Result<(), Culprits> {
        for (rules, efforts) in self.rules.chunks(32).zip(self.efforts.chunks(32)) {
            let due = rules.iter().rev().fold(0, |due, (cells, _)| due << 1 | u32::from(cells.meets(changed)));
            for ((cells, rule), effort) in ones(due).map(|index| (&rules[index], efforts[index])) {
                tally.charge(effort);
                let holds = match rule {
                    Rule::Cage(rule) => rule.apply(lists, &self.peers),
                    Rule::Balance(rule) => rule.apply(lists, &self.peers),
                    Rule::Sandwich(rule) => rule.apply(lists),
                    Rule::Pair(rule) => rule.apply(lists, &self.peers),
                    Rule::Ways(rule) => rule.apply(lists, &self.peers),
                    Rule::Automaton(rule) => rule.apply(lists),
                    Rule::Read(constraint) => lists.read(*cells, constraint),
                };
                if !holds {
                    return Err(*cells);
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn naked_singles<S: Simd>(&self, node: &mut Node<S>) -> Result<(), Culprits> {
        loop {
            let decided = node.lists.decided() & node.open;
            if decided.is_empty() {
                return Ok(());
            }
            node.open -= decided;
            for cell in decided {
                let digit = node.lists[cell];
                if digit == 0 {
                    return Err(CellSet::of(cell));
                }
                node.lists.strike(self.peers[cell], digit);
            }
        }
    }
}
