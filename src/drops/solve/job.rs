//! The one door to all solvers. A job does a little work at each step, so its caller can show its
//! progress, take its best answer so far, or cancel it by dropping it.

use std::time::Duration;

use bevy::platform::time::Instant;
use serde::{Deserialize, Serialize};

use super::{
    astar::AStar,
    beam::Beam,
    greedy::GreedySolver,
    guide::Guide,
    mcts::Mcts,
    net::{Network, OneAhead},
    problem::Problem,
    search::{Search, Work},
};
use crate::{
    drops::board::{Board, CLICK_LIMIT, Rules},
    grid::{Bits, Cell, CellSet, Grid, SmallBits},
};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    clap::ValueEnum,
    strum::VariantArray,
    strum::IntoStaticStr,
)]
#[strum(serialize_all = "lowercase")]
pub enum Solver {
    /// Always the click with the highest greedy score
    Greedy,
    /// One click or burst ahead, judged by a neural network
    Net,
    /// Monte Carlo tree search
    Mcts,
    /// Ever wider beam searches: a good answer at once, and a better one with time
    #[default]
    Beam,
    /// The fewest clicks, proven, on all cores
    Astar,
}

#[derive(Clone, Copy, Debug)]
pub enum Budget {
    Work(Work),
    /// The only budget under which the result depends on the machine.
    Time(Duration),
}

#[derive(Clone)]
pub struct Request {
    pub board: Board,
    pub rules: Rules,
    pub solver: Solver,
    pub guide: Guide,
    pub budget: Budget,
    pub max_clicks: u32,
    pub seed: u64,
}

impl Request {
    /// With the solver's usual guide and budget.
    pub fn new(board: Board, rules: Rules, solver: Solver) -> Self {
        let work = match solver {
            Solver::Greedy | Solver::Net => u64::MAX,
            Solver::Beam => 20_000_000,
            Solver::Mcts => 100_000_000,
            Solver::Astar => 5_000_000_000,
        };
        let guide = if solver == Solver::Net { Guide::Network(Network::shipped()) } else { Guide::RuleOfThumb };
        Self { board, rules, solver, guide, budget: Budget::Work(Work(work)), max_clicks: CLICK_LIMIT, seed: 0 }
    }

    /// A solver that searches gets this much work. The others play to the end, as ever.
    pub fn within(self, work: Work) -> Self {
        match self.solver {
            Solver::Greedy | Solver::Net => self,
            Solver::Beam | Solver::Mcts | Solver::Astar => Self { budget: Budget::Work(work), ..self },
        }
    }

    pub fn start(&self) -> Job {
        let started = Instant::now();
        let (search, bound) =
            if SmallBits::fits(self.board.size()) { self.search::<SmallBits>() } else { self.search::<Bits>() };
        Job { search, bound, budget: self.budget, work: Work::default(), time: started.elapsed() }
    }

    pub fn solve(&self) -> Answer {
        let mut job = self.start();
        while job.step() {}
        job.answer()
    }

    fn search<S: CellSet>(&self) -> (Box<dyn Search>, u32) {
        let problem = Problem::<S>::new(&self.board, self.rules, self.max_clicks);
        let search: Box<dyn Search> = match self.solver {
            Solver::Greedy => Box::new(GreedySolver::new(self.board.clone(), self.rules, self.max_clicks)),
            Solver::Net => Box::new(OneAhead::new(problem, self.guide)),
            Solver::Mcts => Box::new(Mcts::new(problem, self.guide, self.seed)),
            Solver::Beam => Box::new(Beam::new(problem, self.guide)),
            Solver::Astar => Box::new(AStar::new(problem)),
        };
        (search, problem.bound(&problem.start))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    /// If they do not meet the goal, they leave as much of it dry as the solver could.
    pub clicks: Vec<Cell>,
    pub solved: bool,
    /// No solution is shorter than this.
    pub lower_bound: u32,
    /// From `mcts`: its visits to the moves that start their cascade in each cell.
    #[serde(skip)]
    pub visits: Option<Grid<u32>>,
    pub work: Work,
    pub time: Duration,
}

impl Answer {
    pub fn is_optimal(&self) -> bool {
        self.solved && self.clicks.len() as u32 == self.lower_bound
    }
}

pub struct Job {
    search: Box<dyn Search>,
    bound: u32,
    budget: Budget,
    work: Work,
    /// Spent in its steps, and not between them.
    time: Duration,
}

impl Job {
    /// Works for a few milliseconds at most, and says whether there is more to do.
    pub fn step(&mut self) -> bool {
        if !self.is_over() {
            let started = Instant::now();
            self.search.step(&mut self.work);
            self.time += started.elapsed();
        }
        !self.is_over()
    }

    /// The share of its budget that it has used. It may end sooner.
    pub fn progress(&self) -> f32 {
        match self.budget {
            Budget::Work(Work(budget)) => self.work.0 as f32 / budget as f32,
            Budget::Time(budget) => self.time.div_duration_f32(budget),
        }
    }

    /// The best so far.
    pub fn answer(&self) -> Answer {
        let best = self.search.best();
        Answer {
            clicks: best.clicks.cells().collect(),
            solved: best.is_solution(),
            lower_bound: self.bound.max(self.search.lower_bound()),
            visits: self.search.visits(),
            work: self.work,
            time: self.time,
        }
    }

    fn is_over(&self) -> bool {
        let is_spent = match self.budget {
            Budget::Work(budget) => self.work >= budget,
            Budget::Time(budget) => self.time >= budget,
        };
        is_spent || self.search.is_finished()
    }
}
