//! Versus: two sides take turns on one board, and then play it again with the other side first.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{BoardReader, Bursted, Cascade, Droplet, Intent, Status, Water};
use crate::{drops::board::Board, ecs::At};

pub const TURNS_EACH: u32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Side {
    /// Starts the first game.
    Home,
    Away,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Home, Self::Away];
}

/// A match. The other modes have none.
#[derive(Resource, Clone, Debug, Serialize, Deserialize)]
pub struct Duel {
    start: Board,
    /// The bursts of each side, in each game that has begun.
    pub games: Vec<[u32; 2]>,
    /// Completed in this game, by both sides together.
    turns: u32,
}

impl Duel {
    pub(super) fn new(start: Board) -> Self {
        Self { start, games: vec![[0; 2]], turns: 0 }
    }

    /// Whose turn it is, until its cascade has come to rest.
    pub fn side(&self) -> Side {
        Side::BOTH[(self.games.len() - 1 + self.turns as usize) % 2]
    }

    /// For both sides together.
    pub fn turns_left(&self) -> u32 {
        2 * TURNS_EACH - self.turns
    }

    pub fn is_last_game(&self) -> bool {
        self.games.len() == Side::BOTH.len()
    }

    pub fn total(&self, side: Side) -> u32 {
        self.games.iter().map(|bursts| bursts[side as usize]).sum()
    }

    pub fn leader(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| Side::BOTH.iter().any(|&other| self.total(side) > self.total(other)))
    }
}

pub(super) fn start_return_game(
    intent: Res<Intent>,
    mut duel: If<ResMut<Duel>>,
    mut status: ResMut<Status>,
    mut cascade: ResMut<Cascade>,
    mut cells: Query<(&At, &mut Water)>,
) {
    if (*intent, *status) != (Intent::NextBoard, Status::Won) || duel.is_last_game() {
        return;
    }
    duel.games.push([0; 2]);
    duel.turns = 0;
    cells.iter_mut().for_each(|(at, mut water)| water.0 = duel.start.water[at.0]);
    *cascade = Cascade { rules: cascade.rules, ..default() };
    *status = Status::Ready;
}

pub(super) fn score_turn(
    mut duel: If<ResMut<Duel>>,
    mut status: ResMut<Status>,
    mut bursts: MessageReader<Bursted>,
    board: BoardReader,
    droplets: Query<(), With<Droplet>>,
) {
    let (game, side) = (duel.games.len() - 1, duel.side());
    duel.games[game][side as usize] += bursts.read().count() as u32;
    if *status == Status::Cascading && droplets.is_empty() {
        duel.turns += 1;
        *status = if duel.turns_left() == 0 || board.read().goal_is_met() { Status::Won } else { Status::Ready };
    }
}
