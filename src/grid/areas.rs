//! Runs of whole houses, whose digits have a known total.

use super::{Axis, CellSet, GroupKind, Layout};
use crate::words::all_of;

/// Adjacent rows, columns or regions. Its digits total 45 for each house.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Area {
    /// `None` for regions.
    pub(crate) axis: Option<Axis>,
    /// A bit for each of the houses.
    pub(crate) members: u16,
    pub(crate) cells: CellSet,
}

impl Area {
    pub(crate) fn houses(&self) -> u32 {
        self.members.count_ones()
    }

    pub(crate) fn indices(&self) -> impl Iterator<Item = usize> + use<> {
        let members = self.members;
        (0..9).filter(move |index| members >> index & 1 == 1)
    }

    pub(crate) fn name(&self, layout: &Layout) -> String {
        let (first, last) = (self.members.trailing_zeros() + 1, 16 - self.members.leading_zeros());
        let regions = self.indices().filter_map(|index| layout.groups_of(GroupKind::Region).nth(index));
        match (self.axis, self.houses()) {
            (Some(axis), 1) => format!("{} {first}", axis.noun()),
            (Some(axis), 2) => format!("{}s {first} and {last}", axis.noun()),
            (Some(axis), _) => format!("{}s {first} to {last}", axis.noun()),
            (None, 1) => all_of(regions.map(|region| &region.name)),
            (None, _) => {
                let noun = if layout.is_jigsaw() { "the regions at" } else { "boxes" };
                format!("{noun} {}", all_of(regions.map(|region| &region.label)))
            }
        }
    }
}

impl Layout {
    /// Every run of rows or columns and every connected set of regions, smallest first.
    pub(crate) fn areas(&self) -> &[Area] {
        self.areas.get_or_init(|| self.find_areas())
    }

    fn find_areas(&self) -> Vec<Area> {
        if self.cracked.is_some() {
            return Vec::new();
        }
        let mut areas = Vec::new();
        for axis in Axis::BOTH {
            for first in 0..self.size {
                let mut area = Area { axis: Some(axis), members: 0, cells: CellSet::EMPTY };
                for (index, line) in self.groups_of(GroupKind::Line(axis)).enumerate().skip(first) {
                    area.members |= 1 << index;
                    area.cells |= line.cells;
                    areas.push(area);
                }
            }
        }
        areas.extend(self.connected_regions());
        areas.sort_by_key(Area::houses);
        let mut seen = std::collections::HashSet::new();
        areas.retain(|area| seen.insert(area.cells));
        areas
    }

    fn connected_regions(&self) -> Vec<Area> {
        let borders: Vec<CellSet> =
            self.regions.iter().map(|region| region.iter().map(|cell| self.neighbours(cell)).collect()).collect();
        let single = |index: usize| Area { axis: None, members: 1 << index, cells: self.regions[index] };
        let mut areas: Vec<Area> = (0..self.regions.len()).map(single).collect();
        let mut seen = [false; 512];
        let mut next = 0;
        while let Some(&area) = areas.get(next) {
            for index in (0..self.regions.len()).filter(|&index| borders[index].meets(area.cells)) {
                let members = area.members | 1 << index;
                if members != area.members && !std::mem::replace(&mut seen[usize::from(members)], true) {
                    areas.push(Area { axis: None, members, cells: area.cells | self.regions[index] });
                }
            }
            next += 1;
        }
        areas
    }
}
