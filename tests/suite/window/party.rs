//! An evening with friends: names, arenas by lot, the modes, and gamepads that join late and rumble.

use bevy::{
    input::gamepad::GamepadRumbleRequest,
    prelude::{GamepadButton::*, KeyCode::*, *},
};
use fuseflood::{
    Launch,
    bomber::{
        ai::bots::Level,
        play::{
            Controller::{Bot, Human},
            Match, SeatDevices,
        },
        sim::{modes::revenge::Cart, prelude::*},
        view::Lobby,
    },
    play::{Device, PlayerName},
    replay::{Replay, ReplayFolder},
    shell::{screen::Screen, settings::Settings},
};

use super::{
    desk::Desk,
    drops::{board, free_board},
};

#[test]
fn a_name_is_picked_letter_by_letter_remembered_and_shown_in_the_round() {
    let home = tempfile::tempdir().unwrap();
    let mut desk = Desk::at_home(Launch::Menu, home.path());
    desk.choose("title-battle").click(("name", 0_usize));
    [0_usize, 3, 1, 39, 0].into_iter().for_each(|letter| _ = desk.click(("letter", letter)));
    desk.click("done");
    let mut again = Desk::at_home(Launch::Menu, home.path());
    assert!(again.choose("title-battle").click("lobby-start").says("Ada"));
    again.until_live().seconds(1).click("menu").click("to-title");
    assert!(again.choose("title-continue").says("Ada"));
}

#[test]
fn a_name_is_any_short_text() {
    let read = |text: &str| PlayerName::try_from(text.to_owned()).ok().map(String::from);
    assert_eq!([" 小明 ", "{ $x }"].map(read), ["小明", "{ $x }"].map(|name| Some(name.to_owned())));
    assert_eq!(["", "  ", "a\u{1b}b", "thirteen long"].map(read), [const { None }; 4]);
}

#[test]
fn arenas_are_drawn_from_the_chosen_few_that_have_room_and_never_twice_running() {
    let mut desk = Desk::new(Launch::Menu);
    desk.choose("title-battle").click("lobby-arena").click("draw-few");
    ["duel", "brawl", "classic", "furnace"].into_iter().for_each(|arena| _ = desk.click(("arena", arena)));
    desk.click("back").click("lobby-start");
    let mut names = Vec::new();
    for _ in 0..8 {
        names.push(desk.resource::<Match>().config.setup.arena.name.clone());
        let since = desk.until_live().now();
        desk.app.world_mut().resource_mut::<Round>().phase = Phase::Over { outcome: Outcome::Draw, since };
        desk.seconds(2).frames(3).click("next-round");
    }
    assert!(names.windows(2).all(|pair| pair[0] != pair[1]), "{names:?}");
    names.sort();
    names.dedup();
    assert_eq!(names, ["Brawl", "Classic", "Furnace"]);
}

#[test]
fn a_dead_person_rides_and_lobs_by_keys_and_by_mouse() {
    let mut desk = Desk::new(Launch::Menu);
    desk.choose("title-battle").click("lobby-revenge").click("lobby-start").until_live().tap(&[Space]).seconds(5);
    let cart = |desk: &mut Desk| {
        desk.app.world_mut().query::<&Cart>().iter(desk.app.world()).map(|cart| cart.0.cell()).min().unwrap()
    };
    assert!(cart(&mut desk) == Cell::new(0, 1) && desk.button("skip-round").is_none());
    assert_eq!(cart(desk.hold(KeyD, 20)), Cell::new(0, 3));
    assert_eq!(cart(desk.touch(5, 1).seconds(3)), Cell::new(5, 0));
    let world = desk.tap(&[Space]).app.world_mut();
    assert!(world.query::<&Bomb>().iter(world).any(|bomb| bomb.owner.is_some_and(|owner| owner.seat == Seat(0))));
}

#[test]
fn a_gamepad_joins_from_the_title_and_from_the_campaigns_map() {
    let mut desk = Desk::new(Launch::Menu);
    let pad = desk.tap(&[ArrowDown]).plug_in(None);
    assert_eq!(desk.pad_tap(pad, &[West]).resource::<Lobby>().devices(), [Device::KeysLeft, Device::Pad(0)]);
    assert_eq!(desk.choose("title-campaign").click(("stage", 0_usize)).resource::<Match>().seats.len(), 2);
    desk.click("menu").click("to-map").click("party").pad_tap(pad, &[West]);
    assert_eq!(desk.click(("stage", 0_usize)).resource::<Match>().seats.len(), 2);
}

#[test]
fn a_gamepad_takes_a_bots_seat_in_the_middle_of_a_round_and_the_match_can_be_continued() {
    let mut desk = Desk::battle("1.....#2.....", &[Human, Bot(Level::Idle)]);
    let pad = desk.until_live().plug_in(None);
    assert_eq!(
        desk.pad_tap(pad, &[West]).resource::<Match>().config.controllers[1],
        Bot(Level::Idle),
        "it may be the lone player's"
    );
    desk.hold(KeyD, 15).pad_tap(pad, &[West]).pad_hold(pad, DPadRight, 30).hold(KeyD, 15);
    assert_eq!(desk.positions().iter().map(|position| position.cell().col).collect::<Vec<_>>(), [2, 9]);
    let file = desk.click("menu").click("to-title").files(ReplayFolder::Unfinished).remove(0);
    assert_eq!(Replay::open(&file).unwrap().verify(|| {}).unwrap().differs_in_round, None);
    assert_eq!(desk.choose("title-continue").resource::<Match>().config.controllers, [Human, Human]);
}

#[test]
fn only_the_pad_of_someone_near_a_blast_rumbles_unless_that_is_switched_off() {
    #[derive(Resource, Default)]
    struct Shaken(Vec<Entity>);
    for is_on in [true, false] {
        let mut desk = Desk::new(Launch::Menu);
        desk.app.world_mut().resource_mut::<Settings>().rumble = is_on;
        let pads = [(); 2].map(|()| desk.plug_in(None));
        pads.iter().for_each(|&pad| _ = desk.pad_tap(pad, &[West]));
        desk.choose("title-battle").click("lobby-start").until_live();
        let note = |mut requests: MessageReader<GamepadRumbleRequest>, mut shaken: ResMut<Shaken>| {
            shaken.0.extend(requests.read().map(|request| request.gamepad()))
        };
        desk.app.init_resource::<Shaken>().add_systems(First, note);
        desk.pad_tap(pads[1], &[South]).frames(185);
        assert_eq!(pads.map(|pad| desk.resource::<Shaken>().0.contains(&pad)), [false, is_on]);
    }
}

#[test]
fn ten_drops_keys_are_rebound_and_may_share_with_bombers() {
    let home = tempfile::tempdir().unwrap();
    let mut desk = Desk::at_home(Launch::Menu, home.path());
    desk.choose("settings-title").click("controls-title").click("controls-drops");
    for (action, key) in [("drop", KeyE), ("undo", KeyU), ("cursor-right", KeyD)] {
        desk.click(("binding", "keys-left", action)).tap(&[key]);
    }
    assert!(!desk.says("does two things"));
    let mut again = Desk::at_home(free_board("111"), home.path());
    assert_eq!(board(again.tap(&[KeyD, KeyD, Space, KeyE, KeyZ])), "112");
    assert_eq!((board(again.tap(&[KeyU])).as_str(), again.screen()), ("111", Screen::Drops));
}

#[test]
fn two_gamepads_alone_make_a_party_and_a_seat_in_the_lobby_makes_none() {
    let hands =
        |desk: &mut Desk| desk.resource::<Match>().seats.iter().map(|seat| seat.hands.unwrap()).collect::<Vec<_>>();
    let mut desk = Desk::new(Launch::Menu);
    let [first, second] = [(); 2].map(|()| desk.plug_in(None));
    desk.pad_tap(first, &[South, Start, DPadDown, South, DPadDown, South])
        .pad_tap(second, &[West])
        .pad_tap(first, &[South]);
    assert_eq!(hands(&mut desk), [0, 1].map(|pad| SeatDevices::One(Device::Pad(pad))));
    let mut desk = Desk::new(Launch::Menu);
    let pad = desk.plug_in(None);
    desk.choose("title-battle").pad_tap(pad, &[South]).click("back").click("title-campaign").click(("stage", 0_usize));
    assert_eq!(hands(&mut desk), [SeatDevices::Everything]);
}

#[test]
fn a_lobby_that_was_edited_past_its_limits_still_makes_a_match_that_can_be_saved() {
    let lobby: Lobby = toml::from_str("[options]\nwins = 0\nround_seconds = 9000").unwrap();
    let battle = lobby.to_match(fuseflood::bomber::play::ArenaChoice::Generated, 4, &[]).unwrap();
    assert_eq!((battle.wins_needed(), battle.config.setup.time), (Some(1), Some(Ticks::from_seconds(300))));
}
