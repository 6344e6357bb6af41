//! Mixes the effects and the tune into one stream, and shares out its range so that no number of sounds can clip.

use std::{collections::HashMap, sync::Arc};

use strum::VariantArray;

use super::Sound;

/// Of full scale. The music has the rest.
pub const EFFECTS_SHARE: f32 = 0.78;
const USUAL_GAIN: f32 = 0.34;
const MOST_VOICES: usize = 12;

struct Voice {
    recording: Arc<Recording>,
    /// In samples.
    position: f64,
    pitch: f32,
    gain: f32,
}

struct Recording {
    samples: Vec<f32>,
    /// For each sample, the loudest that the sound is from there on.
    peaks: Vec<f32>,
}

pub struct Mixer {
    recordings: HashMap<Sound, Arc<Recording>>,
    /// Oldest first.
    voices: Vec<Voice>,
    tune: Vec<f32>,
    tune_position: usize,
    /// From 0 to 1.
    pub effects_volume: f32,
    /// From 0 to 1. At 0 the tune waits where it is.
    pub tune_volume: f32,
}

impl Default for Mixer {
    fn default() -> Self {
        let record = |&sound: &Sound| {
            let samples = sound.samples();
            let mut peaks: Vec<f32> = samples.iter().map(|sample| sample.abs()).collect();
            (1..peaks.len()).rev().for_each(|at| peaks[at - 1] = peaks[at - 1].max(peaks[at]));
            (sound, Arc::new(Recording { samples, peaks }))
        };
        let recordings = Sound::VARIANTS.iter().map(record).collect();
        Self { recordings, voices: vec![], tune: vec![], tune_position: 0, effects_volume: 1.0, tune_volume: 1.0 }
    }
}

impl Mixer {
    /// If it would have less than half the usual gain, the oldest sounds are stopped first.
    pub fn play(&mut self, sound: Sound, pitch: f32) {
        let recording = Arc::clone(&self.recordings[&sound]);
        let level = |voice: &Voice| voice.gain * voice.recording.peaks[voice.position as usize];
        loop {
            let room = EFFECTS_SHARE - self.voices.iter().map(level).sum::<f32>();
            let gain = (room / recording.peaks[0]).min(USUAL_GAIN);
            if gain >= USUAL_GAIN / 2.0 && self.voices.len() < MOST_VOICES {
                return self.voices.push(Voice { recording, position: 0.0, pitch, gain });
            }
            self.voices.remove(0);
        }
    }

    pub fn loop_tune(&mut self, samples: Vec<f32>) {
        self.tune = samples;
        self.tune_position = 0;
    }

    pub(super) fn stop_effects(&mut self) {
        self.voices.clear();
    }

    pub fn next_sample(&mut self) -> f32 {
        let mut mix = 0.0;
        self.voices.retain_mut(|voice| {
            let (samples, at) = (&voice.recording.samples, voice.position as usize);
            let between = samples[at] + (samples[at + 1] - samples[at]) * voice.position.fract() as f32;
            mix += between * voice.gain * self.effects_volume;
            voice.position += f64::from(voice.pitch);
            voice.position as usize + 1 < samples.len()
        });
        if self.tune_volume > 0.0 && !self.tune.is_empty() {
            mix += self.tune[self.tune_position] * (1.0 - EFFECTS_SHARE) * self.tune_volume;
            self.tune_position = (self.tune_position + 1) % self.tune.len();
        }
        mix
    }
}
