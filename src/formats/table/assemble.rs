//! Puts a grid, its blocks and its labelled lines together as a position.

use super::blocks::Fields;
use super::content::Content;
use super::locate::Search;
use super::sections::{Block, Line, Section, sections};
use super::window::Window;
use super::{Table, no_grid, pencil_marks};
use crate::address::{Rect, a1};
use crate::formats::{Drawing, Reader};
use crate::puzzle::{Draft, Lists, Position};
use crate::search::Limits;
use crate::{Error, Result};

/// The puzzles of a table. `annexes` are further sheets that hold its blocks.
pub(in crate::formats) fn read(
    table: &Table,
    annexes: &[Table],
    options: &Reader,
    notes: &mut Vec<String>,
) -> Result<Vec<Position>> {
    let mut all = sections(table)?;
    for annex in annexes {
        all.extend(sections(annex)?);
    }
    let whole = Parts::new(&all, options).and_then(|parts| parts.read(notes));
    whole.map(|(position, _)| vec![position]).or_else(|error| read_stacked(&all, options).unwrap_or(Err(error)))
}

/// Reads grids that stand one under another, each with whatever follows it. `None` if they do not.
fn read_stacked(all: &[Section], options: &Reader) -> Option<Result<Vec<Position>>> {
    let pieces: Vec<Section> = all
        .iter()
        .flat_map(|section| if section.block == Block::Givens { cut(section) } else { vec![section.clone()] })
        .collect();
    let puzzles: Vec<&[Section]> = pieces.chunk_by(|_, next| next.block != Block::Givens).collect();
    if puzzles.len() < 2 || options.range.is_some() {
        return None;
    }
    let (mut positions, mut marks) = (Vec::new(), None);
    for sections in puzzles {
        match Parts::new(sections, options).and_then(|parts| parts.read(&mut Vec::new())) {
            Ok((position, _)) if is_map_of_labels(&position) => return None,
            Ok((position, lists)) => {
                positions.push(position);
                marks = lists;
            }
            Err(error) => return (positions.len() > 1).then_some(Err(error)),
        }
    }
    let joined = marks.and_then(|marks| pencil_marks::joined(&positions[..positions.len() - 1], &marks));
    Some(Ok(joined.map_or(positions, |position| vec![position])))
}

/// Cuts a section wherever a grid's worth of rows is followed by a blank line or words.
fn cut<'a>(section: &Section<'a>) -> Vec<Section<'a>> {
    let content = Content::of(section, None);
    let mut rows: Vec<u32> = content.values.iter().map(|spot| spot[0]).collect();
    rows.dedup();
    let height = Rect::around(content.values.iter().copied()).map_or(9, |extent| extent.length(1).min(9));
    let (mut starts, mut count) = (vec![section.rows.start], 0);
    for (index, &row) in rows.iter().enumerate() {
        let gap = index.checked_sub(1).map_or(row..row, |last| rows[last] + 1..row);
        let is_empty_row = |row: &u32| {
            section.table.width(*row).is_some_and(|width| width >= height)
                && section.table.fields_in(*row..row + 1).next().is_none()
        };
        let own = gap.clone().take(height).take_while(is_empty_row).count().min(height.saturating_sub(count));
        count += own;
        if count >= height && gap.len() > own {
            let lines = gap.clone().rfind(|&row| section.is_labelled(row));
            starts.push(lines.map_or(gap.start + own as u32, |line| line + 1));
            count = 0;
        }
        count += 1 + gap.skip(own).rev().take(height).take_while(is_empty_row).count() * usize::from(count == 0);
    }
    let ends = starts.iter().skip(1).copied().chain([section.rows.end]);
    let parts = starts.iter().zip(ends).map(|(&start, end)| section.part(start..end));
    parts.filter(|part| !rows.is_empty() || !part.lines.is_empty()).collect()
}

/// Whether a "grid" is more likely an untitled block of regions or cages.
fn is_map_of_labels(position: &Position) -> bool {
    let cells = &position.puzzle.givens.0;
    cells.windows(2).filter(|pair| pair[0].is_some() && pair[0] == pair[1]).count() > position.puzzle.size()
}

/// The sections of one puzzle.
struct Parts<'a> {
    sections: &'a [Section<'a>],
    options: &'a Reader,
    /// The search for the grid of digits, which a killer need not have.
    givens: Option<Search<'a>>,
}

impl<'a> Parts<'a> {
    fn new(sections: &'a [Section<'a>], options: &'a Reader) -> Result<Self> {
        let has_cages = sections.iter().any(|section| matches!(section.block, Block::Cages | Block::Regions));
        let mut searches: Vec<Search> = sections
            .iter()
            .filter(|section| section.block == Block::Givens)
            .map(|section| Search::new(section, options.range))
            .collect();
        let fullest =
            (0..searches.len()).max_by_key(|&index| (searches[index].content.values.len(), std::cmp::Reverse(index)));
        let givens = fullest
            .filter(|&index| !has_cages || !searches[index].content.values.is_empty())
            .map(|index| searches.remove(index));
        for other in searches.iter().filter(|_| options.range.is_none()) {
            if let Some(&spot) = other.content.values.first() {
                return Err(other
                    .section
                    .table
                    .placed(Error::ambiguous("there is a second grid", "Choose one with --range").at(a1(spot))));
            }
            other.content.check_leftovers(other.section, None)?;
        }
        Ok(Self { sections, options, givens })
    }

    /// The position, and the pencil marks if the grid was made of them.
    fn read(&self, notes: &mut Vec<String>) -> Result<(Position, Option<Lists>)> {
        let Some(search) = &self.givens else { return self.position(None, notes) };
        let is_solvable = |window: &Window| {
            let position = self.position(Some(window), &mut Vec::new());
            position.is_ok_and(|(position, _)| !position.puzzle.solve(Limits::default().nodes(2000)).is_impossible())
        };
        let window = search.givens(self.options.size, is_solvable)?;
        let read = self.position(Some(&window), notes)?;
        if self.options.range.is_none_or(|range| range.first == range.last) {
            search.content.check_leftovers(search.section, Some(window.whole))?;
        }
        notes.extend(range_note(search, &window));
        Ok(read)
    }

    fn block(&self, block: Block, givens: Option<&Window>) -> Result<Option<Fields<'a>>> {
        // A sheet that is named after a block may repeat the title in a cell.
        let mut found = self
            .sections
            .iter()
            .filter(|section| section.block == block && (section.title.is_some() || section.fields().next().is_some()));
        let Some(section) = found.next() else { return Ok(None) };
        if let Some(second) = found.next() {
            return Err(second
                .table
                .placed(Error::invalid(format!("there are two {} blocks", block.title()), "Keep one of them")));
        }
        let search = Search::new(section, None);
        if block == Block::Entries && search.content.values.is_empty() {
            return search.content.check_leftovers(section, None).map(|()| None);
        }
        let window = search.block(self.options, givens)?;
        search.content.check_leftovers(section, Some(window.whole))?;
        Ok(Some(Fields { table: section.table, window }))
    }

    fn position(&self, window: Option<&Window>, notes: &mut Vec<String>) -> Result<(Position, Option<Lists>)> {
        let givens = self
            .givens
            .as_ref()
            .zip(window)
            .map(|(search, window)| Fields { table: search.section.table, window: window.clone() });
        let regions = self.block(Block::Regions, window)?;
        let window = window.or(regions.as_ref().map(|regions| &regions.window));
        let cages = self.block(Block::Cages, window)?;
        let window = window.or(cages.as_ref().map(|cages| &cages.window)).ok_or_else(no_grid)?;
        let mut draft = Draft::new(window.size())?;
        let marks = givens.as_ref().and_then(Fields::pencil_marks);
        if let Some(givens) = &givens {
            let drawing = if cages.is_some() { Drawing::Ignore } else { self.options.drawing };
            match &marks {
                Some(marks) => draft.givens = pencil_marks::lone_marks(marks),
                None if givens.add_drawn_cages(&mut draft, drawing)? => {
                    notes.push("Read the fill colours as cages.".to_owned())
                }
                None => draft.givens = givens.givens()?,
            }
            givens.add_sums(&mut draft)?;
        }
        let drawn = givens.as_ref().or(cages.as_ref()).filter(|_| self.options.drawing != Drawing::Ignore);
        if let Some(regions) = &regions {
            draft.regions = Some(regions.regions()?);
        } else if let Some(regions) = drawn.map(Fields::drawn_regions).transpose()?.flatten() {
            draft.set_regions(&regions);
            notes.push("Read the borders as jigsaw regions.".to_owned());
        }
        cages.iter().try_for_each(|cages| cages.add_cages(&mut draft))?;
        self.add_lines(&mut draft)?;
        let mut position = Position::from(draft.build()?);
        self.block(Block::Entries, Some(window))?.iter().try_for_each(|entries| entries.add_entries(&mut position))?;
        marks.iter().for_each(|marks| pencil_marks::strike_missing(&mut position, marks));
        Ok((position, marks))
    }

    fn add_lines(&self, draft: &mut Draft) -> Result<()> {
        draft.about.name = self.heading();
        for (section, (row, line)) in
            self.sections.iter().flat_map(|section| section.lines.iter().map(move |line| (section, line)))
        {
            match line.clone() {
                Line::Diagonals(diagonals) => draft.diagonals.add(diagonals),
                Line::Sums(axis, mut sums) => {
                    // A table cannot show the empty fields at the end of a row.
                    let is_in_fields = section.table.width(*row).is_none_or(|width| width >= draft.size);
                    sums.resize(if is_in_fields { sums.len().max(draft.size) } else { sums.len() }, None);
                    draft
                        .add_line_sums(axis, &sums)
                        .map_err(|error| section.table.placed(error.at(format!("row {}", row + 1))))?;
                }
                Line::Name(text) => draft.about.name = Some(text),
                Line::Setter(text) => draft.about.setter = Some(text),
                Line::Source(text) => draft.about.source = Some(text),
                Line::Level(text) => draft.about.level = Some(text),
            }
        }
        Ok(())
    }

    /// Words that stand alone above everything else.
    fn heading(&self) -> Option<String> {
        let section = self.sections.first()?;
        let mut fields = section.fields();
        let (spot, field) = fields.next()?;
        let is_alone = fields.next().is_none_or(|(next, _)| next[0] > spot[0]);
        (is_alone && field.text.chars().filter(|c| c.is_alphabetic()).count() > 2)
            .then(|| field.raw.trim_start_matches(['#', ' ']).to_owned())
    }
}

/// Says which range was taken, unless it is plainly the whole of a text file.
fn range_note(search: &Search, window: &Window) -> Option<String> {
    let table = search.section.table;
    let is_plain = table.sheet.is_none() && (window.whole.first == [0, 0] || !search.has_spare_lines(window));
    let sheet =
        table.sheet.as_ref().map(|sheet| format!(" of sheet {}", crate::words::quoted(sheet))).unwrap_or_default();
    let sums = if window.sum_strips() > 0 { ", and the sums beside it" } else { "" };
    let stray = search
        .content
        .strays
        .iter()
        .find(|&&spot| !window.whole.contains(spot))
        .map(|&spot| format!(" The value in {} was left out.", a1(spot)));
    (!is_plain || stray.is_some()).then(|| {
        format!(
            "Took the {0}×{0} grid from {1}{sheet}{sums}.{2}",
            window.size(),
            window.grid(),
            stray.unwrap_or_default()
        )
    })
}
