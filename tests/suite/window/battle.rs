//! Playing Bomber with keys and mouse.

use bevy::{input::ButtonState::*, prelude::*};
use fuseflood::{
    Launch,
    bomber::{
        ai::bots::Level,
        arena::{ItemKind, built_in, map_rows},
        play::{
            Controller,
            Controller::{Bot, Human},
            Match, MatchPlan,
        },
        sim::{
            blast::Flame,
            bombs::Bomb,
            items::Powers,
            position::Position,
            round::{Outcome, Round},
            time::Clock,
            tuning::Tuning,
        },
    },
    ecs::At,
    grid::Cell,
    shell::{playfield::place, screen::Screen},
};

use super::desk::{Desk, TICK};

const YARD: &str = "1......... .#.#.#.#.. .......... .#.#.#.#.2";
const ALONE: [Controller; 2] = [Human, Bot(Level::Idle)];

fn classic() -> String {
    map_rows(&built_in("classic", 0).unwrap().map).join(" ")
}

fn give(desk: &mut Desk, kind: ItemKind) {
    let world = desk.app.world_mut();
    world.query::<&mut Powers>().iter_mut(world).for_each(|mut powers| powers.gain(kind, &Tuning::default()));
}

#[test]
fn the_same_keys_give_the_same_game_at_30_60_and_240_frames_a_second() {
    let play = |frames_per_second: u32| {
        let mut desk = Desk::battle(&classic(), &[Human, Bot(Level::Normal), Bot(Level::Easy)]);
        // A nanosecond over, so that rounding never leaves a tick for the next frame.
        desk.until_live().set_frame_time(TICK * 60 / frames_per_second + std::time::Duration::from_nanos(1));
        desk.app.world_mut().resource_mut::<Time<Fixed>>().discard_overstep(TICK);
        for key in [
            KeyCode::KeyD,
            KeyCode::Space,
            KeyCode::KeyA,
            KeyCode::KeyS,
            KeyCode::KeyE,
            KeyCode::KeyE,
            KeyCode::KeyE,
            KeyCode::KeyE,
        ] {
            desk.key(key, Pressed).frames(frames_per_second / 2).key(key, Released);
        }
        (desk.resource::<Clock>().now.0, desk.hash())
    };
    assert_eq!(play(60).0, 240);
    assert_eq!([play(30), play(240)], [play(60); 2]);
}

#[test]
fn one_tap_lays_one_bomb_with_0_1_or_3_ticks_in_a_frame() {
    for frame_time in [TICK / 8, TICK, TICK * 3] {
        let mut desk = Desk::battle(YARD, &ALONE);
        desk.until_live().set_frame_time(frame_time);
        give(&mut desk, ItemKind::Bomb);
        // At the very edge of a cell, so that a doubled tap would lay a second bomb in the next.
        let world = desk.app.world_mut();
        world
            .query::<&mut Position>()
            .iter_mut(world)
            .filter(|position| position.y == 0)
            .for_each(|mut position| position.x = 119);
        desk.key(KeyCode::KeyD, Pressed).tap(&[KeyCode::Space]).frames(20);
        assert_eq!(desk.count::<Bomb>(), 1, "{frame_time:?}");
    }
}

#[test]
fn a_lone_player_has_every_key_and_the_newer_direction_wins() {
    let mut desk = Desk::battle(YARD, &ALONE);
    desk.until_live()
        .key(KeyCode::ArrowRight, Pressed)
        .frames(15)
        .hold(KeyCode::KeyS, 44)
        .key(KeyCode::ArrowRight, Released);
    assert_eq!(desk.tap(&[KeyCode::Enter]).positions()[0].cell(), Cell::new(2, 2));
    assert_eq!(desk.count::<Bomb>(), 1);
}

#[test]
fn two_players_share_one_keyboard() {
    let mut desk = Desk::battle(YARD, &[Human, Human]);
    desk.until_live().hold(KeyCode::KeyD, 30).hold(KeyCode::ArrowUp, 15);
    assert_eq!(desk.positions(), [Cell::new(0, 2), Cell::new(2, 9)].map(Position::centre_of));
}

#[test]
fn the_mouse_walks_and_bombs_but_not_from_a_panel() {
    let mut desk = Desk::battle(YARD, &ALONE);
    desk.until_live().click_cell(Cell::new(2, 3), Vec2::ZERO, MouseButton::Left).seconds(2);
    let before = desk.positions();
    assert_eq!(before[0].cell(), Cell::new(2, 3));
    desk.click("analysis");
    for (x, button) in [(1150.0, MouseButton::Left), (1150.0, MouseButton::Right), (100.0, MouseButton::Right)] {
        desk.click_at(Vec2::new(x, 600.0), button);
    }
    assert_eq!((desk.seconds(1).positions(), desk.count::<Bomb>()), (before, 0));
    assert_eq!(desk.click_cell(Cell::new(0, 0), Vec2::ZERO, MouseButton::Right).count::<Bomb>(), 1);
}

#[test]
fn a_pause_stops_every_timer_in_every_phase() {
    let mut desk = Desk::battle(&classic(), &[Human, Bot(Level::Normal), Bot(Level::Normal), Bot(Level::Normal)]);
    // The countdown, a burning fuse, a flame, and sudden death.
    for seconds in [1, 4, 2, 0] {
        desk.seconds(seconds);
        if seconds == 0 {
            let deadline = desk.resource::<Round>().deadline.unwrap();
            desk.app.world_mut().resource_mut::<Clock>().now = deadline;
        }
        let paused = desk.tap(&[KeyCode::Escape]).hash();
        assert_eq!(desk.tap(&[KeyCode::KeyD]).seconds(4).hash(), paused);
        assert_ne!(desk.tap(&[KeyCode::KeyP]).hash(), paused);
    }
}

#[test]
fn resuming_with_the_bomb_key_lays_no_bomb() {
    let mut desk = Desk::battle(YARD, &ALONE);
    desk.until_live().tap(&[KeyCode::Escape]).hold(KeyCode::Space, 10);
    assert_eq!((desk.is_paused(), desk.count::<Bomb>()), (false, 0));
}

#[test]
fn losing_focus_pauses_and_lets_go_of_the_keys() {
    let mut desk = Desk::battle(YARD, &ALONE);
    desk.until_live().key(KeyCode::KeyD, Pressed).frames(5).lose_focus();
    assert!(desk.is_paused());
    let stopped = desk.positions();
    assert_eq!(desk.click("resume").seconds(1).positions(), stopped);
}

#[test]
fn every_lethal_cell_has_a_flame_drawn_in_that_frame() {
    let mut desk = Desk::new(Launch::Bomber(Box::new(MatchPlan::Scenario(built_in("demo", 0).unwrap())), default()));
    let mut seen = 0;
    for _ in 0..75 {
        desk.set_frame_time(TICK * 3).frames(1);
        let world = desk.app.world_mut();
        for (at, drawn) in world
            .query_filtered::<(&At, Option<(&Sprite, &GlobalTransform, &ViewVisibility)>), With<Flame>>()
            .iter(world)
        {
            let (sprite, transform, visibility) = drawn.unwrap();
            assert!(visibility.get() && sprite.color.alpha() == 1.0 && sprite.image != Handle::default());
            assert!(transform.translation().truncate() == place(at.0) && transform.scale().min_element() > 0.6);
            seen += 1;
        }
    }
    assert_eq!(seen, 15 * 10);
}

#[test]
fn a_draw_shows_its_result_and_offers_a_rematch() {
    let mut desk = Desk::battle("12", &ALONE);
    desk.until_live().tap(&[KeyCode::Space]).seconds(5).frames(3);
    let session = desk.resource::<Match>();
    assert_eq!(
        (session.ending.as_ref().unwrap().outcome, session.tallies[0].kills, session.tallies[0].self_kills),
        (Outcome::Draw, 1, 1)
    );
    assert!(session.tallies.iter().all(|tally| tally.wins == 0));
    desk.click("next-round").until_live().tap(&[KeyCode::Escape]).click("start-over").click("confirm-yes");
    assert_eq!((desk.resource::<Match>().round(), desk.resource::<Match>().tallies[0].kills), (1, 0));
}

#[test]
fn a_round_can_be_skipped_only_once_every_person_is_dead() {
    let mut desk = Desk::battle("1.O#2#3#.", &[Human, Bot(Level::Idle), Bot(Level::Idle)]);
    assert!(desk.until_live().button("skip-round").is_none());
    desk.hold(KeyCode::KeyD, 40).seconds(2).tap(&[KeyCode::KeyE]).seconds(5).frames(3);
    assert!(desk.resource::<Match>().is_won() && desk.resource::<Clock>().now.0 > 120 * 60);
    assert_eq!(desk.click("to-podium").click("rematch").screen(), Screen::Bomber);
    assert!(desk.resource::<Match>().ending.is_none());
}
