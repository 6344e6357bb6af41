//! Walking, walls and corners.

use fuseflood::{
    bomber::sim::{
        bodies::Intent,
        items::Powers,
        position::{CELL, Position, Speed},
        tuning::Tuning,
    },
    grid::{Cell, Direction, Direction::*},
};

use super::scene::Scene;

fn set_speed(scene: &mut Scene, speed: i32) {
    let powers = scene.get(1).unwrap();
    scene.set(1, Powers { speed: Speed(speed), ..powers });
}

#[test]
fn a_player_walks_four_cells_a_second_and_stops_at_a_wall() {
    let mut scene = Scene::new("1.....+");
    scene.hold(1, Intent::walking(Some(Right)), 60);
    assert_eq!(scene.position(1), Position::centre_of(Cell::new(0, 4)));
    scene.walk(1, Right, 9).walk(1, Up, 1);
    assert_eq!(scene.position(1), Position::centre_of(Cell::new(0, 5)));
}

#[test]
fn a_bomb_is_solid_once_stepped_off_unless_the_rules_say_otherwise() {
    for (walk_through_bombs, after) in [(false, ".@1"), (true, "1@.")] {
        let mut scene = Scene::with(".1.", |config| config.setup.rules.walk_through_bombs = walk_through_bombs);
        scene.bomb(1).walk(1, Right, 1).shows(".@1").walk(1, Left, 2).shows(after);
    }
}

const CROSSROADS: &str = "##.## ##.## ..1.. ##.## ##.##";

#[test]
fn every_offset_direction_and_speed_either_rounds_the_corner_or_stays_put() {
    let assist = Tuning::default().corner_assist;
    let middle = Cell::new(2, 2);
    let mut scene = Scene::new(CROSSROADS);
    for heading in Direction::ALL {
        for speed in (16..=32).step_by(2).chain([8, 48]) {
            for offset in -CELL..=CELL {
                let start = Position::centre_of(middle).moved(heading.clockwise(), offset);
                set_speed(&mut scene, speed);
                // No tick may be lost on the corner.
                let ticks = Speed(speed).time_for(offset.abs() + CELL).0;
                scene.set(1, start).hold(1, Intent::walking(Some(heading)), ticks);
                let walked = ticks as i32 * speed - offset.abs();
                let expected =
                    if offset.abs() <= assist { Position::centre_of(middle).moved(heading, walked) } else { start };
                assert_eq!(scene.position(1), expected, "{heading:?} at speed {speed}, {offset} off");
            }
        }
    }
}

#[test]
fn with_two_directions_held_the_newer_wins_as_soon_as_it_is_open() {
    for speed in (16..=32).step_by(2).chain([48]) {
        let mut scene = Scene::new("1.... ##.## ##.##");
        set_speed(&mut scene, speed);
        let ticks = Speed(speed).time_for(4 * CELL).0;
        scene.hold(1, Intent { walk: Some(Down), otherwise: Some(Right), ..Intent::default() }, ticks);
        assert_eq!(scene.position(1), Position::centre_of(Cell::new(2, 2)), "at speed {speed}");
    }
}

#[test]
fn walking_in_the_open_drifts_into_the_lane_at_no_cost() {
    let mut scene = Scene::new("1... ....");
    scene.set(1, Position { x: 0, y: 100 }).walk(1, Right, 2);
    assert_eq!(scene.position(1), Position::centre_of(Cell::new(0, 2)));
}
