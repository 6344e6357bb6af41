//! The computer's turns in Versus. It points at its cell for a moment before it clicks, to be followed.

use super::{
    Dialog, Pacing,
    analysis::{AnalysisSet, BoardAnalysis},
    prelude::*,
};
use crate::drops::solve::{Opponent, VersusTurn};

const POINTS_AFTER_SECONDS: f32 = 0.35;
const POINTS_FOR_SECONDS: f32 = 0.5;

#[derive(Resource, Default)]
pub enum ComputerTurn {
    #[default]
    Waiting,
    Thinking(Background<Option<Cell>>),
    /// With the seconds for which it has pointed.
    Pointing(Cell, f32),
}

#[derive(Serialize, Deserialize)]
struct ChooseCell(Opponent, VersusTurn);

impl Task for ChooseCell {
    type Output = Option<Cell>;

    fn steps(self) -> impl FnMut() -> Option<Report<Option<Cell>>> {
        move || Some(Report::last(self.0.choose(&self.1)))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ComputerTurn>()
        .add_systems(OnExit(Screen::Drops), |mut rival: ResMut<ComputerTurn>| *rival = ComputerTurn::Waiting)
        .add_systems(Update, take_turn.in_set(AnalysisSet::Deep));
}

fn take_turn(
    time: Res<Time>,
    duel: If<Res<Duel>>,
    status: Res<Status>,
    analysis: If<Res<BoardAnalysis>>,
    session: Res<Session>,
    dialog: Option<Res<Dialog>>,
    mut pacing: ResMut<Pacing>,
    mut rival: ResMut<ComputerTurn>,
    mut seeds: ResMut<Seeds>,
    mut activity: ResMut<Activity>,
) {
    let Some(opponent) = session.mode.computer_to_play(&duel).filter(|_| *status == Status::Ready) else {
        *rival = ComputerTurn::Waiting;
        return;
    };
    if dialog.is_some() {
        return;
    }
    activity.keep_drawing();
    match &mut *rival {
        ComputerTurn::Waiting => {
            let (board, rules) = (analysis.board.clone(), analysis.rules);
            let turn = VersusTurn { board, rules, turns_left: duel.turns_left(), seed: seeds.seed() };
            *rival = ComputerTurn::Thinking(Background::start(ChooseCell(opponent, turn)));
        }
        ComputerTurn::Thinking(thinking) if pacing.seconds_at_rest >= POINTS_AFTER_SECONDS => {
            if let Some(cell) = thinking.result().flatten() {
                *rival = ComputerTurn::Pointing(cell, 0.0);
            }
        }
        ComputerTurn::Thinking(_) => {}
        ComputerTurn::Pointing(cell, seconds) if *seconds >= POINTS_FOR_SECONDS => pacing.queued = Some((*cell, true)),
        ComputerTurn::Pointing(_, seconds) => *seconds += time.delta_secs(),
    }
}
