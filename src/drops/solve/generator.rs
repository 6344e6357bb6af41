//! Deals boards until one is a good puzzle of the wanted par, and proves that par. Whether a board is
//! taken depends only on the board, so tuning a solver changes no seed's puzzle and no day's.

use super::{
    Difficulty, Rating, Request, Solver, Work,
    rating::{Examiner, Finding, examiner},
    search::STEP,
};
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

pub struct Generator {
    rules: Rules,
    par: u32,
    size: Size,
    difficulty: Option<Difficulty>,
    dice: Dice,
    examined: Option<(Board, Examiner)>,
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
        Self { rules, par, size, difficulty, dice, examined: None, deals: 0, work: Work::default() }
    }

    /// Works for a few milliseconds, and may have a puzzle then. It goes on to another if it is asked again.
    pub fn step(&mut self) -> Option<Proven> {
        let until = self.work + STEP;
        while self.work < until {
            let Some((board, mut examine)) = self.examined.take() else {
                let board = self.deal();
                self.deals += 1;
                self.work += Work(u64::from(self.par) * (self.size.area() as u64).pow(2));
                let examine = || examiner(board.clone(), self.rules, self.par, self.difficulty);
                self.examined = self.is_interesting(&board).then(examine).map(|examine| (board, examine));
                continue;
            };
            match examine(&mut self.work) {
                Finding::Pending => self.examined = Some((board, examine)),
                Finding::Unfit => {}
                Finding::Fit(rating, clicks) => return Some(Proven { board, clicks, rating }),
            }
        }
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
