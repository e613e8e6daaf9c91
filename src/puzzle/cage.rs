//! The killer cage: digits that differ and add up to the sum in its corner.

use super::{Cell, CellSet, DigitSet, Group, GroupKind, Layout};
use crate::words::spelt;
use crate::{Error, Result};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Cage {
    pub(crate) cells: CellSet,
    pub(crate) sum: Option<u32>,
}

impl Cage {
    pub(crate) fn new(cells: &[Cell], sum: Option<u32>) -> Result<Self> {
        let cage = Self { cells: cells.iter().copied().collect(), sum };
        if cage.cells.len() == cells.len() {
            Ok(cage)
        } else {
            Err(Error::invalid("the cage lists a cell twice", "List each cell once"))
        }
    }

    /// The cell that shows the sum.
    pub(crate) fn corner(&self) -> Cell {
        self.cells.first().unwrap_or(Cell::from_index(0))
    }

    /// The sum shown, or the one that a cage as large as a house has without showing it.
    pub(crate) fn total(&self, layout: &Layout) -> Option<u32> {
        self.sum.or((self.cells.len() == layout.size).then(|| layout.house_total()))
    }

    /// Every set of digits with the cage's size and sum.
    pub(crate) fn sets(&self, layout: &Layout) -> impl Iterator<Item = DigitSet> + use<> {
        let (digits, count) = (DigitSet::up_to(layout.size), self.cells.len());
        self.total(layout).into_iter().flat_map(move |sum| digits.subsets(count, sum))
    }

    pub(crate) fn name(&self, layout: &Layout) -> String {
        let corner = layout.name(self.corner());
        match self.sum {
            Some(sum) => format!("the cage of {sum} at {corner}"),
            None => format!("the cage at {corner}"),
        }
    }

    pub(crate) fn group(&self, layout: &Layout) -> Group {
        Group { kind: GroupKind::Cage, name: self.name(layout), label: layout.name(self.corner()), cells: self.cells }
    }

    pub(super) fn check(&self, layout: &Layout) -> Result<()> {
        let (count, size) = (self.cells.len(), layout.size);
        if !(1..=size).contains(&count) {
            let remedy = format!("A cage has from 1 to {size} cells: check that no two cages share a label");
            return Err(Error::invalid(format!("the cage has {count} cells"), remedy));
        }
        let Some(sum) = self.sum.filter(|_| self.sets(layout).next().is_none()) else { return Ok(()) };
        let least = count * (count + 1) / 2;
        let most = least + count * (size - count);
        let digits = if count == 1 { "one digit".to_owned() } else { format!("{} different digits", spelt(count)) };
        Err(Error::invalid(
            format!("{digits} cannot sum to {sum}"),
            format!("A cage of that size makes from {least} to {most}: check its sum and its cells"),
        ))
    }
}
