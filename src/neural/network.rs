//! It adds up a vector for each pattern of a position, and two small layers read the sum. The vectors are whole numbers, and
//! the rest is sums and products in a fixed order, so every machine gets the same value.

use std::array::from_fn;

use multiversion::multiversion;

pub const HIDDEN: usize = 32;
/// What a stored number is divided by. The vectors' are coarse, since they are most of the file and the browser downloads it.
const PARTS: f32 = 64.0;
const LAYER_PARTS: f32 = 4096.0;
/// Of a vector's numbers.
#[cfg(feature = "train")]
pub const LARGEST: f32 = i8::MAX as f32 / PARTS;

/// Something that a position has or has not, by its number.
pub type Pattern = u16;

#[derive(Clone)]
pub struct Network<const WIDTH: usize> {
    patterns: Vec<Vector<WIDTH>>,
    layers: Layers<WIDTH>,
}

/// It starts a cache line: fetching these is much of the work.
#[derive(Clone)]
#[repr(align(64))]
struct Vector<const WIDTH: usize>([i8; WIDTH]);

/// What reads the sum. A part of it goes straight to the output, for whatever simply adds up.
#[derive(Clone)]
#[repr(C, align(64))]
pub struct Layers<const WIDTH: usize> {
    pub hidden: [[f32; HIDDEN]; WIDTH],
    pub bias: [f32; HIDDEN],
    pub output: [f32; HIDDEN],
    pub direct: [f32; WIDTH],
}

impl<const WIDTH: usize> Layers<WIDTH> {
    const WEIGHTS: usize = (WIDTH + 2) * HIDDEN + WIDTH;

    /// It asks for them in the order of the file.
    pub fn from_fn(mut weight: impl FnMut() -> f32) -> Self {
        Self {
            hidden: from_fn(|_| from_fn(|_| weight())),
            bias: from_fn(|_| weight()),
            output: from_fn(|_| weight()),
            direct: from_fn(|_| weight()),
        }
    }

    /// The hidden layer, and the value.
    #[inline]
    pub fn read(&self, sum: &[f32; WIDTH]) -> ([f32; HIDDEN], f32) {
        let hidden = hidden(self, sum);
        (hidden, dot(&hidden, &self.output) + dot(sum, &self.direct))
    }
}

/// In a function of its own, and with no `zip`, or the compiler makes narrow vectors of it.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn hidden<const WIDTH: usize>(layers: &Layers<WIDTH>, sum: &[f32; WIDTH]) -> [f32; HIDDEN] {
    let mut hidden = layers.bias;
    for (input, row) in layers.hidden.iter().enumerate() {
        let value = relu(sum[input]);
        for index in 0..HIDDEN {
            hidden[index] += value * row[index];
        }
    }
    for value in &mut hidden {
        *value = relu(*value);
    }
    hidden
}

/// In eight lanes, which the compiler may not make of one sum by itself.
#[inline(always)]
pub fn dot<const LENGTH: usize>(left: &[f32; LENGTH], right: &[f32; LENGTH]) -> f32 {
    let mut lanes = [0.0; 8];
    for chunk in 0..LENGTH / 8 {
        for lane in 0..8 {
            lanes[lane] += left[8 * chunk + lane] * right[8 * chunk + lane];
        }
    }
    lanes.iter().sum()
}

#[inline(always)]
pub fn relu(value: f32) -> f32 {
    if value > 0.0 { value } else { 0.0 }
}

impl<const WIDTH: usize> Network<WIDTH> {
    /// In bytes, for so many patterns.
    pub const fn file_length(patterns: usize) -> usize {
        patterns * WIDTH + Layers::<WIDTH>::WEIGHTS * size_of::<i16>()
    }

    /// The file is the vectors of so many patterns as `i8`, and then the layers as little-endian `i16`.
    pub fn from_bytes(bytes: &[u8], patterns: usize) -> Option<Self> {
        if bytes.len() != Self::file_length(patterns) {
            return None;
        }
        let (vectors, layers) = bytes.split_at(patterns * WIDTH);
        let patterns = vectors.as_chunks().0.iter().map(|vector| Vector(vector.map(u8::cast_signed))).collect();
        let mut numbers = layers.as_chunks().0.iter().copied().map(i16::from_le_bytes);
        let mut next = || numbers.next().expect("the length is right");
        Some(Self { patterns, layers: Layers::from_fn(|| f32::from(next()) / LAYER_PARTS) })
    }

    /// For [`Self::from_bytes`].
    #[cfg(feature = "train")]
    pub(super) fn file(patterns: &[[f32; WIDTH]], Layers { hidden, bias, output, direct }: &Layers<WIDTH>) -> Vec<u8> {
        let vectors = patterns.as_flattened().iter().map(|weight| ((weight * PARTS).round() as i8).cast_unsigned());
        let layers = [hidden.as_flattened(), bias, output, direct].concat();
        vectors.chain(layers.iter().flat_map(|weight| ((weight * LAYER_PARTS).round() as i16).to_le_bytes())).collect()
    }

    #[inline]
    pub fn value(&self, patterns: &[Pattern]) -> f32 {
        self.layers.read(&sum(&self.patterns, patterns)).1
    }
}

#[multiversion(targets("x86_64+avx512f+avx512bw", "x86_64+avx2"))]
fn sum<const WIDTH: usize>(vectors: &[Vector<WIDTH>], patterns: &[Pattern]) -> [f32; WIDTH] {
    let (mut parts, mut sum) = ([0_i16; WIDTH], [0.0; WIDTH]);
    for &pattern in patterns {
        let Vector(vector) = &vectors[usize::from(pattern)];
        for index in 0..WIDTH {
            parts[index] = parts[index].saturating_add(vector[index].into());
        }
    }
    for index in 0..WIDTH {
        sum[index] = f32::from(parts[index]) / PARTS;
    }
    sum
}
