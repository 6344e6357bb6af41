//! Works out a puzzle's par in the background, and what greedy makes of it.

use bevy::prelude::*;

use super::Lab;
use crate::{
    drops::{
        puzzles::Puzzle,
        solve::{Answer, Request, Solver},
    },
    shell::{
        background::{Background, Report},
        power::Wakefulness,
    },
};

#[derive(Clone, Default)]
pub struct Appraisal {
    pub greedy: Option<Answer>,
    /// The best so far.
    pub best: Option<Answer>,
    pub is_final: bool,
}

#[derive(Resource)]
pub struct Appraiser(Background<Appraisal>);

impl Appraiser {
    pub fn start(Puzzle { board, rules }: Puzzle) -> Self {
        let is_hopeless = board.goal_is_impossible(rules);
        let (mut appraisal, mut job) = (Appraisal::default(), None);
        Self(Background::reporting(move || {
            let request = |solver| Request::new(board.clone(), rules, solver);
            if is_hopeless {
                appraisal.is_final = true;
            } else if appraisal.greedy.is_none() {
                appraisal.greedy = Some(request(Solver::Greedy).solve());
            } else {
                let job = job.get_or_insert_with(|| request(Solver::Astar).start());
                appraisal.is_final = !job.step();
                appraisal.best = Some(job.answer());
            }
            Report { value: appraisal.clone(), is_final: appraisal.is_final }
        }))
    }
}

pub(super) fn listen(appraiser: Res<Appraiser>, mut lab: ResMut<Lab>, mut wakefulness: ResMut<Wakefulness>) {
    if let Some(report) = appraiser.0.news() {
        lab.appraisal = report.value;
    }
    if !lab.appraisal.is_final {
        wakefulness.stay_awake();
    }
}
