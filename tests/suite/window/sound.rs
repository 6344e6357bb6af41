//! Effects and music.

use bevy::{audio::Decodable, prelude::*};
use fuseflood::{
    Launch,
    ecs::Dice,
    shell::sound::{EFFECTS_SHARE, Mixer, Music, SAMPLE_RATE, Sound, Tune, wav},
};
use strum::VariantArray;

use super::desk::Desk;

#[test]
fn every_sound_is_audible_and_starts_and_ends_without_a_click() {
    for sound in Sound::VARIANTS {
        let samples = sound.samples();
        assert!(samples.iter().any(|sample| sample.abs() > 0.2), "{sound:?}");
        assert!(samples[0].abs() < 0.01 && samples[samples.len() - 1].abs() < 0.01, "{sound:?}");
        assert!(AudioSource { bytes: wav(&samples).into() }.decoder().count() == samples.len());
    }
}

#[test]
fn every_tune_fits_its_range_never_falls_silent_and_loops_without_a_click() {
    for tune in Tune::VARIANTS {
        let samples = tune.samples();
        assert!(
            samples.len() > 20 * SAMPLE_RATE as usize && samples.iter().all(|sample| sample.abs() <= 1.0),
            "{tune:?}"
        );
        assert!(
            samples.chunks_exact(SAMPLE_RATE as usize).all(|second| second.iter().any(|sample| sample.abs() > 0.1))
        );
        assert!((samples[0] - samples[samples.len() - 1]).abs() < 0.05, "{tune:?}");
    }
}

/// Mixes them as the speaker would, so many samples apart.
fn loudest(sounds: &[Sound], gap: usize) -> f32 {
    let (mut mixer, mut ends, mut gains) = (Mixer::default(), vec![usize::MAX; sounds.len()], Vec::new());
    for (index, &sound) in sounds.iter().enumerate() {
        let now = (index * gap) as f32 / SAMPLE_RATE as f32;
        gains.push(mixer.admit(index, sound, 1.0, now, |stopped| ends[stopped] = index * gap));
    }
    let mut mix = vec![0.0_f32; sounds.len() * gap + 2 * SAMPLE_RATE as usize];
    for (index, sound) in sounds.iter().enumerate() {
        let heard = (index * gap..ends[index]).zip(sound.samples());
        heard.for_each(|(at, sample)| mix[at] += gains[index] * sample);
    }
    mix.into_iter().map(f32::abs).fold(0.0, f32::max)
}

#[test]
fn twenty_blasts_or_any_other_din_leave_the_music_its_room() {
    let mut dice = Dice::new(1);
    let din: Vec<Sound> = (0..60).filter_map(|_| dice.pick(Sound::VARIANTS)).collect();
    for gap in [0, 1, 367, 4410] {
        for sounds in [&[Sound::Blast; 20][..], &din] {
            assert!((0.2..=EFFECTS_SHARE + 1e-4).contains(&loudest(sounds, gap)), "{gap}");
        }
    }
}

#[test]
fn the_menu_and_each_game_have_their_own_tune() {
    let mut desk = Desk::new(Launch::Menu);
    for (buttons, tune) in
        [(&["title-classic"][..], Tune::Flood), (&["menu", "to-title"], Tune::Menu), (&["title-hunt"], Tune::Fuse)]
    {
        buttons.iter().for_each(|&button| _ = desk.click(button).frames(2));
        let world = desk.seconds(1).until_quiet().app.world_mut();
        assert_eq!(world.query_filtered::<&Music, With<AudioPlayer>>().single(world).unwrap().tune, tune);
    }
}
