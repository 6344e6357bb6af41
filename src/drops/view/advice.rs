//! What the solvers make of the board on screen. They think in the background, and only when asked.

use std::{collections::HashMap, time::Duration};

use super::{
    Switches,
    analysis::{AnalysisSet, BoardAnalysis},
    controls::Tab,
    prelude::*,
};
use crate::drops::{
    board::CLICK_LIMIT,
    review::MOST_CLICKS,
    solve::{Answer, TankAfter},
};

/// One solver's plan. It stays good for as long as the player follows it, forwards or back.
pub struct SolverPlan {
    start: Position,
    answer: Option<Answer>,
    /// How many of its clicks lead to the board on screen.
    pub played: usize,
    /// With the share of its budget that it has used.
    thinking: Option<(Background<(Answer, f32)>, f32)>,
}

#[derive(Serialize, Deserialize)]
struct Solve {
    position: Position,
    solver: Solver,
    max_clicks: u32,
}

impl Task for Solve {
    /// With the share of its budget that it has used.
    type Output = (Answer, f32);

    fn steps(self) -> impl FnMut() -> Option<Report<Self::Output>> {
        let Self { position, solver, max_clicks } = self;
        let mut job = Request { max_clicks, ..Request::of(position, solver) }.start();
        move || Some(Report { is_final: !job.step(), value: (job.answer(), job.progress()) })
    }
}

impl SolverPlan {
    pub(super) fn ask(start: Position, solver: Solver, max_clicks: u32) -> Self {
        let task = Solve { position: start.clone(), solver, max_clicks };
        Self { start, answer: None, played: 0, thinking: Some((Background::start(task), 0.0)) }
    }

    /// It keeps the best that it has so far.
    pub(super) fn stop(&mut self) {
        self.thinking = None;
    }

    /// If it plays for a tank.
    pub fn tank(&self) -> Option<TankAfter> {
        self.answer.as_ref()?.tank
    }

    /// The whole plan, or the best so far.
    pub fn clicks(&self) -> &[Cell] {
        self.answer.as_ref().map_or(&[], |answer| &answer.clicks)
    }

    pub fn remaining(&self) -> &[Cell] {
        &self.clicks()[self.played..]
    }

    pub fn is_solution(&self) -> bool {
        self.answer.as_ref().is_some_and(|answer| answer.solved)
    }

    pub fn is_optimal(&self) -> bool {
        let is_shortest = self.remaining().len() <= self.lower_bound();
        self.is_solution() && self.tank().map_or(is_shortest, TankAfter::is_the_most)
    }

    /// For the board on screen.
    pub fn lower_bound(&self) -> usize {
        self.answer.as_ref().map_or(0, |answer| (answer.lower_bound as usize).saturating_sub(self.played)).max(1)
    }

    pub fn time(&self) -> Duration {
        self.answer.as_ref().map_or(Duration::ZERO, |answer| answer.time)
    }

    /// `None` once it has stopped thinking.
    pub fn progress(&self) -> Option<f32> {
        self.thinking.as_ref().map(|&(_, share)| share)
    }

    /// The goal cells that are dry at the end of the plan.
    pub fn dry_goal_cells(&self) -> usize {
        self.start.after(self.clicks()).board.dry_goal_cells()
    }

    /// What it comes to, in a line.
    pub(super) fn verdict(&self, words: &Words) -> String {
        let (clicks, cells) = (self.remaining().len(), self.start.board.goal_cells().count());
        match self.tank() {
            Some(TankAfter { most: None, .. }) => words.get("plans-tank-too-low"),
            _ if !self.is_solution() => say!(words, "plans-partial", dry = self.dry_goal_cells(), cells = cells),
            Some(tank) if self.is_optimal() => say!(words, "plans-tank-optimal", clicks = clicks, drops = tank.left),
            Some(tank) => say!(words, "plans-tank", clicks = clicks, drops = tank.left),
            None if self.is_optimal() => say!(words, "plans-optimal", clicks = clicks),
            None => say!(words, "plans-solved", clicks = clicks, least = self.lower_bound()),
        }
    }

    pub(super) fn listen(&mut self) {
        let Some((thinking, progress)) = &mut self.thinking else { return };
        if let Some(Report { value: (answer, share), is_final }) = thinking.news() {
            self.answer = Some(answer);
            *progress = share;
            self.thinking.take_if(|_| is_final);
        }
    }

    /// Finds the board in the plan, and says whether it is there.
    fn follow(&mut self, now: &Position) -> bool {
        let mut position = self.start.clone();
        let mut is_reached_by = |&cell: &Cell| {
            position.click(cell);
            position == *now
        };
        let later = || Some(self.clicks().iter().position(&mut is_reached_by)? + 1);
        let played = (self.start == *now).then_some(0).or_else(later);
        self.played = played.unwrap_or(0);
        played.is_some() && self.thinking.is_none()
    }
}

#[derive(Resource, Default)]
pub struct SolverPlans {
    /// The one that Hint, Step and Auto-solve follow.
    pub solver: Solver,
    opinions: HashMap<Solver, SolverPlan>,
    /// Whether all the solvers are to be asked about the board on screen.
    pub compares: bool,
}

impl SolverPlans {
    pub fn opinion(&self, solver: Solver) -> Option<&SolverPlan> {
        self.opinions.get(&solver)
    }

    pub fn plan(&self) -> Option<&SolverPlan> {
        self.opinion(self.solver)
    }

    /// What is left of the chosen solver's plan, once it has stopped thinking.
    pub fn settled_plan(&self) -> Option<&[Cell]> {
        self.plan().filter(|plan| plan.progress().is_none()).map(SolverPlan::remaining)
    }

    pub fn is_thinking(&self) -> bool {
        self.opinions.values().any(|opinion| opinion.progress().is_some())
    }

    pub fn stop(&mut self) {
        self.opinions.values_mut().for_each(SolverPlan::stop);
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SolverPlans>()
        .add_systems(OnExit(Screen::Drops), |mut plans: ResMut<SolverPlans>| plans.opinions.clear())
        .add_systems(Update, consult.in_set(AnalysisSet::Deep));
}

fn consult(
    analysis: If<Res<BoardAnalysis>>,
    switches: Res<Switches>,
    status: Res<Status>,
    goal: Res<Goal>,
    cascade: Res<Cascade>,
    mut plans: ResMut<SolverPlans>,
    mut activity: ResMut<Activity>,
) {
    if analysis.is_changed() {
        plans.opinions.retain(|_, opinion| opinion.follow(&analysis.position()));
    }
    if *status == Status::Ready {
        let wants_plan = switches.hint.is_some() || switches.auto_clicks > 0 || switches.panel == Some(Tab::Plans);
        let (compares, chosen) = (std::mem::take(&mut plans.compares), plans.solver);
        let solvers = Solver::VARIANTS.iter().copied();
        for solver in solvers.filter(|&solver| compares || (wants_plan && solver == chosen)) {
            let max_clicks = if *goal == Goal::DryMost { CLICK_LIMIT - cascade.clicks } else { MOST_CLICKS };
            plans.opinions.entry(solver).or_insert_with(|| SolverPlan::ask(analysis.position(), solver, max_clicks));
        }
    }
    if plans.is_thinking() {
        activity.keep_drawing();
    }
    plans.opinions.values_mut().for_each(SolverPlan::listen);
}
