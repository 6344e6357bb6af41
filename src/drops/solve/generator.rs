//! Deals boards until one is a good puzzle of the wanted par, and proves that par. Whether a board is
//! taken depends only on the board, so tuning a solver changes no seed's puzzle and no day's.

use super::{Budget, Difficulty, Job, Rating, Request, Solver, Work, rating::rater};
use crate::{
    drops::board::{Board, FULL, Rules, even_deal, scatter_marks},
    ecs::Dice,
    grid::{Cell, Size},
};

/// Beyond this a proof takes more than a few seconds.
pub const MOST_PAR: u32 = 9;

/// What kind of puzzle is wanted.
#[derive(Clone, Copy, Debug)]
pub struct Wish {
    pub rules: Rules,
    /// From 1 to [`MOST_PAR`].
    pub par: u32,
    /// With none, boards grow with the par.
    pub size: Option<Size>,
    pub difficulty: Option<Difficulty>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proven {
    pub board: Board,
    /// One of the shortest solutions.
    pub clicks: Vec<Cell>,
    pub rating: Rating,
}

enum Stage {
    Dealing,
    Proving(Board, Job),
    Rating(Board, Vec<Cell>, Box<dyn FnMut(&mut Work) -> Option<Rating> + Send + Sync>),
}

pub struct Generator {
    rules: Rules,
    par: u32,
    size: Size,
    difficulty: Option<Difficulty>,
    dice: Dice,
    stage: Stage,
    /// How many boards it has tried, and at what cost.
    pub deals: u32,
    pub work: Work,
}

impl Generator {
    pub fn new(Wish { rules, par, size, difficulty }: Wish, seed: u64) -> Self {
        let side = match par {
            ..=2 => 4,
            3..=5 => 5,
            _ => 6,
        };
        let (size, dice) = (size.unwrap_or(Size::new(side, side)), Dice::stream(seed, par.into()));
        Self { rules, par, size, difficulty, dice, stage: Stage::Dealing, deals: 0, work: Work::default() }
    }

    /// Works for a few milliseconds, and may have a puzzle then. It goes on to another if it is asked again.
    pub fn step(&mut self) -> Option<Proven> {
        self.stage = match std::mem::replace(&mut self.stage, Stage::Dealing) {
            Stage::Dealing => {
                let board = self.deal();
                let astar = Request::new(board.clone(), self.rules, Solver::Astar);
                let proof = Request { max_clicks: self.par, budget: Budget::Work(Work(u64::MAX)), ..astar };
                self.deals += 1;
                self.work += Work(u64::from(self.par) * (self.size.area() as u64).pow(2));
                self.is_interesting(&board).then(|| Stage::Proving(board, proof.start()))?
            }
            Stage::Proving(board, mut job) => {
                let before = job.answer().work;
                job.step();
                let answer = job.answer();
                self.work += Work(answer.work.0 - before.0);
                match () {
                    () if answer.lower_bound > self.par => return None,
                    () if answer.solved && answer.clicks.len() < self.par as usize => return None,
                    () if answer.is_optimal() => {
                        Stage::Rating(board.clone(), answer.clicks, rater(board, self.rules, self.par))
                    }
                    () => Stage::Proving(board, job),
                }
            }
            Stage::Rating(board, clicks, mut rate) => match rate(&mut self.work) {
                Some(rating) if self.difficulty.is_some_and(|wanted| wanted != rating.difficulty) => return None,
                Some(rating) => return Some(Proven { board, clicks, rating }),
                None => Stage::Rating(board, clicks, rate),
            },
        };
        None
    }

    /// For a wish that is known to be met.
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
        !is_obvious
            && !board.goal_is_impossible(self.rules)
            && 2 * board.water.cells_where(|&drops| drops > 0).count() >= self.size.area()
    }
}
