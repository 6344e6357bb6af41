//! A sound effect, made once and kept small.

use super::{BLOCK_FRAMES, Sound};

const FULL_SCALE: f32 = i16::MAX as f32;

pub struct Recording {
    samples: Vec<i16>,
    /// For each block, the loudest that the sound is from there on.
    peaks: Vec<f32>,
}

impl Recording {
    pub fn of(sound: Sound) -> Self {
        let samples: Vec<i16> = sound.samples().iter().map(|sample| (sample * FULL_SCALE) as i16).collect();
        let peak = |block: &[i16]| block.iter().fold(0.0_f32, |peak, &sample| peak.max(f32::from(sample).abs()));
        let mut peaks: Vec<f32> = samples.chunks(BLOCK_FRAMES).map(|block| peak(block) / FULL_SCALE).collect();
        (1..peaks.len()).rev().for_each(|at| peaks[at - 1] = peaks[at - 1].max(peaks[at]));
        Self { samples, peaks }
    }

    /// The position is in samples, and may lie between two. Past the end there is none.
    pub fn sample_at(&self, position: f64) -> Option<f32> {
        let at = position as usize;
        let (after, before) = (f32::from(*self.samples.get(at + 1)?), f32::from(self.samples[at]));
        Some((before + (after - before) * (position - at as f64) as f32) / FULL_SCALE)
    }

    pub fn peak_from(&self, position: f64) -> f32 {
        self.peaks[position as usize / BLOCK_FRAMES]
    }
}
