//! A board made straight, and the patches of it that the networks look at. `model/train.py` cuts the same ones.

use image::codecs::jpeg::JpegEncoder;
use image::{RgbImage, imageops};

use super::find::Found;
use super::plane::{Plane, grey, neighbours, quantile};
use crate::grid::Cell;

/// In pixels.
pub(super) const CELL: usize = 60;
/// Room for the sums of a sandwich.
const MARGIN: usize = 80;

/// Which pixels make a patch. Each pair is across, and down.
pub(super) struct Cut {
    /// From the top left corner of a cell.
    pub(super) from: [isize; 2],
    pub(super) pixels: [usize; 2],
    /// How many are made one.
    pub(super) step: [usize; 2],
}

pub(super) struct Flat {
    pub(super) size: usize,
    picture: RgbImage,
    /// Dark on light, whatever the picture is.
    plane: Plane,
    is_negative: bool,
    /// How dark its darkest ink is. It is one figure for all of the board, so that pencil stays paler than print.
    contrast: f32,
}

/// How much darker than its paper a pixel is.
fn darkness(value: f32, paper: f32) -> f32 {
    (paper - value) / (paper + 20.0)
}

impl Flat {
    pub(super) fn new(source: &RgbImage, grid: &Found) -> Self {
        let (side, margin) = (grid.size * CELL + 2 * MARGIN, MARGIN as f32 / (grid.size * CELL) as f32);
        let (width, height) = (source.width() as usize, source.height() as usize);
        let pixels: &[[u8; 3]] = source.as_raw().as_chunks().0;
        // Where the source is much finer, four points of it make a pixel.
        let spread = grid.side() / (grid.size * CELL) as f32 / 4.0;
        let four = [[-spread, -spread], [spread, -spread], [-spread, spread], [spread, spread]];
        let offsets = if spread > 0.4 { &four[..] } else { &[[0.0; 2]] };
        let mut picture = RgbImage::new(side as u32, side as u32);
        let points = grid.mesh.raster(-margin, 1.0 + margin, side);
        let somewhere =
            grid.mesh.raster(0.0, 1.0, 31).into_iter().map(|point| pixels[neighbours(point, width, height)[0].0]);
        let (_, paper) = quantile(somewhere.map(|pixel| (grey(pixel), pixel)), 0.5);
        for (pixel, [x, y]) in picture.pixels_mut().zip(points) {
            if x < 0.0 || y < 0.0 || x > width as f32 || y > height as f32 {
                pixel.0 = paper;
                continue;
            }
            let mut sum = [0.5; 3];
            for [right, down] in offsets {
                for (index, share) in neighbours([x + right, y + down], width, height) {
                    let share = share / offsets.len() as f32;
                    sum.iter_mut().zip(pixels[index]).for_each(|(sum, value)| *sum += share * f32::from(value));
                }
            }
            pixel.0 = sum.map(|sum| sum as u8);
        }
        Self::of_straight(picture, grid.size, grid.is_negative)
    }

    fn of_straight(picture: RgbImage, size: usize, is_negative: bool) -> Self {
        let side = picture.width() as usize;
        let plane = Plane { width: side, height: side, values: picture.pixels().map(|pixel| grey(pixel.0)).collect() };
        let plane = if is_negative { plane.negative() } else { plane };
        let mut flat = Self { size, picture, plane, is_negative, contrast: 1.0 };
        let whole = Cut { from: [0, 0], pixels: [CELL / 2; 2], step: [2, 2] };
        let inks = flat.places().flat_map(|place| flat.patch(place, &whole, false));
        flat.contrast = quantile(inks, 0.99).max(0.08);
        flat
    }

    /// Clockwise, by so many quarters.
    pub(super) fn turned(&self, quarters: usize) -> Self {
        let turn = [RgbImage::clone, imageops::rotate90, imageops::rotate180, imageops::rotate270][quarters];
        Self::of_straight(turn(&self.picture), self.size, self.is_negative)
    }

    pub(super) fn to_jpeg(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        JpegEncoder::new_with_quality(&mut bytes, 85)
            .encode_image(&self.picture)
            .expect("a small picture goes into memory");
        bytes
    }

    pub(super) fn rim(&self) -> f64 {
        MARGIN as f64 / self.plane.width as f64
    }

    /// The column and the row of each cell.
    pub(super) fn places(&self) -> impl Iterator<Item = [isize; 2]> + use<> {
        let size = self.size as isize;
        (0..size * size).map(move |cell| [cell % size, cell / size])
    }

    pub(super) fn place(&self, cell: Cell) -> [isize; 2] {
        [cell.index() % self.size, cell.index() / self.size].map(|line| line as isize)
    }

    /// The number of a pixel, from a cell's top left corner.
    fn pixel(&self, [column, row]: [isize; 2], [x, y]: [isize; 2], is_mirrored: bool) -> usize {
        let [x, y] = if is_mirrored { [y, x] } else { [x, y] };
        let [x, y] = [column * CELL as isize + x, row * CELL as isize + y].map(|at| (at + MARGIN as isize) as usize);
        y * self.plane.width + x
    }

    /// Some of the pixels that are well within a cell.
    fn within(&self, place: [isize; 2]) -> impl Iterator<Item = usize> {
        let steps = || (10..CELL as isize - 10).step_by(2);
        steps().flat_map(move |y| steps().map(move |x| self.pixel(place, [x, y], false)))
    }

    pub(super) fn paper(&self, place: [isize; 2]) -> f32 {
        quantile(self.within(place).map(|pixel| self.plane.values[pixel]), 0.7).into()
    }

    /// Whether a cell's darkest ink is far from grey.
    pub(super) fn is_coloured(&self, cell: Cell) -> bool {
        let (_, ink) = quantile(self.within(self.place(cell)).map(|pixel| (self.plane.values[pixel], pixel)), 0.03);
        let channels = self.picture.as_raw()[3 * ink..][..3].iter();
        channels.clone().max().zip(channels.min()).is_some_and(|(most, least)| most - least > 70)
    }

    /// An edge below a cell is seen as one to its right would be.
    pub(super) fn patch_of_edge(&self, [one, other]: [Cell; 2], cut: &Cut) -> Vec<f32> {
        self.patch(self.place(one), cut, other.index() > one.index() + 1)
    }

    /// Ink is about 1, and the middle grey of the patch is 0. `is_mirrored` swaps across and down.
    pub(super) fn patch(&self, place: [isize; 2], cut: &Cut, is_mirrored: bool) -> Vec<f32> {
        let ([across, down], [wide, tall]) = (cut.pixels, cut.step);
        let mut sums = vec![0_u16; across * down];
        for y in 0..down * tall {
            let first = self.pixel(place, [cut.from[0], cut.from[1] + y as isize], is_mirrored);
            let mut row = self.plane.values[first..].iter().step_by(if is_mirrored { self.plane.width } else { 1 });
            for sum in &mut sums[y / tall * across..][..across] {
                *sum += row.by_ref().take(wide).map(|&value| u16::from(value)).sum::<u16>();
            }
        }
        let mean = |sum: u16| f32::from(sum) / (wide * tall) as f32;
        let paper = mean(quantile(sums.iter().copied(), 0.5));
        sums.into_iter().map(|sum| (darkness(mean(sum), paper) / self.contrast).clamp(-1.5, 1.5)).collect()
    }
}
