//! Plays the tune of the present screen. It fades out before the next, and rests with the window.

use bevy::{audio::Volume, prelude::*, window::PrimaryWindow};

use super::{EFFECTS_SHARE, Tune, synth::wav};
use crate::shell::{background::Background, power::Wakefulness, screen::Screen, settings::Settings};

const FADE_SECONDS: f32 = 0.4;

#[derive(Component)]
pub struct Music {
    pub tune: Tune,
    /// From 1 down to 0, once it is no longer wanted.
    presence: f32,
}

/// Synthesising takes a moment, so the tune starts when it is done.
#[derive(Component)]
struct Rehearsal(Background<Vec<u8>>);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, (follow_screen, start, set_volume).chain());
}

fn follow_screen(
    mut commands: Commands,
    time: Res<Time<Real>>,
    screen: Res<State<Screen>>,
    playing: Option<Single<(Entity, &mut Music)>>,
) {
    let tune = match screen.get() {
        Screen::Bomber | Screen::BomberReplay => Tune::Fuse,
        Screen::Drops | Screen::DropsReplay => Tune::Flood,
        _ => Tune::Menu,
    };
    let Some((entity, mut music)) = playing.map(Single::into_inner) else {
        let rehearsal = Background::once(move || wav(&tune.samples()));
        commands.spawn((Music { tune, presence: 1.0 }, Rehearsal(rehearsal)));
        return;
    };
    let change = time.delta_secs() / FADE_SECONDS * if music.tune == tune { 1.0 } else { -1.0 };
    music.presence = (music.presence + change).min(1.0);
    if music.presence <= 0.0 {
        commands.entity(entity).despawn();
    }
}

fn start(
    mut commands: Commands,
    rehearsing: Single<(Entity, &Rehearsal)>,
    mut sources: ResMut<Assets<AudioSource>>,
    mut wakefulness: ResMut<Wakefulness>,
) {
    let (entity, Rehearsal(rehearsal)) = *rehearsing;
    wakefulness.stay_awake();
    if let Some(bytes) = rehearsal.result() {
        let player = AudioPlayer(sources.add(AudioSource { bytes: bytes.into() }));
        commands
            .entity(entity)
            .remove::<Rehearsal>()
            .insert((player, PlaybackSettings::LOOP.with_volume(Volume::SILENT)));
    }
}

fn set_volume(
    settings: Res<Settings>,
    window: Single<&Window, With<PrimaryWindow>>,
    playing: Single<(&Music, &mut AudioSink)>,
) {
    let (music, mut sink) = playing.into_inner();
    sink.set_volume(Volume::Linear((1.0 - EFFECTS_SHARE) * settings.music.share() * music.presence));
    if window.focused { sink.play() } else { sink.pause() }
}
