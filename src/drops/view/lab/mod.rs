//! Ten Drops' Lab: a board is painted, its par is worked out meanwhile, and clicks on it run wave by wave.

mod estimate;
mod kept;
mod lessons;
mod overlays;
mod screen;
mod state;
mod tools;

pub use kept::KeptBoard;
pub use lessons::LESSONS;
pub use state::{Lab, OpenInLab};

use self::estimate::ParEstimator;
use super::prelude::*;
use crate::shell::memory::Imported;

pub(super) fn plugin(app: &mut App) {
    remember::<KeptBoard>(app);
    let edit = (load_draft, hear_estimate, keep_board).chain().before(FrameSet::Advance);
    app.init_resource::<Lab>()
        .add_observer(|_: On<Imported>, mut commands: Commands| commands.run_system_cached(take_up_kept_board))
        .add_systems(OnEnter(Screen::DropsLab), (|mut lab: ResMut<Lab>| lab.is_stale = true, load_draft).chain())
        .add_systems(OnExit(Screen::DropsLab), |mut commands: Commands| commands.remove_resource::<ParEstimator>())
        .add_systems(Update, edit.run_if(in_state(Screen::DropsLab)))
        .add_systems(EguiPrimaryContextPass, screen::show.in_set(UiSet::Screen).run_if(in_state(Screen::DropsLab)));
}

fn load_draft(world: &mut World) {
    let mut lab = world.resource_mut::<Lab>();
    if std::mem::take(&mut lab.is_stale) {
        let puzzle = lab.puzzle().clone();
        lab.estimate = default();
        lab.seconds = 0.0;
        let setup = Setup::Sandbox { board: puzzle.board.clone(), rules: puzzle.rules };
        setup.load(world);
        Playback::begin(world, MoveScript::default(), false);
        world.insert_resource(ParEstimator::start(puzzle));
    }
}

fn hear_estimate(estimator: Res<ParEstimator>, mut lab: ResMut<Lab>, mut activity: ResMut<Activity>) {
    if let Some(report) = estimator.0.news() {
        lab.estimate = report.value;
    }
    if !lab.estimate.is_final {
        activity.keep_drawing();
    }
}

/// A stroke is saved when it ends, and a lesson never takes the place of the player's own board.
fn keep_board(lab: Res<Lab>, mut kept: ResMut<KeptBoard>) {
    let puzzle = lab.puzzle();
    let is_kept = puzzle.board == kept.board && puzzle.rules == kept.rules;
    if is_kept || lab.paint_cursor.is_stroking || lab.lesson.is_some() {
        return;
    }
    if LESSONS.iter().all(|lesson| lesson.puzzle() != *puzzle) {
        let Puzzle { board, rules } = puzzle.clone();
        *kept = KeptBoard { board, rules };
    }
}

fn take_up_kept_board(kept: Res<KeptBoard>, mut lab: ResMut<Lab>) {
    lab.edit(true, |puzzle| *puzzle = Puzzle { board: kept.board.clone(), rules: kept.rules });
}
