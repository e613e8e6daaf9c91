//! Depth-first search over any board, with every rule applied at each node.
//!
//! A rule just narrows lists. What changed is found afterwards by comparing all lanes at once,
//! which is cheaper than keeping a queue and leaves the rules nearly free of branches.

use super::Tally;
use super::balance::BalanceRule;
use super::branching::Branching;
use super::cage::CageRule;
use super::derive::{derived_sums, is_cage_like};
use super::houses::Houses;
use super::lanes::{Lanes, ones};
use super::sandwich::SandwichRule;
use crate::puzzle::{Balance, CellSet, Clue, Lists, PerCell, Puzzle};

enum Rule<'a> {
    Cage(CageRule),
    Balance(BalanceRule),
    Sandwich(SandwichRule<'a>),
}

pub(crate) struct Engine<'a> {
    cells: CellSet,
    peers: PerCell<CellSet>,
    houses: Houses,
    /// Each rule, after the cells whose change makes it due.
    rules: Vec<(CellSet, Rule<'a>)>,
    branching: Branching<'a>,
}

#[derive(Clone, Copy)]
struct Node {
    lists: Lanes,
    /// The cells whose digit has not yet been struck from their peers.
    open: CellSet,
}

/// A contradiction, as the cells of the rule that met it.
type Culprits = CellSet;

impl<'a> Engine<'a> {
    /// `houses` is the size of the largest area that sums are derived from.
    pub(super) fn new(puzzle: &'a Puzzle, houses: u32) -> Self {
        let (layout, peers) = (&puzzle.layout, puzzle.peers());
        let stated = |clue: &'a Clue| match clue {
            Clue::Cage(cage) => Some((cage.cells, Rule::Cage(CageRule::new(cage.cells, cage.total(layout)?)))),
            Clue::Sandwich(sandwich) => {
                Some((sandwich.cells(), Rule::Sandwich(SandwichRule::new(sandwich, layout.size))))
            }
        };
        let derived = |balance: Balance| match u32::try_from(balance.total) {
            // A total left over with no cells to make it is a contradiction that any change must meet.
            _ if balance.cells().is_empty() => (layout.cells(), Rule::Balance(BalanceRule::new(&balance, &peers))),
            Ok(sum) if is_cage_like(&balance, &peers) => (balance.plus, Rule::Cage(CageRule::new(balance.plus, sum))),
            _ => (balance.cells(), Rule::Balance(BalanceRule::new(&balance, &peers))),
        };
        let mut rules: Vec<(CellSet, Rule)> = puzzle.clues.iter().filter_map(stated).collect();
        rules.extend(derived_sums(puzzle, &peers, houses).into_iter().map(derived));
        let branching = Branching::new(puzzle, rules.iter().map(|(cells, _)| *cells));
        Self { cells: layout.cells(), peers, houses: Houses::new(layout), rules, branching }
    }

    pub(super) fn search(&self, lists: &Lists, tally: &mut Tally) {
        let mut node = Node { lists: Lanes::new(lists), open: self.cells };
        if tally.visit() && self.propagate(&mut node, &Lanes::EMPTY).is_ok() {
            self.explore(node, &mut self.branching.clone(), tally);
        }
    }

    /// Tries a digit in a cell, then goes on with that digit struck from it.
    fn explore(&self, mut node: Node, branching: &mut Branching, tally: &mut Tally) {
        while let Some((cell, digit)) = branching.choose(&node.lists, node.open) {
            let before = node.lists;
            let mut child = node;
            child.lists[cell] = digit;
            if !tally.visit() {
                return;
            }
            match self.propagate(&mut child, &before) {
                Ok(()) => self.explore(child, branching, tally),
                Err(culprits) => branching.record_failure(cell, culprits, node.open),
            }
            node.lists[cell] &= !digit;
            if !tally.visit() {
                return;
            }
            if let Err(culprits) = self.propagate(&mut node, &before) {
                return branching.record_failure(cell, culprits, node.open);
            }
        }
        tally.record(|| node.lists.grid());
    }

    /// Applies the rules until nothing changes. They all held in `before`.
    fn propagate(&self, node: &mut Node, before: &Lanes) -> Result<(), Culprits> {
        let mut rules_saw = *before;
        loop {
            self.naked_singles(node)?;
            let changed = node.lists.changed_since(&rules_saw);
            rules_saw = node.lists;
            if !changed.is_empty() {
                self.apply_rules(&mut node.lists, changed)?;
            } else if !self.houses.place_hidden_singles(&mut node.lists)? {
                return Ok(());
            }
        }
    }

    fn apply_rules(&self, lists: &mut Lanes, changed: CellSet) -> Result<(), Culprits> {
        for rules in self.rules.chunks(32) {
            let due = rules.iter().rev().fold(0, |due, (cells, _)| due << 1 | u32::from(cells.meets(changed)));
            for (cells, rule) in ones(due).map(|index| &rules[index]) {
                let holds = match rule {
                    Rule::Cage(rule) => rule.apply(lists, &self.peers),
                    Rule::Balance(rule) => rule.apply(lists, &self.peers),
                    Rule::Sandwich(rule) => rule.apply(lists),
                };
                if !holds {
                    return Err(*cells);
                }
            }
        }
        Ok(())
    }

    fn naked_singles(&self, node: &mut Node) -> Result<(), Culprits> {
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
