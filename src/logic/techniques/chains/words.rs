//! A chain in words.

use super::strong::{Reason, Strong};
use super::weak::Exclusion;
use crate::grid::CellSet;
use crate::logic::board::Board;
use crate::logic::candidates::Claim;
use crate::logic::grounds::Supposition;
use crate::logic::moves::{Argument, Lesson, Words};
use crate::logic::proof::{Line, Narrator};
use crate::logic::sights::odd_sights;
use crate::words::{joined, one_of, sentence};

pub(super) struct Chain {
    pub(super) links: Vec<Strong>,
    /// How each link's claim excludes the first of the next link.
    pub(super) between: Vec<Exclusion>,
    /// How each end excludes the marks that go, unless both simply see them.
    pub(super) at_ends: Vec<Exclusion>,
}

impl Chain {
    pub(super) fn lines(&self) -> impl Iterator<Item = &Line> {
        self.between.iter().chain(&self.at_ends).flat_map(|exclusion| &exclusion.lines)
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

/// Each way that a claim can be true, and how the marks then go.
fn each_way(board: &Board, narrator: &Narrator, exclusion: &Exclusion) -> Vec<String> {
    let &Exclusion { claim, marks, .. } = exclusion;
    let told = |line: &Line| match line.supposed[..] {
        [Supposition::Without(cells, digit)] => {
            let (places, cells) = (places(board, claim), board.names(cells));
            format!("With {digit} in {places}, it is gone from {cells}. {}", narrator.case(line))
        }
        [own, other @ Supposition::Is(cell, digits)] => {
            let gone = is_false(board, Claim { cells: CellSet::of(cell), digits });
            format!("If {}, suppose {}: {} So {gone}.", own.clause(board), other.clause(board), narrator.course(line))
        }
        _ => narrator.case(line),
    };
    let seeing = exclusion.by_sight().reduce(|a, b| Claim { cells: a.cells | b.cells, digits: a.digits | b.digits });
    let seen = seeing.map(|seeing| match seeing.cells == marks.cells && marks.cells.len() == 1 {
        true => format!("If {}, it is not {}.", is_true(board, seeing), one_of(marks.digits)),
        false => format!("If {}, {} by sight.", is_true(board, seeing), is_false(board, marks)),
    });
    exclusion.lines.iter().map(told).chain(seen).collect()
}

/// Exclusions of the same marks. The ways are numbered, or one would read as part of the one before.
fn every_way(board: &Board, narrator: &Narrator, exclusions: &[Exclusion]) -> String {
    let ways: Vec<String> = exclusions.iter().flat_map(|exclusion| each_way(board, narrator, exclusion)).collect();
    if ways.len() == 1 {
        return ways.concat();
    }
    let (marks, is_partly_seen) = (exclusions[0].marks, exclusions.iter().any(|own| own.is_partly_seen(board)));
    let numbered = joined((1..).zip(ways).map(|(number, way)| format!("({number}) {way}")), " ");
    let how = if is_partly_seen { ", by sight or as follows" } else { "" };
    let cause = if matches!(exclusions, [only] if only.claim.is_mark()) { "That" } else { "Each of those" };
    format!("{cause} rules out {} in {}{how}. {numbered}", one_of(marks.digits), board.names(marks.cells))
}

impl Argument for Chain {
    fn words(&self, Lesson { board, strikes, .. }: &Lesson) -> Words {
        let (narrator, links) = (Narrator::new(board, self.lines(), None), &self.links);
        let (first, last) = (links[0].off, links[links.len() - 1].on);
        let mut said = narrator.opening.clone();
        said.push(format!("If {}, {}.", is_false(board, first), follows(board, &links[0])));
        for (link, exclusion) in links[1..].iter().zip(&self.between) {
            match &exclusion.lines[..] {
                [] => {}
                [only] if narrator.supposed(only) == is_true(board, exclusion.claim) => {
                    said.extend(narrator.clauses(only).iter().map(|clause| sentence(clause)));
                }
                _ => said.push(every_way(board, &narrator, std::slice::from_ref(exclusion))),
            }
            said.extend(odd_sights(board, &exclusion.claim.marks().collect(), &exclusion.marks.marks().collect()));
            let by = if exclusion.is_partly_seen(board) { ", by that or by sight," } else { "" };
            said.push(format!("Then{by} {}, so {}.", is_false(board, link.off), follows(board, link)));
        }
        let ends = format!("So {}, or else {}", is_true(board, first), is_true(board, last));
        let teaser = format!("{} {ends}. See what both of those rule out.", said.join(" "));
        said.push(match self.at_ends.is_empty() {
            true => format!("{ends}, and either rules out the same."),
            false => format!("{ends}. {}", every_way(board, &narrator, &self.at_ends)),
        });
        said.extend(odd_sights(board, &first.marks().chain(last.marks()).collect(), strikes));
        let claims: Vec<Claim> = links.iter().flat_map(|link| [link.off, link.on]).collect();
        let cells: CellSet = claims.iter().map(|claim| claim.cells).collect();
        Words { chain: claims, ..Words::new(board.names(cells), cells, said.join(" ")).teased(teaser) }
    }
}
