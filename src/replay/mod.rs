//! The replay file of either game. One that is unfinished is also how a game in progress is saved.

mod archive;

use std::{io, path::Path};

pub use archive::{Archive, Drawer, RECENT, SittingName, UNFINISHED};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::{
    bomber, drops,
    ecs::StateHash,
    store::{ReadError, now, read_long_text_file, write_file},
};

/// Of the file.
const VERSION: u32 = 1;
/// Raise it when a rule of either game changes, and keep the old behaviour for the replays that name an earlier one.
const RULES_VERSION: u32 = 1;
const MAX_BYTES: u64 = 8 << 20;
pub const MAX_ROUNDS: usize = 1000;
/// Of all rounds together: a hundred hours.
const MAX_TICKS: u64 = 100 * 3600 * bomber::sim::time::TICKS_PER_SECOND as u64;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Replay {
    version: u32,
    rules_version: u32,
    pub saved: Timestamp,
    pub game: Recording,
}

/// A `sitting` is what the window knows besides: who played, and how to go on. No rule reads it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Recording {
    Bomber {
        rounds: Vec<bomber::recording::Take>,
        #[cfg(feature = "window")]
        sitting: Option<Box<bomber::view::Sitting>>,
    },
    Drops {
        take: drops::recording::Take,
        #[cfg(feature = "window")]
        sitting: Option<drops::view::Sitting>,
    },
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
pub struct Verdict {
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
        let replay: Self = serde_json::from_str(text).map_err(invalid)?;
        replay.game.check().map_err(ReplayError::Invalid)?;
        Ok(replay)
    }

    /// Refuses to write what could not be opened again.
    pub fn save(&self, path: &Path) -> io::Result<()> {
        self.game.check().map_err(io::Error::other)?;
        let text = serde_json::to_string(self)? + "\n";
        if text.len() as u64 > MAX_BYTES {
            return Err(io::Error::other(format!("the replay {}", ReadError::TooLarge(MAX_BYTES))));
        }
        write_file(path, text.as_bytes())
    }

    /// Plays it again through the game's own systems.
    pub fn verify(&self, mut on_round: impl FnMut()) -> Verdict {
        match &self.game {
            Recording::Bomber { rounds, .. } => {
                let mut game = bomber::game::Game::default();
                let mut verdict = Verdict { ticks: 0, hash: StateHash::default(), differs_in_round: None };
                for (round, take) in (1..).zip(rounds) {
                    game.world.clear_trackers();
                    take.play_through(&mut game.world);
                    let hash = game.hash();
                    verdict.ticks += u64::from(game.now().0);
                    verdict.hash = verdict.hash.and(hash);
                    if (game.now(), hash) != (take.ticks, take.hash) {
                        verdict.differs_in_round.get_or_insert(round);
                    }
                    on_round();
                }
                verdict
            }
            Recording::Drops { take, .. } => {
                let mut world = drops::sim::Game::new(&take.setup).world;
                take.play_through(&mut world);
                let hash = drops::sim::SavedState::capture(&mut world).hash();
                Verdict { ticks: take.moves.len() as u64, hash, differs_in_round: (hash != take.hash).then_some(1) }
            }
        }
    }
}

impl Recording {
    pub fn of_match(rounds: Vec<bomber::recording::Take>) -> Self {
        Self::Bomber {
            rounds,
            #[cfg(feature = "window")]
            sitting: None,
        }
    }

    pub fn rounds(&self) -> usize {
        if let Self::Bomber { rounds, .. } = self { rounds.len() } else { 1 }
    }

    fn check(&self) -> Result<(), String> {
        match self {
            Self::Bomber { rounds, .. } if !(1..=MAX_ROUNDS).contains(&rounds.len()) => {
                return Err(format!("it has {} rounds, but must have from 1 to {MAX_ROUNDS}", rounds.len()));
            }
            Self::Bomber { rounds, .. } => {
                for (round, take) in (1..).zip(rounds) {
                    take.check().map_err(|breach| format!("round {round}: {breach}"))?;
                }
                if rounds.iter().map(|take| u64::from(take.ticks.0)).sum::<u64>() > MAX_TICKS {
                    return Err("it is longer than the limit of 100 hours".to_owned());
                }
            }
            Self::Drops { take, .. } if take.moves.len() > drops::recording::MAX_MOVES => {
                return Err(format!("it has more moves than the limit of {}", drops::recording::MAX_MOVES));
            }
            Self::Drops { .. } => {}
        }
        #[cfg(feature = "window")]
        match self {
            Self::Bomber { rounds, sitting: Some(sitting) } if !sitting.fits(rounds) => {
                return Err("its sitting does not fit its rounds".to_owned());
            }
            Self::Drops { take, sitting: Some(sitting) } if !sitting.fits(&take.setup) => {
                return Err("its sitting does not fit its board".to_owned());
            }
            _ => {}
        }
        Ok(())
    }
}
