//! Bots play behind the title, for as long as someone seems to be watching.

use std::time::Duration;

use bevy::window::PrimaryWindow;

use super::{pace::Pace, prelude::*, shown::ShownRound};
use crate::{
    bomber::{
        arena::scene,
        play::{Inputs, advance},
    },
    ecs::despawn_game,
};

/// After this long with no key or pointer, the bots stop, and with them the drawing.
const ATTENTION: Duration = Duration::from_secs(40);
const VICTORY_DANCE: Ticks = Ticks(150);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), start_round)
        .add_systems(OnExit(Screen::Title), despawn_game)
        .add_systems(FixedUpdate, (set_pace, step).chain().run_if(in_state(Screen::Title)));
}

fn start_round(world: &mut World) {
    let mut arena = scene("title");
    arena.theme = Theme::VARIANTS[rand::random_range(0..Theme::VARIANTS.len())];
    let mut config = RoundConfig::battle(arena, vec![Controller::Bot(Level::Normal); 6], rand::random());
    config.setup = config.setup.without_countdown();
    config.load(world);
    ShownRound::with_default_seats(config).install(world);
}

fn set_pace(
    settings: Res<Settings>,
    cover: Res<State<Cover>>,
    page: Res<TitlePage>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut activity: ResMut<Activity>,
    mut pace: ResMut<Pace>,
) {
    let is_in_view = *cover == Cover::None && *page != TitlePage::Drops;
    let is_watched = window.focused && is_in_view && activity.untouched_for < ATTENTION;
    *pace = if is_watched && !settings.less_motion { Pace::Running } else { Pace::Paused };
    if *pace == Pace::Running {
        activity.keep_drawing();
    }
}

fn step(world: &mut World) {
    match world.resource::<Round>().phase {
        _ if *world.resource::<Pace>() == Pace::Paused => {}
        Phase::Over { since, .. } if world.resource::<Clock>().now >= since + VICTORY_DANCE => start_round(world),
        _ => advance(world, Inputs::default()),
    }
}
