//! Effects, and their way through the mixer to the device.

use std::num::NonZero;

use fuseflood::{
    Launch,
    bomber::{
        arena::built_in,
        play::{ArenaChoice, Controller, MatchPlan},
    },
    ecs::Dice,
    shell::sound::{
        BLOCK_FRAMES, Band, EFFECTS_SHARE, Mixer, Music, Play, SAMPLE_RATE, Sound, Soundtrack, Speaker, Tune,
    },
};
use strum::VariantArray;

use super::desk::Desk;

const SECOND: usize = SAMPLE_RATE as usize / BLOCK_FRAMES;

fn listen(mixer: &mut Mixer, blocks: usize) -> Vec<[f32; 2]> {
    (0..blocks).flat_map(|_| mixer.next_block()).collect()
}

/// Left and right.
fn peaks(frames: &[[f32; 2]]) -> [f32; 2] {
    [0, 1].map(|side| frames.iter().map(|frame| frame[side].abs()).fold(0.0, f32::max))
}

#[test]
fn every_sound_is_audible_and_starts_and_ends_without_a_click() {
    for sound in Sound::VARIANTS {
        let samples = sound.samples();
        assert!(samples.iter().any(|sample| sample.abs() > 0.2), "{sound:?}");
        assert!(samples[0].abs() < 0.01 && samples[samples.len() - 1].abs() < 0.01, "{sound:?}");
    }
}

#[test]
fn a_device_of_any_rate_hears_a_sound_at_its_pitch_and_on_its_side_from_the_first_sample() {
    let samples = Sound::Count.samples();
    for (rate, pitch) in [(48_000, 1.0), (44_100, 1.0), (48_000, 0.9), (44_100, 1.5), (96_000, 2.0)] {
        let (speaker, (device, output)) =
            (Speaker::default(), rodio::mixer::mixer(NonZero::new(2).unwrap(), NonZero::new(rate).unwrap()));
        speaker.mixer().play(Sound::Count, pitch, -1.0);
        device.add(fuseflood::platform::Stream::of(speaker.clone()));
        let step = f64::from(pitch) * f64::from(SAMPLE_RATE) / f64::from(rate);
        let expected = (0..).map_while(|frame| samples.get((f64::from(frame) * step).round() as usize));
        let error = expected.zip(output.step_by(2)).map(|(expected, heard)| (0.34 * expected - heard).abs());
        assert!(error.fold(0.0, f32::max) < 0.015, "{rate} Hz at pitch {pitch}");
    }
}

#[test]
fn pan_moves_an_effect_but_never_into_one_ear_only() {
    let mut mixer = Mixer::default();
    let right_to_left = [-9.0, -1.0, -0.5, 0.0, 0.5, 1.0].map(|pan| {
        mixer.play(Sound::Lay, 1.0, pan);
        let [left, right] = peaks(&listen(&mut mixer, SECOND));
        right / left
    });
    let [beyond, left, half_left, middle, half_right, right] = right_to_left;
    assert!(beyond == left && left < half_left && half_left < middle && middle < half_right && half_right < right);
    assert!(middle == 1.0 && (0.25..0.5).contains(&left) && (left * right - 1.0).abs() < 1e-3, "{right_to_left:?}");
}

#[test]
fn twenty_blasts_or_any_other_din_leave_the_music_its_room() {
    let (mut mixer, mut dice) = (Mixer::default(), Dice::new(1));
    let din: Vec<Sound> = (0..60).filter_map(|_| dice.pick(Sound::VARIANTS)).collect();
    for (blocks_apart, pan) in [(0, 0.0), (0, -1.0), (1, 1.0), (6, 0.0), (75, -0.5)] {
        for sounds in [&[Sound::Blast; 20][..], &din] {
            let mut mix = Vec::new();
            for &sound in sounds {
                mixer.play(sound, 1.0, pan);
                mix.extend(listen(&mut mixer, blocks_apart));
            }
            mix.extend(listen(&mut mixer, 3 * SECOND));
            let [left, right] = peaks(&mix);
            assert!((0.2..=EFFECTS_SHARE + 1e-4).contains(&left.max(right)), "{blocks_apart}");
        }
    }
}

fn playing(tune: Tune) -> Mixer {
    let mut mixer = Mixer::default();
    mixer.change_band(Band::new(tune));
    mixer
}

#[test]
fn a_silent_tune_waits_where_it_is() {
    let [brief, long] = [1, 5].map(|seconds| {
        let mut mixer = playing(Tune::Garden);
        listen(&mut mixer, SECOND);
        mixer.tune_volume = 0.0;
        assert_eq!(peaks(&listen(&mut mixer, seconds * SECOND)[SAMPLE_RATE as usize / 2..]), [0.0; 2]);
        mixer.tune_volume = 1.0;
        listen(&mut mixer, SECOND)
    });
    assert!(brief == long && (0.03..=1.0 - EFFECTS_SHARE).contains(&peaks(&long)[0]));
}

#[test]
fn a_tune_fades_out_before_the_next_starts_unless_it_is_asked_for_again() {
    let [mut changed, mut unchanged, mut changed_back] = [Tune::Menu; 3].map(playing);
    for mixer in [&mut changed, &mut unchanged, &mut changed_back] {
        listen(mixer, SECOND);
    }
    changed.change_band(Band::new(Tune::Foundry));
    let heard = listen(&mut changed, SECOND);
    let next = listen(&mut playing(Tune::Foundry), SECOND / 2);
    let faded = heard.windows(next.len()).position(|later| later == next).unwrap();
    assert!(faded > SAMPLE_RATE as usize / 4 && peaks(&heard[faded - BLOCK_FRAMES..faded])[0] < 1e-3);
    [Tune::Foundry, Tune::Menu].into_iter().for_each(|tune| changed_back.change_band(Band::new(tune)));
    assert!(listen(&mut changed_back, SECOND) == listen(&mut unchanged, SECOND));
}

#[test]
fn several_of_one_sound_in_a_frame_are_one_in_the_middle_of_them() {
    let heard = |pans: &[f32]| {
        let mut desk = Desk::new(Launch::Menu);
        for &pan in pans {
            desk.app.world_mut().write_message(Play { sound: Sound::Fanfare, pitch: 1.0, pan });
        }
        let mut mixer = desk.frames(1).resource::<Speaker>().mixer();
        mixer.tune_volume = 0.0;
        listen(&mut mixer, SECOND)
    };
    assert!(heard(&[1.0, -0.5, 1.0]) == heard(&[0.5]) && heard(&[0.5]) != heard(&[0.0]));
}

#[track_caller]
fn assert_plays(desk: &mut Desk, tune: Tune) {
    assert_eq!(desk.seconds(1).resource::<Music>().playing(), Some(tune));
    assert!(!desk.resource::<Soundtrack>().is_urgent);
    let heard = listen(&mut desk.resource::<Speaker>().mixer(), 2 * SECOND);
    assert!(peaks(&heard[SAMPLE_RATE as usize..])[0] > 0.01, "{tune:?}");
}

#[test]
fn the_menu_ten_drops_and_each_world_have_their_own_tune() {
    let mut desk = Desk::new(Launch::Menu);
    for (buttons, tune) in
        [(&["title-classic"][..], Tune::Flood), (&["menu", "to-title"], Tune::Menu), (&["title-hunt"], Tune::Garden)]
    {
        for &button in buttons {
            if button.starts_with("title") { desk.choose(button) } else { desk.click(button) }.frames(2);
        }
        assert_plays(&mut desk, tune);
    }
    for (name, tune) in [("rink", Tune::Glacier), ("furnace", Tune::Foundry)] {
        let arena = ArenaChoice::Fixed(Box::new(built_in(name, 0).unwrap()));
        let plan = MatchPlan::quick_battle(arena, &[Controller::Human; 2], 1);
        assert_plays(&mut Desk::new(Launch::Bomber(Box::new(plan), Default::default())), tune);
    }
}
