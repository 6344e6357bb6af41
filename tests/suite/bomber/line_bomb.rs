//! The line bomb, and what a new item must leave as it was.

use fuseflood::{
    bomber::{
        ai::bots::Level,
        arena::ItemKind::{self, Bomb, LineBomb, Remote, Shield, Throw},
        outside::ProgramId,
        play::{ArenaChoice, Controller, Game, MatchPlan},
        sim::{
            bricks::Hides,
            items::skull::Curse,
            prelude::{Cursed, Tick},
        },
    },
    grid::Direction,
};

use super::scene::Scene;
use crate::support::through_json;

const THREE_MORE: [ItemKind; 4] = [LineBomb, Bomb, Bomb, Bomb];

fn facing_right(picture: &str, kit: &[ItemKind]) -> Scene {
    let mut scene = Scene::with_kit(picture, kit);
    scene.walk(1, Direction::Right, 1);
    scene
}

#[test]
fn it_lays_the_other_bombs_in_a_row_ahead_and_only_from_a_bomb() {
    let mut scene = facing_right("1l.....", &THREE_MORE[1..]);
    scene.second(1).shows(".1.....").bomb(1).second(1).shows(".1@@@..").second(1).shows(".1@@@..");
    facing_right("1......", &THREE_MORE[1..]).bomb(1).second(1).shows(".1.....");
}

#[test]
fn a_row_ends_before_whatever_is_in_its_way() {
    for obstacle in ["#", "+", "O", "@", "2"] {
        facing_right(&format!("1..{obstacle}.."), &THREE_MORE).bomb(1).second(1).shows(&format!(".1@{obstacle}.."));
    }
    facing_right("1..", &THREE_MORE).bomb(1).second(1).shows(".1@");
}

#[test]
fn a_row_uses_up_the_press_and_the_next_one_throws_or_sets_off() {
    facing_right("1.......", &[LineBomb, Bomb, Throw])
        .bomb(1)
        .second(1)
        .wait(30)
        .shows(".1@.....")
        .second(1)
        .wait(30)
        .shows(".1@.@...");
    facing_right("1.......", &[LineBomb, Bomb, Remote, Shield])
        .bomb(1)
        .second(1)
        .wait(5)
        .shows(".1@.....")
        .second(1)
        .wait(2)
        .shows("*1***...");
}

#[test]
fn the_curse_of_no_bombs_stops_it() {
    let mut scene = facing_right("1.....", &THREE_MORE);
    scene.bomb(1).set(1, Cursed { curse: Curse::NoBombs, until: Tick::NEVER }).second(1).shows(".1....");
}

#[test]
fn a_battle_hides_it_unless_a_program_plays() {
    let hides_it = |rival, seed| {
        let plan = MatchPlan::quick_battle(ArenaChoice::Generated, &[Controller::Human, rival], 1);
        let config = through_json(&plan.round_config(seed));
        config.check().unwrap();
        let world = &mut Game::new(&config).world;
        world.query::<&Hides>().iter(world).any(|hidden| hidden.0 == LineBomb)
    };
    assert!((0..10).any(|seed| hides_it(Controller::Bot(Level::Easy), seed)));
    assert!(!(0..10).any(|seed| hides_it(Controller::Outside(ProgramId(0)), seed)));
}

#[test]
#[cfg(feature = "window")]
fn an_old_lobby_offers_it_switched_on_and_remembers_when_it_is_switched_off() {
    let mut lobby: fuseflood::bomber::view::Lobby = toml::from_str(include_str!("../../stored/1/lobby.toml")).unwrap();
    assert_eq!(lobby.items(), [Bomb, ItemKind::Kick, LineBomb]);
    lobby.toggle_item(LineBomb);
    assert_eq!(through_json(&lobby).items(), [Bomb, ItemKind::Kick]);
}
