//! Ice, holes, arrows and mortars.

use fuseflood::{
    bomber::{
        ai::forecast::Forecast,
        analysis::Analysis,
        arena::{ItemKind, PlacedBomb},
        sim::{bodies::Intent, harm::Cause, time::Tick},
    },
    grid::{Cell, Direction::*},
};

use super::scene::{Scene, arena, bomb};

#[test]
fn ice_is_faster() {
    Scene::new("1~~~~~~~~").walk(1, Right, 5).shows(".~~~~~~1~");
}

#[test]
fn on_ice_a_player_slides_on_to_the_next_floor_or_wall() {
    Scene::new("1~~~~...").walk(1, Right, 1).wait(90).shows(".~~~~1..");
    Scene::new("1~~~~#..").walk(1, Right, 1).wait(90).shows(".~~~1#..");
}

#[test]
fn a_hole_is_fatal_even_with_a_shield() {
    let mut scene = Scene::new("1hO.");
    scene.walk(1, Right, 3).shows("..O.");
    assert_eq!(scene.death(1), Some(Cause::Hole));
}

#[test]
fn a_hole_swallows_a_bomb_and_its_owner_gets_it_back() {
    let mut scene = Scene::with_kit(".1.O.", &[ItemKind::Kick, ItemKind::Throw]);
    scene.bomb(1).walk(1, Left, 1).hold(1, Intent::walking(Some(Right)), 1).wait(20).shows("1..O.");
    scene.bomb(1).second(1).wait(24).shows("1..O.").bomb(1).walk(1, Right, 1).shows("@1.O.");
}

#[test]
fn rays_cross_holes() {
    Scene::new("@O+").until(180).shows("***").wait(30).shows(".O.");
}

#[test]
fn arrows_move_and_turn_a_bomb_but_not_a_player() {
    let mut scene = Scene::new("1>..v ####. ####.");
    scene.walk(1, Right, 1).wait(60).shows(".1..v ####. ####.");
    scene.bomb(1).wait(70).shows(".1..v ####. ####@");
}

#[test]
fn a_blocked_arrow_moves_its_bomb_once_the_way_is_free() {
    let mut scene = Scene::new("1>2.. ##.##");
    scene.walk(1, Right, 1).bomb(1).walk(1, Left, 1).wait(30).shows("1@2.. ##.##");
    scene.walk(2, Down, 1).wait(40).shows("1>..@ ##2##");
}

#[test]
fn a_mortar_throws_a_bomb_to_a_free_cell_and_the_forecast_knows_which() {
    let mut scene = Scene::new("#1m#.#");
    let leaving = Intent { bomb: true, walk: Some(Left), ..Intent::default() };
    scene.hold(1, Intent::walking(Some(Right)), 8).hold(1, leaving, 1).walk(1, Left, 1).shows("#1@#.#");
    assert_eq!(Forecast::of(&scene.game.survey()).explosions[0].cells, [Cell::new(0, 4)]);
    scene.wait(84).shows("#1m#@#");
}

#[test]
fn the_forecast_sees_a_bomb_that_goes_off_in_a_mortar_before_it_is_fired() {
    let mut scene = Scene::new("1>....................m.");
    scene.walk(1, Right, 1).bomb(1).walk(1, Left, 1);
    assert_eq!(Forecast::of(&scene.game.survey()).explosions[0].at, Cell::new(0, 22));
    scene.until(196).shows("1>..................****");
}

#[test]
fn where_mortars_stop_fuses_the_bomb_goes_off_just_after_it_lands() {
    for (fuse_ms, stops, tick) in [(100, false, 6), (100, true, 88), (9000, false, 540), (9000, true, 88)] {
        let mut arena = arena("m#.");
        arena.bombs.push(PlacedBomb { fuse_ms: Some(fuse_ms), ..bomb(Cell::new(0, 0), 1, 0) });
        arena.mortars_stop_fuses = stops;
        let Analysis { blasts, forecast, .. } = Analysis::of(arena, Tick(1), 0);
        assert_eq!([blasts[0].tick, forecast.explosions[0].tick], [Tick(tick); 2], "{fuse_ms} {stops}");
    }
}
