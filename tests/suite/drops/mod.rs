mod board_text;
mod cascade;
mod modes;
mod packs;
mod puzzles;
mod review;
mod solvers;
pub mod tank;
mod vectors;
mod versus;

use fuseflood::drops::{
    board::{Board, Rules},
    sim::{Game, Setup},
};

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn sandbox(board: Board, rules: Rules) -> Game {
    Game::new(&Setup::Sandbox { board, rules })
}
