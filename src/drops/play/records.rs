//! The matches of Versus that people have won against each of the computer's players.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{mode::Mode, record::SavedSession};
use crate::{
    drops::{
        sim::{Duel, Game, Side, Status, play_to_rest},
        solve::Opponent,
    },
    play::WinCount,
    store::{Folder, Record},
};

#[derive(Resource, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct VersusRecords {
    /// The replays that were there before this record have been counted.
    pub has_old_replays: bool,
    /// By the opponent's name.
    matches: BTreeMap<String, WinCount>,
}

impl VersusRecords {
    pub fn against(&self, opponent: Opponent) -> WinCount {
        self.matches.get(<&str>::from(opponent)).copied().unwrap_or_default()
    }

    /// One that has not ended counts for nothing.
    pub fn add_match(&mut self, mode: Mode, status: Status, duel: &Duel) {
        if let Mode::Versus(Some(opponent)) = mode
            && mode.has_ended(status, Some(duel))
        {
            self.matches.entry(<&str>::from(opponent).to_owned()).or_default().add(duel.leader() == Some(Side::Home));
        }
    }

    /// A replay holds no outcome, so it is played through.
    pub fn add_replay(&mut self, saved: &SavedSession) {
        if let mode @ Mode::Versus(Some(_)) = saved.info().mode {
            let mut game = Game::new(&saved.record.setup);
            saved.record.moves.iter().for_each(|&intent| _ = play_to_rest(&mut game.world, intent));
            self.add_match(mode, game.status(), game.world.resource());
        }
    }
}

impl Record for VersusRecords {
    const NAME: &'static str = "versus";
    const FOLDER: Folder = Folder::Saves;
    const VERSION: u32 = 1;

    fn keep_best(&mut self, other: &Self) {
        self.has_old_replays |= other.has_old_replays;
        WinCount::keep_most(&mut self.matches, &other.matches);
    }
}
