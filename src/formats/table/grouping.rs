//! Which pieces make one puzzle.

use super::evidence::Fit;
use super::parts::Parts;
use super::pieces::{Part, Piece};
use crate::formats::Options;
use crate::formats::labels::Block;

/// A block starts a new puzzle if the last one has it already.
pub(super) fn puzzles<'a>(pieces: &'a [Piece<'a>], options: &'a Options) -> Vec<Parts<'a>> {
    let is_a_line = |piece: &Piece| matches!(piece.part, Part::Line(_) | Part::Words(..));
    let leading: Vec<String> = pieces.iter().take_while(|piece| is_a_line(piece)).take(50).map(kind).collect();
    let (mut all, mut own) = (Vec::new(), Parts { pieces: Vec::new(), options });
    for piece in pieces {
        if piece.block().is_some_and(|block| own.has(block)) {
            // A line between two puzzles goes with the one above, unless it heads the next or its kind heads the first.
            let start = own.pieces.iter().rposition(|piece| !is_a_line(piece)).map_or(0, |last| last + 1);
            let top = top_of_heading(piece, own.pieces[start - 1].row);
            let pieces =
                own.pieces.extract_if(start.., |line| line.row >= top || leading.contains(&kind(line))).collect();
            all.push(std::mem::replace(&mut own, Parts { pieces, options }));
        }
        own.pieces.push(piece);
    }
    all.push(own);
    move_misfits(&mut all);
    share_board_rules(&mut all);
    all
}

/// Lines that start with the same word are of one kind, and so are all other words.
fn kind(piece: &Piece) -> String {
    let text = if matches!(piece.part, Part::Line(_)) { piece.section.table.line(piece.row) } else { String::new() };
    text.split([' ', ':']).next().unwrap_or_default().to_lowercase()
}

/// The first of the rows of text that stand straight above a piece, if a blank line parts them from the row `above`.
fn top_of_heading(piece: &Piece, above: u32) -> u32 {
    let blank = (above..piece.row).rev().find(|&row| piece.section.table.width(row) == Some(0));
    blank.map_or(u32::MAX, |blank| blank + 1)
}

/// Untitled clues that spoil a proper puzzle are the next one's, or a puzzle of their own.
fn move_misfits(all: &mut Vec<Parts>) {
    let mut index = 0;
    while index < all.len() {
        let mut bare = all[index].clone();
        let untitled = bare.split_off(|piece| piece.untitled().is_some());
        if let [piece] = untitled.pieces[..]
            && all[index].fit() == Fit::Unsolvable
            && bare.fit() == Fit::Proper
        {
            all[index] = bare;
            match all.get_mut(index + 1).filter(|next| !piece.block().is_some_and(|block| next.has(block))) {
                Some(next) => next.pieces.push(piece),
                None => all.insert(index + 1, untitled),
            }
        }
        index += 1;
    }
}

/// A map or a rule above the first grid holds for each later one that is proper only with it.
fn share_board_rules(all: &mut [Parts]) {
    let is_for_the_board = |piece: &&Piece| {
        piece.block() == Some(Block::Regions) || matches!(piece.part, Part::Line(line) if line.is_for_the_board())
    };
    let shared: Vec<&Piece> =
        all[0].pieces.iter().copied().take_while(|piece| piece.grid().is_none()).filter(is_for_the_board).collect();
    for parts in all[1..].iter_mut().filter(|_| !shared.is_empty()) {
        let with = Parts { pieces: [&parts.pieces[..], &shared].concat(), ..*parts };
        if parts.fit() != Fit::Proper && with.fit() == Fit::Proper {
            *parts = with;
        }
    }
}
