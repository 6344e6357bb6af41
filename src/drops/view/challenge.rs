//! A puzzle being played: where it comes from, its par, and keeping its result.

use bevy::prelude::*;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Session, insight::Analysis, session::Mode};
use crate::{
    drops::{
        puzzles::{LEVELS, Puzzle, Recipe, Solved},
        sim::{Cascade, Setup, Status},
        solve::{Request, Solver},
    },
    shell::{background::Background, memory::remember, power::Wakefulness, screen::Screen},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    Level(usize),
    Daily(Date),
    Endless(Recipe),
    Pasted,
    Lab,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Par {
    Proven(u32),
    /// A pasted puzzle's par is worked out while it is played.
    Sought,
    Unproven,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    pub origin: Origin,
    pub par: Par,
}

impl Challenge {
    pub fn open(self, Puzzle { board, rules }: Puzzle) -> Session {
        Session::new(Setup::Free { board, rules }, Mode::Puzzle(self))
    }

    /// For a puzzle that comes without its par.
    pub fn unrated(origin: Origin, puzzle: Puzzle) -> Session {
        let par = if puzzle.board.goal_is_impossible(puzzle.rules) { Par::Unproven } else { Par::Sought };
        Self { origin, par }.open(puzzle)
    }

    pub fn level(index: usize) -> Session {
        Self { origin: Origin::Level(index), par: Par::Proven(LEVELS[index].par) }.open(LEVELS[index].puzzle.clone())
    }
}

#[derive(Resource)]
struct ParSearch(Background<Par>);

pub(super) fn plugin(app: &mut App) {
    remember::<Solved>(app);
    app.add_systems(OnEnter(Screen::Drops), seek_par)
        .add_systems(OnExit(Screen::Drops), |mut commands: Commands| commands.remove_resource::<ParSearch>())
        .add_systems(Update, (learn_par, keep_result).in_set(Analysis::Deep));
}

fn seek_par(mut commands: Commands, session: Res<Session>) {
    let (Mode::Puzzle(Challenge { par: Par::Sought, .. }), Setup::Free { board, rules }) =
        (session.mode, &session.setup)
    else {
        return;
    };
    let mut job = Request::new(board.clone(), *rules, Solver::Astar).start();
    commands.insert_resource(ParSearch(Background::seeking(move || {
        let answer = (!job.step()).then(|| job.answer())?;
        Some(if answer.is_optimal() { Par::Proven(answer.lower_bound) } else { Par::Unproven })
    })));
}

fn learn_par(
    mut commands: Commands,
    search: If<Res<ParSearch>>,
    mut session: ResMut<Session>,
    mut wakefulness: ResMut<Wakefulness>,
) {
    wakefulness.stay_awake();
    if let (Some(par), Mode::Puzzle(challenge)) = (search.0.0.result(), &mut session.mode) {
        challenge.par = par;
        commands.remove_resource::<ParSearch>();
    }
}

fn keep_result(status: Res<Status>, cascade: Res<Cascade>, session: Res<Session>, mut solved: ResMut<Solved>) {
    let (Mode::Puzzle(challenge), Status::Won, true) = (session.mode, *status, status.is_changed()) else { return };
    match challenge.origin {
        Origin::Level(index) => solved.level_mut(&LEVELS[index]).record(cascade.clicks, session.helped),
        Origin::Daily(date) => solved.day_mut(date).record(cascade.clicks, session.helped),
        Origin::Endless(_) | Origin::Pasted | Origin::Lab => {}
    }
}
