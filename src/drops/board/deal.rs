//! Random boards for Classic and Free play.

use super::{Board, DEFAULT_SIZE, Rules};
use crate::{
    ecs::Dice,
    grid::{Cell, Grid, Size},
};

/// The weights of 0 to 4 drops in Classic's first and hardest boards. Low cells swallow droplets
/// and dry ones break chains, so the deal drifts towards them.
const EASIEST: [u32; 5] = [14, 8, 18, 30, 30];
const HARDEST: [u32; 5] = [26, 30, 24, 14, 6];
const LEVELS_TO_HARDEST: u32 = 20;

/// A board for the given level of Classic, counted from 1.
pub fn classic_deal(level: u32, dice: &mut Dice) -> Board {
    let hard = level.saturating_sub(1).min(LEVELS_TO_HARDEST);
    let weights: [u32; 5] =
        std::array::from_fn(|drops| EASIEST[drops] * (LEVELS_TO_HARDEST - hard) + HARDEST[drops] * hard);
    wet_deal(DEFAULT_SIZE, &weights, dice)
}

/// 0 to 3 drops a cell. Under Spread it has marks that can all be dried.
pub fn free_deal(size: Size, rules: Rules, dice: &mut Dice) -> Board {
    let mut board = wet_deal(size, &[1; 4], dice);
    if rules == Rules::Spread {
        mark_what_play_dries(&mut board, dice);
    }
    board
}

fn wet_deal(size: Size, weights: &[u32], dice: &mut Dice) -> Board {
    loop {
        let board = Board::unmarked(Grid::from_fn(size, |_| dice.weighted(weights) as u8));
        if !board.goal_is_met() {
            return board;
        }
    }
}

/// Plays a few bursts on a copy and marks cells that they dried, so a solution exists by
/// construction. No two marks touch, because no play dries two wet neighbours.
fn mark_what_play_dries(board: &mut Board, dice: &mut Dice) {
    let size = board.size();
    let wanted = (size.rows + size.cols + 2) as usize / 3;
    let wet: Vec<Cell> = board.water.cells_where(|&drops| drops > 0).collect();
    let mut played = board.clone();
    for _ in 0..wanted * 2 {
        let cell = dice.pick(&wet).expect("a deal has a wet cell");
        while played.click(cell, Rules::Spread) == 0 {}
    }
    // The cell that burst last is dry, but may have been dealt dry too.
    while wet.iter().all(|&cell| played.is_wet(cell)) {
        played.click(wet[0], Rules::Spread);
    }
    let mut dried: Vec<Cell> = wet.into_iter().filter(|&cell| !played.is_wet(cell)).collect();
    dice.shuffle(&mut dried);
    for cell in dried.into_iter().take(wanted) {
        board.marks[cell] = true;
    }
}
