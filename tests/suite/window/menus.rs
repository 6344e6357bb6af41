//! Getting around, and what holds on every screen.

use bevy::{
    input::ButtonState::Pressed,
    prelude::*,
    winit::{UpdateMode, WinitSettings},
};
use fuseflood::{
    Launch,
    bomber::{ai::bots::Temper, play::Match, view::Lobby},
    ecs::Id,
    shell::screen::Screen,
};

use super::desk::Desk;

#[test]
fn every_screen_survives_a_tiny_window_and_leaves_nothing_behind() {
    let mut desk = Desk::new(Launch::Menu);
    // The title has bots playing behind it, so this counts on a screen with no playfield.
    let sprites = desk.choose("title-records").count::<Transform>();
    desk.click("back");
    desk.tour(|desk| _ = desk.resize(1, 1, 1.0).resize(0, 0, 1.0).resize(3000, 2, 2.0).resize(1280, 720, 1.0));
    assert_eq!((desk.choose("title-records").count::<Transform>(), desk.count::<Id>()), (sprites, 0));
}

#[test]
fn a_held_key_does_not_fire_again_on_the_next_screen() {
    let mut desk = Desk::new(Launch::Menu);
    desk.choose("title-battle").click("back").frames(3);
    for _ in 0..5 {
        desk.key(KeyCode::Enter, Pressed).frames(5);
    }
    assert_eq!(desk.screen(), Screen::Lobby);
}

#[test]
fn menus_and_resting_boards_stop_drawing_and_a_round_does_not() {
    let mut desk = Desk::new(Launch::Menu);
    desk.tour(|desk| {
        let is_playing = desk.screen() == Screen::Bomber && !desk.is_paused();
        // The bots behind the title stop when nobody has touched anything for a while.
        let wait = if desk.screen() == Screen::Title { 45 } else { 2 };
        let mode = desk.seconds(1).until_quiet().seconds(wait).resource::<WinitSettings>().focused_mode;
        assert_eq!(mode == UpdateMode::Continuous, is_playing, "{:?}", desk.screen());
        assert!(is_playing || !desk.egui().has_requested_repaint(), "{:?}", desk.egui().repaint_causes());
    });
}

#[test]
fn the_lobby_decides_the_round() {
    let mut desk = Desk::new(Launch::Menu);
    desk.choose("title-battle").click(("occupant", 4_usize)).click("lobby-start");
    assert_eq!(desk.screen(), Screen::Lobby, "five players do not fit on classic");
    desk.click("lobby-arena").frames(2).click(("arena", "grand")).click(("character", 0_usize));
    for switch in ["lobby-teams", "lobby-friendly-fire", "lobby-walk-through"] {
        desk.click(switch);
    }
    desk.click(("team", 4_usize))
        .click(("item", 8_usize))
        .click(("lobby-wins", 1))
        .click(("lobby-time", -1))
        .click("lobby-start");

    let session = desk.resource::<Match>();
    let setup = &session.config.setup;
    assert_eq!(
        (setup.arena.name.as_str(), setup.time.unwrap().whole_seconds(), session.wins_needed()),
        ("Grand Garden", 90, Some(4))
    );
    assert_eq!(setup.entrants.iter().map(|entrant| entrant.team.0).collect::<Vec<_>>(), [0, 1, 0, 1, 1]);
    assert!(
        setup.rules.walk_through_bombs && !setup.rules.friendly_fire && !format!("{:?}", setup.loot).contains("Skull")
    );
    assert_eq!(session.seats[0].character, Lobby::default().seats[5].character);
}

/// The atlas never shrinks, and each of its rows costs 32 kB.
#[test]
fn the_glyphs_of_every_screen_fit_a_small_atlas() {
    let mut desk = Desk::new(Launch::Menu);
    desk.tour(|_| {});
    let [_, rows] = desk.egui().fonts(|fonts| fonts.font_image_size());
    assert!(rows <= 256, "{rows}");
}

#[test]
fn the_lobby_gives_a_bot_its_temper_and_can_make_it_match() {
    let mut desk = Desk::new(Launch::Menu);
    desk.choose("title-battle").click(("temper", 1_usize));
    for (seat, clicks) in [(2_usize, 4), (3, 4)] {
        (0..clicks).for_each(|_| _ = desk.click(("occupant", seat)));
    }
    let config = &desk.click("lobby-start").frames(2).resource::<Match>().config;
    assert_eq!(Vec::from_iter(config.controllers.iter().map(|seat| seat.name())), ["human", "easy", "master", "easy"]);
    assert_eq!(config.tempers[..2], [Temper::Balanced, Temper::Brawler]);
    assert!(desk.resource::<Match>().plan.has_matching_bots());
}
