//! How setters word a rule and draw it, for links that hold only words and drawings.

use super::prose::Pattern;
use super::{Clue, Setting, Takes};
use crate::decoration::Colour;
use crate::grid::{Cell, CellSet};
use crate::motif::{Label, Motif, Motifs, Outline};
use crate::words::each_once;

#[derive(Clone, Copy)]
pub(crate) struct Sign {
    /// Any one of these says that the rule is there. Its `#` is the rule's first parameter.
    pub(crate) words: &'static [Pattern],
    /// What it sets that parameter to otherwise, if anything.
    pub(crate) preset: &'static str,
    /// The name of the colour that it usually has, if it has one.
    pub(crate) colour: &'static str,
    /// Whether its look is enough in a puzzle with no words.
    pub(crate) is_custom: bool,
    /// The drawings that may be its clues, given a clue with no cells.
    pub(crate) guesses: fn(&Motifs, &Clue) -> Vec<Guess>,
}

impl Sign {
    pub(super) const fn new(guesses: fn(&Motifs, &Clue) -> Vec<Guess>, words: &'static [Pattern]) -> Self {
        Self { words, preset: "", colour: "", is_custom: false, guesses }
    }

    pub(super) const fn setting(self, preset: &'static str) -> Self {
        Self { preset, ..self }
    }

    pub(super) const fn usually(self, colour: &'static str) -> Self {
        Self { colour, ..self }
    }

    pub(super) const fn by_custom(self) -> Self {
        Self { is_custom: true, ..self }
    }
}

/// That all of one motif is clues of a rule.
#[derive(Debug, Clone, Default)]
pub(crate) struct Guess {
    pub(crate) colour: Option<Colour>,
    pub(crate) drawings: Vec<usize>,
    /// The ways to take it, the likeliest first.
    pub(crate) readings: Vec<Vec<Clue>>,
}

impl Guess {
    /// A guess for each motif that can be read at all.
    pub(super) fn each<Item, Readings: IntoIterator<Item = Vec<Clue>>>(
        motifs: &[Motif<Item>],
        read: impl Fn(&Motif<Item>) -> Readings,
    ) -> Vec<Self> {
        let guess = |motif: &Motif<Item>| Self {
            colour: Some(motif.colour),
            drawings: motif.drawings.clone(),
            readings: each_once(read(motif).into_iter().filter(|clues| !clues.is_empty())),
        };
        motifs.iter().map(guess).filter(|guess| !guess.readings.is_empty()).collect()
    }

    /// One that nothing is drawn for.
    pub(super) fn undrawn(readings: impl IntoIterator<Item = Vec<Clue>>) -> Self {
        Self { readings: readings.into_iter().collect(), ..Self::default() }
    }

    /// Also takes the shapes that stand wholly on its clues, such as their bulbs.
    pub(super) fn with_shapes(mut self, motifs: &Motifs, cells_of: impl Fn(&Clue) -> CellSet) -> Self {
        let cells: CellSet = self.readings.iter().flatten().map(cells_of).collect();
        let is_on = |shapes: &&Motif<(Outline, Vec<Cell>)>| shapes.items.iter().any(|(_, own)| cells.contains(own[0]));
        self.drawings.extend(motifs.shapes.iter().filter(is_on).flat_map(|shapes| &shapes.drawings));
        self
    }
}

impl Clue {
    pub(super) fn on(&self, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { cells: cells.into_iter().collect(), ..self.clone() }
    }

    pub(super) fn on_each<Cells: IntoIterator<Item = Cell>>(&self, all: impl IntoIterator<Item = Cells>) -> Vec<Self> {
        all.into_iter().map(|cells| self.on(cells)).collect()
    }

    /// On a label's cells, with its number if it has one.
    pub(super) fn labelled(&self, label: &Label) -> Self {
        let (mut clue, parameters) = (self.on(label.cells.iter().copied()), self.rule.parameters);
        if let Some(index) = parameters.iter().position(|parameter| parameter.takes == Takes::Number) {
            clue.settings[index] = label.number().filter(|&number| number < 1000).map(Setting::Number);
        }
        clue
    }
}

/// The cells that stand alone in a shape.
pub(super) fn cells_in<'a>(shapes: impl IntoIterator<Item = &'a Motif<(Outline, Vec<Cell>)>>) -> CellSet {
    let items = shapes.into_iter().flat_map(|shapes| &shapes.items);
    items.filter(|(_, cells)| cells.len() == 1).map(|(_, cells)| cells[0]).collect()
}

pub(super) fn everywhere(_: &Motifs, blank: &Clue) -> Vec<Guess> {
    vec![Guess::undrawn([vec![blank.clone()]])]
}

pub(super) fn along_lines(motifs: &Motifs, blank: &Clue) -> Vec<Guess> {
    Guess::each(&motifs.lines, |lines| [lines.joined(), lines.apart()].map(|paths| blank.on_each(paths)))
}

/// For a rule of which cells a line has, in any order, so that it may branch.
pub(super) fn on_lines(motifs: &Motifs, blank: &Clue) -> Vec<Guess> {
    Guess::each(&motifs.lines, |lines| {
        let whole = lines.networks().into_iter().map(|strokes| each_once(strokes.concat())).collect();
        [whole, lines.joined(), lines.apart(), lines.tangles()].map(|paths| blank.on_each(paths))
    })
}

/// Lines from one shape to the next.
pub(super) fn between_shapes(motifs: &Motifs, blank: &Clue) -> Vec<Guess> {
    let shapes = cells_in(&motifs.shapes);
    let cut = |path: &Vec<Cell>| {
        let stops: Vec<usize> = (0..path.len()).filter(|&place| shapes.contains(path[place])).collect();
        stops
            .windows(2)
            .map(|stops| path[stops[0]..=stops[1]].to_vec())
            .filter(|part| part.len() > 2)
            .collect::<Vec<_>>()
    };
    let guesses = Guess::each(&motifs.lines, |lines| {
        let whole = [lines.joined(), lines.apart()].into_iter();
        let whole = whole
            .filter(|paths| paths.iter().all(|path| shapes.contains(path[0]) && shapes.contains(path[path.len() - 1])));
        whole.flat_map(|paths| [blank.on_each(paths.iter().flat_map(cut)), blank.on_each(paths)])
    });
    let ends = |clue: &Clue| [clue.cells[0], clue.cells[clue.cells.len() - 1]].into_iter().collect();
    guesses.into_iter().map(|guess| guess.with_shapes(motifs, ends)).collect()
}

pub(super) fn on_shades(motifs: &Motifs, blank: &Clue) -> Vec<Guess> {
    Guess::each(&motifs.shades, |shade| [vec![blank.on(shade.items.iter().copied())]])
}

/// Labels that are no number, such as `?`, say nothing.
pub(super) fn numbered(labels: &[Motif<Label>], blank: &Clue) -> Vec<Guess> {
    Guess::each(labels, |labels| {
        [labels.items.iter().filter(|label| label.number().is_some()).map(|label| blank.labelled(label)).collect()]
    })
}

pub(super) fn beside_lines(motifs: &Motifs, blank: &Clue) -> Vec<Guess> {
    numbered(&motifs.sides, blank)
}
