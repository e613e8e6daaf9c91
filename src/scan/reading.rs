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
use crate::grid::{Cell, CellSet, Digit, grid_name};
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
    /// Outside the board.
    has_other_numbers: bool,
}

/// None for a grid that is no puzzle: an empty one, another than the known one, or a small one with the answers.
pub(super) fn position(flat: Flat, text: &[Glyph], options: &Options, is_small: bool) -> Result<Option<Position>> {
    let (flat, mut cells, edges, turns) = upright(flat);
    let text = if turns == 0 { text } else { &[] };
    print::compare(&flat, &mut cells);
    digits::take_text(&mut cells, &flat, text);
    let filled = cells.iter().filter(|cell| cell.digits[0] < 0.5).count();
    let mut reading = Reading {
        board: Draft::new(flat.size)?,
        questions: Vec::new(),
        doubts: Vec::new(),
        remarks: Vec::new(),
        has_other_numbers: false,
    };

    let puzzle = if let Some(known) = &options.known {
        if !is_of(known, &cells) {
            return Ok(None);
        }
        reading.questions =
            known.open_cells().iter().map(|cell| digit_question(cell, &cells[cell.index()], 1.0, flat.size)).collect();
        known.clone()
    } else {
        let question = |(cell, seen): (Cell, &Seen)| digit_question(cell, seen, seen.written, flat.size);
        reading.questions = CellSet::board(flat.size).iter().zip(&cells).map(question).collect();
        reading.add_clues(&flat, &edges, text);
        let has_clues = reading.questions.len() > cells.len();
        if (!has_clues && filled < flat.size / 2) || (is_small && 4 * filled > 3 * cells.len()) {
            return Ok(None);
        }
        let is_sound = reading.settle(&flat, options);
        reading.note_unread(&flat, unread::drawings(&cells, &edges), is_sound);
        options.build(mend::drafted(&reading.board, &reading.questions))?
    };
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

fn is_of(puzzle: &Puzzle, cells: &[Seen]) -> bool {
    let givens =
        puzzle.cells().filter_map(|cell| Some(cells.get(cell.index())?.digits[usize::from(puzzle.given(cell)?.get())]));
    cells.len() == puzzle.cells().count() && givens.map(|chance| chance - 0.6).sum::<f32>() >= 0.0
}

fn digit_question(cell: Cell, seen: &Seen, written: f32, size: usize) -> Question {
    let digits = (0..size).flat_map(|index| {
        let (digit, chance) = (Digit::from_index(index), seen.digits[index + 1]);
        [(Mark::Printed(digit), chance * (1.0 - written)), (Mark::Written(digit), chance * written)]
    });
    Question::new(cell, digits.chain([(Mark::Nothing, seen.digits[0])]))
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
            Outside::Other => self.has_other_numbers = true,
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

    /// Mends what it can, and says whether there is one solution in the end.
    fn settle(&mut self, flat: &Flat, options: &Options) -> bool {
        if self.split_by_colour(flat, options) {
            return true;
        }
        let Some(found) = mend::solutions(&self.board, &self.questions, options).filter(|&found| found != 1) else {
            return true;
        };
        if mend::mend(&self.board, &mut self.questions, options, found) {
            return true;
        }
        self.remark(match found {
            0 => "As it was read the puzzle has no solution, so a clue is misread or is of a kind that is not read",
            _ => {
                "As it was read the puzzle has several solutions, so a clue is missed or is of a kind that is not read"
            }
        });
        false
    }

    /// An app shows what was typed in another colour. It is work if the rest is a puzzle by itself.
    fn split_by_colour(&mut self, flat: &Flat, options: &Options) -> bool {
        let recoloured = |question: &Question| match question.mark() {
            Mark::Printed(digit) if flat.is_coloured(question.cell) => {
                Question::new(question.cell, [(Mark::Written(digit), question.chance())])
            }
            _ => Question::new(question.cell, question.answers.clone()),
        };
        let split: Vec<Question> = self.questions.iter().map(recoloured).collect();
        let differs = split.iter().zip(&self.questions).any(|(one, other)| one.mark() != other.mark());
        let is_sound = differs && mend::solutions(&self.board, &split, options) == Some(1);
        if is_sound {
            self.questions = split;
            self.remark("The digits in colour are taken as your own");
        }
        is_sound
    }

    /// One smudge on a sound puzzle is no clue.
    fn note_unread(&mut self, flat: &Flat, drawn: CellSet, is_sound: bool) {
        if drawn.len() >= if is_sound { 4 } else { 1 } {
            let names = joined(drawn.iter().take(3).map(|cell| grid_name(flat.size, cell)), ", ");
            self.remark(&format!("It seems to have lines, dots or shapes, as at {names}. Those clues were not read"));
        }
        if self.has_other_numbers && !is_sound {
            self.remark("The numbers beside it seem not to be sandwich sums, and were not read");
        }
        if unread::has_shading(flat) {
            self.remark("It seems to have a shaded diagonal or extra regions. Those were not read");
        }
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
            let (mark, other) =
                (question.mark(), question.answers.get(usize::from(question.taken == 0)).map(|answer| answer.0));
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
        for clash in
            conflicts::repeats(&position.puzzle, &position.puzzle.givens).into_iter().flat_map(|clash| clash.cells)
        {
            if self.doubts.iter().all(|doubt| doubt.cell != clash) {
                self.doubt(
                    clash,
                    format!("Read as a printed {}, which repeats", joined(position.puzzle.given(clash), "")),
                );
            }
        }
        self.doubts.sort_by_key(|doubt| doubt.cell);
        position.scan = Some(Arc::new(Scan {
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
