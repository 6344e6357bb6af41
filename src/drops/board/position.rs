//! All that decides what a click does: the board, its rules, and in Classic the tank.

use serde::{Deserialize, Serialize};

use super::{BURSTS_PER_REFILL, Board, Burst, Rules};
use crate::grid::Cell;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub board: Board,
    pub rules: Rules,
    pub tank: Option<u32>,
}

impl Position {
    /// Makes the click, for which the tank must hold a drop, and says what it bursts.
    pub fn click(&mut self, cell: Cell) -> Vec<Burst> {
        let mut bursts = Vec::new();
        self.board.click_traced(cell, self.rules, |burst| bursts.push(burst));
        let earned = bursts.len() as u32 / BURSTS_PER_REFILL + u32::from(self.board.goal_is_met());
        self.tank = self.tank.map(|tank| tank - 1 + earned);
        bursts
    }

    pub fn after(&self, clicks: &[Cell]) -> Self {
        let mut position = self.clone();
        clicks.iter().for_each(|&cell| _ = position.click(cell));
        position
    }

    /// A tank is for Classic's kind of board.
    pub fn suits_tank(board: &Board, rules: Rules) -> bool {
        rules == Rules::Splash && !board.has_marks()
    }
}
