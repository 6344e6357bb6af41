//! The timed route by which the mouse walks a player.

use fuseflood::{
    bomber::{
        ai::route::Route,
        arena::{ItemKind, built_in, map_rows},
        sim::{bodies::Intent, position::Position},
    },
    ecs::{Dice, Id},
    grid::{Cell, Direction::*},
};

use super::scene::{Scene, bomb};

/// Walks as a click does: the route is found again on every tick.
fn click(scene: &mut Scene, goal: Cell, ticks: u32) {
    let id: Id = scene.get(1).unwrap();
    for _ in 0..ticks {
        let survey = scene.game.survey();
        let Some(body) = survey.body(id) else { return };
        let walk = Route::towards(goal, &survey, body).steer(
            body.position,
            body.legs.speed,
            survey.tile(body.cell()),
            survey.now,
            &survey.tuning,
        );
        scene.hold(1, Intent::walking(walk), 1);
    }
}

#[test]
fn a_route_crosses_danger_when_it_will_be_out_in_time() {
    let mut scene = Scene::new("##@## 1....");
    scene.until(135);
    click(&mut scene, Cell::new(1, 4), 60);
    scene.shows("##*## ..*.1");
}

#[test]
fn a_route_waits_for_a_flame_that_it_cannot_beat() {
    let mut scene = Scene::new("##@## 1....");
    scene.until(150);
    click(&mut scene, Cell::new(1, 4), 55);
    scene.shows("##*## .1*..");
    click(&mut scene, Cell::new(1, 4), 60);
    scene.shows("##.## ....1");
}

#[test]
fn a_click_on_a_wall_walks_as_near_as_it_can_and_never_into_a_hole() {
    let mut scene = Scene::new("1O.+ ...#");
    click(&mut scene, Cell::new(0, 3), 90);
    scene.shows(".O1+ ...#");
}

#[test]
fn a_route_stops_on_ice() {
    let mut scene = Scene::new("1~~~~~O");
    click(&mut scene, Cell::new(0, 4), 200);
    scene.shows(".~~~1~O");
}

#[test]
fn a_click_escapes_at_the_last_moment_that_the_keys_could() {
    let latest = |escape: fn(&mut Scene)| {
        (100..181).rev().find(|&tick| {
            let mut scene = Scene::new("1... ##.#");
            scene.bomb(1).until(tick);
            escape(&mut scene);
            scene.death(1).is_none()
        })
    };
    assert_eq!(latest(|scene| click(scene, Cell::new(0, 3), 120)), latest(|scene| _ = scene.walk(1, Right, 8)));
}

#[test]
fn any_click_gets_a_player_away_from_their_own_bomb() {
    let map = map_rows(&built_in("classic", 0).unwrap().map).join(" ").replace(['2', '3', '4'], ".");
    let mut dice = Dice::new(3);
    for seed in 0..150 {
        let mut scene = Scene::with(&map, |config| {
            config.setup.seed = seed;
            config.setup.entrants[0].kit = vec![ItemKind::Speed; dice.below(9) as usize];
            config.setup.arena.bombs.extend(dice.percent(50).then_some(bomb(Cell::new(11, 13), 9, 0)));
        });
        scene.set(1, Position { x: 370 + dice.below(110) as i32, y: 240 }).bomb(1).wait(dice.below(130));
        let goal = Cell::new(dice.below(13) as i32, dice.below(15) as i32);
        click(&mut scene, goal, 260);
        assert_eq!(scene.death(1), None, "seed {seed}, clicking {goal}");
    }
}
