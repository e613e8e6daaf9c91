//! Numbers of one or two figures: a cage's in its corner, and a sandwich's outside the board.

use super::flat::{CELL, Cut, Flat};
use super::network::{NUMBERS, chances};
use super::pdf::Glyph;

pub(super) const CORNER: Cut = Cut { from: [-4, -4], pixels: [40, 32], step: [1, 1] };
pub(super) const OUTSIDE: Cut = Cut { from: [-10, -2], pixels: [40, 32], step: [2, 2] };

/// Each number that it may be, or none, with its chance. The likeliest is first.
pub(super) struct Number(pub(super) Vec<(Option<u32>, f32)>);

impl Number {
    fn new(scores: &[f32]) -> Self {
        let (tens, units) = (chances::<5>(scores), chances::<11>(&scores[5..]));
        let numbers = (0..50).map(|number| (Some(number as u32), tens[number / 10] * units[number % 10]));
        let mut all: Vec<_> = numbers.chain([(None, units[10])]).collect();
        all.sort_by(|a, b| b.1.total_cmp(&a.1));
        Self(all)
    }

    /// The chance that there is one.
    pub(super) fn presence(&self) -> f32 {
        self.0.iter().filter(|(number, _)| number.is_some()).map(|(_, chance)| chance).sum()
    }

    pub(super) fn likeliest(&self) -> Option<u32> {
        self.0[0].0
    }
}

/// Where the network sees a number and a PDF's text has one, the text says which.
pub(super) fn at(flat: &Flat, cut: &Cut, places: &[[isize; 2]], text: &[Glyph]) -> Vec<Number> {
    let scores = NUMBERS.scores(cut, places.iter().map(|&place| flat.patch(place, cut, false)));
    let reach = [0, 1].map(|axis| (cut.pixels[axis] * cut.step[axis]) as f32 / (2 * CELL) as f32);
    let number = |(scores, place): (Vec<f32>, &[isize; 2])| {
        let middle = [0, 1].map(|axis| place[axis] as f32 + cut.from[axis] as f32 / CELL as f32 + reach[axis]);
        let mut glyphs: Vec<&Glyph> =
            text.iter().filter(|glyph| glyph.is_near(middle, reach.map(|reach| 0.72 * reach))).collect();
        glyphs.sort_by(|a, b| a.middle[0].total_cmp(&b.middle[0]));
        let (seen, typed) =
            (Number::new(&scores), || glyphs.iter().fold(0, |number, glyph| 10 * number + glyph.digit as u32));
        let is_typed = seen.likeliest().is_some_and(|number| number.to_string().len() == glyphs.len());
        if is_typed { Number(vec![(Some(typed()), 1.0)]) } else { seen }
    };
    scores.into_iter().zip(places).map(number).collect()
}
