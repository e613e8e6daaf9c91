//! A picture in one channel, and the few things that are done to all of it.

use image::RgbImage;

pub(super) type Point = [f32; 2];

#[derive(Clone)]
pub(super) struct Plane {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) values: Vec<u8>,
}

pub(super) fn grey([red, green, blue]: [u8; 3]) -> u8 {
    ((77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue)) >> 8) as u8
}

/// The value that this share of them are below.
pub(super) fn quantile<T: Copy + Default + PartialOrd>(values: impl IntoIterator<Item = T>, share: f32) -> T {
    let mut values: Vec<T> = values.into_iter().collect();
    let Some(last) = values.len().checked_sub(1) else { return T::default() };
    let order = |a: &T, b: &T| a.partial_cmp(b).unwrap_or(std::cmp::Ordering::Equal);
    *values.select_nth_unstable_by((share * last as f32) as usize, order).1
}

/// The four pixels round a point, and the share of each. The edge goes on for ever.
pub(super) fn neighbours([x, y]: Point, width: usize, height: usize) -> [(usize, f32); 4] {
    let [x, y] = [(x - 0.5).clamp(0.0, (width - 1) as f32), (y - 0.5).clamp(0.0, (height - 1) as f32)];
    let (left, top) = (x as usize, y as usize);
    let (right, bottom) = ((left + 1).min(width - 1), (top + 1).min(height - 1));
    let (across, down) = (x - left as f32, y - top as f32);
    [
        (top * width + left, (1.0 - across) * (1.0 - down)),
        (top * width + right, across * (1.0 - down)),
        (bottom * width + left, (1.0 - across) * down),
        (bottom * width + right, across * down),
    ]
}

impl Plane {
    /// In grey, with each square of `step` pixels made one.
    pub(super) fn of(picture: &RgbImage, step: usize) -> Self {
        let (width, height) = (picture.width() as usize / step, picture.height() as usize / step);
        let mut sums = vec![0_u32; width * height];
        let rows = picture.as_raw().as_chunks().0.chunks(picture.width() as usize);
        for (y, row) in rows.take(height * step).enumerate() {
            for (sum, pixels) in sums[y / step * width..][..width].iter_mut().zip(row.chunks_exact(step)) {
                *sum += pixels.iter().map(|&pixel| u32::from(grey(pixel))).sum::<u32>();
            }
        }
        Self { width, height, values: sums.into_iter().map(|sum| (sum / (step * step) as u32) as u8).collect() }
    }

    pub(super) fn at(&self, point: Point) -> f32 {
        let shares = neighbours(point, self.width, self.height);
        shares.iter().map(|&(index, share)| share * f32::from(self.values[index])).sum()
    }

    pub(super) fn halved(&self) -> Self {
        let (width, height) = (self.width / 2, self.height / 2);
        let mean = |at: usize| {
            [0, 1, self.width, self.width + 1].map(|step| u16::from(self.values[at + step])).iter().sum::<u16>() / 4
        };
        let values = (0..height).flat_map(|y| (0..width).map(move |x| mean(2 * (y * self.width + x)) as u8)).collect();
        Self { width, height, values }
    }

    pub(super) fn negative(mut self) -> Self {
        self.values.iter_mut().for_each(|value| *value = !*value);
        self
    }

    /// Each pixel becomes the lightest that is within `reach`, across and down.
    fn lightened(&self, reach: usize) -> Self {
        let (mut plane, mut reached) = (self.clone(), 0);
        let lighten = |values: &mut [u8], shift: usize, before: &mut Vec<u8>| {
            values.clone_into(before);
            let shift = shift.min(values.len());
            values.iter_mut().zip(&before[shift..]).for_each(|(value, &other)| *value = other.max(*value));
            values[shift..].iter_mut().zip(&*before).for_each(|(value, &other)| *value = other.max(*value));
        };
        let mut before = Vec::new();
        while reached < reach {
            let shift = (reached + 1).min(reach - reached);
            plane.values.chunks_mut(self.width).for_each(|row| lighten(row, shift, &mut before));
            lighten(&mut plane.values, shift * self.width, &mut before);
            reached += shift;
        }
        plane
    }

    /// How much darker than its paper each pixel is, if it is in a stroke of less than twice `reach`. Shadows and
    /// shaded cells are paper.
    pub(super) fn ink(&self, reach: usize) -> Self {
        /// Keeps the noise of a dark place from becoming ink.
        const DARK: u32 = 24;
        let mut ink = self.lightened(reach).negative().lightened(reach).negative();
        for (paper, &value) in ink.values.iter_mut().zip(&self.values) {
            *paper = (255 * u32::from(paper.saturating_sub(value)) / (u32::from(*paper) + DARK)) as u8;
        }
        ink
    }
}
