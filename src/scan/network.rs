//! Four convolutions and two dense layers. `model/train.py` makes the weights, and says how they are packed.

use std::sync::LazyLock;

use ndarray::{Array2, ArrayView2};

use super::flat::Cut;

pub(super) static CELLS: LazyLock<Network> = LazyLock::new(|| Network::new(include_bytes!("networks/cells.bin")));
pub(super) static NUMBERS: LazyLock<Network> = LazyLock::new(|| Network::new(include_bytes!("networks/numbers.bin")));
pub(super) static EDGES: LazyLock<Network> = LazyLock::new(|| Network::new(include_bytes!("networks/edges.bin")));

const IS_POOLED: [bool; 4] = [true, true, false, true];

struct Layer {
    weights: Array2<f32>,
    scales: Vec<f32>,
    offsets: Vec<f32>,
}

impl Layer {
    /// Each row of the inputs gives a row of sums.
    fn sums(&self, inputs: &[f32]) -> Vec<f32> {
        let shape = (inputs.len() / self.weights.nrows(), self.weights.nrows());
        ArrayView2::from_shape(shape, inputs)
            .expect("the rows are whole")
            .dot(&self.weights)
            .into_raw_vec_and_offset()
            .0
    }

    fn finish(&self, mut sums: Vec<f32>, least: f32) -> Vec<f32> {
        for row in sums.chunks_mut(self.scales.len()) {
            for ((sum, scale), offset) in row.iter_mut().zip(&self.scales).zip(&self.offsets) {
                *sum = (*sum * scale + offset).max(least);
            }
        }
        sums
    }
}

pub(super) struct Network(Vec<Layer>);

impl Network {
    fn new(packed: &[u8]) -> Self {
        let (mut words, mut layers) = (packed.as_chunks().0.iter().map(|&word| u16::from_le_bytes(word)), Vec::new());
        while let [Some(inputs), Some(outputs)] = [words.next(), words.next()].map(|word| word.map(usize::from)) {
            let mut take =
                |count: usize| words.by_ref().take(count).map(|word| f32::from_bits(u32::from(word) << 16)).collect();
            let weights =
                Array2::from_shape_vec((inputs, outputs), take(inputs * outputs)).expect("the weights are built in");
            layers.push(Layer { weights, scales: take(outputs), offsets: take(outputs) });
        }
        Self(layers)
    }

    /// For each patch, a score for every answer to every question.
    pub(super) fn scores(&self, cut: &Cut, patches: impl IntoIterator<Item = Vec<f32>>) -> Vec<Vec<f32>> {
        let (hidden, last) = (&self.0[4], &self.0[5]);
        let features: Vec<f32> = patches.into_iter().flat_map(|patch| self.features(patch, cut.pixels)).collect();
        let scores = last.finish(last.sums(&hidden.finish(hidden.sums(&features), 0.0)), f32::MIN);
        scores.chunks(last.scales.len()).map(<[f32]>::to_vec).collect()
    }

    fn features(&self, mut values: Vec<f32>, [mut width, mut height]: [usize; 2]) -> Vec<f32> {
        for (layer, is_pooled) in self.0.iter().zip(IS_POOLED) {
            values = layer.sums(&neighbourhoods(&values, width, height));
            if is_pooled {
                values = pooled(&values, width, layer.scales.len());
                (width, height) = (width / 2, height / 2);
            }
            values = layer.finish(values, 0.0);
        }
        values
    }
}

/// For each pixel, the channels of the nine round it.
fn neighbourhoods(values: &[f32], width: usize, height: usize) -> Vec<f32> {
    let channels = values.len() / (width * height);
    let line = (width + 2) * channels;
    let mut padded = vec![0.0; (height + 2) * line];
    for (y, row) in values.chunks(width * channels).enumerate() {
        padded[(y + 1) * line + channels..][..row.len()].copy_from_slice(row);
    }
    let mut rows = Vec::with_capacity(9 * values.len());
    for (y, x) in (0..height).flat_map(|y| (0..width).map(move |x| (y, x))) {
        (y..y + 3).for_each(|y| rows.extend_from_slice(&padded[y * line + x * channels..][..3 * channels]));
    }
    rows
}

/// The greatest of each four pixels.
fn pooled(values: &[f32], width: usize, channels: usize) -> Vec<f32> {
    let mut greatest = vec![f32::MIN; values.len() / 4];
    for (pixel, values) in values.chunks(channels).enumerate() {
        let first = (pixel / width / 2 * (width / 2) + pixel % width / 2) * channels;
        for (most, &value) in greatest[first..].iter_mut().zip(values) {
            *most = if value > *most { value } else { *most };
        }
    }
    greatest
}

/// The scores of one question's answers, as chances.
pub(super) fn chances<const ANSWERS: usize>(scores: &[f32]) -> [f32; ANSWERS] {
    let most = scores[..ANSWERS].iter().copied().fold(f32::MIN, f32::max);
    let weights: [f32; ANSWERS] = std::array::from_fn(|answer| (scores[answer] - most).exp());
    weights.map(|weight| weight / weights.iter().sum::<f32>())
}
