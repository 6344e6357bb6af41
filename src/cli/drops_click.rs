//! `drops click`

use serde::Serialize;

use super::{
    arguments::{BoardArguments, check_cell},
    output::{Failure, Format, counted, draw_board},
};
use crate::{
    drops::{
        board::Rules,
        puzzles::Puzzle,
        sim::{Game, Setup},
    },
    grid::Cell,
};

/// Run clicks through the game, and show the board afterwards
#[derive(clap::Args)]
pub struct Command {
    #[command(flatten)]
    board: BoardArguments,
    /// The cells to click in order, each as ROW,COLUMN from 0
    #[arg(required = true, value_name = "CELL")]
    cells: Vec<Cell>,
}

#[derive(Serialize)]
struct Report {
    after: String,
    bursts: u32,
    rules: Rules,
}

impl Command {
    pub fn run(self, format: Format) -> Result<(), Failure> {
        let Puzzle { board, rules } = self.board.puzzle()?;
        for (number, &cell) in (1..).zip(&self.cells) {
            check_cell(&format!("click {number}"), cell, board.size())?;
        }
        let mut game = Game::new(&Setup::Sandbox { board, rules });
        let bursts = self.cells.iter().map(|&cell| game.click(cell)).sum();
        let after = game.board();
        format.print(&Report { after: after.to_string(), bursts, rules }, || {
            vec![
                draw_board(&after),
                format!("\nRules: {rules:?}\n{}, leaving {after}", counted(bursts as usize, "burst")),
            ]
        })
    }
}
