//! A chain in words.

use super::strong::{Reason, Strong};
use crate::grid::CellSet;
use crate::logic::board::Board;
use crate::logic::candidates::Claim;
use crate::logic::grounds::Supposition;
use crate::logic::moves::{Argument, Lesson, Words};
use crate::logic::proof::{Line, Narrator};
use crate::words::{joined, one_of, sentence};

pub(super) struct Chain {
    pub(super) links: Vec<Strong>,
    /// How each link's claim excludes the first of the next link. Where they see each other, that takes no line.
    pub(super) between: Vec<Vec<Line>>,
    /// Likewise how each end excludes the marks that go.
    pub(super) at_ends: [Vec<Line>; 2],
}

impl Chain {
    pub(super) fn lines(&self) -> impl Iterator<Item = &Line> {
        self.between.iter().chain(&self.at_ends).flatten()
    }
}

fn places(board: &Board, claim: Claim) -> String {
    one_of(claim.cells.iter().map(|cell| board.name(cell)))
}

fn is_true(board: &Board, claim: Claim) -> String {
    format!("{} is {}", places(board, claim), one_of(claim.digits))
}

fn is_false(board: &Board, claim: Claim) -> String {
    let verb = if claim.cells.len() == 1 { "is" } else { "are" };
    format!("{} {verb} not {}", board.names(claim.cells), one_of(claim.digits))
}

fn follows(board: &Board, link: &Strong) -> String {
    match link.reason {
        Reason::Cell => format!("it is {}", one_of(link.on.digits)),
        Reason::House(house) => {
            format!("the {} of {} is in {}", link.on.digits, board.group(house).name, places(board, link.on))
        }
        Reason::Set(cells) => {
            format!("{} use up their other digits, and {}", board.names_with_lists(cells), is_true(board, link.on))
        }
    }
}

impl Argument for Chain {
    fn words(&self, Lesson { board, .. }: &Lesson) -> Words {
        let (narrator, links) = (Narrator::new(board, self.lines(), None), &self.links);
        let (first, last) = (links[0].off, links[links.len() - 1].on);
        let told = |claim: Claim, line: &Line| match line.supposed[..] {
            [Supposition::Without(cells, digit)] => {
                format!(
                    "With {digit} in {}, it is gone from {}. {}",
                    places(board, claim),
                    board.names(cells),
                    narrator.case(line)
                )
            }
            _ => narrator.case(line),
        };
        let mut said = narrator.opening.clone();
        said.push(format!("If {}, {}.", is_false(board, first), follows(board, &links[0])));
        for (pair, lines) in links.windows(2).zip(&self.between) {
            match &lines[..] {
                [only] if narrator.supposed(only) == is_true(board, pair[0].on) => {
                    said.extend(narrator.clauses(only).iter().map(|clause| sentence(clause)));
                }
                _ => said.extend(lines.iter().map(|line| told(pair[0].on, line))),
            }
            let by = if !lines.is_empty() && pair[1].off.size() > 1 { ", by that or by sight," } else { "" };
            said.push(format!("Then{by} {}, so {}.", is_false(board, pair[1].off), follows(board, &pair[1])));
        }
        let ends = format!("So {}, or else {}", is_true(board, first), is_true(board, last));
        let at_ends = joined(
            self.at_ends
                .iter()
                .zip([first, last])
                .flat_map(|(lines, end)| lines.iter().map(move |line| told(end, line))),
            " ",
        );
        let teaser = format!("{} {ends}. See what both of those rule out.", said.join(" "));
        said.push(match at_ends.is_empty() {
            true => format!("{ends}, and either rules out the same."),
            false => format!("{ends}. {at_ends} Either end rules out the same, by sight or as shown."),
        });
        let claims: Vec<Claim> = links.iter().flat_map(|link| [link.off, link.on]).collect();
        let cells: CellSet = claims.iter().map(|claim| claim.cells).collect();
        Words { chain: claims, ..Words::new(board.names(cells), cells, said.join(" ")).teased(teaser) }
    }
}
