//! People's devices become their seats' `Intent`. Frames gather what is pressed, and ticks use it
//! up, so one tap is one action however many ticks a frame holds.

use bevy::prelude::*;
use leafwing_input_manager::{plugin::InputManagerSystem, prelude::ActionState};

use super::Session;
use crate::{
    bomber::{
        ai::{route::Route, survey::Surveyor},
        arena::Tile,
        sim::{
            GameTick, TickSet,
            bodies::{Intent, Player},
            harm::Dead,
            items::skull::{Cursed, steered},
            position::Position,
            round::{Phase, Round},
        },
    },
    ecs::Id,
    grid::{Cell, Direction},
    shell::{
        controls::{Action, Device},
        screen::Screen,
        stage::Stage,
    },
};

/// What a person is asking of their player.
#[derive(Component, Default)]
pub struct Grip {
    /// Oldest first.
    held: Vec<Direction>,
    /// Pressed and let go between two ticks. It is still worth one step.
    flicked: Option<Direction>,
    bomb: bool,
    second: bool,
    /// Where the mouse last sent the player.
    target: Option<Cell>,
    /// Having arrived by mouse on ice, the player is kept from sliding on.
    brakes: bool,
    pub route: Route,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (take_hold, gather).chain().after(InputManagerSystem::Update).run_if(in_state(Screen::Bomber)),
    )
    .add_systems(GameTick, write_intents.in_set(TickSet::Decide));
}

fn take_hold(mut commands: Commands, session: Res<Session>, players: Query<(Entity, &Player), Without<Grip>>) {
    for (entity, _) in players.iter().filter(|(_, player)| session.seat(player.seat).hands.is_some()) {
        commands.entity(entity).insert(Grip::default());
    }
}

fn gather(
    session: Res<Session>,
    round: Res<Round>,
    stage: Res<Stage>,
    devices: Query<(&Device, &ActionState<Action>)>,
    mut players: Query<(&Player, &Position, Option<&Cursed>, &mut Grip)>,
) {
    for (player, position, cursed, mut grip) in &mut players {
        let hands = session.seat(player.seat).hands;
        // The mouse belongs to the panels whenever it is off the board.
        let is_mine = |device: Device| {
            hands.is_some_and(|hands| hands.hold(device)) && (device != Device::Mouse || stage.hovered.is_some())
        };
        let mine = || devices.iter().filter(|&(&device, _)| is_mine(device)).map(|(_, actions)| actions);
        let held = |action| mine().any(|actions| actions.pressed(&action));
        let is_live = round.phase == Phase::Live && !session.is_paused();
        let tapped = |action| is_live && mine().any(|actions| actions.just_pressed(&action));

        for (action, direction) in Action::WALKS {
            if !held(action) {
                grip.held.retain(|&other| other != direction);
            } else if !grip.held.contains(&direction) {
                grip.held.push(direction);
                grip.flicked = is_live.then_some(direction);
            }
        }
        grip.bomb |= tapped(Action::Bomb);
        grip.second |= tapped(Action::Second);
        if !grip.held.is_empty() {
            (grip.target, grip.brakes) = (None, false);
        } else if let Some(cell) = stage.hovered.filter(|_| held(Action::WalkTo) && !session.is_paused()) {
            // Under the reversing curse, a click sends the player the opposite way.
            let (here, is_reversed) = (position.cell(), steered(cursed, Direction::Up) != Direction::Up);
            grip.target =
                Some(if is_reversed { Cell::new(2 * here.row - cell.row, 2 * here.col - cell.col) } else { cell });
        }
    }
}

fn write_intents(surveyor: Surveyor, mut players: Query<(&Id, &mut Grip, &mut Intent), Without<Dead>>) {
    for (&id, mut grip, mut intent) in &mut players {
        let flicked = grip.flicked.take();
        let mut newest_first = grip.held.iter().rev().copied();
        let (walk, otherwise) = (newest_first.next().or(flicked), newest_first.next());
        *intent = Intent {
            walk,
            otherwise,
            bomb: std::mem::take(&mut grip.bomb),
            second: std::mem::take(&mut grip.second),
            resigns: false,
        };
        grip.route = Route::default();
        if grip.target.is_none() && !grip.brakes {
            continue;
        }

        let survey = surveyor.survey();
        let Some(body) = survey.body(id) else { continue };
        let underfoot = survey.tile(body.cell());
        grip.route = grip.target.map(|target| Route::towards(target, &survey, body)).unwrap_or_default();
        let walk = grip.route.steer(body.position, body.legs.speed, underfoot, survey.now, &survey.tuning);
        intent.walk = walk.map(|walk| steered(body.cursed.as_ref(), walk));
        // Once there, the mouse lets go: it walks a player, but does not dodge for them.
        if grip.route.is_done(body.position) {
            (grip.target, grip.brakes) = (None, underfoot == Tile::Ice);
        }
    }
}
