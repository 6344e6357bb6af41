//! Every sound effect, as a recipe of gliding tones and filtered noise.

use std::f32::consts::TAU;

use super::block::SAMPLE_RATE;
use crate::ecs::Dice;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::VariantArray)]
pub enum Sound {
    Fanfare,
    Win,
    Lose,
    Death,
    Blast,
    Burst,
    Alarm,
    Go,
    Count,
    Respawn,
    Curse,
    Shield,
    Pickup,
    Refill,
    Lay,
    Kick,
    Throw,
    Fall,
    Thud,
    Crumble,
    Sizzle,
    Drip,
    Rewind,
    Turn,
    Press,
    Tick,
}

#[derive(Clone, Copy)]
enum Timbre {
    Pure,
    /// With some harmonics, like a toy piano.
    Bright,
    /// The pitch is the cut-off of a low-pass filter.
    Noise,
}

/// A sound that glides from one pitch to another while it dies away.
#[derive(Clone, Copy)]
struct Note {
    timbre: Timbre,
    starts: f32,
    seconds: f32,
    hertz: (f32, f32),
    gain: f32,
}

impl Sound {
    fn notes(self) -> Vec<Note> {
        use Timbre::{Bright, Noise, Pure};
        let note = |timbre, seconds, from, to, gain| Note { timbre, starts: 0.0, seconds, hertz: (from, to), gain };
        let tune = |pitches: &[f32], beat: f32| {
            let played = |(index, &pitch): (usize, &f32)| Note {
                starts: index as f32 * beat,
                ..note(Bright, beat * 3.5, pitch, pitch, 0.4)
            };
            pitches.iter().enumerate().map(played).collect()
        };
        let chord = |starts, seconds, pitches: [f32; 3]| {
            pitches.map(|pitch| Note { starts, ..note(Bright, seconds, pitch, pitch, 0.2) })
        };
        match self {
            Self::Blast => vec![note(Noise, 0.75, 2600.0, 90.0, 1.5), note(Pure, 0.5, 130.0, 34.0, 0.9)],
            Self::Lay => vec![note(Pure, 0.12, 260.0, 130.0, 0.7), note(Noise, 0.03, 3000.0, 1500.0, 0.2)],
            Self::Kick => vec![note(Pure, 0.1, 340.0, 90.0, 0.8), note(Noise, 0.05, 2000.0, 600.0, 0.5)],
            Self::Throw => vec![note(Pure, 0.25, 240.0, 760.0, 0.4), note(Noise, 0.25, 500.0, 2500.0, 0.3)],
            Self::Fall => vec![note(Pure, 0.5, 800.0, 130.0, 0.45)],
            Self::Pickup => tune(&[659.3, 880.0, 1318.5], 0.055),
            Self::Curse => tune(&[311.1, 293.7, 220.0, 207.7], 0.08),
            Self::Shield => vec![note(Bright, 0.35, 1500.0, 700.0, 0.4), note(Noise, 0.12, 7000.0, 3000.0, 0.4)],
            Self::Death => vec![note(Bright, 0.55, 620.0, 110.0, 0.55)],
            Self::Thud => vec![note(Pure, 0.16, 120.0, 50.0, 0.7), note(Noise, 0.08, 1200.0, 300.0, 0.5)],
            Self::Count => tune(&[440.0], 0.06),
            Self::Go => tune(&[880.0], 0.14),
            Self::Win => tune(&[523.3, 659.3, 784.0, 1046.5, 1318.5], 0.11),
            Self::Fanfare => {
                let tonic = [392.0, 523.3, 659.3];
                let chords = [
                    chord(0.0, 0.2, tonic),
                    chord(0.11, 0.2, tonic),
                    chord(0.22, 0.2, tonic),
                    chord(0.33, 0.55, [415.3, 523.3, 622.3]),
                    chord(0.66, 0.55, [466.2, 587.3, 698.5]),
                    chord(0.99, 1.2, [523.3, 659.3, 784.0]),
                    chord(0.99, 1.2, [130.8, 261.6, 1046.5]).map(|outer| Note { gain: 0.12, ..outer }),
                ];
                chords.concat()
            }
            // Death's fall, the other way.
            Self::Respawn => vec![
                note(Bright, 0.4, 220.0, 1320.0, 0.4),
                Note { starts: 0.2, ..note(Pure, 0.3, 880.0, 880.0, 0.3) },
                Note { starts: 0.28, ..note(Pure, 0.3, 1318.5, 1318.5, 0.25) },
            ],
            Self::Lose => tune(&[392.0, 349.2, 311.1, 261.6], 0.16),
            // A bubble's pitch rises as it closes, which is what makes it sound wet.
            Self::Drip => vec![note(Pure, 0.1, 520.0, 1250.0, 0.4)],
            Self::Burst => vec![
                note(Pure, 0.16, 260.0, 880.0, 0.7),
                note(Noise, 0.2, 5000.0, 1100.0, 0.35),
                Note { starts: 0.06, ..note(Pure, 0.09, 900.0, 1700.0, 0.2) },
            ],
            Self::Alarm => tune(&[880.0, 622.3, 880.0, 622.3, 880.0, 622.3], 0.12),
            Self::Crumble => (0..4_u8)
                .map(|piece| Note { starts: 0.05 * f32::from(piece), ..note(Noise, 0.09, 1800.0, 500.0, 0.35) })
                .collect(),
            Self::Sizzle => vec![note(Noise, 0.3, 9000.0, 4000.0, 0.2)],
            Self::Rewind => vec![note(Pure, 0.13, 900.0, 380.0, 0.35)],
            Self::Turn => tune(&[784.0], 0.05),
            Self::Press => vec![note(Pure, 0.08, 520.0, 780.0, 0.45)],
            Self::Tick => vec![note(Pure, 0.03, 1100.0, 900.0, 0.33)],
            Self::Refill => tune(&[1174.7, 1568.0], 0.05),
        }
    }

    /// From -1 to 1.
    pub fn samples(self) -> Vec<f32> {
        let notes = self.notes();
        let seconds = notes.iter().map(|note| note.starts + note.seconds).fold(0.0, f32::max);
        let mut mix = vec![0.0; (seconds * SAMPLE_RATE as f32) as usize + 1];
        notes.iter().for_each(|note| note.add_to(&mut mix));
        mix.into_iter().map(f32::tanh).collect()
    }
}

impl Note {
    fn add_to(self, mix: &mut [f32]) {
        let rate = SAMPLE_RATE as f32;
        let length = (self.seconds * rate) as usize;
        let mut dice = Dice::new(length as u64);
        let (mut phase, mut filtered) = (0.0_f32, 0.0);
        let glide = f64::from(self.hertz.1 / self.hertz.0).powf(1.0 / length as f64);
        let mut step = f64::from(TAU * self.hertz.0 / rate);
        for (index, sample) in mix[(self.starts * rate) as usize..].iter_mut().take(length).enumerate() {
            let progress = index as f32 / length as f32;
            phase += step as f32 - if phase < TAU { 0.0 } else { TAU };
            step *= glide;
            // The game waits for these at its start, so the overtones come from this one sine.
            let (first, cosine) = phase.sin_cos();
            let second = 2.0 * cosine * first;
            let wave = match self.timbre {
                Timbre::Pure => first,
                Timbre::Bright => first + 0.35 * second + 0.15 * (2.0 * cosine * second - first),
                Timbre::Noise => {
                    filtered += (dice.below(2001) as f32 / 1000.0 - 1.0 - filtered) * (1.0 - (-step as f32).exp());
                    3.2 * filtered
                }
            };
            // Three milliseconds of attack keep the start from clicking.
            let attack = (index as f32 / (0.003 * rate)).min(1.0);
            *sample += wave * self.gain * attack * (1.0 - progress).powi(3);
        }
    }
}
