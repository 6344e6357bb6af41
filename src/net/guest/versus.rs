//! A match of Versus at a guest: the host's moves, checked on a board of its own.

use crate::{
    drops::{
        board::Rules,
        play::{GameRecord, Mode, SavedSession},
        sim::{Duel, Game, Intent, SavedState, Setup, play_to_rest},
    },
    ecs::StateHash,
    net::{Entry, Nonsense},
};

pub struct GuestVersus {
    pub setup: Setup,
    pub moves: Vec<Intent>,
    /// At rest after the last of them. A window plays them out at its own pace.
    pub game: Game,
}

impl GuestVersus {
    pub fn new(rules: Rules, seed: u64, moves: Vec<Intent>) -> Result<Self, Nonsense> {
        let setup = Setup::Versus { rules, seed };
        let mut versus = Self { game: Game::new(&setup), setup, moves: Vec::new() };
        moves.into_iter().try_for_each(|intent| versus.play(intent))?;
        Ok(versus)
    }

    pub(super) fn play(&mut self, intent: Intent) -> Result<(), Nonsense> {
        let is_on_board = !matches!(intent, Intent::Click(cell) if !self.game.board().size().contains(cell));
        (is_on_board && play_to_rest(&mut self.game.world, intent)).then(|| self.moves.push(intent)).ok_or(Nonsense)
    }

    pub(super) fn hash(&mut self) -> StateHash {
        SavedState::capture(&mut self.game.world).hash()
    }

    pub fn is_over(&self) -> bool {
        Mode::Versus(None).has_ended(self.game.status(), self.game.world.get_resource())
    }

    pub fn to_play(&self, lineup: &[Entry]) -> Entry {
        lineup[self.game.world.resource::<Duel>().side() as usize]
    }

    pub(super) fn saved(&mut self) -> SavedSession {
        SavedSession::of(GameRecord { setup: self.setup.clone(), moves: self.moves.clone(), hash: self.hash() })
    }
}
