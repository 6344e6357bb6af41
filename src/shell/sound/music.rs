//! Plays the tune of the present screen. It fades out before the next, and rests with the window.

use bevy::{prelude::*, window::PrimaryWindow};

use super::{Speaker, Tune};
use crate::shell::{background::Background, power::Activity, screen::Screen, settings::Settings};

const FADE_SECONDS: f32 = 0.4;

#[derive(Resource, Default)]
pub struct Music {
    tune: Option<Tune>,
    /// From 1 down to 0, once it is no longer wanted.
    presence: f32,
    /// Synthesising takes a moment, so the tune starts when it is done.
    making: Option<Background<Vec<f32>>>,
}

impl Music {
    pub fn playing(&self) -> Option<Tune> {
        self.tune.filter(|_| self.making.is_none())
    }
}

pub(super) fn follow_screen(
    time: Res<Time<Real>>,
    screen: Res<State<Screen>>,
    settings: Res<Settings>,
    speaker: Res<Speaker>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut music: ResMut<Music>,
    mut activity: ResMut<Activity>,
) {
    let tune = match screen.get() {
        Screen::Bomber | Screen::BomberReplay => Tune::Fuse,
        Screen::Drops | Screen::DropsReplay => Tune::Flood,
        _ => Tune::Menu,
    };
    let change = time.delta_secs() / FADE_SECONDS * if music.tune == Some(tune) { 1.0 } else { -1.0 };
    music.presence = (music.presence + change).min(1.0);
    if music.presence <= 0.0 {
        speaker.mixer().loop_tune(Vec::new());
        *music = Music { tune: Some(tune), presence: 1.0, making: Some(Background::once(move || tune.samples())) };
    }
    if let Some(making) = &music.making {
        activity.keep_drawing();
        if let Some(samples) = making.result() {
            speaker.mixer().loop_tune(samples);
            music.making = None;
        }
    }
    speaker.mixer().tune_volume = if window.focused { settings.music.share() * music.presence } else { 0.0 };
}
