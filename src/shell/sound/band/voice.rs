//! One note while it sounds: a sum of sines that die away, so nothing can alias, and perhaps some noise.

use std::f32::consts::{FRAC_PI_4, PI, TAU};

use smallvec::SmallVec;

use super::{instrument::Instrument, score::Note};
use crate::{
    ecs::Dice,
    shell::sound::block::{BLOCK_FRAMES, BLOCK_SECONDS, Block, SAMPLE_RATE},
};

const RATE: f32 = SAMPLE_RATE as f32;
const HIGHEST_HERTZ: f32 = 15_000.0;
/// Whatever has fallen below this is dropped.
const INAUDIBLE: f32 = 2e-4;
const VIBRATO_HERTZ: f32 = 5.3;
/// A short note is better without.
const VIBRATO_GROWS_SECONDS: f32 = 0.5;

/// What is left of a sound after so many seconds.
pub fn left_after(seconds: f32, decay: f32) -> f32 {
    0.001_f32.powf(seconds / decay)
}

/// A point that spirals in to the origin, which is far cheaper than a sine for each sample.
struct Partial {
    point: [f32; 2],
    /// Each sample multiplies the point by this, as complex numbers.
    turn: [f32; 2],
    radians: f32,
    shrink: f32,
}

impl Partial {
    fn tune(&mut self, bend: f32) {
        let (sine, cosine) = (self.radians * bend).sin_cos();
        self.turn = [cosine * self.shrink, sine * self.shrink];
    }

    fn next_sample(&mut self) -> f32 {
        let ([x, y], [cosine, sine]) = (self.point, self.turn);
        self.point = [x * cosine - y * sine, x * sine + y * cosine];
        y
    }
}

/// White noise through a state-variable band-pass filter.
struct Noise {
    dice: Dice,
    tuning: f32,
    band: f32,
    low: f32,
    gain: f32,
    shrink: f32,
}

impl Noise {
    fn add_to(&mut self, wave: &mut [f32; BLOCK_FRAMES]) {
        let scale = 1.0 / (1.0 + self.tuning * (self.tuning + 1.0));
        for sample in wave {
            let white = self.dice.seed() as i32 as f32 / i32::MAX as f32;
            let band = (self.band + self.tuning * (white - self.low)) * scale;
            self.low += 2.0 * self.tuning * band;
            self.band = 2.0 * band - self.band;
            self.gain *= self.shrink;
            *sample += band * self.gain;
        }
    }
}

pub struct Voice {
    instrument: &'static Instrument,
    partials: SmallVec<[Partial; 12]>,
    noise: Option<Noise>,
    /// In seconds.
    age: f32,
    held_seconds: f32,
    envelope: f32,
    /// Left, right and into the reverb.
    gains: [f32; 3],
}

impl Voice {
    pub fn new(note: &Note, presence: f32, bar_seconds: f32) -> Self {
        let (instrument, gain) = (note.instrument, note.gain * presence);
        let partial = |&[multiple, share, decay]: &[f32; 3]| Partial {
            point: [gain * share, 0.0],
            turn: [0.0; 2],
            radians: TAU * note.hertz * multiple / RATE,
            shrink: left_after(1.0 / RATE, decay),
        };
        let noise = |[hertz, share, decay]: [f32; 3]| Noise {
            dice: Dice::new(note.starts.to_bits().into()),
            tuning: (PI * hertz / RATE).tan(),
            band: 0.0,
            low: 0.0,
            gain: gain * share,
            shrink: left_after(1.0 / RATE, decay),
        };
        let audible = instrument.partials.iter().filter(|[multiple, ..]| note.hertz * multiple < HIGHEST_HERTZ);
        let (right, left) = ((note.pan + 1.0) * FRAC_PI_4).sin_cos();
        Self {
            instrument,
            partials: audible.map(partial).collect(),
            noise: instrument.noise.map(noise),
            age: 0.0,
            held_seconds: note.bars * bar_seconds,
            envelope: 0.0,
            gains: [left, right, note.reverb],
        }
    }

    /// Returns whether there is more of it.
    pub fn add_to(&mut self, block: &mut Block, to_reverb: &mut [f32; BLOCK_FRAMES]) -> bool {
        let wave = self.next_wave();
        self.age += BLOCK_SECONDS;
        let released = (self.age - self.held_seconds).max(0.0);
        let kept = self.instrument.release.map_or(1.0, |decay| left_after(released, decay));
        let mut envelope = self.envelope;
        self.envelope = (self.age / self.instrument.attack).min(1.0) * kept;
        let step = (self.envelope - envelope) / BLOCK_FRAMES as f32;
        let [left, right, reverb] = self.gains;
        for at in 0..BLOCK_FRAMES {
            let sample = wave[at] * envelope;
            block[at][0] += sample * left;
            block[at][1] += sample * right;
            to_reverb[at] += sample * reverb;
            envelope += step;
        }
        self.partials.retain(|Partial { point: [x, y], .. }| (x.abs() + y.abs()) * kept > INAUDIBLE);
        self.noise.take_if(|noise| noise.gain * kept < INAUDIBLE);
        !self.partials.is_empty() || self.noise.is_some()
    }

    fn next_wave(&mut self) -> [f32; BLOCK_FRAMES] {
        let Instrument { bend, vibrato, .. } = *self.instrument;
        let partials = self.partials.as_mut_slice();
        if self.age == 0.0 || bend.is_some() || vibrato > 0.0 {
            let bend = bend.map_or(0.0, |[share, decay]| share * left_after(self.age, decay));
            let vibrato =
                vibrato * (self.age / VIBRATO_GROWS_SECONDS).min(1.0) * (TAU * VIBRATO_HERTZ * self.age).sin();
            partials.iter_mut().for_each(|partial| partial.tune(1.0 + bend + vibrato));
        }
        let mut wave = [0.0; BLOCK_FRAMES];
        // Two at a time, since each sample of one partial has to wait for the one before.
        let (pairs, odd) = partials.as_chunks_mut();
        for [first, second] in pairs {
            wave.iter_mut().for_each(|sample| *sample += first.next_sample() + second.next_sample());
        }
        for last in odd {
            wave.iter_mut().for_each(|sample| *sample += last.next_sample());
        }
        if let Some(noise) = &mut self.noise {
            noise.add_to(&mut wave);
        }
        wave
    }
}
