//! Plays the tune that the views ask for. It rests with the window.

use bevy::{prelude::*, window::PrimaryWindow};

use super::{Band, Speaker, Tune};
use crate::shell::settings::Settings;

/// What should be heard. The views set it.
#[derive(Resource, Default, Clone, Copy, PartialEq)]
pub struct Soundtrack {
    pub tune: Tune,
    /// In sudden death.
    pub is_urgent: bool,
}

#[derive(Resource, Default)]
pub struct Music {
    tune: Option<Tune>,
}

impl Music {
    /// The one before it may still be fading out.
    pub fn playing(&self) -> Option<Tune> {
        self.tune
    }
}

pub(super) fn follow_soundtrack(
    soundtrack: Res<Soundtrack>,
    settings: Res<Settings>,
    speaker: Res<Speaker>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut music: ResMut<Music>,
) {
    // The score is read before the lock is taken, so that the device does not wait for it.
    let band = (music.tune != Some(soundtrack.tune)).then(|| Band::new(soundtrack.tune));
    let mut mixer = speaker.mixer();
    if let Some(band) = band {
        music.tune = Some(band.tune);
        mixer.change_band(band);
    }
    mixer.is_urgent = soundtrack.is_urgent;
    mixer.tune_volume = if window.focused { settings.music.share() } else { 0.0 };
}

pub(super) fn play_menu_tune(mut soundtrack: ResMut<Soundtrack>) {
    soundtrack.set_if_neq(Soundtrack::default());
}
