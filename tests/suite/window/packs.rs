//! Packs, the calendar of dailies, and results to share.

use bevy::prelude::*;
use fuseflood::{
    Launch,
    drops::{
        pack::Pack,
        packs::Packs,
        play::Origin,
        puzzles::{LEVELS, Recipe},
        solved::{BestClicks, Solved},
    },
    platform::{Arrival, Transfer},
    shell::screen::Screen,
    store::{Store, today},
};
use jiff::{ToSpan, civil::date};

use super::{
    desk::Desk,
    drops::board,
    puzzles::{challenge, paste},
};

pub const PACK: &str = "Ten Drops pack: Three <small> ones\n44/44\n404/000\nspread 4*0/00";

#[test]
fn a_pack_is_played_in_order_and_taken_up_where_it_was_left() {
    let home = tempfile::tempdir().unwrap();
    let mut desk = Desk::at_home(Launch::Menu, home.path());
    assert!(paste(desk.choose("title-puzzles"), PACK).says("Three <small> ones"));
    assert_eq!(board(desk.click("pack-play").frames(3)), "44/44");
    assert_eq!(board(desk.drop_on(0, 0).seconds(2).click("pack-next").frames(3)), "404/000");
    desk.drop_on(0, 0).seconds(2).click("pack-back").frames(3);

    let mut again = Desk::at_home(Launch::Menu, home.path());
    assert!(again.choose("title-puzzles").click("packs-title").frames(2).says("2 / 3"));
    assert_eq!(board(again.click(("pack", 0_usize)).click("pack-play").frames(3)), "4*0/00");
}

#[test]
fn a_pack_comes_in_by_a_link_or_a_file() {
    let (pack, folder): (Pack, _) = (PACK.parse().unwrap(), tempfile::tempdir().unwrap());
    let mut desk = Desk::new(Launch::Menu);
    desk.app.world_mut().write_message(Arrival::Link(pack.link().at("")));
    assert_eq!((desk.frames(6).screen(), desk.resource::<Packs>().all()), (Screen::Packs, vec![&pack]));

    std::fs::write(folder.path().join("a.txt"), format!("\u{feff}{}", PACK.replace('\n', "\r\n"))).unwrap();
    assert_eq!(
        Desk::new(Launch::Menu)
            .choose("title-puzzles")
            .drop_file(&folder.path().join("a.txt"))
            .resource::<Packs>()
            .all(),
        [&pack]
    );
}

#[test]
fn the_lab_makes_a_pack() {
    let mut desk = Desk::new(Launch::Menu);
    desk.choose("title-drops-lab")
        .frames(3)
        .click("pack-add")
        .click("drops-deal")
        .click("pack-add")
        .click("pack-draft");
    let transfers = desk.frames(2).click("pack-finish").transfers(|desk| _ = desk.click("pack-save"));
    let [Transfer::SaveFile { text, .. }] = &transfers[..] else { panic!("{transfers:?}") };
    let packs = desk.resource::<Packs>();
    assert_eq!((&text.parse::<Pack>().unwrap().puzzles, packs.all()[0].puzzles.len()), (&packs.all()[0].puzzles, 2));
    assert_eq!(packs.draft, Pack::default());
}

#[test]
fn the_calendar_opens_a_past_day_whose_result_is_shared_without_its_clicks() {
    let mut desk = Desk::new(Launch::Menu);
    let monday = (today().first_of_month() - 1.month()).nth_weekday_of_month(1, jiff::civil::Weekday::Monday).unwrap();
    desk.choose("title-puzzles").click("dailies-title").click(("month", -1)).click(("day", monday.day()));
    assert_eq!(challenge(desk.until(|desk| desk.screen() == Screen::Drops).frames(3)).origin, Origin::Daily(monday));
    Recipe::daily(monday).generator().finish().clicks.iter().for_each(|cell| _ = desk.drop_on(cell.row, cell.col));
    let transfers = desk.seconds(2).transfers(|desk| _ = desk.click("share-result"));
    let [Transfer::Copy(text)] = &transfers[..] else { panic!("{transfers:?}") };
    assert!(
        text.contains("★★★") && text.ends_with(&format!("\n#daily={monday}")) && text.lines().count() == 4,
        "{text}"
    );
    let solved = desk.resource::<Solved>();
    assert_eq!((solved.day(monday).alone, solved.longest_streak()), (Some(3), 0));
}

#[test]
fn puzzle_results_of_format_2_open_whole() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("puzzles.toml"), include_str!("../../stored/2/puzzles.toml")).unwrap();
    let solved: Solved = Store::in_folder(home.path()).load().unwrap();
    assert_eq!(solved.level(&LEVELS[0]).shown(), Some((1, Some(4))));
    let late = BestClicks { helped: Some(7), helped_seconds: Some(95), is_late: true, ..default() };
    assert_eq!((solved.day(date(2026, 12, 25)), solved.longest_streak()), (late, 1));
    assert_eq!(solved.other(&"440/441".parse().unwrap()).alone, Some(3));
}
