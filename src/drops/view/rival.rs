//! The computer's turns in Versus. It points at its cell for a moment before it clicks, to be followed.

use bevy::prelude::*;

use super::{
    Session,
    insight::{Analysis, Insight},
};
use crate::{
    drops::{
        sim::{Duel, Status},
        solve::Deliberation,
    },
    grid::Cell,
    shell::{Seeds, background::Background, power::Wakefulness, screen::Screen},
};

const POINTS_AFTER_SECONDS: f32 = 0.35;
const POINTS_FOR_SECONDS: f32 = 0.5;

#[derive(Resource, Default)]
pub enum Rival {
    #[default]
    Waiting,
    Thinking(Background<Option<Cell>>),
    /// With the seconds for which it has pointed.
    Pointing(Cell, f32),
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Rival>()
        .add_systems(OnExit(Screen::Drops), |mut rival: ResMut<Rival>| *rival = Rival::Waiting)
        .add_systems(Update, take_turn.in_set(Analysis::Deep));
}

fn take_turn(
    time: Res<Time>,
    duel: If<Res<Duel>>,
    status: Res<Status>,
    insight: If<Res<Insight>>,
    mut session: ResMut<Session>,
    mut rival: ResMut<Rival>,
    mut seeds: ResMut<Seeds>,
    mut wakefulness: ResMut<Wakefulness>,
) {
    let Some(opponent) = session.computer_to_play(&duel).filter(|_| *status == Status::Ready) else {
        *rival = Rival::Waiting;
        return;
    };
    if session.dialog.is_some() {
        return;
    }
    wakefulness.stay_awake();
    match &mut *rival {
        Rival::Waiting => {
            let (board, rules) = (insight.board.clone(), insight.rules);
            let turn = Deliberation { board, rules, turns_left: duel.turns_left(), seed: seeds.seed() };
            *rival = Rival::Thinking(Background::once(move || opponent.choose(&turn)));
        }
        Rival::Thinking(thinking) if session.seconds_at_rest >= POINTS_AFTER_SECONDS => {
            if let Some(cell) = thinking.result().flatten() {
                *rival = Rival::Pointing(cell, 0.0);
            }
        }
        Rival::Thinking(_) => {}
        Rival::Pointing(cell, seconds) if *seconds >= POINTS_FOR_SECONDS => session.click(*cell, true),
        Rival::Pointing(_, seconds) => *seconds += time.delta_secs(),
    }
}
