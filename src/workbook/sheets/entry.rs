//! One entry of the Board: its input, its flags and its marks, and how each is painted.

use rust_xlsxwriter::{Format, FormatAlign, FormatUnderline};

use super::clues::Pictures;
use crate::address::Spot;
use crate::decoration::Colour;
use crate::grid::{Cell, Digit};
use crate::workbook::Workbook;
use crate::workbook::formula::{Expr, Test, choose, first_of, when};
use crate::workbook::places::ENTRY;
use crate::workbook::style::{self, REGION_FILLS, TINTS};
use crate::workbook::switches::Switch;
use crate::workbook::work::{Ledger, Outline};

/// A flag that is a number is a sum or a given, and takes the colour of this number format.
const BLACK_NUMBERS: &str = "[Black]0;[Black]0;[Black]0;@";

/// The looks that follow the formulas, in the order of [`palette`].
#[derive(Debug, Clone, Copy)]
enum Paint {
    Lone = 1,
    Lit,
    Fault,
    Alarming,
    Next,
    Guess,
    GuessAtFault,
    IgnoredGuess,
    Given,
    Strikes,
    OwnList,
    Diagonal,
    /// Then the other tints, and then the colours of regions.
    FirstTint,
}

impl From<Paint> for Expr {
    fn from(paint: Paint) -> Self {
        (paint as u32).into()
    }
}

pub(super) fn fill(colour: u32) -> Format {
    Format::new().set_background_color(colour)
}

pub(super) fn guess(format: Format) -> Format {
    format.set_italic().set_font_color(style::GUESS)
}

pub(super) fn strikes(format: Format) -> Format {
    format.set_font_strikethrough().set_font_color(style::GREY)
}

pub(super) fn own_list(format: Format) -> Format {
    format.set_underline(FormatUnderline::Single).set_font_color(style::BLUE)
}

pub(super) fn palette() -> Vec<Format> {
    let looks = [
        style::reversed(style::LONE_FILL),
        fill(style::LIT_FILL).set_bold().set_font_color(style::INK),
        fill(style::FAULT_FILL),
        style::reversed(style::RED),
        fill(style::NEXT_FILL),
        guess(Format::new()),
        guess(fill(style::FAULT_FILL)),
        strikes(Format::new().set_italic()),
        fill(style::WHITE).set_bold().set_font_color(style::INK),
        strikes(Format::new()),
        own_list(Format::new()),
        fill(style::DIAGONAL_FILL),
    ];
    looks.into_iter().chain(TINTS.map(fill)).chain(REGION_FILLS.map(fill)).collect()
}

pub(super) struct Painter<'a> {
    pub(super) workbook: &'a Workbook,
    pub(super) ledger: &'a Ledger,
    pub(super) cell: Cell,
    /// The colour that a clue gives the cell.
    pub(super) shade: Option<Colour>,
    pub(super) pictures: Option<&'a Pictures<'a>>,
}

/// What a cell holds and how it usually looks, then its paint.
type Part = ((Expr, Format), Expr);

impl Painter<'_> {
    pub(super) fn part(&self, spot: Spot) -> Part {
        let corner = self.workbook.entries.entry(self.cell).first;
        match [spot[0] - corner[0], spot[1] - corner[1]] {
            [0, 0] => self.top_flag(spot),
            [1, 0] => self.coloured(self.input()),
            [_, 0] => self.bottom_flag(spot),
            [down, right] => self.mark(Digit::from_index((down * (ENTRY[1] - 1) + right - 1) as usize)),
        }
    }

    fn outline(&self) -> &Outline {
        &self.ledger.rules.outlines[self.cell.index()]
    }

    fn is_at_fault(&self) -> Test {
        self.ledger.problems.at_fault.at(self.cell.index()).is_on()
    }

    /// Whether the digit that is set here is the highlighted one.
    fn is_lit(&self) -> Test {
        let digit = self.ledger.inputs.digit.at(self.cell.index());
        digit.is_some().and(digit.number().is(self.ledger.inputs.switches.number(Switch::Highlight)))
    }

    /// Adds what the whole entry is painted for, and its tint: to the format if that is known, else to the paint.
    fn tinted(&self, content: Expr, format: Format, paints: impl IntoIterator<Item = (Test, Expr)>) -> Part {
        let tint = &self.outline().tint;
        let known = tint.constant().and_then(|tint| Some(TINTS[(tint as usize).checked_sub(1)? % TINTS.len()]));
        let format = self.shade.or(known).into_iter().fold(format, Format::set_background_color);
        let typed = if tint.constant().is_some() {
            0.into()
        } else {
            choose(tint + 1, [0].into_iter().chain((Paint::FirstTint as usize..).take(TINTS.len())).map(Expr::from))
        };
        let whole = [
            (self.is_at_fault(), Paint::Fault.into()),
            (self.ledger.coach.is_tinted.at(self.cell.index()).is_on(), Paint::Next.into()),
        ];
        ((content, format), first_of(paints.into_iter().chain(whole), typed))
    }

    /// A flag makes way for a clue in its corner.
    fn flag(&self, spot: Spot, points: f64) -> Format {
        let is_crowded = self.pictures.is_some_and(|pictures| pictures.crowd(spot));
        style::centred(points).set_align(if is_crowded { FormatAlign::Right } else { FormatAlign::Center }).set_bold()
    }

    /// Among pictures a digit stands near the middle of its cell, where a circle holds it.
    fn digit(&self, format: Format) -> Format {
        self.pictures.iter().fold(format, |format, _| format.set_align(FormatAlign::Right))
    }

    /// Typed regions have colours, as their borders are only thin, and some programs show none.
    fn top_flag(&self, spot: Spot) -> Part {
        let (sum, is_single) = (&self.outline().sum, self.ledger.tally.shown_marks.at(self.cell.index()).is(1));
        let content = when(sum.above(0), when(is_single.clone(), sum.then(" S"), sum), when(is_single, "S", ""));
        let format = self.flag(spot, 8.0).set_align(FormatAlign::Bottom).set_shrink().set_font_color(style::BLUE);
        let fills = (Paint::FirstTint as usize + TINTS.len()..).take(self.workbook.puzzle().size()).map(Expr::from);
        let typed = self.ledger.rules.typed_board.as_ref();
        let region = typed.map(|typed| (typed.has_regions.clone(), choose(self.outline().region.number(), fills)));
        self.tinted(content, format.set_num_format(BLACK_NUMBERS), region)
    }

    /// An input cannot hold a formula, so a given from the Setup sheet shows here.
    fn bottom_flag(&self, spot: Spot) -> Part {
        let (ledger, index) = (self.ledger, self.cell.index());
        let given = &ledger.inputs.set_up[index];
        let flags = [
            (given.is_some(), given.number()),
            (ledger.tally.shown_marks.at(index).is(0), "X".into()),
            (ledger.inputs.unread.at(index).is_on(), "?".into()),
            (ledger.check.is_wrong.at(index).is_on(), "!".into()),
        ];
        let format = self.flag(spot, if self.workbook.has_typed_givens() { 12.0 } else { 9.0 });
        let format = format.set_num_format(BLACK_NUMBERS).set_font_color(style::MAGENTA);
        let paints = [
            (given.is_some().and(self.is_lit()), Paint::Lit.into()),
            (self.outline().on_diagonal.clone().and(self.workbook.has_typed_rules().into()), Paint::Diagonal.into()),
        ];
        self.tinted(first_of(flags, ""), format, paints)
    }

    /// With the colour that the person has given it.
    fn coloured(&self, ((content, format), paint): Part) -> Part {
        let first = self.workbook.position.colours(self.cell).first();
        let colour = first.map(|&[red, green, blue]| u32::from_be_bytes([0, red, green, blue]));
        ((content, colour.into_iter().fold(format, Format::set_background_color)), paint)
    }

    fn input(&self) -> Part {
        let (ledger, index, content) = (self.ledger, self.cell.index(), self.workbook.input(self.cell));
        let (inputs, lit) = (&ledger.inputs, (self.is_lit(), Paint::Lit.into()));
        let alarming =
            (inputs.unread.at(index).is_on().or(ledger.check.is_wrong.at(index).is_on()), Paint::Alarming.into());
        if self.workbook.puzzle().givens[self.cell].is_some() {
            return self.tinted(
                content,
                self.digit(style::centred(12.0).set_bold().set_font_color(style::INK)),
                [alarming, lit],
            );
        }
        let guess = first_of(
            [
                (inputs.switches.is(Switch::Guesses, "ignore"), Paint::IgnoredGuess.into()),
                (self.is_at_fault(), Paint::GuessAtFault.into()),
            ],
            Expr::from(Paint::Guess),
        );
        let paints = [
            alarming,
            (inputs.is_guess.at(index).is_on(), guess),
            (inputs.listed.at(index).has_any(), Paint::OwnList.into()),
            (inputs.unstruck.at(index).is_not(self.workbook.puzzle().digits()), Paint::Strikes.into()),
            (self.is_at_fault(), Paint::Fault.into()),
            (self.is_lit().and(inputs.set_up[index].is_none()), Paint::Lit.into()),
            (inputs.is_given[index].is_on(), Paint::Given.into()),
        ];
        ((content, self.digit(style::input(12.0))), first_of(paints, 0))
    }

    fn mark(&self, digit: Digit) -> Part {
        let (Ledger { books, .. }, index) = (self.ledger, self.cell.index());
        // Each leans towards the middle of the list.
        let across = [FormatAlign::Right, FormatAlign::Center, FormatAlign::Left][digit.index() % 3];
        let down = [FormatAlign::Bottom, FormatAlign::VerticalCenter, FormatAlign::Top][digit.index() / 3];
        let format = style::text(8.0).set_align(across).set_align(down).set_font_color(style::INK);
        let is_there = books.tally.shown.at(index).holds(digit);
        if !self.workbook.puzzle().digits().contains(digit) {
            return self.tinted(Expr::BLANK, format, []);
        }
        let (highlight, tally) = (books.inputs.switches.number(Switch::Highlight), &books.tally);
        let emphasis = [
            (tally.lone.at(index).holds(digit), Paint::Lone.into()),
            (highlight.is(digit.value()).or(tally.is_lit.at(index).is_on()), Paint::Lit.into()),
        ];
        let (look, plain) = self.tinted(when(is_there.clone(), digit.value(), ""), format, []);
        (look, when(highlight.above(0), when(is_there, first_of(emphasis, &plain), &plain), &plain))
    }
}
