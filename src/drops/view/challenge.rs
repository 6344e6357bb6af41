//! A puzzle being played: working out its par, and keeping its result.

use super::{analysis::AnalysisSet, prelude::*};
use crate::{drops::solved::Solved, store::today};

#[derive(Resource)]
struct ParSearch(Background<Par>);

#[derive(Serialize, Deserialize)]
struct FindPar(Puzzle);

impl Task for FindPar {
    type Output = Par;

    fn steps(self) -> impl FnMut() -> Option<Report<Par>> {
        let mut job = Request::new(self.0.board, self.0.rules, Solver::Astar).start();
        move || {
            let answer = (!job.step()).then(|| job.answer())?;
            Some(Report::last(if answer.is_optimal() { Par::Proven(answer.lower_bound) } else { Par::Unproven }))
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    remember::<Solved>(app);
    app.add_systems(OnEnter(Screen::Drops), seek_par)
        .add_systems(OnExit(Screen::Drops), |mut commands: Commands| commands.remove_resource::<ParSearch>())
        .add_systems(Update, (learn_par, keep_result).in_set(AnalysisSet::Deep));
}

fn seek_par(mut commands: Commands, session: Res<Session>) {
    if let (Mode::Puzzle(Challenge { par: Par::Sought, .. }), Some(puzzle)) = (session.mode, session.puzzle()) {
        commands.insert_resource(ParSearch(Background::start(FindPar(puzzle))));
    }
}

fn learn_par(
    mut commands: Commands,
    search: If<Res<ParSearch>>,
    mut session: ResMut<Session>,
    mut activity: ResMut<Activity>,
) {
    activity.keep_drawing();
    if let (Some(par), Mode::Puzzle(challenge)) = (search.0.0.result(), &mut session.mode) {
        challenge.par = par;
        commands.remove_resource::<ParSearch>();
    }
}

fn keep_result(status: Res<Status>, cascade: Res<Cascade>, session: Res<Session>, mut solved: ResMut<Solved>) {
    let (Mode::Puzzle(challenge), Status::Won, true) = (session.mode, *status, status.is_changed()) else { return };
    let result = match (challenge.origin, session.puzzle()) {
        (Origin::Level(index), _) => solved.level_mut(&LEVELS[index]),
        (Origin::Daily(date), _) => solved.day_mut(date, today()),
        (_, Some(puzzle)) => solved.other_mut(&puzzle),
        (_, None) => return,
    };
    result.record(cascade.clicks, Some(session.seconds()), session.helped);
}
