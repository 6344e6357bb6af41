//! Reads what one player plays in one section. docs/sound.md has the notation.

use std::collections::BTreeMap;

use super::chord::{self, Chord};

const SOFT_GAIN: f32 = 0.45;

pub struct Stroke {
    /// In bars, from the start of the section.
    pub starts: f32,
    pub bars: f32,
    pub pitches: Vec<i32>,
    pub gain: f32,
}

/// With each phrase and each `%` written out.
pub fn bars<'a>(line: &'a str, phrases: &'a BTreeMap<String, String>) -> Vec<&'a str> {
    let mut written = Vec::new();
    for bar in line.split('|').map(str::trim) {
        match phrases.get(bar) {
            Some(phrase) => written.extend(bars(phrase, phrases)),
            None => written.push(if bar == "%" { written[written.len() - 1] } else { bar }),
        }
    }
    written
}

/// A pitch's name is one sign, and so is every other character.
fn signs(mut bar: &str) -> Vec<&str> {
    let mut signs = Vec::new();
    while !bar.is_empty() {
        let rest = if bar.starts_with(|sign| ('a'..='g').contains(&sign)) { chord::pitch(bar).1 } else { &bar[1..] };
        signs.push(&bar[..bar.len() - rest.len()]);
        bar = rest.trim_start();
    }
    assert!(48_usize.is_multiple_of(signs.len()), "{signs:?} do not divide a bar");
    signs
}

fn pitches(sign: &str, chord: &Chord, lowest: i32) -> Vec<i32> {
    match sign {
        "." => vec![],
        "x" | "o" => vec![lowest],
        "r" => vec![chord.bass(lowest)],
        "R" => vec![chord.bass(lowest) + 12],
        "v" => vec![chord.fifth(chord.bass(lowest))],
        "*" => (0..3).map(|count| chord.tone(lowest, count)).collect(),
        _ => vec![sign.parse().map_or_else(|_| chord::pitch(sign).0, |count| chord.tone(lowest, count))],
    }
}

/// The line repeats for as many bars as there are of chords.
pub fn strokes(line: &[&str], chords: &[Vec<Chord>], lowest: i32) -> Vec<Stroke> {
    assert!(chords.len().is_multiple_of(line.len()), "{line:?} does not fit {} bars", chords.len());
    let mut strokes: Vec<Stroke> = Vec::new();
    for (bar, chords) in chords.iter().enumerate() {
        let signs = signs(line[bar % line.len()]);
        let bars = 1.0 / signs.len() as f32;
        for (step, &sign) in signs.iter().enumerate() {
            if sign == "-" {
                strokes.last_mut().expect("a line does not start with a hold").bars += bars;
            } else {
                let pitches = pitches(sign, &chords[step * chords.len() / signs.len()], lowest);
                let gain = if sign == "o" { SOFT_GAIN } else { 1.0 };
                strokes.push(Stroke { starts: bar as f32 + step as f32 * bars, bars, pitches, gain });
            }
        }
    }
    strokes
}
