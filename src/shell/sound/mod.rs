//! Plays the sound effects and the music.

mod band;
mod block;
mod effects;
mod mixer;
mod music;
mod recording;
mod speaker;

use std::collections::BTreeMap;

pub use band::{Band, Tune};
use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};
pub use block::{BLOCK_FRAMES, Block, SAMPLE_RATE};
pub use effects::Sound;
pub use mixer::{EFFECTS_SHARE, Mixer};
pub use music::{Music, Soundtrack};
pub use speaker::Speaker;

use super::{UiSet, screen::Screen, settings::Settings, widgets::Gui};

#[derive(Message, Clone, Copy, Debug)]
pub struct Play {
    pub sound: Sound,
    /// 2 is an octave up.
    pub pitch: f32,
    /// From -1 on the left to 1 on the right.
    pub pan: f32,
}

impl From<Sound> for Play {
    fn from(sound: Sound) -> Self {
        Self { sound, pitch: 1.0, pan: 0.0 }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Play>()
        .init_resource::<Speaker>()
        .init_resource::<Music>()
        .init_resource::<Soundtrack>()
        .add_systems(EguiPrimaryContextPass, sound_cue.in_set(UiSet::Top))
        .add_systems(Update, music::play_menu_tune.run_if(|screen: Res<State<Screen>>| !screen.has_own_music()))
        .add_systems(Last, (play, music::follow_soundtrack));
}

/// For widgets, which cannot reach the world.
pub fn cue(ctx: &egui::Context, sound: Sound) {
    ctx.data_mut(|data| data.insert_temp(egui::Id::NULL, Some(sound)));
}

fn sound_cue(gui: Gui, mut sounds: MessageWriter<Play>) {
    let cue = gui.ctx().data_mut(|data| data.remove_temp::<Option<Sound>>(egui::Id::NULL));
    sounds.write_batch(cue.flatten().map(Play::from));
}

/// Twenty bombs in one frame are one blast, in the middle of them.
fn play(settings: Res<Settings>, speaker: Res<Speaker>, mut requests: MessageReader<Play>) {
    let mut by_sound: BTreeMap<Sound, Vec<Play>> = BTreeMap::new();
    requests.read().for_each(|&request| by_sound.entry(request.sound).or_default().push(request));
    let mut mixer = speaker.mixer();
    mixer.effects_volume = settings.effects.share();
    // What matters most is listed first, and must be the last to lose its voice.
    for (sound, alike) in by_sound.into_iter().rev() {
        let pan = alike.iter().map(|request| request.pan).sum::<f32>() / alike.len() as f32;
        mixer.play(sound, alike[alike.len() - 1].pitch, pan);
    }
}
