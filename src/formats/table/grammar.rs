//! The layout that we write and document for text. What fits it is read as it stands, and never weighed.
//!
//! ```text
//! section = (grid | labelled line | words | blank line)*
//! grid    = n lines of n cells | n + 1 lines of n + 1, with the sums along two edges
//! ```
//!
//! Under a block's title, the first grid is that block. Grids may touch if no cell of theirs is blank.

use super::places::{Place, Strip};
use super::sections::Section;
use crate::address::Spot;
use crate::formats::fields::Meaning;
use crate::formats::labels::Block;
use crate::grid::SIZES;

/// The grids of a section, unless it has any value besides them.
pub(super) fn grids(section: &Section) -> Option<Vec<Place>> {
    let (table, rows) = (section.table, section.text_rows()?);
    let mut grids: Vec<Place> = Vec::new();
    for run in rows.chunk_by(|a, b| a + 1 == *b) {
        let width = table.width(run[0]).filter(|&width| run.iter().all(|&row| table.width(row) == Some(width)))?;
        let is_written_out = || table.fields_in(run[0]..run[run.len() - 1] + 1).count() == run.len() * width;
        (run.len() == width || run.len().is_multiple_of(width) && is_written_out()).then_some(())?;
        for rows in run.chunks(width) {
            let (columns, is_block) = ((0..width as u32).collect(), grids.is_empty() && section.block != Block::Givens);
            let whole = Place::at([rows.to_vec(), columns]);
            let plain = SIZES.contains(&width) && (is_block || has_only_cells(section, &whole));
            grids.push(if plain { whole } else { edged(section, &whole).filter(|_| !is_block)? });
        }
    }
    Some(grids).filter(|_| !has_a_margin(section, &rows))
}

/// Whether a bare grid starts with a blank row and column, as a smaller one does that was saved from a sheet's B2.
fn has_a_margin(section: &Section, rows: &[u32]) -> bool {
    let is_inside = |&[row, column]: &Spot| column > 0 && Some(&row) > rows.first();
    let is_bare = section.lines.is_empty() && section.rows == (0..u32::MAX) && section.table.untitled.is_empty();
    is_bare && !section.values.is_empty() && section.values.iter().all(is_inside)
}

fn has_only_cells(section: &Section, place: &Place) -> bool {
    place.spots().all(|(_, spot)| match section.table.field(spot).meaning {
        Meaning::Number(number) => number as usize <= place.size(),
        meaning => meaning != Meaning::Other,
    })
}

/// The grid inside a square whose two edges each have a number that is too large for a cell.
fn edged(section: &Section, whole: &Place) -> Option<Place> {
    let size = Some(whole.size() - 1).filter(|size| SIZES.contains(size))?;
    [[0, 0], [0, size], [size, 0], [size, size]].into_iter().find_map(|edges: [usize; 2]| {
        let corner = [0, 1].map(|axis| whole.lines[axis][edges[axis]]);
        let mut place = Place::at(
            [0, 1].map(|axis| whole.lines[axis].iter().copied().filter(|&line| line != corner[axis]).collect()),
        );
        place.strips = [0, 1].map(|axis| Strip { axis, line: corner[axis] }).to_vec();
        let is_bare = matches!(section.table.field(corner).meaning, Meaning::Blank | Meaning::Placeholder);
        (is_bare && has_only_cells(section, &place) && place.has_plain_sums(section.table)).then_some(place)
    })
}
