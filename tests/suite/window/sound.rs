//! Effects and music.

use std::num::NonZero;

use fuseflood::{
    Launch,
    ecs::Dice,
    shell::sound::{EFFECTS_SHARE, Mixer, Music, SAMPLE_RATE, Sound, Speaker, Tune},
};
use strum::VariantArray;

use super::desk::Desk;

#[test]
fn every_sound_is_audible_and_starts_and_ends_without_a_click() {
    for sound in Sound::VARIANTS {
        let samples = sound.samples();
        assert!(samples.iter().any(|sample| sample.abs() > 0.2), "{sound:?}");
        assert!(samples[0].abs() < 0.01 && samples[samples.len() - 1].abs() < 0.01, "{sound:?}");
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

/// So many samples apart.
fn loudest(sounds: &[Sound], gap: usize) -> f32 {
    let (mut mixer, mut mix) = (Mixer::default(), Vec::new());
    for &sound in sounds {
        mixer.play(sound, 1.0);
        mix.extend((0..gap).map(|_| mixer.next_sample()));
    }
    mix.extend((0..2 * SAMPLE_RATE).map(|_| mixer.next_sample()));
    mix.into_iter().map(f32::abs).fold(0.0, f32::max)
}

#[test]
fn a_device_of_any_rate_hears_a_sound_at_its_pitch_from_the_first_sample() {
    let samples = Sound::Count.samples();
    for (rate, pitch) in [(48_000, 1.0), (44_100, 1.0), (48_000, 0.9), (44_100, 1.5), (96_000, 2.0)] {
        let (speaker, (device, output)) =
            (Speaker::default(), rodio::mixer::mixer(NonZero::new(2).unwrap(), NonZero::new(rate).unwrap()));
        speaker.mixer().play(Sound::Count, pitch);
        device.add(speaker);
        let step = f64::from(pitch) * f64::from(SAMPLE_RATE) / f64::from(rate);
        let expected = (0..).map_while(|frame| samples.get((f64::from(frame) * step).round() as usize));
        let error = expected.zip(output.step_by(2)).map(|(expected, heard)| (0.34 * expected - heard).abs());
        assert!(error.fold(0.0, f32::max) < 0.015, "{rate} Hz at pitch {pitch}");
    }
}

#[test]
fn a_silent_tune_waits_where_it_is_and_then_goes_round() {
    let mut mixer = Mixer::default();
    mixer.loop_tune(vec![1.0, -1.0]);
    let heard = [1.0, 0.0, 1.0, 1.0].map(|volume| {
        mixer.tune_volume = volume;
        mixer.next_sample() / (1.0 - EFFECTS_SHARE)
    });
    assert_eq!(heard, [1.0, 0.0, -1.0, 1.0]);
}

#[test]
fn twenty_blasts_or_any_other_din_leave_the_music_its_room() {
    let mut dice = Dice::new(1);
    let din: Vec<Sound> = (0..60).filter_map(|_| dice.pick(Sound::VARIANTS)).collect();
    for gap in [0, 1, 800, 9600] {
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
        assert_eq!(desk.seconds(1).until_quiet().resource::<Music>().playing(), Some(tune));
        assert!(
            desk.resource::<Speaker>()
                .clone()
                .take(2 * SAMPLE_RATE as usize)
                .skip(SAMPLE_RATE as usize)
                .any(|sample| sample.abs() > 0.01)
        );
    }
}
