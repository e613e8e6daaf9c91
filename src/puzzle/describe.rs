//! A puzzle in words and in drawings.

use super::{Bound, DIAGONALS, Puzzle};
use crate::constraint::Ways;
use crate::decoration::{Cage, Decoration, LineSum};
use crate::grid::{Axis, Cell, CellSet, GroupKind};
use crate::rules::{Clue, Form, Stated, clue_counts, is_told, unmarked_pairs, variant_words};
use crate::words::{all_of, capitalised, counted, each_once, joined, printable};
use crate::{Notice, NoticeKind};

/// What a board of rows and columns asks. `regions` is what it calls those, if it has any.
pub(crate) fn houses_sentence(size: usize, regions: Option<&str>, has_diagonals: bool) -> String {
    let houses = ["row", "column"].into_iter().chain(regions).chain(has_diagonals.then_some("marked diagonal"));
    format!("Put 1 to {size} once in each {}.", all_of(houses))
}

impl Puzzle {
    /// The variant in a few words: "classic", "killer-X", "6×6 thermo sandwich".
    pub fn variant(&self) -> String {
        let layout = &self.layout;
        let boards = [
            (layout.diagonals.any(), "X"),
            (layout.is_jigsaw(), "jigsaw"),
            (layout.regions.is_empty(), "boxless"),
            (layout.cracked.is_some(), "cracked"),
        ];
        let words = variant_words(&self.clues, boards.into_iter().filter(|(has, _)| *has).map(|(_, word)| word));
        let plain = if self.left().is_empty() { "classic" } else { "variant" };
        let words = if words.is_empty() { plain.to_owned() } else { words };
        if layout.size == 9 { words } else { format!("{0}×{0} {words}", layout.size) }
    }

    /// The variant and its clues: "sandwich, 27 givens, 18 sums".
    pub fn summary(&self) -> String {
        let givens = counted(self.givens.filled().len(), "given");
        joined([self.variant(), givens].into_iter().chain(clue_counts(self.stated())), ", ")
    }

    /// The name, or failing that the variant, with nothing in it that a terminal would act on.
    pub fn title(&self) -> String {
        self.name().map_or_else(|| capitalised(&format!("{} sudoku", self.variant())), printable)
    }

    /// The title, and the setter if known.
    pub(crate) fn byline(&self) -> String {
        self.setter().map_or_else(|| self.title(), |setter| format!("{}, by {setter}", self.title()))
    }

    /// What every board of this layout asks.
    pub(crate) fn board_sentence(&self) -> String {
        let layout = &self.layout;
        let regions =
            (!layout.regions.is_empty()).then_some(if layout.is_jigsaw() { "outlined region" } else { "box" });
        match layout.cracked {
            Some(_) => format!("Put 1 to {} once in each outlined group. No digit repeats along a line.", layout.size),
            None => houses_sentence(layout.size, regions, layout.diagonals.any()),
        }
    }

    fn is_drawn(&self, clue: &Clue) -> bool {
        self.shown.drawn.iter().any(|name| name == clue.rule.name)
    }

    /// Whether a setter's words say as much.
    fn is_board_told(&self, text: &str) -> bool {
        let (layout, tells) = (&self.layout, |gist| is_told(gist, "", text));
        let houses = match (layout.is_jigsaw(), layout.regions.is_empty() || layout.cracked.is_some()) {
            (_, true) => false,
            (true, _) => tells("row column region|shape|area"),
            _ => tells("normal|standard|classic|regular sudoku") || tells("row column box|region"),
        };
        let has_plain_diagonals = layout.diagonals.any() && !self.inferred().iter().any(|name| name == DIAGONALS);
        houses && (!has_plain_diagonals || tells("diagonal main|marked|indicated|both once|repeat|contain"))
    }

    /// The rules that the setter's words do not explain, a sentence each. A left rule may mean something
    /// else here, so those words stand for it.
    pub(crate) fn sentences(&self) -> Vec<String> {
        let text = self.shown.text.as_deref().unwrap_or_default();
        let is_the_setters =
            |clue: &Stated| self.is_left(clue) || (self.is_drawn(clue) && clue.rule.form != Form::Board);
        let clues = self.stated().filter(|clue| !is_the_setters(clue) || self.shown.text.is_none());
        let clues = clues.map(|clue| ((clue.rule.sentence)(&clue), (clue.rule.gist)(&clue)));
        let untold = each_once(clues.chain(unmarked_pairs(&self.clues).filter(|_| self.inferred().is_empty())))
            .into_iter()
            .filter(|(ours, gist)| !is_told(gist, ours, text));
        let board = (!self.is_board_told(text)).then(|| self.board_sentence());
        board.into_iter().chain(untold.map(|(sentence, _)| sentence)).collect()
    }

    /// That some rules are left to the person, if any are.
    pub fn left_notice(&self) -> Option<Notice> {
        let text = || format!("Left to you, and not checked: {}", self.left().join(", "));
        (!self.left().is_empty()).then(|| Notice::new(NoticeKind::RulesLeft, text()))
    }

    /// Which rules were recognised and are checked. Where something is not understood, they are only guesses.
    pub(crate) fn inferred_in_words(&self) -> Option<String> {
        let checked: Vec<&String> = self.inferred().iter().filter(|name| !self.left().contains(name)).collect();
        let is_whole = self.left().iter().all(|name| self.inferred().contains(name));
        let lead = if is_whole {
            "Recognised in the setter's drawings and words"
        } else {
            "Checked, but only as a guess at the setter's meaning"
        };
        let rest = &self.shown.unexplained;
        let rest = (!rest.is_empty()).then(|| format!("No rule was found for {}", all_of(rest)));
        let said = (!checked.is_empty()).then(|| format!("{lead}: {}", all_of(checked))).into_iter().chain(rest);
        Some(printable(&joined(said, ". "))).filter(|words| !words.is_empty())
    }

    pub(crate) fn left_in_words(&self) -> Option<String> {
        (!self.left().is_empty()).then(|| printable(&format!("Left to you, and not checked: {}.", all_of(self.left()))))
    }

    /// The rules: the setter's own lines, then one with ours and what is left to the person.
    pub fn rules_in_words(&self) -> String {
        let setters = self.shown.text.iter().flat_map(|text| text.split(['\n', '\r']));
        let lines = setters.map(|line| joined(printable(line).split_whitespace(), " "));
        let guessed = self.inferred_in_words().filter(|_| !self.left().is_empty()).map(|words| words + ".");
        let ours = joined(self.sentences().into_iter().chain(guessed).chain(self.left_in_words()), " ");
        joined(lines.chain([ours]).filter(|line| !line.is_empty()), "\n")
    }

    /// The rules for another program, which leaves them all to the person.
    pub(crate) fn rules_for_others(&self) -> String {
        let ours = Some(joined(self.sentences(), " ")).filter(|ours| !ours.is_empty());
        joined(self.shown.text.clone().into_iter().chain(ours), "\n")
    }

    /// The clues that a cell is part of, for someone who cannot see them: "the arrow at r1c1, cell 2 of 4".
    pub fn clues_in_words(&self, cell: Cell) -> Vec<String> {
        let told = |clue: Stated| {
            let place = clue.cells.iter().position(|&own| own == cell).filter(|_| clue.rule.form == Form::Line);
            let place = place.map(|place| format!(", cell {} of {}", place + 1, clue.cells.len()));
            clue.name(CellSet::of(cell)) + &place.unwrap_or_default()
        };
        let has_shapes = self.layout.is_jigsaw() || self.layout.cracked.is_some();
        let is_drawn =
            |kind| matches!(kind, GroupKind::Run | GroupKind::Diagonal) || kind == GroupKind::Region && has_shapes;
        let groups = self.groups().into_iter().filter(|group| is_drawn(group.kind) && group.cells.contains(cell));
        groups
            .map(|group| group.name)
            .chain(self.stated().filter(|clue| clue.every_cell().contains(cell)).map(told))
            .collect()
    }

    /// "the thermometer at r1c1".
    pub(crate) fn name_of(&self, bound: &Bound) -> String {
        self.clue(bound.clue).name(bound.cells)
    }

    /// That a constraint cannot be met, and what it asks unless its name says so.
    pub(crate) fn unmet_in_words(&self, bound: &Bound) -> String {
        let (clue, name) = (self.clue(bound.clue), self.name_of(bound));
        let sentence = (clue.rule.sentence)(&clue);
        let asks = format!(": {}{}", sentence[..1].to_lowercase(), sentence[1..].trim_end_matches('.'));
        match (bound.constraint.as_ways().is_some_and(Ways::has_family), clue.rule.form, bound.cells.first()) {
            (true, Form::Shape | Form::Ray, _) => format!("{name} cannot be met"),
            (_, Form::Board, Some(cell)) => format!("{name} cannot be met from {} on{asks}", self.cell_name(cell)),
            _ => format!("{name} cannot be met{asks}"),
        }
    }

    /// Everything that is drawn on the board: a link's own drawings, and over them the clues that those lack. A setter's
    /// outline comes last, as it gives a cage its colour.
    pub(crate) fn decorations(&self) -> Vec<Decoration> {
        let ours = |clue: Stated| {
            let is_drawn = self.is_drawn(&clue);
            clue.drawn().into_iter().filter(move |drawing| !is_drawn || matches!(drawing, Decoration::Cage(_)))
        };
        let (outlines, others): (Vec<_>, Vec<_>) =
            self.shown.drawings.iter().cloned().partition(|drawing| matches!(drawing, Decoration::Outline { .. }));
        others.into_iter().chain(self.stated().flat_map(ours)).chain(outlines).collect()
    }

    /// The cages as they are drawn, whether they are enforced or left.
    pub(crate) fn cages(&self) -> Vec<Cage> {
        self.stated().filter_map(|clue| clue.as_cage()).collect()
    }

    /// The number outside each row, or each column.
    pub(crate) fn line_sums(&self, axis: Axis) -> Vec<Option<u32>> {
        let sums: Vec<LineSum> = self.stated().filter_map(|clue| clue.as_line_sum()).collect();
        (0..self.size()).map(|index| sums.iter().find(|sum| sum.line == (axis, index)).map(|sum| sum.sum)).collect()
    }

    pub(crate) fn has_line_sums(&self) -> bool {
        self.stated().any(|clue| clue.as_line_sum().is_some())
    }

    /// The clues that a table cannot show as a cage or as a number outside, and so spells out.
    pub(crate) fn spelt_clues(&self) -> impl Iterator<Item = &Clue> {
        self.stated().filter(|clue| clue.as_cage().is_none() && clue.as_line_sum().is_none()).map(|clue| clue.clue)
    }
}
