//! Turns a tune's file in assets/music into its notes, in the order in which they are played.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{
    chord::{self, Chord},
    instrument::Instrument,
    line,
};

/// The pan of each echo of a note, and its gain against the first echo's.
const ECHOES: [(f32, f32); 2] = [(-0.8, 1.0), (0.8, 0.6)];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray)]
pub enum Tune {
    #[default]
    Menu,
    Garden,
    Glacier,
    Foundry,
    Flood,
}

/// Each player's line, by the player's name.
type Lines = BTreeMap<String, String>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    beats_per_minute: f32,
    beats_per_bar: f32,
    /// How late the middle of each beat comes, in beats.
    #[serde(default)]
    swing: f32,
    echo_beats: f32,
    reverb_seconds: f32,
    decibels: f32,
    players: BTreeMap<String, Player>,
    phrases: BTreeMap<String, String>,
    /// In sudden death these take the place of the same players' lines in every section.
    urgent: Lines,
    sections: Vec<Section>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Player {
    instrument: String,
    /// Where it counts a chord's tones from, or the pitch of a drum.
    lowest: Option<String>,
    decibels: f32,
    #[serde(default)]
    pan: f32,
    /// How far to either side of `pan` its notes fall in turn.
    #[serde(default)]
    spread: f32,
    #[serde(default)]
    reverb: f32,
    #[serde(default)]
    echo: f32,
}

#[derive(Deserialize)]
struct Section {
    chords: String,
    /// In semitones.
    #[serde(default)]
    transpose: i32,
    #[serde(flatten)]
    lines: Lines,
}

#[derive(Clone, Copy)]
pub enum Layer {
    Always,
    Calm,
    Urgent,
}

#[derive(Clone, Copy)]
pub struct Note {
    pub instrument: &'static Instrument,
    pub layer: Layer,
    /// In bars.
    pub starts: f32,
    pub bars: f32,
    pub hertz: f32,
    pub gain: f32,
    pub pan: f32,
    pub reverb: f32,
}

pub struct Score {
    pub bar_seconds: f32,
    pub reverb_seconds: f32,
    /// In bars.
    pub section_ends: Vec<usize>,
    pub notes: Vec<Note>,
}

impl Score {
    pub fn of(tune: Tune) -> Self {
        let text = match tune {
            Tune::Menu => include_str!("../../../../assets/music/menu.toml"),
            Tune::Garden => include_str!("../../../../assets/music/garden.toml"),
            Tune::Glacier => include_str!("../../../../assets/music/glacier.toml"),
            Tune::Foundry => include_str!("../../../../assets/music/foundry.toml"),
            Tune::Flood => include_str!("../../../../assets/music/flood.toml"),
        };
        let file: File = toml::from_str(text).expect("the scores are valid");
        let (mut notes, mut section_ends, mut bars) = (Vec::new(), Vec::new(), 0);
        for section in &file.sections {
            let read_bar = |bar: &str| bar.split_whitespace().map(Chord::named).collect();
            let chords: Vec<_> = line::bars(&section.chords, &file.phrases).into_iter().map(read_bar).collect();
            let layer = |player| if file.urgent.contains_key(player) { Layer::Calm } else { Layer::Always };
            let written = section.lines.iter().map(|(player, line)| (player, line, layer(player)));
            for (player, line, layer) in
                written.chain(file.urgent.iter().map(|(player, line)| (player, line, Layer::Urgent)))
            {
                let played = file.notes(&file.players[player], line, layer, &chords, section.transpose);
                notes.extend(played.into_iter().map(|note| Note { starts: bars as f32 + note.starts, ..note }));
            }
            bars += chords.len();
            section_ends.push(bars);
        }
        notes.sort_by(|a, b| a.starts.total_cmp(&b.starts));
        let bar_seconds = 60.0 * file.beats_per_bar / file.beats_per_minute;
        Self { bar_seconds, reverb_seconds: file.reverb_seconds, section_ends, notes }
    }
}

impl File {
    fn notes(&self, player: &Player, line: &str, layer: Layer, chords: &[Vec<Chord>], transpose: i32) -> Vec<Note> {
        let instrument = Instrument::named(&player.instrument);
        let lowest = chord::pitch(player.lowest.as_deref().unwrap_or("c4")).0;
        let gain = 10_f32.powf((self.decibels + player.decibels) / 20.0);
        let (mut notes, mut sides) = (Vec::new(), [-1.0, 0.0, 1.0, 1.0, 0.0, -1.0].into_iter().cycle());
        for stroke in line::strokes(&line::bars(line, &self.phrases), chords, lowest - transpose) {
            for (pitch, side) in stroke.pitches.iter().zip(&mut sides) {
                let note = Note {
                    instrument,
                    layer,
                    starts: self.swung(stroke.starts),
                    bars: self.swung(stroke.starts + stroke.bars) - self.swung(stroke.starts),
                    hertz: 440.0 * 2_f32.powf((pitch + transpose - 69) as f32 / 12.0),
                    gain: gain * stroke.gain,
                    pan: player.pan + side * player.spread,
                    reverb: player.reverb,
                };
                notes.push(note);
                // Echoes are notes, not a delay line, so that they stay in time when the tempo changes.
                for (count, (pan, share)) in (1_u8..).zip(ECHOES).filter(|_| player.echo > 0.0) {
                    let delay = f32::from(count) * self.echo_beats / self.beats_per_bar;
                    // A long echo would clash with the notes that follow.
                    let bars = note.bars.min(0.5 / self.beats_per_bar);
                    let gain = note.gain * player.echo * share;
                    notes.push(Note { starts: self.swung(stroke.starts + delay), bars, gain, pan, ..note });
                }
            }
        }
        notes
    }

    fn swung(&self, bars: f32) -> f32 {
        let within_beat = (bars * self.beats_per_bar).fract();
        bars + self.swing * 2.0 * within_beat.min(1.0 - within_beat) / self.beats_per_bar
    }
}
