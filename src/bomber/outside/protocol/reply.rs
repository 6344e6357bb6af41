//! The line that a program prints.

use std::time::Duration;

use serde::Deserialize;

use super::Way;
use crate::bomber::{outside::Forfeit, sim::prelude::*};

const QUOTED_CHARACTERS: usize = 60;
const MOST_TICKS_A_REPLY: u32 = 60;
const MOST_SECONDS_TO_EXIT: f64 = 60.0;

/// An unknown key is refused, so that a misspelt one does not pass for standing still.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reply {
    walk: Option<Way>,
    #[serde(default)]
    bomb: bool,
    #[serde(default)]
    second: bool,
    pub wants: Option<Wants>,
}

/// What a program asks for in its first reply. The default is the first release's protocol.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Wants {
    pub rules: bool,
    pub outcome: bool,
    pub whole_match: bool,
    pub every: Ticks,
    exit_seconds: f64,
}

impl Default for Wants {
    fn default() -> Self {
        Self { rules: false, outcome: false, whole_match: false, every: Ticks(1), exit_seconds: 0.0 }
    }
}

impl Wants {
    pub fn time_to_exit(self) -> Duration {
        Duration::from_secs_f64(self.exit_seconds)
    }

    fn check(self) -> Result<(), Forfeit> {
        if !(1..=MOST_TICKS_A_REPLY).contains(&self.every.0) {
            Err(Forfeit::OutOfRange { key: "every", least: 1, most: MOST_TICKS_A_REPLY })
        } else if !(0.0..=MOST_SECONDS_TO_EXIT).contains(&self.exit_seconds) {
            Err(Forfeit::OutOfRange { key: "exit_seconds", least: 0, most: MOST_SECONDS_TO_EXIT as u32 })
        } else {
            Ok(())
        }
    }
}

impl Reply {
    pub fn read(line: &str) -> Result<Self, Forfeit> {
        let line = line.trim_start_matches('\u{feff}').trim();
        let rubbish = |error: serde_json::Error| Forfeit::Rubbish {
            line: line.chars().take(QUOTED_CHARACTERS).collect(),
            cause: error.to_string(),
        };
        let reply: Self = serde_json::from_str(line).map_err(rubbish)?;
        reply.wants.map_or(Ok(()), Wants::check).map(|()| reply)
    }

    pub fn intent(&self) -> Intent {
        Intent { bomb: self.bomb, second: self.second, ..Intent::walking(self.walk.map(Direction::from)) }
    }
}
