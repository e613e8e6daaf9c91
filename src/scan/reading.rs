//! From what is seen on a flat board to a position, with a word on all that is unsure.

use std::sync::Arc;

use super::digits::{self, Seen};
use super::flat::Flat;
use super::mend::{self, Mark, Question};
use super::pdf::Glyph;
use super::regions::{self, Regions};
use super::sandwich::{self, Outside};
use super::{cages, print, unread};
use crate::Result;
use crate::formats::Options;
use crate::grid::{Cell, CellSet, Digit, Grid, PerCell, grid_name};
use crate::marks::conflicts;
use crate::puzzle::{Doubt, Draft, Entry, Position, Puzzle, Scan};
use crate::rules::Clue;
use crate::words::joined;

/// What is less likely than this is in doubt.
const SURE: f32 = 0.9;

struct Reading {
    board: Draft,
    questions: Vec<Question>,
    doubts: Vec<Doubt>,
    remarks: Vec<String>,
    /// How many numbers stand outside the board and are no sums.
    other_numbers: usize,
}

/// None for a grid that is no puzzle: an empty one, another than the known one, or a small one with the answers.
pub(super) fn position(flat: Flat, text: &[Glyph], options: &Options, is_small: bool) -> Result<Option<Position>> {
    let (flat, mut cells, edges, turns) = upright(flat);
    let (size, text) = (flat.size, if turns == 0 { text } else { &[] });
    print::compare(&flat, &mut cells);
    digits::take_text(&mut cells, &flat, text);
    let ask = |at: CellSet, written: fn(&Seen) -> f32| {
        at.iter().map(|cell| digit_question(cell, &cells[cell.index()], written(&cells[cell.index()]), size)).collect()
    };
    let (board, (questions, doubts, remarks, other_numbers)) = (Draft::new(size)?, Default::default());
    let mut reading = Reading { board, questions, doubts, remarks, other_numbers };

    if let Some(known) = &options.known {
        let is_it = known.size() == size && has_givens_of(known, &cells) && cages::are_of(known, &edges);
        reading.questions = ask(known.open_cells() & CellSet::board(size), |_| 1.0);
        return Ok(is_it.then(|| reading.finish(known.clone(), &flat)));
    }
    reading.questions = ask(CellSet::board(size), |seen| seen.written);
    reading.add_clues(&flat, &edges, text);
    let filled = cells.iter().filter(|cell| cell.digits[0] < 0.5).count();
    if is_small && 4 * filled > 3 * cells.len() {
        return Ok(None);
    }
    if reading.questions.len() == cells.len() && reading.printed().len() < size / 2 {
        if filled + 1 < 2 * size {
            return Ok(None);
        }
        reading.questions = ask(CellSet::board(size), |_| 0.0);
        reading.remark("No print was found, so the handwriting is taken as the puzzle");
    }
    reading.settle(&flat, unread::drawings(&cells, &edges), options);
    let puzzle = options.build(mend::drafted(&reading.board, &reading.questions))?;
    Ok(Some(reading.finish(puzzle, &flat)))
}

/// The digits say which way is up. On a killer, which may have none, the sums do.
fn upright(flat: Flat) -> (Flat, Vec<Seen>, Vec<cages::Edge>, usize) {
    let (cells, edges) = (digits::seen(&flat), cages::edges(&flat));
    let mut votes = digits::votes(&cells);
    if cages::are_there(&edges) && votes[0] < 5.0 {
        for (turns, votes) in votes.iter_mut().enumerate() {
            let sums = cages::sums_in_corners(&flat.turned(turns));
            *votes += sums;
            if sums > 2.0 * flat.size as f32 {
                break;
            }
        }
    }
    // A picture is mostly the right way up already.
    votes[0] += 0.6;
    match (0..4).max_by(|&a, &b| votes[a].total_cmp(&votes[b])) {
        Some(turns @ 1..) => {
            let flat = flat.turned(turns);
            let (cells, edges) = (digits::seen(&flat), cages::edges(&flat));
            (flat, cells, edges, turns)
        }
        _ => (flat, cells, edges, 0),
    }
}

fn has_givens_of(puzzle: &Puzzle, cells: &[Seen]) -> bool {
    let chances =
        puzzle.cells().filter_map(|cell| Some(cells[cell.index()].digits[usize::from(puzzle.given(cell)?.get())]));
    chances.map(|chance| chance - 0.6).sum::<f32>() >= 0.0
}

fn digit_question(cell: Cell, seen: &Seen, written: f32, size: usize) -> Question {
    let digits = (0..size).flat_map(|index| {
        let (digit, chance) = (Digit::from_index(index), seen.digits[index + 1]);
        [(Mark::Printed(digit), chance * (1.0 - written)), (Mark::Written(digit), chance * written)]
    });
    // A digit that is too high for the board leaves its cell empty, and in doubt.
    let too_high: f32 = seen.digits[size + 1..].iter().sum();
    Question::new(cell, digits.chain([(Mark::Nothing, seen.digits[0] + 0.1 * too_high)]))
}

impl Reading {
    fn add_clues(&mut self, flat: &Flat, edges: &[cages::Edge], text: &[Glyph]) {
        let size = flat.size;
        match regions::read(flat) {
            Regions::Jigsaw(regions) => self.board.set_regions(&regions),
            Regions::Unclear => self.remark("Its thick lines seem not to be the usual boxes, but they were not read"),
            Regions::Boxes => {}
        }
        let blank = self.board.clone();
        let can_be = |clue: Clue| {
            let mut draft = blank.clone();
            draft.add_clue(clue);
            draft.faults().is_empty()
        };
        /// Of the numbers that a sum may be.
        const WEIGHED: usize = 6;
        for cage in if cages::are_there(edges) { cages::read(flat, edges, text) } else { Vec::new() } {
            let sums = cage.sum.0.iter().take(WEIGHED).filter(|(sum, _)| can_be(Clue::cage(cage.cells, *sum)));
            let answers: Vec<_> = sums.map(|&(sum, chance)| (Mark::Cage(cage.cells, sum), chance)).collect();
            if answers.is_empty() {
                self.doubt(cage.corner, "The cage here could not be made out, and is left out".to_owned());
                continue;
            }
            self.questions.push(Question::new(cage.corner, answers));
            if cage.is_in_doubt {
                self.doubt(cage.corner, "The outline of the cage here is not clear".to_owned());
            }
        }
        match sandwich::read(flat, text) {
            Outside::Other(count) => self.other_numbers = count,
            Outside::Sums(sums) => {
                for (line, number) in sums {
                    let likely = number.0.iter().take(WEIGHED);
                    let sums = likely.filter(|(sum, _)| sum.is_none_or(|sum| can_be(Clue::line_sum(size, line, sum))));
                    let answers =
                        sums.map(|&(sum, chance)| (sum.map_or(Mark::Nothing, |sum| Mark::Sandwich(line, sum)), chance));
                    let beside = line.0.line(size, line.1).next();
                    self.questions
                        .extend(beside.map(|cell| Question::new(cell, answers.chain([(Mark::Nothing, 0.0)]))));
                }
            }
        }
    }

    fn printed(&self) -> CellSet {
        self.questions
            .iter()
            .filter(|question| matches!(question.mark(), Mark::Printed(_)))
            .map(|question| question.cell)
            .collect()
    }

    /// Mends what it can, and says what is still amiss. `drawn` are the cells that seem to have other clues.
    fn settle(&mut self, flat: &Flat, drawn: CellSet, options: &Options) {
        let is_split =
            print::other_inks(flat, self.printed()).into_iter().any(|cells| self.take_as_work(cells, options));
        let mut found = if is_split { 1 } else { mend::solutions(&self.board, &self.questions, options).unwrap_or(1) };
        let is_shaded = unread::has_shading(flat);
        // Clues that are not read leave several solutions, and no digit is to be made up in their place.
        let is_explained = found > 1 && (is_shaded || drawn.len() + self.other_numbers > 0);
        if found != 1 && !is_explained && mend::mend(&self.board, &mut self.questions, options, found) {
            found = 1;
        }
        match found {
            0 => self.remark(
                "As it was read the puzzle has no solution. Part of the grid may be out of view, or a clue may be \
                 misread, misprinted or of a kind that is not read",
            ),
            1 => {}
            _ => self.remark(
                "As it was read the puzzle has several solutions, so a clue is missed or is of a kind that is not read",
            ),
        }
        // Beside a sound puzzle, a smudge or a page number is no clue.
        let least = if found == 1 { 3 } else { 1 };
        if drawn.len() >= least {
            let names = joined(drawn.iter().take(3).map(|cell| grid_name(flat.size, cell)), ", ");
            self.remark(&format!("It seems to have lines, dots or shapes, as at {names}. Those clues were not read"));
        }
        if self.other_numbers >= least {
            self.remark("It has numbers beside it that may be clues. They were not read");
        }
        if is_shaded {
            self.remark("It seems to have a shaded diagonal or extra regions. Those were not read");
        }
    }

    /// An app shows what was typed in another ink, and a neat hand passes for print. Either is work, if the rest
    /// is a puzzle by itself.
    fn take_as_work(&mut self, cells: CellSet, options: &Options) -> bool {
        let rewritten = |question: &Question| match question.mark() {
            Mark::Printed(digit) if cells.contains(question.cell) => {
                Question::new(question.cell, [(Mark::Written(digit), question.chance())])
            }
            _ => Question::new(question.cell, question.answers.clone()),
        };
        let split: Vec<Question> = self.questions.iter().map(rewritten).collect();
        let is_sound = !cells.is_empty() && mend::solutions(&self.board, &split, options) == Some(1);
        if is_sound {
            self.questions = split;
        }
        is_sound
    }

    fn remark(&mut self, words: &str) {
        self.remarks.push(words.to_owned());
    }

    fn doubt(&mut self, cell: Cell, why: String) {
        self.doubts.push(Doubt { cell, why });
    }

    fn finish(mut self, puzzle: Puzzle, flat: &Flat) -> Position {
        let mut position = Position::from(puzzle);
        for question in std::mem::take(&mut self.questions) {
            let mark = question.mark();
            let other =
                question.answers.iter().find(|&&(other, chance)| other != mark && chance > 1e-4).map(|answer| answer.0);
            if let Mark::Written(digit) = mark {
                position.entries[question.cell] = Entry::sure(digit);
            }
            let (read, other) = (in_words(mark), other.map_or("something else".to_owned(), in_words));
            if question.taken != 0 {
                self.doubt(
                    question.cell,
                    format!("It looks like {other}, but is taken as {read}, since that gives one solution"),
                );
            } else if question.chance() < SURE {
                self.doubt(question.cell, format!("Read as {read}, but it may be {other}"));
            }
        }
        // A written digit that repeats a given casts no doubt on the given.
        let clashing =
            |digits: &Grid| conflicts::repeats(&position.puzzle, digits).into_iter().flat_map(|clash| clash.cells);
        let written = clashing(&position.digits()).filter(|&cell| position.puzzle.given(cell).is_none());
        for clash in clashing(&position.puzzle.givens).chain(written) {
            if self.doubts.iter().all(|doubt| doubt.cell != clash) {
                let mark = if position.puzzle.given(clash).is_some() { Mark::Printed } else { Mark::Written };
                let read = in_words(position.digit(clash).map_or(Mark::Nothing, mark));
                self.doubt(clash, format!("Read as {read}, which repeats"));
            }
        }
        self.doubts.sort_by_key(|doubt| doubt.cell);
        let digits = PerCell::from_fn(|cell| position.digit(cell));
        position.scan = Some(Arc::new(Scan {
            digits,
            doubts: self.doubts,
            remarks: self.remarks,
            picture: flat.to_jpeg(),
            rim: flat.rim(),
        }));
        position
    }
}

fn in_words(mark: Mark) -> String {
    match mark {
        Mark::Nothing => "nothing".to_owned(),
        Mark::Printed(digit) => format!("a printed {digit}"),
        Mark::Written(digit) => format!("a written {digit}"),
        Mark::Cage(_, sum) => sum.map_or("a cage with no sum".to_owned(), |sum| format!("a cage of {sum}")),
        Mark::Sandwich((axis, index), sum) => format!("a sum of {sum} for {} {}", axis.noun(), index + 1),
    }
}
