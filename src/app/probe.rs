//! A window on the window, for tests that drive the real program from outside. With
//! `FUSEFLOOD_PROBE` set, every frame prints one line of JSON about the game. It is no stable interface.

use std::io::Write;

use bevy::{diagnostic::FrameCount, prelude::*};
use bevy_egui::{EguiContext, EguiPlugin, EguiPrimaryContextPass, egui};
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

/// With `FUSEFLOOD_PROBE=bare` the window shows this in place of the game, to compare frame rates with:
/// an arena's worth of plain squares and a panel. With `empty` it shows nothing at all.
pub(super) struct Baseline {
    is_empty: bool,
}

pub(super) fn baseline() -> Option<Baseline> {
    let scene = std::env::var("FUSEFLOOD_PROBE").ok().filter(|scene| scene == "bare" || scene == "empty")?;
    Some(Baseline { is_empty: scene == "empty" })
}

impl Plugin for Baseline {
    fn build(&self, app: &mut App) {
        let report = |frame: Res<FrameCount>| -> Result {
            Ok(writeln!(std::io::stdout(), "{}", serde_json::to_string(&Reading { frame: frame.0, ..default() })?)?)
        };
        app.add_systems(Startup, crate::shell::stage::spawn_camera).add_systems(Last, report);
        if self.is_empty {
            return;
        }
        for cell in crate::grid::Size::new(13, 15).cells() {
            let centre = (crate::shell::stage::place(cell) + Vec2::new(-9.0, 6.0)) * 48.0;
            app.world_mut().spawn((
                Sprite::from_color(Color::WHITE, Vec2::splat(48.0)),
                Transform::from_translation(centre.extend(0.0)),
            ));
        }
        let panel = |context: Single<&EguiContext>| {
            let side = egui::Rect::from_x_y_ranges(1000.0..=1280.0, 0.0..=720.0);
            context.get().layer_painter(egui::LayerId::background()).rect_filled(side, 0.0, egui::Color32::GRAY);
        };
        app.add_plugins(EguiPlugin::default()).add_systems(EguiPrimaryContextPass, panel);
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
