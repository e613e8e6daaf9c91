//! Puzzles drawn in a sheet: cages as fill colours, regions as heavy borders, and hand work in another font.

use super::blocks::Fields;
use crate::address::a1;
use crate::formats::Options;
use crate::formats::fields::Meaning;
use crate::formats::look::Weight;
use crate::grid::{Axis, Cell, CellSet, Digit, DigitSet, Grid, boxes, grid_name, grid_neighbours, step};
use crate::puzzle::{Draft, Entry, Position, Puzzle};
use crate::rules::Clue;
use crate::words::each_once;
use crate::{Choice, Drawing, Error, Notice, NoticeKind, Result};

impl Fields<'_> {
    fn number(&self, cell: Cell) -> Option<u32> {
        self.table.number(self.place.spot(cell)).filter(|&number| number > 0)
    }

    /// The cells of each patch of one colour.
    fn patches(&self) -> Vec<(bool, CellSet)> {
        let size = self.place.size();
        let fill = |cell| self.table.look(self.place.spot(cell)).fill;
        let pieces =
            CellSet::board(size).pieces(|cell| grid_neighbours(size, cell).filter(|other| fill(other) == fill(cell)));
        pieces.into_iter().map(|cells| (cells.first().and_then(fill).is_some(), cells)).collect()
    }

    /// Reads fills as cages, with the givens among them. Returns false if they are decoration.
    pub(super) fn add_drawn_cages(&self, draft: &mut Draft, drawing: Drawing) -> Result<bool> {
        let size = self.place.size();
        let numbered = |cells: CellSet| cells.filter(|cell| self.number(cell).is_some());
        let large = |cells: CellSet| cells.filter(|cell| self.number(cell) > Some(size as u32));
        let is_cage = |cells: CellSet| {
            let sum = numbered(cells).only().or(large(cells).only()).and_then(|cell| self.number(cell));
            sum.is_some_and(|sum| DigitSet::up_to(size).subsets(cells.len(), sum).next().is_some())
        };
        // White is a colour too, where every white patch can be a cage.
        let mut patches = self.patches();
        let white_counts = patches.iter().all(|&(is_filled, cells)| is_filled || is_cage(cells));
        patches.retain(|&(is_filled, _)| is_filled || white_counts);
        let patches: Vec<CellSet> = patches.into_iter().map(|(_, cells)| cells).collect();
        let shaped =
            || patches.iter().filter(|cells| cells.len() > 1 && cells.len() <= size && !boxes(size).contains(cells));
        let has_large = shaped().any(|&cells| !large(cells).is_empty());
        let may_be_cages = shaped().next().is_some() && patches.iter().all(|&cells| is_cage(cells));
        match drawing {
            Drawing::Ignore => return Ok(false),
            _ if patches.is_empty() || (drawing == Drawing::Detect && !has_large && !may_be_cages) => return Ok(false),
            _ => {}
        }
        let covered: CellSet = patches.iter().copied().collect();
        let is_settled = drawing == Drawing::Read || (has_large && covered == CellSet::board(size));
        let mut sums = CellSet::EMPTY;
        for &cells in &patches {
            let at = |error: Error| self.placed(error, cells);
            let sum = match (large(cells).only(), numbered(cells).len()) {
                (Some(cell), _) => Some(cell),
                (None, 0) => None,
                (None, 1) if is_settled => numbered(cells).first(),
                (None, 1) => {
                    let cause = "the numbers in coloured cells could be givens or cage sums";
                    let error = Error::ambiguous(cause, "Read the colours if they are sums, and ignore them if not");
                    return Err(at(error.offering([Drawing::Read, Drawing::Ignore].map(Choice::Drawing))));
                }
                (None, _) => {
                    let remedy = "Give cages that touch different colours, and put any givens in a grid with a \
                         cages block below it";
                    return Err(at(Error::ambiguous(
                        "this patch of colour has several numbers that could be its sum",
                        remedy,
                    )));
                }
            };
            sums |= sum.into_iter().collect();
            draft.add(self.name(cells), Clue::cage(cells, sum.and_then(|cell| self.number(cell))));
        }
        self.each(|cell, field| {
            draft.givens[cell] = match field.meaning {
                _ if sums.contains(cell) => None,
                Meaning::Number(digit) if digit as usize <= size => Digit::new(digit as u8),
                Meaning::Blank | Meaning::Placeholder => None,
                _ => return Err(crate::formats::fields::not_a_digit(&field.text, size)),
            };
            Ok(())
        })?;
        Ok(true)
    }

    /// The regions that heavy borders enclose or colours fill, unless those are the boxes or there are none.
    pub(super) fn drawn_regions(&self) -> Result<Option<Vec<CellSet>>> {
        let size = self.place.size();
        let weight = |cell: Cell, other: Cell| {
            let (first, second) = (cell.min(other), cell.max(other));
            let axis = usize::from(step(size, first, 0, 1) == Some(second));
            let borders = |cell| self.table.look(self.place.spot(cell)).borders[axis];
            borders(first)[1].max(borders(second)[0])
        };
        let pieces = |wall: Weight| {
            CellSet::board(size).pieces(|cell| grid_neighbours(size, cell).filter(|other| weight(cell, other) < wall))
        };
        let is_jigsaw = |pieces: &Vec<CellSet>| pieces.iter().all(|piece| piece.len() == size);
        let is_boxed =
            |piece: &CellSet| boxes(size).iter().all(|whole| whole.is_subset(*piece) || !whole.meets(*piece));
        let is_line = |piece: &CellSet| {
            Axis::lines(size).any(|(axis, index)| axis.line(size, index).collect::<CellSet>() == *piece)
        };
        let coloured = self.patches().into_iter().map(|(_, cells)| cells).collect();
        let regions = [pieces(Weight::Heavy), pieces(Weight::Light), coloured].into_iter().find(is_jigsaw);
        if let Some(regions) = regions {
            return Ok(Some(regions).filter(|regions| !regions.iter().all(is_boxed) && !regions.iter().all(is_line)));
        }
        let heavy = pieces(Weight::Heavy);
        let is_attempt =
            heavy.iter().filter(|piece| piece.len() == size && !is_boxed(piece) && !is_line(piece)).count() >= 2;
        let Some(&odd) = heavy.iter().find(|piece| piece.len() != size).filter(|_| is_attempt) else { return Ok(None) };
        let cause = format!("the heavy borders enclose {} cells here, where a region has {size}", odd.len());
        let error = Error::invalid(cause, "Close the gap in the border, or ignore the borders");
        Err(self.placed(error.offering([Choice::Drawing(Drawing::Ignore)]), odd))
    }

    /// Digits in another font are the person's, if those in one font are a proper puzzle by themselves.
    /// So are those that `.sdx` marks with a `u`.
    pub(super) fn part_hand_work(&self, position: &mut Position, options: &Options) -> Option<Notice> {
        let (filled, all) = (position.puzzle.givens.filled(), position.puzzle.givens);
        let font = |cell: Cell| self.table.look(self.place.spot(cell)).font;
        let mut fonts = each_once(filled.iter().map(font));
        fonts.sort_by_key(|font| (!font.is_bold, font.colour.is_some(), font.is_italic));
        let only = |cells: CellSet| Grid::from_fn(|cell| all[cell].filter(|_| cells.contains(cell)));
        let is_proper = |cells: &CellSet| {
            options.solutions(&mut Puzzle { givens: only(*cells), ..position.puzzle.clone() }) == Some(1)
        };
        let by_font = fonts
            .iter()
            .filter(|_| fonts.len() > 1 && options.drawing != Drawing::Ignore)
            .map(|&own| filled.filter(|cell| font(cell) == own))
            .find(is_proper);
        let printed =
            by_font.unwrap_or(filled.filter(|cell| !self.table.field(self.place.spot(cell)).text.starts_with('u')));
        position.puzzle.givens = only(printed);
        (filled - printed)
            .iter()
            .for_each(|cell| position.entries[cell] = all[cell].map(Entry::sure).unwrap_or_default());
        let text = format!(
            "The fonts decided: {} are givens, and {} in another font or colour are your entries. \
             You can take them all as givens",
            by_font?.len(),
            (filled - printed).len()
        );
        Some(Notice::new(NoticeKind::Drawing, text).offering(Choice::Drawing(Drawing::Ignore)))
    }

    fn name(&self, cells: CellSet) -> String {
        let cell = cells.first().unwrap_or(Cell::from_index(0));
        format!("cell {} ({})", grid_name(self.place.size(), cell), a1(self.place.spot(cell)))
    }

    fn placed(&self, error: Error, cells: CellSet) -> Error {
        self.table.placed(error.at(self.name(cells)))
    }
}
