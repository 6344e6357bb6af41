//! The flames that `master` foresees in a position are held to the forecast, which plays every tick of the whole arena.

use fuseflood::bomber::{
    ai::{
        bots::Level,
        forecast::Forecast,
        model::{Model, Spots},
        search::Hazards,
        survey::Survey,
    },
    arena::PlacedBomb,
    play::Controller,
    sim::prelude::*,
};

use super::{
    model::setting,
    scene::{Scene, bomb},
};

/// The blasts to come in the model's patch: by the hazards, and by the forecast.
fn blasts(survey: &Survey) -> [Vec<(Tick, Spots)>; 2] {
    let (setting, movers) = setting(survey);
    let mut hazards = Hazards::default();
    hazards.foresee(&Model::new(&setting, movers));
    let foreseen = hazards.blasts.iter().map(|blast| (blast.burns, blast.cells));
    let forecast = Forecast::of(survey).explosions.into_iter();
    let forecast = forecast.map(|explosion| (explosion.tick, setting.patch.spots(explosion.cells)));
    [Vec::from_iter(foreseen), Vec::from_iter(forecast)].map(|mut blasts| {
        blasts.retain(|&(burns, cells)| burns > survey.now && !cells.is_empty());
        blasts.sort();
        blasts
    })
}

#[test]
fn bombs_that_slide_and_fly_go_off_where_and_when_the_forecast_says() {
    let mut with_moving_bombs = 0;
    for seed in 0..12 {
        let mut scene =
            Scene::with("1.......2 .#.#.#.#. ......... .#.#O#.#. ......... .#.#.#.#. 3.......4", |config| {
                config.controllers.fill(Controller::Bot(Level::Expert));
                config.setup.seed = seed;
                let kit = [[ItemKind::Bomb; 3], [ItemKind::Kick, ItemKind::Throw, ItemKind::Fire]].concat();
                config.setup.entrants.iter_mut().for_each(|entrant| entrant.kit = kit.clone());
            });
        for _ in 0..200 {
            let survey = scene.wait(5).game.survey();
            let [foreseen, forecast] = blasts(&survey);
            assert_eq!(foreseen, forecast, "seed {seed}, {:?}", survey.now);
            with_moving_bombs += u32::from(survey.bombs.iter().any(|seen| seen.motion != Motion::Resting));
        }
    }
    assert!(with_moving_bombs > 200, "{with_moving_bombs}");
}

#[test]
fn a_bomb_that_slides_out_of_the_patch_is_lit_by_the_flames_there() {
    let mut scene = Scene::with("1............ ############. ############.", |config| {
        config.setup.entrants[0].kit = vec![ItemKind::Kick];
        let lighter = PlacedBomb { fuse_ms: Some(1500), ..bomb(Cell::new(2, 12), 2, 0) };
        config.setup.arena.bombs.extend([bomb(Cell::new(0, 1), 4, 0), lighter]);
    });
    let survey = scene.walk(1, Direction::Right, 1).game.survey();
    let [foreseen, forecast] = blasts(&survey);
    assert_eq!(foreseen, forecast);
    let [(burns, cells)] = foreseen[..] else { panic!("{foreseen:?}") };
    assert_eq!(burns, Tick::from_ms(1500) + survey.tuning.chain_delay);

    let (setting, movers) = setting(&survey);
    let mut model = Model::new(&setting, movers);
    while model.field.burning.is_empty() {
        model.play(0, Default::default());
    }
    assert_eq!((model.field.burning, model.flames.last().unwrap().out), (cells, burns + survey.tuning.flame));
}
