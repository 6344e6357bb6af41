//! A game as a list of waves that can be wound back and forth, shot through the game's own systems.

use bevy::prelude::*;

use super::{
    board::Board,
    sim::{Bursted, Game, Intent, SavedState, Setup, Status},
};
use crate::grid::Cell;

const WAVES_PER_KEYFRAME: usize = 128;

#[derive(Clone, Debug)]
pub struct Shot {
    pub intent: Intent,
    pub bursts: Vec<Cell>,
}

/// A place in it is the number of waves that have been played.
pub struct Film {
    pub shots: Vec<Shot>,
    keyframes: Vec<SavedState>,
    game: Game,
    /// Where `game` is.
    place: usize,
}

impl Film {
    pub fn new(setup: &Setup) -> Self {
        let mut game = Game::new(setup);
        Self { shots: Vec::new(), keyframes: vec![SavedState::capture(&mut game.world)], game, place: 0 }
    }

    /// Adds a move and its whole cascade at the end.
    pub fn shoot(&mut self, mut intent: Intent) {
        self.wind_to(self.shots.len());
        loop {
            self.game.step(intent);
            let bursts = self.game.world.resource::<Messages<Bursted>>().iter_current_update_messages();
            self.shots
                .push(Shot { intent: std::mem::take(&mut intent), bursts: bursts.map(|burst| burst.cell).collect() });
            self.place += 1;
            if self.place.is_multiple_of(WAVES_PER_KEYFRAME) {
                self.keyframes.push(SavedState::capture(&mut self.game.world));
            }
            if self.game.status() != Status::Cascading {
                return self.game.world.clear_trackers();
            }
        }
    }

    /// Drops the moves that are yet to be made at this place.
    pub fn cut(&mut self, place: usize) {
        self.shots.truncate(self.next_rest(place));
        self.keyframes.truncate(self.shots.len() / WAVES_PER_KEYFRAME + 1);
        self.wind_to(self.shots.len());
    }

    /// The first place from this one on at which the board rests.
    pub fn next_rest(&self, place: usize) -> usize {
        place + self.shots.iter().skip(place).take_while(|shot| shot.intent == Intent::Wait).count()
    }

    /// The waves from the last move up to this place.
    pub fn cascade(&self, place: usize) -> &[Shot] {
        let played = &self.shots[..place];
        &played[played.iter().rposition(|shot| shot.intent != Intent::Wait).unwrap_or(0)..]
    }

    pub fn clicks_before(&self, place: usize) -> usize {
        self.shots[..place].iter().filter(|shot| matches!(shot.intent, Intent::Click(_))).count()
    }

    pub fn state_at(&mut self, place: usize) -> SavedState {
        self.wind_to(place);
        SavedState::capture(&mut self.game.world)
    }

    pub fn board_at(&mut self, place: usize) -> Board {
        self.wind_to(place);
        self.game.board()
    }

    fn wind_to(&mut self, place: usize) {
        let keyframe = place / WAVES_PER_KEYFRAME;
        if !(keyframe * WAVES_PER_KEYFRAME..=place).contains(&self.place) {
            self.keyframes[keyframe].restore(&mut self.game.world);
            self.place = keyframe * WAVES_PER_KEYFRAME;
        }
        for shot in &self.shots[self.place..place] {
            self.game.step(shot.intent);
        }
        self.place = place;
    }
}
