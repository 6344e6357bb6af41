//! Which moves the model offers, and when.

use fuseflood::bomber::{
    ai::{
        model::{Button, Model, Move, Patch, Setting, Spot, Spots},
        survey::Survey,
    },
    sim::prelude::*,
};

use super::scene::Scene;

const WAIT: Move = Move { button: None, heading: None };
const RIGHT: Move = Move { button: None, heading: Some(Direction::Right) };

fn patch(survey: &Survey) -> Patch {
    Patch::around(Cell::new(0, 0), &survey.tiles)
}

#[test]
fn one_who_has_just_entered_a_cell_steps_back_only_after_laying_a_bomb() {
    let survey = Scene::with("..1.. #.#.# ....2", |_| {}).game.survey();
    let (setting, movers) = Setting::new(&survey, patch(&survey), &survey.bodies[..1]);
    let mut model = Model::new(&setting, movers);
    model.play(0, RIGHT);
    let moves = model.moves(&model.movers[0], |_| true);
    let back = Vec::from_iter(moves.iter().filter(|chosen| chosen.heading == Some(Direction::Left)));
    assert_eq!(back, [Move { button: Some(Button::Bomb), heading: Some(Direction::Left) }]);
}

#[test]
fn a_wait_beside_a_flame_ends_at_the_first_tick_from_which_the_step_is_safe() {
    let mut scene = Scene::with("1..@. ##### 2....", |_| {});
    while scene.game.survey().flames.is_empty() {
        scene.wait(1);
    }
    let lives_after_a_step = |model: &Model| {
        let mut model = model.clone();
        model.play(0, RIGHT);
        model.movers[0].is_alive()
    };
    let surveys = Vec::from_iter((0..30).map(|_| scene.wait(1).game.survey()));
    let with_model = |survey: &Survey, ask: &dyn Fn(Model) -> Option<Tick>| {
        let (setting, movers) = Setting::new(survey, patch(survey), &survey.bodies[..1]);
        ask(Model::new(&setting, movers))
    };
    let if_safe = |model: Model| lives_after_a_step(&model).then_some(model.field.now);
    let first_safe = surveys.iter().find_map(|survey| with_model(survey, &if_safe)).unwrap();
    assert!(first_safe > surveys[0].now + Ticks(12));
    let after_waiting = |mut model: Model| {
        while model.field.now < first_safe {
            model.play(0, WAIT);
        }
        Some(model.field.now)
    };
    for survey in surveys.iter().filter(|survey| survey.now < first_safe) {
        assert_eq!(with_model(survey, &after_waiting), Some(first_safe), "from {:?}", survey.now);
    }
}

#[test]
fn one_who_kicks_can_follow_its_bomb_as_soon_as_that_has_moved() {
    let survey = Scene::with_kit("1@... ##### 2....", &[ItemKind::Kick]).wait(2).game.survey();
    let (setting, movers) = Setting::new(&survey, patch(&survey), &survey.bodies[..1]);
    let mut model = Model::new(&setting, movers);
    model.play(0, RIGHT);
    model.play(0, WAIT);
    assert_eq!((model.field.now, model.bombs[0].at), (survey.now + Ticks(2), Cell::new(0, 2)));
    assert!(model.moves(&model.movers[0], |_| true).iter().any(|chosen| chosen == RIGHT));
}

#[test]
fn a_waiting_rival_chooses_again_when_the_bot_enters_a_cell_near_it() {
    let chooses_again = |picture, is_watchful| {
        let survey = Scene::with(picture, |_| {}).game.survey();
        let (setting, mut movers) = Setting::new(&survey, patch(&survey), &survey.bodies);
        movers[0].is_watchful = is_watchful;
        let mut model = Model::new(&setting, movers);
        model.play(0, RIGHT);
        model.play(1, WAIT);
        assert!(model.movers[0].is_entering);
        model.turns.of(1) == model.field.now
    };
    assert!(chooses_again("1...2.", true));
    assert!(!chooses_again("1....2", true) && !chooses_again("1...2.", false));
}

#[test]
fn the_ways_into_some_cells_are_those_of_single_steps() {
    let patch = patch(&Scene::new("1.2").game.survey());
    for ((spot, _), ways) in patch.cells().flat_map(|cell| (0..16_u8).map(move |ways| (cell, ways))) {
        let bit = |way: Direction| 1 << way as u8;
        let (into, shut) = Direction::ALL.into_iter().partition::<Vec<_>, _>(|&way| ways & bit(way) != 0);
        let cells = !shut.iter().fold(Spots::NONE, |cells, &way| cells | spot.step(way).only());
        let inside = into.into_iter().filter(|&way| spot.step(way) != Spot::OUTSIDE);
        assert_eq!(spot.ways_into(cells), inside.map(bit).sum::<u8>(), "{spot:?}, {ways:04b}");
    }
}

#[test]
fn each_cell_within_four_steps_has_an_offset_of_its_own() {
    let patch = patch(&Scene::new("1.2").game.survey());
    for (spot, here) in patch.cells() {
        assert_eq!(spot.offsets(spot.within(4)).count() as u32, spot.within(4).count());
        for other in spot.within(4).iter() {
            let (there, offset) = (patch.cell(other), spot.offsets(other.only()).next().unwrap());
            assert!(Spot::offset(there.row - here.row, there.col - here.col).contains(&offset), "{here:?}, {there:?}");
        }
    }
}
