//! The speed of the model that `master` searches on.

use std::time::Instant;

use super::Figure;
use crate::{
    bomber::{
        ai::{
            bots::Level,
            model::{Model, Patch, Setting},
        },
        arena::{Arena, Symbol},
        play::{Controller, Game, RoundConfig},
        sim::prelude::*,
    },
    ecs::Dice,
};

const SIZE: Size = Size::new(11, 11);
const ROUNDS: u64 = 200;
const PLAYOUTS: u32 = 100;

/// Pillars and bricks, with a spawn and room to hide in each corner.
fn arena() -> Arena {
    let from_edge = |place: i32, length: i32| place.min(length - 1 - place);
    let symbol = |cell: Cell| match from_edge(cell.row, SIZE.rows) + from_edge(cell.col, SIZE.cols) {
        0 => Symbol::Spawn(1 + u8::from(cell.row > 0) + 2 * u8::from(cell.col > 0)),
        1 => Symbol::FLOOR,
        _ if cell.row % 2 == 1 && cell.col % 2 == 1 => Symbol::STEEL,
        _ => Symbol::MaybeBrick,
    };
    Arena::drawn("11x11", Grid::from_fn(SIZE, symbol))
}

/// A step is the 15 ticks in which a player crosses a cell. Rounds are played until one player is left.
pub fn figures() -> Vec<Figure> {
    let (mut game, mut dice) = (Game::default(), Dice::new(2026));
    let [mut packed, mut ecs] = [(0, 0.0); 2];
    for seed in 0..ROUNDS {
        let mut config = RoundConfig::battle(arena(), vec![Controller::Bot(Level::Random); 4], seed);
        config.setup = config.setup.without_countdown();
        game.load(&config);
        let survey = game.survey();
        let (setting, movers) = Setting::new(&survey, Patch::around(Cell::new(0, 0), &survey.tiles), &survey.bodies);
        let start = Model::new(&setting, movers);
        let (mut model, started) = (start.clone(), Instant::now());
        for _ in 0..PLAYOUTS {
            model.clone_from(&start);
            while let Some(mover) = model.chooser().filter(|_| model.living > 1) {
                let moves = model.moves(&model.movers[mover], |_| true);
                model.begin(mover, moves.any(&mut dice));
                model.play_on();
            }
            packed.0 += model.field.now.0;
        }
        packed.1 += started.elapsed().as_secs_f64();
        let started = Instant::now();
        game.play_out();
        ecs = (ecs.0 + game.now().0, ecs.1 + started.elapsed().as_secs_f64());
    }
    let step = Tuning::default().speed.start.time_for(CELL);
    let speed = |(ticks, seconds): (u32, f64)| f64::from(ticks) / f64::from(step.0) / seconds;
    vec![Figure {
        name: "the model, four random players on 11x11".to_owned(),
        unit: "steps/s",
        value: speed(packed),
        baseline_name: "the ECS",
        baseline: speed(ecs),
    }]
}
