//! A board for a dark screen: light ink on a dark ground, with every colour still the one that the rules name.

use super::decorations::is_on_top;
use super::scene::{Scene, Shape};
use crate::decoration::{BLACK, Colour, Decoration, WHITE, channels, from_channels};

const GROUND: [u8; 3] = [0x1d, 0x21, 0x29];
const INK: [u8; 3] = [0xdf, 0xe2, 0xe8];
/// A circle on an edge is a dot up to this width, in cells.
const WIDEST_DOT: f64 = 0.4;

/// The same hue, as dark as it was light.
fn turned(colour: Colour) -> Colour {
    let [channels @ .., opacity] = channels(colour);
    let channels = channels.map(i32::from);
    let shift = 255 - channels.iter().max().unwrap_or(&0) - channels.iter().min().unwrap_or(&0);
    let [red, green, blue] = [0, 1, 2].map(|index| {
        let (ground, ink) = (i32::from(GROUND[index]), i32::from(INK[index]));
        (ground + (channels[index] + shift) * (ink - ground) / 255) as u8
    });
    from_channels([red, green, blue, opacity])
}

pub(super) fn ground() -> Colour {
    turned(WHITE)
}

pub(super) fn turn(scene: &mut Scene) {
    for shape in &mut scene.shapes {
        let colour = match shape {
            Shape::Fill(_, colour) => colour,
            Shape::Stroke(_, stroke) => &mut stroke.colour,
            Shape::Text(_, _, pen) => &mut pen.colour,
        };
        *colour = turned(*colour);
    }
}

/// Swaps black and white dots, and any number on them, so that [`turn`] swaps them back.
pub(super) fn keep_dots(decorations: &mut [Decoration]) {
    let mut dots = Vec::new();
    for decoration in decorations.iter_mut().filter(|decoration| is_on_top(decoration)) {
        match decoration {
            Decoration::Shape { at, size, is_round: true, fill: Some(fill @ (BLACK | WHITE)), edge, .. }
                if size[0] <= WIDEST_DOT && (*fill == BLACK || edge.is_some_and(|edge| edge != WHITE)) =>
            {
                (*fill, *edge) = (WHITE - *fill, Some(BLACK));
                dots.push(*at);
            }
            Decoration::Text { at, colour, .. } if dots.contains(at) => *colour ^= WHITE,
            _ => {}
        }
    }
}
