//! The room that the band plays in: delays that all feed one another, half of them heard on each side.

use super::voice::left_after;
use crate::shell::sound::block::{BLOCK_FRAMES, Block, SAMPLE_RATE};

/// In samples. They are primes, so that their echoes seldom fall together.
const DELAYS: [usize; 8] = [1433, 1601, 1867, 2053, 2399, 2687, 3163, 3571];
/// The lower, the sooner the highs die.
const BRIGHTNESS: f32 = 0.6;
const GAIN: f32 = 0.25;

struct Delay {
    samples: Vec<f32>,
    /// Of the oldest sample.
    position: usize,
    feedback: f32,
    dulled: f32,
}

impl Delay {
    fn read(&mut self) -> [f32; BLOCK_FRAMES] {
        let (newer, older) = self.samples.split_at(self.position);
        let (mut wave, unwrapped) = ([0.0; BLOCK_FRAMES], older.len().min(BLOCK_FRAMES));
        wave[..unwrapped].copy_from_slice(&older[..unwrapped]);
        wave[unwrapped..].copy_from_slice(&newer[..BLOCK_FRAMES - unwrapped]);
        for sample in &mut wave {
            self.dulled = self.dulled * (1.0 - BRIGHTNESS) + *sample * BRIGHTNESS;
            *sample = self.dulled * self.feedback;
        }
        wave
    }

    fn write(&mut self, wave: &[f32; BLOCK_FRAMES]) {
        let unwrapped = (self.samples.len() - self.position).min(BLOCK_FRAMES);
        self.samples[self.position..][..unwrapped].copy_from_slice(&wave[..unwrapped]);
        self.samples[..BLOCK_FRAMES - unwrapped].copy_from_slice(&wave[unwrapped..]);
        self.position = (self.position + BLOCK_FRAMES) % self.samples.len();
    }
}

pub struct Reverb([Delay; DELAYS.len()]);

impl Reverb {
    pub fn new(decay: f32) -> Self {
        Self(DELAYS.map(|length| Delay {
            samples: vec![0.0; length],
            position: 0,
            feedback: left_after(length as f32 / SAMPLE_RATE as f32, decay),
            dulled: 0.0,
        }))
    }

    pub fn add_to(&mut self, block: &mut Block, mut input: [f32; BLOCK_FRAMES]) {
        let mut waves = self.0.each_mut().map(Delay::read);
        for (index, wave) in waves.iter().enumerate() {
            let (side, gain) = (index % 2, if index % 4 < 2 { GAIN } else { -GAIN });
            for at in 0..BLOCK_FRAMES {
                block[at][side] += wave[at] * gain;
                // Householder's reflection, which mixes the delays and keeps their energy.
                input[at] -= wave[at] * (2.0 / DELAYS.len() as f32);
            }
        }
        for (delay, wave) in self.0.iter_mut().zip(&mut waves) {
            (0..BLOCK_FRAMES).for_each(|at| wave[at] += input[at]);
            delay.write(wave);
        }
    }
}
