//! Shares out the speaker's range, so that no number of sounds at once can clip.

use std::collections::HashMap;

use strum::VariantArray;

use super::{SAMPLE_RATE, Sound};

/// Of full scale. The music has the rest.
pub const EFFECTS_SHARE: f32 = 0.78;
const USUAL_GAIN: f32 = 0.34;
const MOST_VOICES: usize = 12;
const BLOCK_SECONDS: f32 = 0.01;
/// A sound may start this much later than it was asked to.
const LATENESS: f32 = 0.06;

struct Voice<Key> {
    key: Key,
    sound: Sound,
    started: f32,
    pitch: f32,
    gain: f32,
}

pub struct Mixer<Key> {
    /// For each block of each sound, the loudest that it is from there on.
    peaks: HashMap<Sound, Vec<f32>>,
    /// Oldest first.
    voices: Vec<Voice<Key>>,
}

impl<Key> Default for Mixer<Key> {
    fn default() -> Self {
        let peaks = |sound: Sound| {
            let samples = sound.samples();
            let backwards = samples.chunks((BLOCK_SECONDS * SAMPLE_RATE as f32).ceil() as usize).rev();
            let mut loudest = 0.0_f32;
            let mut peaks: Vec<f32> = backwards
                .map(|block| {
                    loudest = block.iter().fold(loudest, |loudest, sample| loudest.max(sample.abs()));
                    loudest
                })
                .collect();
            peaks.reverse();
            peaks
        };
        Self { peaks: Sound::VARIANTS.iter().map(|&sound| (sound, peaks(sound))).collect(), voices: Vec::new() }
    }
}

impl<Key> Mixer<Key> {
    fn level(&self, voice: &Voice<Key>, now: f32) -> f32 {
        let block = (now - voice.started - LATENESS) * voice.pitch / BLOCK_SECONDS;
        voice.gain * self.peaks[&voice.sound].get(block as usize).copied().unwrap_or(0.0)
    }

    /// The gain for a new voice. If that would be less than half the usual, the oldest are stopped first.
    pub fn admit(&mut self, key: Key, sound: Sound, pitch: f32, now: f32, mut stop: impl FnMut(Key)) -> f32 {
        loop {
            let room = EFFECTS_SHARE - self.voices.iter().map(|voice| self.level(voice, now)).sum::<f32>();
            let gain = (room / self.peaks[&sound][0]).min(USUAL_GAIN);
            if gain >= USUAL_GAIN / 2.0 && self.voices.len() < MOST_VOICES {
                self.voices.push(Voice { key, sound, started: now, pitch, gain });
                return gain;
            }
            stop(self.voices.remove(0).key);
        }
    }

    /// Forgets the voices that have died away.
    pub fn retire(&mut self, now: f32, mut stop: impl FnMut(Key)) {
        while let Some(index) = self.voices.iter().position(|voice| self.level(voice, now) == 0.0) {
            stop(self.voices.remove(index).key);
        }
    }
}
