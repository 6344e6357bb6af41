//! Random boards for every mode.

use super::{Board, DEFAULT_SIZE, FULL, Rules};
use crate::{
    ecs::Dice,
    grid::{Cell, Grid, Size},
};

/// The weights of 0 to 4 drops at some levels of Classic; the levels between are blends. Low cells
/// swallow droplets, so the deal drifts towards them. The last has only single drops, and such a board
/// costs more clicks than its bursts can return, so every run ends.
const CLASSIC: [(u32, [u32; 5]); 4] =
    [(1, [16, 14, 20, 25, 25]), (4, [22, 22, 22, 18, 16]), (25, [24, 27, 23, 15, 11]), (50, [30, 70, 0, 0, 0])];
/// Rich enough that the first turn matters, and not so rich that it takes the whole board. Chains
/// run further under Splash.
const SPLASH_VERSUS: [u32; 5] = [12, 18, 18, 30, 22];
const SPREAD_VERSUS: [u32; 5] = [4, 8, 14, 38, 36];

/// A board for the given level of Classic, counted from 1.
pub fn classic_deal(level: u32, dice: &mut Dice) -> Board {
    let stretch = CLASSIC.array_windows().find(|[_, (end, _)]| level < *end);
    let weights = stretch.map_or(CLASSIC[CLASSIC.len() - 1].1, |[(start, easier), (end, harder)]| {
        std::array::from_fn(|drops| easier[drops] * (end - level) + harder[drops] * level.saturating_sub(*start))
    });
    wet_deal(DEFAULT_SIZE, &weights, dice)
}

/// Every cell drawn evenly from 0 to 4.
pub fn even_deal(size: Size, dice: &mut Dice) -> Board {
    wet_deal(size, &[1; 5], dice)
}

/// About so many cells in a hundred are wet, with 1 to 4 drops evenly.
pub fn thin_deal(size: Size, percent: u32, dice: &mut Dice) -> Board {
    wet_deal(size, &[4 * (100 - percent), percent, percent, percent, percent], dice)
}

/// It always has a cell that the first click can burst.
pub fn versus_deal(rules: Rules, dice: &mut Dice) -> Board {
    let weights = if rules == Rules::Splash { SPLASH_VERSUS } else { SPREAD_VERSUS };
    loop {
        let board = wet_deal(DEFAULT_SIZE, &weights, dice);
        if board.water.values().contains(&FULL) {
            return board;
        }
    }
}

/// Marks up to `count` wet cells, no two of which touch.
pub fn scatter_marks(mut board: Board, count: usize, dice: &mut Dice) -> Board {
    for _ in 0..count {
        let is_clear = |cell: &Cell| !cell.neighbours().iter().any(|&near| board.marks.get(near) == Some(&true));
        let free = board.water.cells_where(|&drops| drops > 0).filter(|&cell| !board.marks[cell]).filter(is_clear);
        if let Some(cell) = dice.pick(&free.collect::<Vec<_>>()) {
            board.marks[cell] = true;
        }
    }
    board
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
