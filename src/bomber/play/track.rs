//! One body's intents, kept as their changes. As text, each change is the ticks since the last and then
//! letters: `0r15db1d40-` walks right, lays a bomb and turns down in tick 15, and stands from tick 56.

use std::fmt::Write;

use serde::{Deserialize, Serialize};

use crate::bomber::sim::{limits::LONGEST_ROUND, prelude::*};

/// In the order of [`Direction::ALL`]. The way to go otherwise is in capitals.
const WAYS: [char; 4] = ['u', 'r', 'd', 'l'];

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Track(Vec<(Tick, Intent)>);

#[derive(Debug, thiserror::Error)]
pub enum BadTrack {
    #[error("a body's intents cannot be read from their character {0} on")]
    Garbled(usize),
    #[error("a body has more intents than the longest round has ticks")]
    TooLong,
}

impl Track {
    pub fn at(&self, now: Tick) -> Intent {
        let begun = self.0.partition_point(|&(since, _)| since <= now);
        self.0[..begun].last().map(|&(_, intent)| intent).unwrap_or_default()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn forget_from(&mut self, now: Tick) {
        self.0.truncate(self.0.partition_point(|&(since, _)| since < now));
    }

    pub fn note(&mut self, now: Tick, intent: Intent) {
        if intent != self.0.last().map(|&(_, last)| last).unwrap_or_default() {
            self.0.push((now, intent));
        }
    }
}

impl From<Track> for String {
    fn from(track: Track) -> Self {
        let (mut text, mut last) = (Self::new(), Tick::START);
        for (since, intent) in track.0 {
            _ = write!(text, "{}", (since - std::mem::replace(&mut last, since)).0);
            let letters = [
                intent.walk.map(|way| WAYS[way as usize]),
                intent.otherwise.map(|way| WAYS[way as usize].to_ascii_uppercase()),
                intent.bomb.then_some('b'),
                intent.second.then_some('s'),
                intent.resigns.then_some('x'),
                (intent == Intent::default()).then_some('-'),
            ];
            text.extend(letters.into_iter().flatten());
        }
        text
    }
}

impl TryFrom<String> for Track {
    type Error = BadTrack;

    fn try_from(text: String) -> Result<Self, BadTrack> {
        let (mut changes, mut now, mut rest) = (Vec::new(), Tick::START, text.as_str());
        while !rest.is_empty() {
            let garbled = BadTrack::Garbled(text.len() - rest.len() + 1);
            let (digits, after) = rest.split_at(rest.find(|next: char| !next.is_ascii_digit()).unwrap_or(0));
            let (letters, after) =
                after.split_at(after.find(|next: char| next.is_ascii_digit()).unwrap_or(after.len()));
            let (Ok(wait), Some(intent)) = (digits.parse(), read_intent(letters)) else { return Err(garbled) };
            if changes.len() > LONGEST_ROUND.0 as usize {
                return Err(BadTrack::TooLong);
            }
            (now, rest) = (now + Ticks(wait), after);
            changes.push((now, intent));
        }
        Ok(Self(changes))
    }
}

fn read_intent(letters: &str) -> Option<Intent> {
    let mut intent = Intent::default();
    for letter in letters.chars() {
        let way = WAYS.iter().position(|way| way.eq_ignore_ascii_case(&letter)).map(|index| Direction::ALL[index]);
        match letter {
            'b' => intent.bomb = true,
            's' => intent.second = true,
            'x' => intent.resigns = true,
            '-' => {}
            _ if letter.is_ascii_uppercase() => intent.otherwise = Some(way?),
            _ => intent.walk = Some(way?),
        }
    }
    Some(intent)
}
