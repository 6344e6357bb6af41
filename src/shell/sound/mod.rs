//! Plays the sound effects.

mod synth;

use std::collections::HashMap;

use bevy::{audio::Volume, prelude::*};
use strum::VariantArray;
pub use synth::{SAMPLE_RATE, Sound};

/// Leaves headroom for every voice at once.
const VOLUME: f32 = 0.3;
const MOST_VOICES: usize = 8;
/// Longer than any sound. Without a sound device nothing else would ever remove a voice.
const VOICE_SECONDS: f32 = 1.5;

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

#[derive(Component)]
struct Voice {
    started: f32,
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Play>().add_systems(Startup, record).add_systems(Last, play);
}

fn record(mut commands: Commands, mut sources: ResMut<Assets<AudioSource>>) {
    let recordings =
        Sound::VARIANTS.iter().map(|&sound| (sound, sources.add(AudioSource { bytes: sound.wav().into() })));
    commands.insert_resource(Recordings(recordings.collect()));
}

/// Twenty bombs in one frame are one blast, and a new voice takes the place of the oldest.
fn play(
    mut commands: Commands,
    time: Res<Time<Real>>,
    recordings: Res<Recordings>,
    voices: Query<(Entity, &Voice)>,
    mut requests: MessageReader<Play>,
) {
    let now = time.elapsed_secs();
    let pitches: HashMap<Sound, f32> = requests.read().map(|request| (request.sound, request.pitch)).collect();
    let newest_first = voices.iter().sort_by::<&Voice>(|first, second| second.started.total_cmp(&first.started));
    for (rank, (entity, voice)) in newest_first.enumerate() {
        if rank + pitches.len() >= MOST_VOICES || now - voice.started > VOICE_SECONDS {
            commands.entity(entity).despawn();
        }
    }
    for (sound, pitch) in pitches {
        let settings = PlaybackSettings::ONCE.with_speed(pitch).with_volume(Volume::Linear(VOLUME));
        commands.spawn((Voice { started: now }, AudioPlayer(recordings.0[&sound].clone()), settings));
    }
}
