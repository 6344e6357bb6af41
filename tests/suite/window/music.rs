//! The pieces, measured as the band plays them.

use std::{f32::consts::TAU, fs, path::Path, sync::LazyLock};

use fuseflood::shell::sound::{BLOCK_FRAMES, Band, Block, SAMPLE_RATE, Tune};
use strum::VariantArray;

const SECOND: usize = SAMPLE_RATE as usize / BLOCK_FRAMES;
/// Between the registers, in hertz.
const CROSSOVERS: [f32; 4] = [150.0, 500.0, 1500.0, 5000.0];
const TREBLE: usize = CROSSOVERS.len();

/// What is kept of a block. All but the first two are energies.
#[derive(Default)]
struct Moment {
    section: usize,
    peak: f32,
    left: f32,
    right: f32,
    left_less_right: f32,
    registers: [f32; TREBLE + 1],
}

/// Once round, and two seconds more.
fn play(tune: Tune, is_urgent: bool, mut hear: impl FnMut(usize, Block)) {
    let (mut band, mut has_left_the_intro) = (Band::new(tune), false);
    while !has_left_the_intro || band.section() > 0 {
        has_left_the_intro = band.section() > 0;
        hear(band.section(), band.next_block(is_urgent));
    }
    (0..2 * SECOND).for_each(|_| hear(0, band.next_block(is_urgent)));
}

fn measure(tune: Tune, is_urgent: bool) -> Vec<Moment> {
    let (mut moments, mut below) = (Vec::new(), [0.0; TREBLE]);
    let shares = CROSSOVERS.map(|hertz| 1.0 - (-TAU * hertz / SAMPLE_RATE as f32).exp());
    play(tune, is_urgent, |section, block| {
        let mut moment = Moment { section, ..Moment::default() };
        for [left, right] in block {
            moment.peak = moment.peak.max(left.abs()).max(right.abs());
            moment.left += left * left;
            moment.right += right * right;
            moment.left_less_right += (left - right) * (left - right);
            let mut above = left + right;
            for register in 0..TREBLE {
                below[register] += (above - below[register]) * shares[register];
                moment.registers[register] += below[register] * below[register];
                above -= below[register];
            }
            moment.registers[TREBLE] += above * above;
        }
        moments.push(moment);
    });
    moments
}

struct Piece {
    tune: Tune,
    calm: Vec<Moment>,
    urgent: Vec<Moment>,
}

static PIECES: LazyLock<Vec<Piece>> = LazyLock::new(|| {
    Tune::VARIANTS.iter().map(|&tune| Piece { tune, calm: measure(tune, false), urgent: measure(tune, true) }).collect()
});

fn once_round(moments: &[Moment]) -> &[Moment] {
    &moments[..moments.len() - 2 * SECOND]
}

/// Against full scale.
fn decibels(moments: &[Moment], energy: impl Fn(&Moment) -> f32) -> f32 {
    10.0 * (moments.iter().map(energy).sum::<f32>() / (moments.len() * BLOCK_FRAMES) as f32).log10()
}

fn loudness(moments: &[Moment]) -> f32 {
    decibels(moments, |moment| (moment.left + moment.right) / 2.0)
}

#[test]
fn every_piece_lasts_ninety_seconds_and_only_brushes_the_top_of_its_range() {
    for Piece { tune, calm, urgent } in &*PIECES {
        assert!(once_round(calm).len() >= 90 * SECOND, "{tune:?}");
        for moments in [calm, urgent] {
            assert!(moments.iter().all(|moment| moment.peak < 1.0), "{tune:?}");
            assert!(moments.iter().filter(|moment| moment.peak > 0.8).count() < moments.len() / 200, "{tune:?}");
        }
    }
}

#[test]
fn the_pieces_are_about_as_loud_as_one_another_and_never_fall_silent() {
    for Piece { tune, calm, urgent } in &*PIECES {
        assert!((-19.0..-17.0).contains(&loudness(calm)), "{tune:?}: {}", loudness(calm));
        assert!((0.0..3.0).contains(&(loudness(urgent) - loudness(calm))), "{tune:?}");
        assert!(calm.chunks_exact(SECOND / 2).all(|moments| loudness(moments) > -35.0), "{tune:?}");
    }
}

#[test]
fn left_and_right_differ_but_are_balanced() {
    for Piece { tune, calm, urgent } in &*PIECES {
        for moments in [calm, urgent] {
            let lean = decibels(moments, |moment| moment.left) - decibels(moments, |moment| moment.right);
            let width = decibels(moments, |moment| moment.left_less_right) - loudness(moments);
            // Above 3 dB the sides would cancel on a single speaker.
            assert!(lean.abs() < 1.0 && (-10.0..2.0).contains(&width), "{tune:?}: {lean}, {width}");
        }
    }
}

#[test]
fn the_seam_has_no_click_and_no_gap() {
    for Piece { tune, calm, urgent } in &*PIECES {
        for moments in [calm, urgent] {
            let seam = once_round(moments).len();
            let around = &moments[seam - SECOND / 4..seam + SECOND / 4];
            assert!(around.chunks_exact(SECOND / 20).all(|moments| loudness(moments) > -45.0), "{tune:?}");
        }
        // A click is all treble. The second time round may have that of the first, and of what rings on.
        let seam = once_round(calm).len();
        let treble =
            |moments: &[Moment]| moments.iter().map(|moment| moment.registers[TREBLE].sqrt()).fold(0.0, f32::max);
        let expected = treble(&calm[..10]) + treble(&calm[seam - 12..seam - 2]);
        assert!(treble(&calm[seam - 2..seam + 4]) < 1.2 * expected, "{tune:?}");
    }
}

/// How often the treble leaps.
fn strokes(moments: &[Moment]) -> usize {
    let treble: Vec<f32> =
        moments.chunks_exact(6).map(|span| decibels(span, |moment| moment.registers[TREBLE])).collect();
    treble.windows(3).filter(|spans| spans[2] > spans[1] + 4.0 && spans[1] <= spans[0] + 4.0).count()
}

/// How loud each register is, and how busy the rhythm, all in decibels.
fn character(moments: &[Moment]) -> Vec<f32> {
    let registers = (0..=TREBLE).map(|register| decibels(moments, |moment| moment.registers[register]));
    registers.chain([10.0 * (strokes(moments) as f32 / moments.len() as f32).log10()]).collect()
}

#[test]
fn no_two_sections_of_a_piece_are_alike() {
    for Piece { tune, calm, .. } in &*PIECES {
        let sections: Vec<_> = once_round(calm).chunk_by(|a, b| a.section == b.section).map(character).collect();
        assert!(sections.len() >= 5, "{tune:?}");
        for (later, section) in sections.iter().enumerate() {
            for (earlier, other) in sections[..later].iter().enumerate() {
                let difference: f32 = section.iter().zip(other).map(|(a, b)| (a - b).abs()).sum();
                assert!(difference > 3.0, "{tune:?}: {earlier} and {later} differ by {difference} dB");
            }
        }
    }
}

#[test]
fn urgent_is_faster_and_has_more_strokes_in_the_same_bars() {
    for Piece { tune, calm, urgent } in &*PIECES {
        let [calm, urgent] = [calm, urgent].map(|moments| once_round(moments));
        assert!(calm.len() as f32 > 1.15 * urgent.len() as f32, "{tune:?}");
        assert!(strokes(urgent) as f32 > 1.5 * strokes(calm) as f32, "{tune:?}");
    }
}

#[test]
fn urgency_comes_gradually_and_the_piece_goes_on_from_where_it_was() {
    let [mut calm, mut urgent] = [Tune::Garden; 2].map(Band::new);
    while calm.section() == 0 {
        assert!(calm.next_block(false) == urgent.next_block(false));
    }
    let differences: Vec<f32> = (0..3 * SECOND)
        .map(|_| {
            let [calm, urgent] = [calm.next_block(false), urgent.next_block(true)];
            calm.iter().zip(urgent).map(|(calm, urgent)| (calm[0] - urgent[0]).abs()).fold(0.0, f32::max)
        })
        .collect();
    assert!(differences[..SECOND / 10].iter().all(|&difference| difference < 0.03));
    assert!(differences.iter().any(|&difference| difference > 0.3) && urgent.section() == 1);
}

/// 16-bit stereo.
fn wav(samples: &[u8]) -> Vec<u8> {
    let length = samples.len() as u32;
    let format = [16, 1 | 2 << 16, SAMPLE_RATE, 4 * SAMPLE_RATE, 4 | 16 << 16].map(u32::to_le_bytes);
    let [whole, data] = [length + 36, length].map(u32::to_le_bytes);
    [&b"RIFF"[..], &whole, b"WAVEfmt ", format.as_flattened(), b"data", &data, samples].concat()
}

#[test]
#[ignore = "writes the pieces into a folder; see docs/sound.md"]
fn write_each_piece_as_a_wav_file() {
    let folder = std::env::var_os("MUSIC_FOLDER").expect("MUSIC_FOLDER names the folder");
    fs::create_dir_all(&folder).unwrap();
    for &tune in Tune::VARIANTS {
        for (is_urgent, mood) in [(false, "calm"), (true, "urgent")] {
            let (mut samples, bytes) = (Vec::new(), |sample: &f32| ((sample * 32767.0) as i16).to_le_bytes());
            play(tune, is_urgent, |_, block| samples.extend(block.as_flattened().iter().flat_map(bytes)));
            fs::write(Path::new(&folder).join(format!("{tune:?}-{mood}.wav").to_lowercase()), wav(&samples)).unwrap();
        }
    }
}
