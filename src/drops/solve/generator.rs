//! Deals boards until one is a good puzzle of the wanted par, and proves that par. Whether a board is
//! taken depends only on the board, so tuning a solver changes no seed's puzzle and no day's.

use super::{Budget, Job, Request, Solver, Work};
use crate::{
    drops::board::{Board, FULL, Rules, even_deal, scatter_marks},
    ecs::Dice,
    grid::{Cell, Size},
};

/// Beyond this a proof takes more than a few seconds.
pub const MOST_PAR: u32 = 9;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proven {
    pub board: Board,
    /// One of the shortest solutions.
    pub clicks: Vec<Cell>,
}

pub struct Generator {
    rules: Rules,
    par: u32,
    size: Size,
    dice: Dice,
    proof: Option<(Board, Job)>,
}

impl Generator {
    /// `par` is from 1 to [`MOST_PAR`]. Boards grow with it.
    pub fn new(rules: Rules, par: u32, seed: u64) -> Self {
        let side = match par {
            ..=2 => 4,
            3..=5 => 5,
            _ => 6,
        };
        Self { rules, par, size: Size::new(side, side), dice: Dice::stream(seed, par.into()), proof: None }
    }

    /// Works for a few milliseconds, and may have the puzzle then.
    pub fn step(&mut self) -> Option<Proven> {
        let Some((board, mut job)) = self.proof.take() else {
            let board = self.deal();
            let proof = Request {
                max_clicks: self.par,
                budget: Budget::Work(Work(u64::MAX)),
                ..Request::new(board.clone(), self.rules, Solver::Astar)
            };
            self.proof = self.is_interesting(&board).then(|| (board, proof.start()));
            return None;
        };
        job.step();
        let answer = job.answer();
        if answer.lower_bound > self.par || (answer.solved && answer.clicks.len() < self.par as usize) {
            return None;
        }
        if answer.is_optimal() {
            return Some(Proven { board, clicks: answer.clicks });
        }
        self.proof = Some((board, job));
        None
    }

    pub fn finish(mut self) -> Proven {
        loop {
            if let Some(puzzle) = self.step() {
                return puzzle;
            }
        }
    }

    fn deal(&mut self) -> Board {
        let board = even_deal(self.size, &mut self.dice);
        match self.rules {
            Rules::Splash => board,
            Rules::Spread => scatter_marks(board, (2 + self.par / 5 + self.dice.below(2)) as usize, &mut self.dice),
        }
    }

    /// It is at least half wet, and the obvious way misses par: greedy play under Splash, and under
    /// Spread, clicking each mark until it bursts.
    fn is_interesting(&self, board: &Board) -> bool {
        let is_obvious = match self.rules {
            Rules::Splash => {
                let greedy = Request::new(board.clone(), self.rules, Solver::Greedy);
                self.par > 1 && Request { max_clicks: self.par, ..greedy }.solve().solved
            }
            Rules::Spread => {
                board.goal_cells().map(|cell| u32::from(FULL + 1 - board.water[cell])).sum::<u32>() <= self.par
            }
        };
        !is_obvious && 2 * board.water.cells_where(|&drops| drops > 0).count() >= self.size.area()
    }
}
