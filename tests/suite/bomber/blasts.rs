//! Fuses, flames and chains.

use fuseflood::{
    bomber::{
        arena::ItemKind,
        sim::{
            bodies::{Intent, Team},
            bombs::Bomb,
            harm::Cause,
            position::Position,
        },
    },
    grid::{Cell, Direction::*},
};

use super::scene::{Scene, bomb};

#[test]
fn a_bomb_burns_for_three_seconds_and_its_flame_for_half_a_second() {
    let mut scene = Scene::new("..#... ..@++. ...... ...... ......");
    scene.until(179).shows("..#... ..@++. ...... ...... ......");
    scene.until(180).shows("..#... ****+. ..*... ..*... ......");
    scene.until(209).shows("..#... ****+. ..*... ..*... ......");
    scene.until(210).shows("..#... ....+. ...... ...... ......");
}

#[test]
fn bombs_of_one_tick_all_see_the_brick_between_them() {
    Scene::new("..@+. ...@. ..... .....").until(180).shows("****. .**** ..**. ...*.");
    Scene::new("@@++").until(210).shows("...+");
}

#[test]
fn a_bomb_laid_into_a_flame_goes_off_200_ms_later() {
    let late =
        |planted_ms| Scene::with("@....", |config| config.setup.arena.bombs.push(bomb(Cell::new(0, 2), 2, planted_ms)));
    late(3400).until(215).shows("..@..").until(216).shows("*****");
    late(3500).until(389).shows("..@..").until(390).shows("*****");
}

#[test]
fn a_bomb_kicked_into_a_flame_goes_off_200_ms_later() {
    let mut scene = Scene::with_kit("#####@# .1....# #######", &[ItemKind::Kick]);
    scene.until(120).bomb(1).walk(1, Left, 1).until(165).walk(1, Right, 1);
    scene.until(199).shows("#####*# .1...@# #######").wait(1).shows("#####*# .1.***# #######");
}

#[test]
fn a_player_has_one_bomb_until_it_has_gone_off() {
    let mut scene = Scene::new("1......");
    scene.bomb(1).walk(1, Right, 4).bomb(1).walk(1, Right, 1).shows("@....1.");
    scene.until(181).bomb(1).walk(1, Right, 1).shows("***..@1");
}

#[test]
fn two_players_in_one_cell_lay_one_bomb() {
    let mut scene = Scene::new("12.");
    let lay = Intent { bomb: true, ..Default::default() };
    scene.walk(1, Right, 1).set(1, lay).set(2, lay).wait(3);
    assert_eq!(scene.all::<Bomb>().len(), 1);
}

#[test]
fn the_hitbox_against_flames_forgives_a_lean_of_two_fifths_of_a_cell() {
    for (x, survives) in [(3 * 240 - 96, true), (3 * 240 - 97, false)] {
        let mut scene = Scene::new("@..1");
        scene.set(1, Position { x, y: 0 }).until(200);
        assert_eq!(scene.death(1).is_none(), survives, "at {x}");
    }
}

#[test]
fn friendly_fire_can_be_turned_off_but_ones_own_bomb_always_hurts() {
    for friendly_fire in [true, false] {
        let mut scene = Scene::with("213", |config| {
            config.setup.rules.friendly_fire = friendly_fire;
            config.setup.entrants[1].team = Team(0);
        });
        scene.bomb(1).until(181).shows(if friendly_fire { "***" } else { "2**" });
        assert_eq!(scene.death(3), Some(Cause::Flame(scene.get(1))));
    }
}
