//! The names of pitches and chords. A pitch is in semitones, numbered as in MIDI.

/// In semitones from C, and the rest of the text.
fn letter(text: &str) -> (i32, &str) {
    let letter = "c d ef g a b".find(&text[..1].to_lowercase()).unwrap_or_else(|| panic!("{text} names no pitch"));
    match text.as_bytes().get(1) {
        Some(b'#') => (letter as i32 + 1, &text[2..]),
        Some(b'b') => (letter as i32 - 1, &text[2..]),
        _ => (letter as i32, &text[1..]),
    }
}

/// Reads a name such as `f#4` from the start of the text, and returns the rest too.
pub fn pitch(text: &str) -> (i32, &str) {
    let (semitones, rest) = letter(text);
    let octave: i32 = rest.get(..1).and_then(|digit| digit.parse().ok()).unwrap_or_else(|| panic!("{text}: no octave"));
    (semitones + 12 * (octave + 1), &rest[1..])
}

/// The first pitch from `lowest` up that has this name.
fn at_or_above(lowest: i32, semitones: i32) -> i32 {
    lowest + (semitones - lowest).rem_euclid(12)
}

/// Its fields are in semitones from C.
pub struct Chord {
    bass: i32,
    fifth: i32,
    /// A chord of four tones leaves its root to the bass.
    upper: [i32; 3],
}

impl Chord {
    pub fn named(name: &str) -> Self {
        let (above, bass) = name.split_once('/').unwrap_or((name, name));
        let (root, quality) = letter(above);
        let upper = match quality {
            "" => [0, 4, 7],
            "m" => [0, 3, 7],
            "sus" => [0, 5, 7],
            "7" => [4, 7, 10],
            "m7" => [3, 7, 10],
            "maj7" => [4, 7, 11],
            "add9" => [2, 4, 7],
            _ => panic!("{name} is no chord"),
        };
        Self { bass: letter(bass).0, fifth: root + 7, upper: upper.map(|interval| root + interval) }
    }

    pub fn bass(&self, lowest: i32) -> i32 {
        at_or_above(lowest, self.bass)
    }

    pub fn fifth(&self, lowest: i32) -> i32 {
        at_or_above(lowest, self.fifth)
    }

    /// Counted up from `lowest`, not from the root, so that a change of chord moves each voice only a little.
    pub fn tone(&self, lowest: i32, count: usize) -> i32 {
        let mut pitches = self.upper.map(|semitones| at_or_above(lowest, semitones));
        pitches.sort_unstable();
        pitches[count % 3] + 12 * (count / 3) as i32
    }
}
