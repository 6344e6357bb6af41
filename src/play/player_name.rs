//! The name that a person gives to their seat.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A few characters, which are only ever shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct PlayerName([Option<char>; PlayerName::LONGEST]);

#[derive(Debug, thiserror::Error)]
#[error("a player's name has from 1 to {} characters, and no control characters", PlayerName::LONGEST)]
pub struct BadName;

impl PlayerName {
    pub const LONGEST: usize = 12;
}

impl TryFrom<String> for PlayerName {
    type Error = BadName;

    fn try_from(text: String) -> Result<Self, BadName> {
        let mut characters = text.trim().chars();
        let name = Self(std::array::from_fn(|_| characters.next()));
        let is_sound = name.0[0].is_some() && characters.next().is_none() && !text.trim().contains(char::is_control);
        is_sound.then_some(name).ok_or(BadName)
    }
}

impl From<PlayerName> for String {
    fn from(name: PlayerName) -> Self {
        name.0.into_iter().flatten().collect()
    }
}

impl fmt::Display for PlayerName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from(*self))
    }
}
