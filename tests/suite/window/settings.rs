//! Each setting does what it says, and the languages are whole.

use std::collections::BTreeSet;

use bevy::{prelude::*, window::WindowMode};
use bevy_egui::egui::{Color32, FontId, Rgba};
use fuseflood::{
    Launch,
    bomber::{
        ai::bots::Level,
        play::Controller,
        sim::{blast::Flame, time::Clock},
    },
    drops::sim::Status,
    shell::{
        look::Look,
        notices::Notices,
        screen::{Cover, Screen},
        settings::{Percent, Settings},
        theme::Palette,
        words::{Language, Locale, Words},
    },
};
use strum::VariantArray;

use super::{desk::Desk, drops::free_play};

fn duel() -> Desk {
    Desk::battle("1........ ......... ........2", &[Controller::Human, Controller::Bot(Level::Idle)])
}

fn set(desk: &mut Desk, change: impl FnOnce(&mut Settings)) -> &mut Desk {
    change(&mut desk.app.world_mut().resource_mut());
    desk.frames(3)
}

#[test]
fn settings_are_changed_on_their_page_and_remembered_in_format_1() {
    let home = tempfile::tempdir().unwrap();
    let mut desk = Desk::at_home(Launch::Menu, home.path());
    desk.click("settings-title");
    for switch in ["language", "full-screen", "digits", "less-motion", "less-flashing", "safe-colours"] {
        desk.click(format!("settings-{switch}").as_str());
    }
    for (dial, step, times) in
        [("effects", -1, 7), ("music", -1, 9), ("animation", 1, 2), ("game-speed", -1, 3), ("interface", -1, 2)]
    {
        (0..times).for_each(|_| _ = desk.click((format!("settings-{dial}").as_str(), step)).frames(2));
    }
    assert!(desk.app.world().get::<Window>(desk.window).unwrap().mode != WindowMode::Windowed);
    assert_eq!(desk.egui().zoom_factor(), 0.8);
    assert_eq!(Desk::at_home(Launch::Menu, home.path()).resource::<Settings>(), desk.resource::<Settings>());
    std::fs::write(home.path().join("settings.toml"), include_str!("../../stored/1/settings.toml")).unwrap();
    assert_eq!(Desk::at_home(Launch::Menu, home.path()).resource::<Settings>(), desk.resource::<Settings>());
}

#[test]
fn settings_and_help_open_over_a_paused_round_and_leave_it_as_it_is() {
    let mut desk = duel();
    let hash = desk.until_live().tap(&[KeyCode::Space, KeyCode::Escape]).hash();
    for (button, aside) in [("settings-title", Cover::Settings), ("help-title", Cover::Help)] {
        assert_eq!(*desk.click(button).seconds(4).resource::<State<Cover>>(), aside);
        assert_eq!((desk.tap(&[KeyCode::Escape]).seconds(1).hash(), desk.screen()), (hash, Screen::Bomber));
    }
}

#[test]
fn a_slower_game_plays_fewer_ticks_in_a_second_and_a_wild_stored_speed_is_tamed() {
    let mut desk = duel();
    desk.until_live();
    for (speed, ticks) in [(100, 120), (50, 60), (-7, 60), (9000, 120)] {
        let before = set(&mut desk, |settings| settings.game_speed = Percent(speed)).resource::<Clock>().now;
        assert!((desk.seconds(2).resource::<Clock>().now - before).0.abs_diff(ticks) <= 1, "{speed}");
    }
}

#[test]
fn faster_animation_shortens_a_cascade() {
    let frames = |speed| {
        let mut desk = free_play("40000001/10000000");
        set(&mut desk, |settings| settings.animation = Percent(speed)).click_cell(
            default(),
            Vec2::ZERO,
            MouseButton::Left,
        );
        (0..).find(|_| *desk.frames(1).resource::<Status>() != Status::Cascading).unwrap()
    };
    assert!(2 * frames(300) < frames(100));
}

#[test]
fn reduced_motion_and_flashing_still_the_camera_and_the_flames() {
    let variety = |reduced: bool| {
        let mut desk = duel();
        set(&mut desk, |settings| (settings.less_motion, settings.less_flashing) = (reduced, reduced));
        desk.until_live().tap(&[KeyCode::Space]).hold(KeyCode::KeyD, 70);
        let (mut views, mut pictures) = (BTreeSet::new(), BTreeSet::new());
        for _ in 0..150 {
            let world = desk.frames(1).app.world_mut();
            let camera = world.query_filtered::<&Transform, With<Camera>>().single(world).unwrap();
            views.insert(camera.translation.to_array().map(f32::to_bits));
            pictures.extend(world.query_filtered::<&Look, With<Flame>>().iter(world).map(|look| look.picture));
        }
        (views.len() > 1, pictures.len())
    };
    assert_eq!([variety(false), variety(true)], [(true, 6), (false, 3)]);
}

/// How far apart two colours are to eyes that lack red cones, or green ones, by Viénot's projection.
fn distance_without_red_or_green(first: Color32, second: Color32) -> f32 {
    let seen = |colour: Color32, red_share: f32| {
        let [red, green, blue, _] = Rgba::from(colour).to_array();
        Vec2::new(red_share * red + (1.0 - red_share) * green, blue).powf(1.0 / 2.2)
    };
    [0.112, 0.293].map(|share| seen(first, share).distance(seen(second, share))).into_iter().fold(f32::MAX, f32::min)
}

#[test]
fn the_safe_palettes_teams_stay_apart_without_red_or_green() {
    let closest = |colours: [Color32; 4]| {
        let pairs = (0..4).flat_map(|first| (0..first).map(move |second| (colours[first], colours[second])));
        pairs.map(|(first, second)| distance_without_red_or_green(first, second)).fold(f32::MAX, f32::min)
    };
    assert!(closest(Palette::SAFE.teams) > 0.35 && closest(Palette::USUAL.teams) < 0.35);
}

/// Each message's id with the variables that it uses.
fn messages(language: Language) -> BTreeSet<(String, BTreeSet<String>)> {
    let mut messages: Vec<(String, BTreeSet<String>)> = Vec::new();
    for line in language.files().files().flat_map(|file| file.contents_utf8().unwrap().lines()) {
        if let Some((id, _)) = line.split_once(" =").filter(|_| line.starts_with(char::is_alphabetic)) {
            messages.push((id.to_owned(), BTreeSet::new()));
        }
        for variable in line.split('$').skip(1) {
            messages.last_mut().unwrap().1.insert(variable.chars().take_while(char::is_ascii_alphabetic).collect());
        }
    }
    messages.into_iter().collect()
}

#[test]
fn both_languages_have_the_same_messages_with_the_same_variables() {
    let (english, chinese) = (messages(Language::English), messages(Language::Chinese));
    assert!(english.len() > 500);
    assert_eq!(english.symmetric_difference(&chinese).collect::<Vec<_>>(), Vec::<&(String, BTreeSet<String>)>::new());
}

#[test]
fn every_character_of_every_language_has_a_glyph_and_every_screen_shows_in_it() {
    for &language in Language::VARIANTS {
        let home = tempfile::tempdir().unwrap();
        let mut desk = Desk::in_locale(Launch::Menu, home.path(), Locale { language, ..default() });
        assert_eq!(desk.resource::<Words>().language, language, "the tests need a Chinese font");
        let (ctx, texts) = (desk.egui(), language.files().files().map(|file| file.contents_utf8().unwrap()));
        for character in texts.flat_map(str::chars).filter(|character| !character.is_whitespace()) {
            assert!(ctx.fonts_mut(|fonts| fonts.has_glyph(&FontId::proportional(16.0), character)), "{character:?}");
        }
        desk.tour(|_| {});
    }
}

#[test]
fn the_systems_language_is_followed_and_without_a_font_the_game_says_so_in_english() {
    for (tags, language) in [
        ("zh_CN en", Language::Chinese),
        ("fr zh-Hans", Language::Chinese),
        ("en-GB zh", Language::English),
        ("fr", Language::English),
    ] {
        assert_eq!(Language::nearest(tags.split(' ').map(str::to_owned)), language);
    }
    let home = tempfile::tempdir().unwrap();
    let desk =
        Desk::in_locale(Launch::Menu, home.path(), Locale { language: Language::Chinese, find_chinese_font: || None });
    assert_eq!(desk.resource::<Words>().language, Language::English);
    assert!(desk.resource::<Notices>().shown().any(|notice| notice.contains("stays in English")));
}
