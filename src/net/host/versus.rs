//! The host's match of Ten Drops' Versus. It has turns, so nothing is predicted: a click counts when the host says so.

use std::time::Duration;

use super::{link::Outbox, members::Members};
use crate::{
    bomber::ai::bots::Level,
    drops::{
        board::Rules,
        play::Mode,
        sim::{Duel, Game, Intent, SavedState, Setup, Status, play_to_rest},
        solve::{Opponent, VersusTurn},
    },
    grid::Cell,
    net::{Entry, Holder, MemberId, Notice},
};

/// Long enough to watch the last cascade, and for a player who has reloaded to be back.
const BOT_WAITS: Duration = Duration::from_secs(2);

pub struct VersusTable {
    /// By side.
    lineup: Vec<Entry>,
    rules: Rules,
    seed: u64,
    game: Game,
    moves: Vec<Intent>,
    moved: Duration,
}

impl VersusTable {
    pub fn new(lineup: Vec<Entry>, rules: Rules, seed: u64, now: Duration) -> Self {
        Self { lineup, rules, seed, game: Game::new(&Setup::Versus { rules, seed }), moves: Vec::new(), moved: now }
    }

    pub fn so_far(&self) -> Notice {
        Notice::Versus { lineup: self.lineup.clone(), rules: self.rules, seed: self.seed, moves: self.moves.clone() }
    }

    pub fn is_over(&self) -> bool {
        Mode::Versus(None).has_ended(self.game.status(), self.game.world.get_resource())
    }

    fn to_play(&self) -> Entry {
        self.lineup[self.game.world.resource::<Duel>().side() as usize]
    }

    /// One that comes out of turn may have crossed with a bot's, and is no offence.
    pub fn click(
        &mut self,
        id: MemberId,
        moves: usize,
        cell: Cell,
        now: Duration,
        members: &mut Members,
        outbox: &mut Outbox,
    ) {
        if moves == self.moves.len() && self.to_play().member() == Some(id) && self.game.board().size().contains(cell) {
            self.play(Intent::Click(cell), now, members, outbox);
        }
    }

    pub fn update(&mut self, now: Duration, members: &mut Members, outbox: &mut Outbox) {
        let opponent = match self.to_play().holder {
            _ if self.is_over() => return,
            _ if self.game.status() == Status::Won => return self.play(Intent::NextBoard, now, members, outbox),
            _ if now < self.moved + BOT_WAITS => return,
            Holder::Member(id, _) if members.is_present(id) => return,
            Holder::Bot(Level::Hard | Level::Expert | Level::Master) => Opponent::Master,
            Holder::Bot(Level::Normal) | Holder::Member(..) => Opponent::Careful,
            Holder::Bot(_) | Holder::Program => Opponent::Greedy,
        };
        if let Some(cell) = opponent.choose(&VersusTurn::of(&mut self.game, self.seed ^ self.moves.len() as u64)) {
            self.play(Intent::Click(cell), now, members, outbox);
        }
    }

    fn play(&mut self, intent: Intent, now: Duration, members: &mut Members, outbox: &mut Outbox) {
        if play_to_rest(&mut self.game.world, intent) {
            self.moves.push(intent);
            self.moved = now;
            members.unready();
            members.tell_all(&Notice::Moved(intent, SavedState::capture(&mut self.game.world).hash()), outbox);
        }
    }
}
