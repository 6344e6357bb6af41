//! What `drops solve` and `drops compare` share: the question that a solver is asked.

use std::time::Duration;

use super::{
    arguments::BoardArguments,
    output::{Failure, counted, share_bar, show_share},
};
use crate::drops::{
    board::{CLICK_LIMIT, Position},
    puzzles::Puzzle,
    solve::{Answer, Budget, Request, Solver},
};

#[derive(clap::Args)]
pub struct SearchArguments {
    #[command(flatten)]
    board: BoardArguments,
    /// Play as in Classic: start with this many drops, and leave the most
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=10_000))]
    tank: Option<u32>,
    /// Search for this long, and give the best found [default: a fixed amount of work]
    #[arg(long, value_name = "T")]
    time_ms: Option<u64>,
    #[arg(long, value_name = "N", default_value_t = CLICK_LIMIT)]
    #[arg(value_parser = clap::value_parser!(u32).range(..=10_000))]
    pub max_clicks: u32,
    /// For mcts, the only solver that uses chance
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

impl SearchArguments {
    pub fn position(&self) -> Result<Position, Failure> {
        let Puzzle { board, rules } = self.board.puzzle()?;
        if self.tank.is_some() && !Position::suits_tank(&board, rules) {
            return Err(Failure::BadInput(
                "--tank: Classic is played under Splash, on a board with no marks".to_owned(),
            ));
        }
        Ok(Position { board, rules, tank: self.tank })
    }

    pub fn solve(&self, position: &Position, solver: Solver) -> Answer {
        let usual = Request::of(position.clone(), solver);
        let budget = self.time_ms.map_or(usual.budget, |time| Budget::Time(Duration::from_millis(time)));
        let mut job = Request { budget, max_clicks: self.max_clicks, seed: self.seed, ..usual }.start();
        let bar = share_bar();
        while job.step() {
            if !bar.is_hidden() {
                show_share(&bar, job.progress(), format!("{}: {}", <&str>::from(solver), standing(&job.answer())));
            }
        }
        bar.finish_and_clear();
        job.answer()
    }
}

fn standing(answer: &Answer) -> String {
    match answer.tank {
        _ if !answer.solved => "no solution so far".to_owned(),
        Some(tank) => {
            format!("{} left so far; at most {}", counted(tank.left as usize, "drop"), tank.most.unwrap_or(tank.left))
        }
        None => format!("{} so far; at least {} needed", counted(answer.clicks.len(), "click"), answer.lower_bound),
    }
}
