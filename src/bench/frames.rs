//! The work that the game does in a frame: everything but the drawing, for which it needs no display.

use std::time::Instant;

use bevy::prelude::*;

use super::Figure;
use crate::{
    Launch,
    app::{FuseFloodPlugin, without_devices},
    bomber::{
        ai::bots::Level,
        arena::built_in,
        play::{ArenaChoice, Controller, MatchPlan},
    },
    drops::{
        board::{FULL, MAX_SIDE, Rules, even_deal},
        sim::{Setup, Status, Water},
        view::Pacing,
    },
    ecs::{At, Dice},
    grid::{Cell, Size},
    store::Store,
};

const FRAMES: usize = 3000;
/// In which the screen is first laid out and drawn.
const OPENING_FRAMES: usize = 30;

fn opened(launch: Option<Launch>) -> App {
    let store = Store::in_folder(&std::env::temp_dir().join("fuseflood-bench"));
    let mut app =
        without_devices(|app| _ = launch.map(|launch| app.add_plugins(FuseFloodPlugin { launch, seed: 2027, store })));
    (0..OPENING_FRAMES).for_each(|_| app.update());
    app
}

/// In milliseconds. `act` plays the part of the player.
fn p99(launch: Option<Launch>, mut act: impl FnMut(&mut World)) -> f64 {
    let mut app = opened(launch);
    let mut frame = || {
        act(app.world_mut());
        let started = Instant::now();
        app.update();
        started.elapsed()
    };
    let mut times: Vec<_> = (0..FRAMES).map(|_| frame()).collect();
    times.sort_unstable();
    times[FRAMES * 99 / 100].as_secs_f64() * 1000.0
}

pub fn figures() -> Vec<Figure> {
    let arena = ArenaChoice::Fixed(Box::new(built_in("grand", 0).expect("it is built in")));
    let battle =
        Launch::Bomber(Box::new(MatchPlan::quick_battle(arena, &[Controller::Bot(Level::Hard); 8], 1)), default());
    let mut dice = Dice::new(2027);
    let mut deal =
        || Setup::Sandbox { board: even_deal(Size::new(MAX_SIDE, MAX_SIDE), &mut dice), rules: Rules::Splash };
    let first = Launch::Drops(deal());
    let keep_it_bursting = |world: &mut World| {
        if *world.resource::<Status>() == Status::Ready {
            deal().load(world);
            let mut cells = world.query::<(&At, &Water)>();
            let full = cells.iter(world).filter(|(_, water)| water.0 == FULL).map(|(at, _)| at.0);
            let central = full.min_by_key(|cell| cell.distance(Cell::new(MAX_SIDE / 2, MAX_SIDE / 2)));
            world.resource_mut::<Pacing>().queued = central.map(|cell| (cell, true));
        }
    };
    let baseline = p99(None, |_| {});
    let figure = |name: &str, value| Figure {
        name: format!("a frame of {name}, 99th percentile"),
        unit: "ms",
        value,
        baseline_name: "the engine alone",
        baseline,
    };
    let frames = [
        figure("8 hard bots", p99(Some(battle.clone()), |_| {})),
        figure("16×16 cascades", p99(Some(first), keep_it_bursting)),
    ];
    frames.into_iter().chain(super::rollback::in_world("in the window", opened(Some(battle)).world_mut())).collect()
}
