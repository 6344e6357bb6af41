//! A window on the window, for tests that drive the real program from outside. With
//! `FUSEFLOOD_PROBE` set, every frame prints one line of JSON about the game. It is no stable interface.

use std::io::Write;

use bevy::{diagnostic::FrameCount, prelude::*};
use serde::{Deserialize, Serialize};

use crate::{
    bomber::{
        sim::{
            bodies::Player,
            bombs::Bomb,
            harm::Dead,
            position::Position,
            round::{Phase, Round},
        },
        view::Session,
    },
    drops::sim::{BoardReader, Status},
    ecs::At,
    grid::Cell,
    shell::{screen::Screen, stage::Stage},
};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Reading {
    pub frame: u32,
    pub screen: Screen,
    /// The centre of cell 0,0 and the side of a cell, in pixels.
    pub stage: [f32; 3],
    pub phase: Option<Phase>,
    pub paused: bool,
    /// By seat; `None` for the dead.
    pub players: Vec<Option<Cell>>,
    /// The first seat's.
    pub bombs: Vec<Cell>,
    pub board: Option<(String, Status)>,
}

pub(super) fn plugin(app: &mut App) {
    if std::env::var_os("FUSEFLOOD_PROBE").is_some() {
        app.add_systems(Last, print_reading);
    }
}

fn print_reading(world: &mut World) -> Result {
    let stage = world.resource::<Stage>();
    let origin = stage.pixel(Vec2::ZERO);
    let mut reading = Reading {
        frame: world.resource::<FrameCount>().0,
        screen: *world.resource::<State<Screen>>().get(),
        stage: [origin.x, origin.y, stage.cell_pixels() as f32],
        ..default()
    };
    match reading.screen {
        Screen::Bomber => reading = world.run_system_cached_with(read_bomber, reading)?,
        Screen::Drops => {
            reading.board = Some(
                world
                    .run_system_cached(|board: BoardReader, status: Res<Status>| (board.read().to_string(), *status))?,
            )
        }
        _ => {}
    }
    Ok(writeln!(std::io::stdout(), "{}", serde_json::to_string(&reading)?)?)
}

fn read_bomber(
    In(reading): In<Reading>,
    round: Res<Round>,
    session: Res<Session>,
    players: Query<(&Player, &Position, Has<Dead>)>,
    bombs: Query<(&At, &Bomb)>,
) -> Reading {
    let by_seat = players.iter().sort_by_key::<&Player, _>(|player| player.seat);
    let is_first_seats = |bomb: &Bomb| bomb.owner.is_some_and(|owner| owner.seat.index() == 0);
    Reading {
        phase: Some(round.phase),
        paused: session.is_paused(),
        players: by_seat.map(|(_, position, dead)| (!dead).then(|| position.cell())).collect(),
        bombs: bombs.iter().filter(|(_, bomb)| is_first_seats(bomb)).map(|(at, _)| at.0).collect(),
        ..reading
    }
}
