//! Mixes the effects and the tune into one stream, and shares out its range so that no number of sounds can clip.

use std::{collections::HashMap, sync::Arc};

use strum::VariantArray;

use super::{
    Band, Sound,
    block::{BLOCK_FRAMES, Block, SILENCE, approach},
    recording::Recording,
};

/// Of full scale. The music has the rest.
pub const EFFECTS_SHARE: f32 = 0.78;
const USUAL_GAIN: f32 = 0.34;
const MOST_EFFECTS: usize = 12;
/// What the far ear loses of a sound at the very edge. The near ear gains nothing, so panning cannot clip.
const FAR_EAR_LOSS: f32 = 0.65;
const FADE_SECONDS: f32 = 0.4;

struct Effect {
    recording: Arc<Recording>,
    /// In samples.
    position: f64,
    pitch: f32,
    gain: f32,
    pan: f32,
}

impl Effect {
    /// Returns whether there is more of it.
    fn add_to(&mut self, block: &mut Block, volume: f32) -> bool {
        let gains = [self.pan, -self.pan].map(|away| self.gain * volume * (1.0 - FAR_EAR_LOSS * away.clamp(0.0, 1.0)));
        for [left, right] in block {
            let Some(sample) = self.recording.sample_at(self.position) else { break };
            *left += sample * gains[0];
            *right += sample * gains[1];
            self.position += f64::from(self.pitch);
        }
        self.recording.sample_at(self.position).is_some()
    }
}

pub struct Mixer {
    recordings: HashMap<Sound, Arc<Recording>>,
    /// Oldest first.
    effects: Vec<Effect>,
    band: Option<Band>,
    /// Waits for `band` to fade out.
    next_band: Option<Band>,
    /// Follows `tune_volume` slowly, since a jump would click.
    band_gain: f32,
    /// From 0 to 1.
    pub effects_volume: f32,
    /// From 0 to 1. At 0 the tune waits where it is.
    pub tune_volume: f32,
    pub is_urgent: bool,
}

impl Default for Mixer {
    fn default() -> Self {
        Self {
            recordings: Sound::VARIANTS.iter().map(|&sound| (sound, Arc::new(Recording::of(sound)))).collect(),
            effects: Vec::new(),
            band: None,
            next_band: None,
            band_gain: 0.0,
            effects_volume: 1.0,
            tune_volume: 1.0,
            is_urgent: false,
        }
    }
}

impl Mixer {
    /// If it would have less than half the usual gain, the oldest sounds are stopped first.
    pub fn play(&mut self, sound: Sound, pitch: f32, pan: f32) {
        let recording = Arc::clone(&self.recordings[&sound]);
        let level = |effect: &Effect| effect.gain * effect.recording.peak_from(effect.position);
        loop {
            let room = EFFECTS_SHARE - self.effects.iter().map(level).sum::<f32>();
            let gain = (room / recording.peak_from(0.0)).min(USUAL_GAIN);
            if gain >= USUAL_GAIN / 2.0 && self.effects.len() < MOST_EFFECTS {
                return self.effects.push(Effect { recording, position: 0.0, pitch, gain, pan });
            }
            self.effects.remove(0);
        }
    }

    /// A tune that is asked for again before it has faded out plays on.
    pub fn change_band(&mut self, band: Band) {
        let is_playing = self.band.as_ref().is_some_and(|playing| playing.tune == band.tune);
        self.next_band = (!is_playing).then_some(band);
    }

    pub(super) fn stop_effects(&mut self) {
        self.effects.clear();
    }

    pub fn next_block(&mut self) -> Block {
        let music = self.next_music().unwrap_or(SILENCE);
        self.with_effects(music)
    }

    pub(super) fn next_effects(&mut self) -> Option<Block> {
        (!self.effects.is_empty()).then(|| self.with_effects(SILENCE))
    }

    fn with_effects(&mut self, mut block: Block) -> Block {
        self.effects.retain_mut(|effect| effect.add_to(&mut block, self.effects_volume));
        block
    }

    pub(super) fn next_music(&mut self) -> Option<Block> {
        if self.band_gain == 0.0 && self.next_band.is_some() {
            self.band = self.next_band.take();
            self.band_gain = self.tune_volume;
        }
        let mut gain = self.band_gain;
        self.band_gain = approach(gain, if self.next_band.is_some() { 0.0 } else { self.tune_volume }, FADE_SECONDS);
        let band = self.band.as_mut().filter(|_| gain + self.band_gain > 0.0)?;
        let step = (self.band_gain - gain) / BLOCK_FRAMES as f32;
        let mut block = band.next_block(self.is_urgent);
        for frame in &mut block {
            frame.iter_mut().for_each(|sample| *sample *= gain * (1.0 - EFFECTS_SHARE));
            gain += step;
        }
        Some(block)
    }
}
