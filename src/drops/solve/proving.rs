//! A search for good answers with a proof beside it. The search has the answer if time runs out, and usually the optimal
//! one, which spares the proof its last and longest iteration. The proof tells the search when it can stop.

use super::{
    problem::Problem,
    proof::Proof,
    search::{Best, Search, Work},
};
use crate::{
    drops::board::CLICK_LIMIT,
    grid::{CellSet, Grid},
};

/// How the work is shared.
#[derive(Clone, Copy)]
pub struct Effort {
    lanes: usize,
    /// For each so many parts that the proof does, the search does so many.
    parts: [u64; 2],
    /// The proof is given up after this much.
    most: Work,
}

impl Effort {
    /// On all cores, for as long as it takes.
    pub const THOROUGH: Self = Self { lanes: 32, parts: [9, 1], most: Work(u64::MAX) };
    /// Enough for the boards on which an answer is found at once.
    pub const SLIGHT: Self = Self { lanes: 1, parts: [1, 8], most: Work(2_000_000) };
}

/// So much work goes to the search first, for something to show.
const HEAD_START: Work = Work(100_000);
/// Or until it has a solution, so much for each click that one may take.
const HEAD_START_A_CLICK: u64 = 20_000;

pub struct Proving<S: CellSet, G> {
    search: G,
    proof: Proof<S>,
    effort: Effort,
    longest_head_start: Work,
    /// By the proof, and by the search.
    done: [Work; 2],
}

impl<S: CellSet, G: Search> Proving<S, G> {
    pub fn new(problem: Problem<S>, search: G, effort: Effort) -> Self {
        let longest_head_start = Work(HEAD_START_A_CLICK * u64::from(problem.max_cost().min(CLICK_LIMIT)));
        Self { search, proof: Proof::new(problem, effort.lanes), effort, longest_head_start, done: Default::default() }
    }

    fn has_more_to_prove(&self) -> bool {
        !self.proof.is_over() && self.done[0] < self.effort.most
    }
}

impl<S: CellSet, G: Search> Search for Proving<S, G> {
    fn step(&mut self, work: &mut Work) {
        let ([proved, searched], [proofs, searchs]) = (self.done, self.effort.parts);
        let is_starting = searched < HEAD_START || (searched < self.longest_head_start && !self.best().is_solution());
        let is_searchs_turn = !self.search.is_finished() && (is_starting || searched.0 * proofs <= proved.0 * searchs);
        let mut more = [Work::default(); 2];
        let [proving, searching] = &mut more;
        match (self.has_more_to_prove(), is_searchs_turn) {
            (true, false) => *proving = self.proof.step(),
            (true, true) if self.effort.lanes > 1 && !is_starting => {
                rayon::join(|| self.search.step(searching), || *proving = self.proof.step());
            }
            _ => self.search.step(searching),
        }
        self.done = [proved + more[0], searched + more[1]];
        *work += more[0] + more[1];
    }

    fn best(&self) -> &Best {
        self.proof.solution.as_ref().unwrap_or(self.search.best())
    }

    fn is_finished(&self) -> bool {
        !self.has_more_to_prove() && self.search.is_finished()
    }

    fn lower_bound(&self) -> u32 {
        self.proof.limit
    }

    fn visits(&self) -> Option<Grid<u32>> {
        self.search.visits()
    }
}
