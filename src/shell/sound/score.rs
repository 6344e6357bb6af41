//! The music: three tunes of sixteen bars, written out in eighths and played by the synthesiser.

use super::synth::{Note, SAMPLE_RATE, Timbre};

const STEPS_PER_BAR: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Tune {
    Menu,
    Fuse,
    Flood,
}

struct Score {
    beats_per_minute: f32,
    /// One for each bar.
    chords: &'static str,
    /// `-` holds the last note, `.` rests, and `|` ends a bar.
    melody: &'static str,
    lead: Timbre,
    /// One bar of each, repeated. A digit is a note of the chord, counted up from its root.
    bass: &'static str,
    arpeggio: &'static str,
    /// Kick, snare and hat.
    drums: &'static str,
}

const MENU: Score = Score {
    beats_per_minute: 104.0,
    chords: "C G Am F  C G F G  Am Em F C  Dm Am G G",
    melody: "e4 - g4 - c5 - g4 - | d4 - g4 - b4 - a4 g4 | e4 - a4 - c5 - b4 a4 | a4 - - g4 f4 - . . |
             e4 - g4 - c5 - d5 e5 | d5 - b4 - g4 - a4 b4 | c5 - a4 - f4 - g4 a4 | g4 - - - . . . . |
             . a4 c5 a4 e5 - c5 - | . g4 b4 g4 e4 - - . | . f4 a4 c5 d5 - c5 a4 | g4 - e4 - c4 - . . |
             d4 f4 a4 - d5 - a4 f4 | e4 - a4 - c5 - a4 - | b4 - d5 - b4 a4 g4 - | d4 - - - . . . .",
    lead: Timbre::Bright,
    bass: "0..02.0.",
    arpeggio: ".1.2.1.2",
    drums: "k.h.k.hh",
};

const FUSE: Score = Score {
    beats_per_minute: 148.0,
    chords: "Am Am F G  Am Am F E  Dm Am F E  Dm Am E E",
    melody: "a4 . a4 c5 . a4 e5 - | e5 d5 c5 d5 e5 - . . | f4 . f4 a4 . f4 c5 - | d5 c5 b4 a4 g4 - b4 - |
             a4 . a4 c5 . a4 e5 - | a5 - g5 e5 . d5 c5 - | c5 - a4 c5 f5 - e5 d5 | e5 - b4 - g#4 - . . |
             d5 - f5 - . e5 d5 . | c5 - e5 - . d5 c5 . | a4 c5 f5 c5 a4 c5 f5 - | e5 - - d5 b4 - . . |
             d5 - f5 - a5 - f5 d5 | e5 - c5 - a4 - c5 e5 | b4 . b4 d5 e5 . g#4 b4 | e5 - . e4 . g#4 b4 .",
    lead: Timbre::Reed,
    bass: "00300320",
    arpeggio: ".2.1.2.1",
    drums: "khshkksh",
};

const FLOOD: Score = Score {
    beats_per_minute: 76.0,
    chords: "D Bm G A  D F#m G A  Bm G D A  Em G A A",
    melody: "f#5 - - a5 - - e5 - | d5 - - - b4 - - - | d5 - e5 - g5 - f#5 - | e5 - - - - - . . |
             f#5 - - a5 - - b5 - | a5 - - f#5 - - c#5 - | d5 - - b4 - - d5 - | e5 - - - - - . . |
             . . b5 - a5 - f#5 - | g5 - - - d5 - - - | . . a5 - f#5 - d5 - | e5 - - - a4 - - - |
             b4 - e5 - g5 - f#5 e5 | d5 - - b4 - - d5 - | c#5 - e5 - a5 - - - | e5 - - - . . . .",
    lead: Timbre::Bell,
    bass: "0.......",
    arpeggio: "0234.32.",
    drums: "........",
};

/// From C, and the rest of the name.
fn semitones(name: &str) -> (i32, &str) {
    let letter = "c d ef g a b".find(&name[..1].to_lowercase()).expect("a note's name starts with its letter") as i32;
    name[1..].strip_prefix('#').map_or((letter, &name[1..]), |rest| (letter + 1, rest))
}

fn hertz(semitones: i32, octave: i32) -> f32 {
    440.0 * 2_f32.powf((semitones - 9 + 12 * (octave - 4)) as f32 / 12.0)
}

impl Score {
    fn step_seconds(&self) -> f32 {
        30.0 / self.beats_per_minute
    }

    fn note(&self, timbre: Timbre, (step, steps): (usize, f32), hertz: (f32, f32), gain: f32) -> Note {
        Note { timbre, starts: step as f32 * self.step_seconds(), seconds: steps * self.step_seconds(), hertz, gain }
    }

    fn melody(&self) -> Vec<Note> {
        let bars: Vec<Vec<&str>> = self.melody.split('|').map(|bar| bar.split_whitespace().collect()).collect();
        assert!(
            bars.iter().all(|bar| bar.len() == STEPS_PER_BAR) && bars.len() == self.chords.split_whitespace().count()
        );
        let steps = bars.concat();
        let play = |(step, name): (usize, &&str)| {
            let (semitones, octave) = semitones(name);
            let pitch = hertz(semitones, octave.parse().expect("a note's name ends with its octave"));
            let held = steps[step + 1..].iter().take_while(|&&next| next == "-").count();
            self.note(self.lead, (step, 2.5 + 1.5 * held as f32), (pitch, pitch), 0.5)
        };
        steps.iter().enumerate().filter(|(_, name)| !matches!(**name, "-" | ".")).map(play).collect()
    }

    fn accompaniment(&self) -> Vec<Note> {
        let mut notes = Vec::new();
        for (bar, chord) in self.chords.split_whitespace().enumerate() {
            let (root, quality) = semitones(chord);
            let triad = [0, if quality == "m" { 3 } else { 4 }, 7];
            let steps = |pattern: &'static str| (bar * STEPS_PER_BAR..).zip(pattern.chars());
            let sustain = (STEPS_PER_BAR / self.bass.matches(char::is_numeric).count()) as f32 + 1.0;
            for (pattern, timbre, octave, length, gain) in
                [(self.bass, Timbre::Bright, 2, sustain, 0.5), (self.arpeggio, Timbre::Pure, 3, 3.0, 0.25)]
            {
                for (step, degree) in steps(pattern).filter_map(|(step, sign)| Some((step, sign.to_digit(10)?))) {
                    let pitch = hertz(root + triad[degree as usize % 3], octave + degree as i32 / 3);
                    notes.push(self.note(timbre, (step, length), (pitch, pitch), gain));
                }
            }
            notes.extend(steps(self.drums).filter_map(|(step, drum)| match drum {
                'k' => Some(self.note(Timbre::Pure, (step, 0.7), (140.0, 45.0), 0.55)),
                's' => Some(self.note(Timbre::Noise, (step, 0.7), (3200.0, 1200.0), 0.2)),
                'h' => Some(self.note(Timbre::Noise, (step, 0.2), (9000.0, 7000.0), 0.05)),
                _ => None,
            }));
        }
        notes
    }
}

impl Tune {
    /// From -1 to 1. The last notes ring on into the first bar, so that it loops without a seam.
    pub fn samples(self) -> Vec<f32> {
        let score = match self {
            Self::Menu => MENU,
            Self::Fuse => FUSE,
            Self::Flood => FLOOD,
        };
        let step = score.step_seconds() * SAMPLE_RATE as f32;
        let length = ((score.chords.split_whitespace().count() * STEPS_PER_BAR) as f32 * step) as usize;
        let mut mix = vec![0.0; length + length / 4];
        for note in score.melody() {
            note.add_to(&mut mix);
            Note { starts: note.starts + 3.0 * score.step_seconds(), gain: note.gain * 0.18, ..note }.add_to(&mut mix);
        }
        score.accompaniment().into_iter().for_each(|note| note.add_to(&mut mix));
        let rung_on = mix.split_off(length);
        mix.shrink_to_fit();
        mix.iter_mut().zip(rung_on).for_each(|(sample, rung_on)| *sample += rung_on);
        let peak = mix.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
        mix.into_iter().map(|sample| sample / peak).collect()
    }
}
