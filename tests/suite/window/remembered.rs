//! What is still there after the program is started again, and players' own arenas.

use std::fs;

use bevy::{prelude::*, window::FileDragAndDrop};
use fuseflood::{
    Launch,
    bomber::{
        ai::bots::Level,
        arena::{ItemKind, Tile},
        play::{BomberRecords, Match, Progress},
        sim::{
            bodies::{Monster, Player},
            bombs::Bomb,
            bricks::Exit,
            harm::{Cause, Dead},
            modes::BattleMode,
            position::Position,
        },
        view::{ArenaDraw, ArenaList, Lobby, Occupant},
    },
    drops::{play::VersusRecords, solve::Opponent},
    ecs::At,
    play::Device,
    shell::{
        controls::{Action, Bindings, Input, Scheme},
        learned::Learned,
        notices::Notices,
        screen::{Cover, Screen},
        settings::Settings,
    },
};

use super::desk::Desk;

#[test]
fn a_rebound_key_is_shown_in_conflict_is_remembered_and_works() {
    let home = tempfile::tempdir().unwrap();
    let mut desk = Desk::at_home(Launch::Menu, home.path());
    let left_bomb = ("binding", "keys-left", "bomb");
    desk.choose("settings-title").click("controls-title").click(left_bomb).tap(&[KeyCode::Enter]);
    assert_eq!(
        desk.resource::<Bindings>().conflict(Scheme::KeysLeft, Action::Bomb),
        Some((Scheme::KeysRight, Action::Bomb))
    );
    desk.click(left_bomb).tap(&[KeyCode::KeyQ]).click(left_bomb).tap(&[KeyCode::Escape]);
    assert_eq!(
        (**desk.resource::<State<Cover>>(), desk.resource::<Bindings>().conflict(Scheme::KeysLeft, Action::Bomb)),
        (Cover::Controls, None)
    );

    let mut again = Desk::at_home(Launch::Menu, home.path());
    assert_eq!(again.choose("title-hunt").until_live().tap(&[KeyCode::Space]).count::<Bomb>(), 0);
    assert_eq!(again.tap(&[KeyCode::KeyQ]).count::<Bomb>(), 1);
}

#[test]
fn a_cleared_stage_and_the_last_lobby_are_remembered() {
    let home = tempfile::tempdir().unwrap();
    let mut desk = Desk::at_home(Launch::Menu, home.path());
    desk.choose("title-battle").click("lobby-teams").click("back");
    assert_eq!(
        desk.choose("title-campaign").click(("stage", 1_usize)).screen(),
        Screen::Campaign,
        "the second stage is locked"
    );
    let world = desk.click(("stage", 0_usize)).until_live().app.world_mut();
    for monster in world.query_filtered::<Entity, With<Monster>>().iter(world).collect::<Vec<_>>() {
        world.entity_mut(monster).insert(Dead { since: default(), cause: Cause::Hole });
    }
    let (&At(exit), mut brick) = world.query_filtered::<(&At, &mut Tile), With<Exit>>().single_mut(world).unwrap();
    *brick = Tile::Floor;
    *world.query_filtered::<&mut Position, With<Player>>().single_mut(world).unwrap() = Position::centre_of(exit);
    assert_eq!(desk.seconds(2).frames(3).click("next-stage").resource::<Match>().config.setup.arena.name, "The Chase");

    let mut again = Desk::at_home(Launch::Menu, home.path());
    assert!(again.resource::<Lobby>().teams && again.resource::<Progress>().best(0) > Some(200));
    assert!(again.resource::<BomberRecords>().quickest(0).is_some_and(|time| time.whole_seconds() == 1));
    assert_eq!(again.choose("title-campaign").click(("stage", 1_usize)).screen(), Screen::Bomber);
}

/// The samples in `tests/stored` never change: every later version must open them.
#[test]
fn files_of_format_1_open_whole() {
    let home = tempfile::tempdir().unwrap();
    for (name, text) in [
        ("bindings.toml", include_str!("../../stored/1/bindings.toml")),
        ("campaign.toml", include_str!("../../stored/1/campaign.toml")),
        ("lobby.toml", include_str!("../../stored/1/lobby.toml")),
    ] {
        fs::write(home.path().join(name), text).unwrap();
    }
    let desk = Desk::at_home(Launch::Menu, home.path());
    assert_eq!(desk.resource::<Notices>().shown().next(), None);
    let (bindings, progress, lobby) =
        (desk.resource::<Bindings>(), desk.resource::<Progress>(), desk.resource::<Lobby>());
    assert_eq!(
        [Scheme::KeysLeft, Scheme::Mouse, Scheme::Pad].map(|scheme| bindings.input(scheme, Action::Bomb).unwrap()),
        [Input::Key(KeyCode::KeyQ), Input::Mouse(MouseButton::Other(9)), Input::Pad(GamepadButton::West)]
    );
    assert_eq!((progress.best(1), progress.frontier(), progress.best_score), (Some(1900), 2, 3100));
    assert_eq!(
        (lobby.arena.as_str(), lobby.teams, lobby.options.wins, lobby.options.round_seconds, lobby.options.items.len()),
        ("rink", true, 5, 90, 2)
    );
    assert!(lobby.options.walk_through_bombs && !lobby.options.friendly_fire);
    assert_eq!(
        [1, 2].map(|seat| lobby.seats[seat].occupant),
        [Occupant::Person(Device::Pad(1)), Occupant::Bot(Level::Normal)]
    );
}

#[test]
fn a_folder_that_cannot_be_written_gives_one_notice_and_play_goes_on() {
    let home = tempfile::NamedTempFile::new().unwrap();
    let mut desk = Desk::at_home(Launch::Menu, home.path());
    assert!(desk.resource::<Notices>().shown().any(|notice| notice.contains("will not be saved")));
    desk.seconds(9).choose("title-battle").click("lobby-teams").click("lobby-start");
    assert_eq!((desk.screen(), desk.resource::<Notices>().shown().count()), (Screen::Bomber, 0));
}

#[test]
fn arenas_come_from_the_players_folder_or_are_dropped_on_the_window() {
    let home = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| {
        let path = home.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        path
    };
    write("arenas/bad.toml", "map = '1Z2'");
    write("arenas/good.toml", "map = '1..2'");
    let mut desk = Desk::at_home(Launch::Menu, home.path());
    let window = desk.window;
    desk.send(FileDragAndDrop::DroppedFile { window, path_buf: write("torn.toml", "map = '1\n") }).frames(3);
    assert!(
        desk.screen() == Screen::Title
            && desk.resource::<Notices>().shown().any(|notice| notice.contains("torn.toml: line 1"))
    );

    desk.send(FileDragAndDrop::DroppedFile {
        window,
        path_buf: write("dropped.toml", "name = '{ $x }'\nmap = '1.2.3.4'"),
    })
    .frames(4);
    let own = desk.resource::<ArenaList>().entries.iter().filter(|entry| !entry.is_built_in);
    let listed: Vec<_> = own
        .map(|entry| entry.arena.as_ref().map(|arena| arena.name.as_str()).map_err(|error| error.place.unwrap().column))
        .collect();
    assert_eq!(listed, [Err(9), Ok("good"), Ok("{ $x }")]);
    assert_eq!(desk.click("lobby-start").resource::<Match>().config.setup.arena.name, "{ $x }");
}

#[test]
fn a_lobby_of_format_2_and_a_kept_draft_open_whole() {
    let home = tempfile::tempdir().unwrap();
    for sample in ["2/lobby.toml", "1/bomber-lab.toml"] {
        fs::copy(crate::support::in_repository("tests/stored").join(sample), home.path().join(&sample[2..])).unwrap();
    }
    let mut desk = Desk::at_home(Launch::Menu, home.path());
    let items = desk.resource::<Lobby>().items();
    assert!(items.contains(&ItemKind::Skull) && !items.contains(&ItemKind::LineBomb));
    let arena = desk.choose("title-bomber-lab").resource::<fuseflood::bomber::view::Lab>().arena();
    assert_eq!(arena.items.iter().map(|item| item.kind).collect::<Vec<_>>(), [ItemKind::LineBomb]);
    assert!(desk.click("back").button("lab-discard").is_some());
}

#[test]
fn files_with_names_modes_and_records_open_whole() {
    let home = tempfile::tempdir().unwrap();
    for sample in ["3/lobby", "2/bindings", "2/settings", "1/learned", "1/bomber-records", "1/versus"] {
        let sample = crate::support::in_repository("tests/stored").join(sample).with_extension("toml");
        fs::copy(&sample, home.path().join(sample.file_name().unwrap())).unwrap();
    }
    let desk = Desk::at_home(Launch::Menu, home.path());
    assert_eq!(desk.resource::<Notices>().shown().next(), None);
    let (lobby, records) = (desk.resource::<Lobby>(), desk.resource::<BomberRecords>());
    assert_eq!(
        (lobby.seats[0].name.unwrap().to_string().as_str(), lobby.options.mode),
        ("Ada", Some(BattleMode::Revenge))
    );
    assert_eq!((lobby.draw, lobby.pool.join(" ").as_str()), (ArenaDraw::Few, "classic conveyor"));
    assert_eq!(desk.resource::<Bindings>().input(Scheme::KeysLeft, Action::Undo), Some(Input::Key(KeyCode::KeyU)));
    assert!(!desk.resource::<Settings>().rumble && desk.resource::<Learned>().has("revenge-cart"));
    assert!(records.against(Level::Normal).played > 0 && records.quickest(0).is_some());
    assert_eq!(desk.resource::<VersusRecords>().against(Opponent::Greedy).played, 1);
}
