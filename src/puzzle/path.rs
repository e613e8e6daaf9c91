//! Which digits a sandwich on an arbitrary path leaves in each of its cells.

use std::collections::HashMap;

use super::{CellSet, DigitSet, Layout, Progress, Sandwich};

impl Sandwich {
    /// The digits of `lists` (one list for each cell of the path) that some walk through the clue
    /// uses. With a layout, digits also differ along each stretch of cells that all see each other,
    /// which makes the answer exact for a path inside one house.
    pub(crate) fn walk(&self, size: usize, layout: Option<&Layout>, lists: &[DigitSet]) -> Vec<DigitSet> {
        let mut stretch = CellSet::EMPTY;
        let mut continues = |&cell| {
            let continues = layout.is_some_and(|layout| stretch.is_subset(layout.peers[cell]));
            stretch = CellSet::of(cell) | if continues { stretch } else { CellSet::EMPTY };
            continues
        };
        let continues = self.path.iter().map(&mut continues).collect();
        let mut walk = Walk {
            sandwich: self,
            size,
            lists,
            continues,
            known: HashMap::new(),
            used: vec![DigitSet::EMPTY; lists.len()],
        };
        walk.can_finish(0, Progress::default(), DigitSet::EMPTY);
        walk.used
    }
}

struct Walk<'a> {
    sandwich: &'a Sandwich,
    size: usize,
    lists: &'a [DigitSet],
    /// Whether each cell sees all of the stretch before it.
    continues: Vec<bool>,
    known: HashMap<(usize, Progress, DigitSet), bool>,
    used: Vec<DigitSet>,
}

impl Walk<'_> {
    fn can_finish(&mut self, place: usize, state: Progress, taken: DigitSet) -> bool {
        let Some(&list) = self.lists.get(place) else { return self.sandwich.accepts(state) };
        let taken = if self.continues[place] { taken } else { DigitSet::EMPTY };
        if let Some(&answer) = self.known.get(&(place, state, taken)) {
            return answer;
        }
        let good = (list - taken).filter(|digit| {
            let next = self.sandwich.advance(self.size, state, digit);
            next.is_some_and(|next| self.can_finish(place + 1, next, taken | DigitSet::of(digit)))
        });
        self.used[place] |= good;
        self.known.insert((place, state, taken), !good.is_empty());
        !good.is_empty()
    }
}
