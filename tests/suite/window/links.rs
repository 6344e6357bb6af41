//! Links, opened and pasted.

use bevy::prelude::*;
use fuseflood::{
    Launch,
    bomber::{
        arena::built_in,
        view::{ArenaList, Lobby},
    },
    drops::{play::Session, sim::Setup},
    platform::{Arrival, Host, Transfer},
    shell::{notices::Notices, screen::Screen},
    store::{Link, LinkKind},
};

use super::desk::Desk;

fn arrive(arrival: Arrival) -> Desk {
    let mut desk = Desk::new(Launch::Menu);
    desk.app.world_mut().resource_mut::<Host>().address = Some("https://example.org/game/".to_owned());
    desk.app.world_mut().write_message(arrival);
    desk.frames(6);
    desk
}

fn board(desk: &Desk) -> String {
    match &desk.resource::<Session>().setup {
        Setup::Free { board, rules } | Setup::Sandbox { board, rules } => format!("{rules:?} {board}"),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_puzzles_link_opens_it_and_is_what_copy_gives() {
    let link = "https://example.org/game/#puzzle=spread:44%2A0/441/010";
    let mut desk = arrive(Arrival::Pasted(format!("试试这个：{link}。 (it is hard)")));
    assert_eq!((desk.screen(), board(&desk).as_str()), (Screen::Drops, "Spread 44*0/441/010"));
    assert!(
        desk.click("menu")
            .transfers(|desk| _ = desk.click("drops-menu-copy"))
            .contains(&Transfer::Copy(link.to_owned()))
    );
}

#[test]
fn a_dailys_link_opens_that_days_puzzle() {
    let [first, second] = ["2027-01-31", "2027-02-01"].map(|date| {
        board(arrive(Arrival::Link(format!("#daily={date}"))).until(|desk| desk.screen() == Screen::Drops))
    });
    assert_ne!(first, second);
}

#[test]
fn an_arenas_link_carries_all_of_it() {
    let arena = built_in("conveyor", 0).unwrap().copy_named("我的 & <mine>");
    let desk = arrive(Arrival::Link(Link { kind: LinkKind::Arena, value: arena.to_link_value() }.at("")));
    let (entry, opened) = desk.resource::<ArenaList>().chosen(desk.resource::<Lobby>());
    assert_eq!((desk.screen(), entry.is_built_in, opened.to_toml()), (Screen::Lobby, false, arena.to_toml()));
}

#[test]
fn a_bad_link_says_why_and_opens_nothing() {
    let huge = format!("#puzzle=splash:{}", "4".repeat(100_000));
    for (link, cause) in [
        ("#puzzle=splash:449/441", "9"),
        ("#puzzle=splash:44/441", "row"),
        ("#puzzle=440/441", "rules"),
        ("#daily=2027-02-30", "date"),
        ("#arena=../../etc/passwd", "link"),
        ("#arena=", "link"),
        ("#pack=splash:44/44_splash:45__A", "Board 2"),
        ("#pack=", "no boards"),
        ("#classic=-1", "whole number"),
        ("#room=abc", "no whole invite"),
        ("#tournament=abc", "this version"),
        (&huge, "16"),
    ] {
        let desk = arrive(Arrival::Link(link.to_owned()));
        let notices: Vec<&str> = desk.resource::<Notices>().shown().collect();
        assert!(desk.screen() == Screen::Title && notices.len() == 1 && notices[0].contains(cause), "{notices:?}");
    }
}
