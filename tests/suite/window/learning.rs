//! The lesson, the Help page, and the bots behind the title.

use bevy::prelude::*;
use fuseflood::{
    Launch,
    app::help::Topic,
    bomber::{
        ai::{forecast::Forecast, survey::Survey},
        play::Match,
        sim::{round::Outcome, time::Clock},
        view::Advice,
    },
    grid::Cell,
    shell::{
        screen::Screen,
        words::{Language, Words},
    },
};
use strum::VariantArray;

use super::desk::Desk;

fn advice(desk: &mut Desk) -> Advice {
    let here = desk.positions()[0].cell();
    let survey = Survey::of(desk.app.world_mut());
    Advice::for_lesson(&survey, &Forecast::of(&survey), here)
}

fn walk(desk: &mut Desk, row: i32, col: i32) -> &mut Desk {
    desk.click_cell(Cell::new(row, col), Vec2::ZERO, MouseButton::Left);
    while desk.positions()[0].cell() != Cell::new(row, col) && desk.resource::<Match>().ending.is_none() {
        desk.frames(1);
    }
    desk.frames(10)
}

#[test]
fn doing_what_the_coach_says_wins_the_lesson_within_a_minute() {
    let mut desk = Desk::new(Launch::Menu);
    assert_eq!(advice(desk.choose("title-lesson")), Advice::Walk);
    assert_eq!(advice(walk(&mut desk, 1, 4)), Advice::Bomb);
    assert_eq!(advice(desk.tap(&[KeyCode::Space])), Advice::Hide);
    assert_eq!(advice(walk(&mut desk, 2, 3)), Advice::Wait);
    assert_eq!(advice(desk.seconds(4)), Advice::Item);
    assert_eq!(advice(walk(&mut desk, 1, 5)), Advice::Monster);
    while desk.resource::<Match>().ending.is_none() {
        walk(walk(&mut desk, 1, 7).tap(&[KeyCode::Space]), 1, 3).seconds(3);
    }
    assert_eq!(desk.resource::<Match>().ending.as_ref().unwrap().outcome, Outcome::Cleared);
    assert!(desk.resource::<Clock>().now.ms() < 60_000);
    assert_eq!(desk.seconds(3).click("lesson-battle").screen(), Screen::Lobby);
}

#[test]
fn every_entry_of_the_help_has_a_picture_a_name_and_a_line() {
    let words = Words::new(Language::English);
    for (name, pictures) in Topic::VARIANTS.iter().flat_map(|topic| topic.entries()) {
        assert!(words.has(&name) && words.has(&format!("help-{name}")) && !pictures.is_empty(), "{name}");
    }
}

#[test]
fn bots_play_behind_the_title_until_nobody_is_watching() {
    let mut desk = Desk::new(Launch::Menu);
    let moves = |desk: &mut Desk| desk.frames(3).hash() != desk.seconds(1).hash();
    assert!(moves(&mut desk));
    assert!(!moves(desk.seconds(41)));
    assert!(moves(desk.tap(&[KeyCode::ArrowDown])));
    desk.app.world_mut().get_mut::<Window>(desk.window).unwrap().focused = false;
    assert!(!moves(&mut desk));
}
