//! Cages and regions as other people write them: with no title, and known by their shape.
//!
//! They are lifted out of the lines before those are cut into a table.

mod cage_list;
mod map;

use std::ops::RangeInclusive;

pub(super) use map::regions_in_a_line;

use super::Options;
use super::labels::Block;
use crate::grid::{CellSet, cell_at, row_and_column};
use crate::puzzle::Draft;
use crate::rules::Clue;
use crate::{Error, Notice, NoticeKind, Result};

/// A line that is not blank, after its row.
pub(super) type Line<'a> = (u32, &'a str);

#[derive(Debug)]
pub(super) struct Untitled {
    pub(super) rows: RangeInclusive<u32>,
    pub(super) size: usize,
    /// An error if it has the shape of clues, but is not whole.
    clues: Result<Clues>,
    /// Whether its regions are each of one size, or its cages have sums. Such a reading beats one that overlaps it.
    is_exact: bool,
    /// How it was read, as the end of a sentence.
    reading: String,
}

#[derive(Debug)]
enum Clues {
    Regions(Vec<String>),
    Cages(Vec<Cage>),
    /// Cages whose cells are numbers, which do not say whether the row comes first.
    Listed(Vec<Cage>),
}

#[derive(Debug, Clone)]
struct Cage {
    name: String,
    cells: CellSet,
    sum: Option<u32>,
}

/// All that the lines hold, in order. `title` is one that stands above them all.
pub(super) fn find<'a>(lines: impl Iterator<Item = Line<'a>>, title: Option<Block>) -> Vec<Untitled> {
    let lines: Vec<Line> = lines.filter(|(_, line)| line.contains(char::is_alphanumeric)).collect();
    let mut all = map::find(&lines, title);
    all.extend(cage_list::find(&lines));
    all.sort_by_key(|untitled| (!untitled.is_whole(), !untitled.is_exact));
    let mut found: Vec<Untitled> = Vec::new();
    for untitled in all {
        let at = found.partition_point(|other| other.rows.end() < untitled.rows.start());
        if found.get(at).is_none_or(|next| next.rows.start() > untitled.rows.end()) {
            found.insert(at, untitled);
        }
    }
    found
}

impl Untitled {
    pub(super) fn block(&self) -> Block {
        if matches!(self.clues, Ok(Clues::Regions(_))) { Block::Regions } else { Block::Cages }
    }

    pub(super) fn is_whole(&self) -> bool {
        self.clues.is_ok()
    }

    /// Adds its clues to a draft that has all its others, and says how they were read. `name` stands for its lines.
    pub(super) fn add_to(&self, draft: &mut Draft, name: &str, options: &Options) -> Result<Notice> {
        let (size, mut order) = (self.size, "");
        if size != draft.size {
            let cause = format!("these clues are for a {size}×{size} board, and the grid is {0}×{0}", draft.size);
            return Err(Error::invalid(cause, "Look for a missing or extra line"));
        }
        match self.clues.as_ref().map_err(Error::clone)? {
            Clues::Regions(labels) => draft.regions = Some(labels.clone()),
            Clues::Cages(cages) => *draft = with_cages(draft, cages, |cells| cells),
            Clues::Listed(cages) => {
                let turned = |cells: CellSet| {
                    cells
                        .iter()
                        .map(|cell| row_and_column(size, cell))
                        .map(|(row, column)| cell_at(size, column, row))
                        .collect()
                };
                let [straight, turned] = [with_cages(draft, cages, |cells| cells), with_cages(draft, cages, turned)];
                let has_none = |draft: &Draft| {
                    options.build(draft.clone()).is_ok_and(|mut puzzle| options.solutions(&mut puzzle) == Some(0))
                };
                (*draft, order) = if !draft.givens.filled().is_empty() && has_none(&straight) && !has_none(&turned) {
                    (turned, ". Only with rows and columns swapped do they fit the givens, so they were swapped")
                } else {
                    (straight, "")
                };
            }
        }
        Ok(Notice::new(NoticeKind::Reading, format!("Read {name} as {}{order}", self.reading)))
    }
}

fn with_cages(draft: &Draft, cages: &[Cage], placed: impl Fn(CellSet) -> CellSet) -> Draft {
    let mut draft = draft.clone();
    cages.iter().for_each(|cage| draft.add(&cage.name, Clue::cage(placed(cage.cells), cage.sum)));
    draft
}
