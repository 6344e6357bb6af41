//! The one door to all solvers. A job does a little work at each step, so its caller can show its
//! progress, take its best answer so far, or cancel it by dropping it.

use std::time::Duration;

use bevy::platform::time::Instant;
use serde::{Deserialize, Serialize};

use super::{
    beam::Beam,
    greedy::GreedySolver,
    guide::Guide,
    mcts::Mcts,
    net::{Network, OneAhead},
    problem::{Problem, Tank},
    proving::{Effort, Proving},
    search::{Search, Work},
};
use crate::{
    drops::board::{Board, CLICK_LIMIT, Position, Rules},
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
    /// One cascade ahead, judged by a neural network
    Net,
    /// Monte Carlo tree search
    Mcts,
    /// Ever wider beam searches: a good answer at once, and a better one with time
    #[default]
    Beam,
    /// The best answer, proven, on all cores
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
    pub guide: Guide<'static>,
    pub budget: Budget,
    pub max_clicks: u32,
    pub seed: u64,
    /// With Classic's tank, it plays to leave the most drops there, and spends none that it does not have. That counts
    /// only under Splash, on a board with no marks.
    pub tank: Option<u32>,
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
        let guide = Guide::Network(Network::shipped());
        Self {
            board,
            rules,
            solver,
            guide,
            budget: Budget::Work(Work(work)),
            max_clicks: CLICK_LIMIT,
            seed: 0,
            tank: None,
        }
    }

    pub fn of(Position { board, rules, tank }: Position, solver: Solver) -> Self {
        Self { tank, ..Self::new(board, rules, solver) }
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
        let (search, bounds) =
            if SmallBits::fits(self.board.size()) { self.search::<SmallBits>() } else { self.search::<Bits>() };
        Job { search, bounds, budget: self.budget, work: Work::default(), time: started.elapsed() }
    }

    pub fn solve(&self) -> Answer {
        let mut job = self.start();
        while job.step() {}
        job.answer()
    }

    fn search<S: CellSet>(&self) -> (Box<dyn Search>, Bounds) {
        let problem = Problem::<S>::new(&self.board, self.rules, self.max_clicks).with_tank(self.tank);
        // With marks on a large board, the network is too slow for a search to get anywhere.
        let guide =
            if problem.is_clearing() || SmallBits::fits(problem.size) { self.guide } else { Guide::RuleOfThumb };
        let search: Box<dyn Search> = match self.solver {
            Solver::Greedy => Box::new(GreedySolver::new(self.board.clone(), problem)),
            Solver::Net => Box::new(OneAhead::new(problem, self.guide)),
            Solver::Mcts => Box::new(Proving::new(problem, Mcts::new(problem, guide, self.seed), Effort::SLIGHT)),
            Solver::Beam => Box::new(Proving::new(problem, Beam::new(problem, guide), Effort::SLIGHT)),
            Solver::Astar => Box::new(Proving::new(problem, Beam::new(problem, guide), Effort::THOROUGH)),
        };
        let bounds = Bounds {
            clicks: problem.with_tank(None).bound(&problem.start),
            cost: problem.bound(&problem.start),
            max_cost: problem.max_cost(),
            tank: problem.starting_tank(),
        };
        (search, bounds)
    }
}

/// What is known of every solution before any search.
struct Bounds {
    clicks: u32,
    cost: u32,
    max_cost: u32,
    tank: Option<Tank>,
}

/// In drops. The one for clearing the board is included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TankAfter {
    pub left: u32,
    /// No solution leaves more. `None` if it is proven that the tank cannot clear the board.
    pub most: Option<u32>,
}

impl TankAfter {
    pub fn is_the_most(self) -> bool {
        self.most == Some(self.left)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    /// If they do not meet the goal, they leave as much of it dry as the solver could.
    pub clicks: Vec<Cell>,
    pub solved: bool,
    /// No solution is shorter than this.
    pub lower_bound: u32,
    /// If it played for a tank.
    pub tank: Option<TankAfter>,
    /// From `mcts`: its visits to the moves that start their cascade in each cell.
    #[serde(skip)]
    pub visits: Option<Grid<u32>>,
    pub work: Work,
    pub time: Duration,
}

impl Answer {
    /// Whether it is proven to leave the most in the tank, or with no tank to be the shortest.
    pub fn is_optimal(&self) -> bool {
        let is_shortest = self.clicks.len() as u32 == self.lower_bound;
        self.solved && self.tank.map_or(is_shortest, TankAfter::is_the_most)
    }
}

pub struct Job {
    search: Box<dyn Search>,
    bounds: Bounds,
    budget: Budget,
    work: Work,
    /// Spent in its steps, and not between them.
    time: Duration,
}

impl Job {
    /// Works for a few milliseconds at most, and says whether there is more to do.
    pub fn step(&mut self) -> bool {
        !self.is_proven() && self.step_on() && !self.is_proven()
    }

    /// As [`Self::step`], but it goes on after its answer is proven, for whoever wants to see the search.
    pub fn step_on(&mut self) -> bool {
        let is_open = |job: &Self| !job.is_spent() && !job.search.is_finished();
        if is_open(self) {
            let started = Instant::now();
            self.search.step(&mut self.work);
            self.time += started.elapsed();
        }
        is_open(self)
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
        let (best, least_cost) = (self.search.best(), self.least_cost());
        let tank = self.bounds.tank.map(|tank| TankAfter {
            left: tank.after(best.path.cost, best.left_wet).expect("no solver spends what the tank lacks"),
            most: tank.after(least_cost, 0).filter(|_| least_cost <= self.bounds.max_cost),
        });
        Answer {
            clicks: best.path.clicks.cells().collect(),
            solved: best.is_solution(),
            lower_bound: if tank.is_some() { self.bounds.clicks } else { least_cost },
            tank,
            visits: self.search.visits(),
            work: self.work,
            time: self.time,
        }
    }

    fn least_cost(&self) -> u32 {
        self.bounds.cost.max(self.search.lower_bound())
    }

    fn is_proven(&self) -> bool {
        self.search.best().meets(self.least_cost())
    }

    fn is_spent(&self) -> bool {
        match self.budget {
            Budget::Work(budget) => self.work >= budget,
            Budget::Time(budget) => self.time >= budget,
        }
    }
}
