//! Bots play behind the title, for as long as someone seems to be watching.

use std::time::Duration;

use bevy::{prelude::*, window::PrimaryWindow};
use bevy_egui::egui;
use strum::VariantArray;

use super::session::{Pace, Session};
use crate::{
    bomber::{
        ai::bots::Level,
        arena::{Theme, scene},
        game::Controller,
        plan::{ArenaChoice, Plan},
        sim::{
            GameTick,
            round::{Phase, Round},
            time::{Clock, Ticks},
        },
    },
    ecs::despawn_game,
    shell::{
        power::Wakefulness,
        screen::{Aside, Screen},
        settings::Settings,
        stage::Stage,
    },
};

/// After this long with no key or pointer, the bots stop, and with them the drawing.
const ATTENTION: Duration = Duration::from_secs(40);
const VICTORY_DANCE: Ticks = Ticks(150);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), start_round)
        .add_systems(OnExit(Screen::Title), despawn_game)
        .add_systems(FixedUpdate, (set_pace, step).chain().run_if(in_state(Screen::Title)));
}

/// Gives the bots' arena its place in the title's layout.
pub fn show_attraction(ui: &egui::Ui, area: egui::Rect, session: &Session, stage: &mut Stage) {
    stage.show(ui, area, session.fixture.setup.arena.size());
}

fn start_round(world: &mut World) {
    let mut arena = scene("title");
    arena.theme = Theme::VARIANTS[rand::random_range(0..Theme::VARIANTS.len())];
    let plan = Plan::quick_battle(ArenaChoice::Fixed(Box::new(arena)), &[Controller::Bot(Level::Normal); 4], 1);
    let mut session = Session::with_default_seats(plan);
    session.fixture = session.plan.fixture(rand::random());
    session.fixture.setup = session.fixture.setup.without_countdown();
    session.fixture.load(world);
    world.insert_resource(session);
}

fn set_pace(
    settings: Res<Settings>,
    aside: Res<State<Aside>>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut wakefulness: ResMut<Wakefulness>,
    mut session: ResMut<Session>,
) {
    let is_watched = window.focused && *aside == Aside::None && wakefulness.untouched_for < ATTENTION;
    session.pace = if is_watched && !settings.less_motion { Pace::Running } else { Pace::Paused };
    if session.pace == Pace::Running {
        wakefulness.stay_awake();
    }
}

fn step(world: &mut World) {
    match world.resource::<Round>().phase {
        _ if world.resource::<Session>().is_paused() => {}
        Phase::Over { since, .. } if world.resource::<Clock>().now >= since + VICTORY_DANCE => start_round(world),
        _ => world.run_schedule(GameTick),
    }
}
