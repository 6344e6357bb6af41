//! Works out a puzzle's par in the background, and what greedy makes of it.

use crate::drops::{solve::Answer, view::prelude::*};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct ParEstimate {
    pub greedy: Option<Answer>,
    /// The best so far.
    pub best: Option<Answer>,
    pub is_final: bool,
}

#[derive(Resource)]
pub struct ParEstimator(pub Background<ParEstimate>);

impl ParEstimator {
    pub fn start(puzzle: Puzzle) -> Self {
        Self(Background::start(EstimatePar(puzzle)))
    }
}

#[derive(Serialize, Deserialize)]
struct EstimatePar(Puzzle);

impl Task for EstimatePar {
    type Output = ParEstimate;

    fn steps(self) -> impl FnMut() -> Option<Report<ParEstimate>> {
        let Puzzle { board, rules } = self.0;
        let is_hopeless = board.goal_is_impossible(rules);
        let (mut estimate, mut job) = (ParEstimate::default(), None);
        move || {
            let request = |solver| Request::new(board.clone(), rules, solver);
            if is_hopeless {
                estimate.is_final = true;
            } else if estimate.greedy.is_none() {
                estimate.greedy = Some(request(Solver::Greedy).solve());
            } else {
                let job = job.get_or_insert_with(|| request(Solver::Astar).start());
                estimate.is_final = !job.step();
                estimate.best = Some(job.answer());
            }
            Some(Report { value: estimate.clone(), is_final: estimate.is_final })
        }
    }
}
