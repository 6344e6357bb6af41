//! Plays the sound effects and the music.

mod mixer;
mod music;
mod score;
mod speaker;
mod synth;

use std::collections::BTreeMap;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};
pub use mixer::{EFFECTS_SHARE, Mixer};
pub use music::Music;
pub use score::Tune;
pub use speaker::Speaker;
pub use synth::{SAMPLE_RATE, Sound};

use super::{UiSet, settings::Settings, widgets::Gui};

#[derive(Message, Clone, Copy, Debug)]
pub struct Play {
    pub sound: Sound,
    /// 2 is an octave up.
    pub pitch: f32,
}

impl From<Sound> for Play {
    fn from(sound: Sound) -> Self {
        Self { sound, pitch: 1.0 }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Play>()
        .init_resource::<Speaker>()
        .init_resource::<Music>()
        .add_systems(EguiPrimaryContextPass, sound_cue.in_set(UiSet::Top))
        .add_systems(Last, (play, music::follow_screen));
}

/// For widgets, which cannot reach the world.
pub fn cue(ctx: &egui::Context, sound: Sound) {
    ctx.data_mut(|data| data.insert_temp(egui::Id::NULL, Some(sound)));
}

fn sound_cue(gui: Gui, mut sounds: MessageWriter<Play>) {
    let cue = gui.ctx().data_mut(|data| data.remove_temp::<Option<Sound>>(egui::Id::NULL));
    sounds.write_batch(cue.flatten().map(Play::from));
}

/// Twenty bombs in one frame are one blast.
fn play(settings: Res<Settings>, speaker: Res<Speaker>, mut requests: MessageReader<Play>) {
    let pitches: BTreeMap<Sound, f32> = requests.read().map(|request| (request.sound, request.pitch)).collect();
    let mut mixer = speaker.mixer();
    mixer.effects_volume = settings.effects.share();
    // What matters most is listed first, and must be the last to lose its voice.
    pitches.into_iter().rev().for_each(|(sound, pitch)| mixer.play(sound, pitch));
}
