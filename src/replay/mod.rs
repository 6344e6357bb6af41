//! The replay file of either game. One that is unfinished is also how a game in progress is saved.

mod archive;

use std::{io, path::Path};

pub use archive::{Archive, FileName, RECENT, ReplayFolder, UNFINISHED};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::{
    bomber::{
        self,
        play::{RoundRecord, SavedMatch},
    },
    drops::{self, play::SavedSession, sim::play_to_rest},
    ecs::{Id, StateHash},
    platform::write_file,
    store::{ReadError, now, read_long_text_file},
};

/// Of the file.
const VERSION: u32 = 3;
/// Raise it when a rule of either game changes, and keep the old behaviour for the replays that name an earlier one.
const RULES_VERSION: u32 = 1;
const MAX_BYTES: u64 = 8 << 20;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Replay {
    version: u32,
    rules_version: u32,
    pub saved: Timestamp,
    pub game: Recording,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Recording {
    Bomber(SavedMatch),
    Drops(SavedSession),
}

#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    #[error("is from a newer version of the game")]
    Newer,
    #[error("is not a replay that can be played: {0}")]
    Invalid(String),
}

/// What playing a replay again gave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Verification {
    /// Of Bomber's live play, or the moves of Ten Drops.
    pub ticks: u64,
    pub hash: StateHash,
    /// The first round, from 1, that did not end as it was recorded.
    pub differs_in_round: Option<usize>,
}

#[derive(Deserialize)]
struct Header {
    version: u32,
    #[serde(default)]
    rules_version: u32,
}

impl Replay {
    pub fn new(game: Recording) -> Self {
        Self { version: VERSION, rules_version: RULES_VERSION, saved: now(), game }
    }

    pub fn open(path: &Path) -> Result<Self, ReplayError> {
        Self::parse(&read_long_text_file(path, MAX_BYTES)?)
    }

    pub fn parse(text: &str) -> Result<Self, ReplayError> {
        let invalid = |error: serde_json::Error| ReplayError::Invalid(error.to_string());
        let header: Header = serde_json::from_str(text).map_err(invalid)?;
        if header.version > VERSION || header.rules_version > RULES_VERSION {
            return Err(ReplayError::Newer);
        }
        if header.version == 0 || header.rules_version == 0 {
            return Err(ReplayError::Invalid("its version and rules_version must be 1 or more".to_owned()));
        }
        let replay: Self = serde_json::from_str(text).map_err(invalid)?;
        replay.game.check().map_err(ReplayError::Invalid)?;
        Ok(replay)
    }

    /// Refuses to write what could not be opened again.
    pub fn to_text(&self) -> io::Result<String> {
        self.game.check().map_err(io::Error::other)?;
        let text = serde_json::to_string(self)? + "\n";
        if text.len() as u64 > MAX_BYTES {
            return Err(io::Error::other(format!("the replay {}", ReadError::TooLarge(MAX_BYTES))));
        }
        Ok(text)
    }

    pub fn save(&self, path: &Path) -> io::Result<()> {
        write_file(path, self.to_text()?.as_bytes())
    }

    /// Plays it again through the game's own systems. Only that shows a move which could not have been made.
    pub fn verify(&self, mut on_round: impl FnMut()) -> Result<Verification, ReplayError> {
        let impossible = |cause: String| Err(ReplayError::Invalid(cause));
        match &self.game {
            Recording::Bomber(saved) => {
                let mut game = bomber::play::Game::default();
                let mut found = Verification { ticks: 0, hash: StateHash::default(), differs_in_round: None };
                for (number, round) in (1..).zip(&saved.rounds) {
                    game.world.clear_trackers();
                    round.play_through(&mut game.world);
                    let hash = game.hash();
                    found.ticks += u64::from(game.now().0);
                    found.hash = found.hash.and(hash);
                    if (game.now(), hash) != (round.ticks, round.hash) {
                        found.differs_in_round.get_or_insert(number);
                    } else if let Some(Id(id)) = round.absent_actor(&mut game.world) {
                        return impossible(format!("round {number} has intents for {id}, who is not in it"));
                    }
                    on_round();
                }
                Ok(found)
            }
            Recording::Drops(SavedSession { record, .. }) => {
                let mut world = drops::sim::Game::new(&record.setup).world;
                let taken: Vec<bool> = record.moves.iter().map(|&intent| play_to_rest(&mut world, intent)).collect();
                let hash = drops::sim::SavedState::capture(&mut world).hash();
                if let Some(index) = taken.iter().position(|&is_taken| !is_taken && hash == record.hash) {
                    return impossible(format!("the rules do not allow move {}", index + 1));
                }
                let differs_in_round = (hash != record.hash).then_some(1);
                Ok(Verification { ticks: record.moves.len() as u64, hash, differs_in_round })
            }
        }
    }
}

impl Recording {
    pub fn of_match(rounds: Vec<RoundRecord>) -> Self {
        Self::Bomber(SavedMatch { rounds, info: None })
    }

    pub fn rounds(&self) -> usize {
        if let Self::Bomber(saved) = self { saved.rounds.len() } else { 1 }
    }

    fn check(&self) -> Result<(), String> {
        match self {
            Self::Bomber(saved) => saved.check(),
            Self::Drops(saved) => saved.check(),
        }
    }
}
