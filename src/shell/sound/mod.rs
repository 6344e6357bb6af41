//! Plays the sound effects and the music.

mod mixer;
mod music;
mod score;
mod synth;

use std::collections::{BTreeMap, HashMap};

use bevy::{audio::Volume, prelude::*};
use bevy_egui::{EguiPrimaryContextPass, egui};
pub use mixer::{EFFECTS_SHARE, Mixer};
pub use music::Music;
pub use score::Tune;
use strum::VariantArray;
pub use synth::{SAMPLE_RATE, Sound, wav};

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

#[derive(Resource)]
struct Recordings(HashMap<Sound, Handle<AudioSource>>);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Play>()
        .add_plugins(music::plugin)
        .add_systems(Startup, record)
        .add_systems(EguiPrimaryContextPass, sound_cue.in_set(UiSet::Top))
        .add_systems(Last, play);
}

/// For widgets, which cannot reach the world.
pub fn cue(ctx: &egui::Context, sound: Sound) {
    ctx.data_mut(|data| data.insert_temp(egui::Id::NULL, Some(sound)));
}

fn sound_cue(gui: Gui, mut sounds: MessageWriter<Play>) {
    let cue = gui.ctx().data_mut(|data| data.remove_temp::<Option<Sound>>(egui::Id::NULL));
    sounds.write_batch(cue.flatten().map(Play::from));
}

fn record(mut commands: Commands, mut sources: ResMut<Assets<AudioSource>>) {
    let recordings =
        Sound::VARIANTS.iter().map(|&sound| (sound, sources.add(AudioSource { bytes: wav(&sound.samples()).into() })));
    commands.insert_resource(Recordings(recordings.collect()));
}

/// Twenty bombs in one frame are one blast.
fn play(
    mut commands: Commands,
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    recordings: Res<Recordings>,
    mut requests: MessageReader<Play>,
    mut mixer: Local<Mixer<Entity>>,
) {
    let now = time.elapsed_secs();
    mixer.retire(now, |voice| commands.entity(voice).despawn());
    let pitches: BTreeMap<Sound, f32> = requests.read().map(|request| (request.sound, request.pitch)).collect();
    // What matters most is listed first, and must be the last to lose its voice.
    for (sound, pitch) in pitches.into_iter().rev() {
        let voice = commands.spawn(AudioPlayer(recordings.0[&sound].clone())).id();
        let gain = mixer.admit(voice, sound, pitch, now, |oldest| commands.entity(oldest).despawn());
        let volume = Volume::Linear(gain * settings.effects.share());
        commands.entity(voice).insert(PlaybackSettings::ONCE.with_speed(pitch).with_volume(volume));
    }
}
