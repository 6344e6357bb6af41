//! Two windows in one room, on loopback and by the real clock.

use std::time::{Duration, Instant};

use bevy::{input::ButtonState, prelude::*};
use fuseflood::{
    Launch,
    bomber::{
        play::{Character, Match, SeatDevices},
        sim::prelude::*,
        view::Lobby,
    },
    drops::{
        play::Session,
        sim::{BoardReader, Status},
    },
    net::{MemberId, RoomState, Visit},
    platform::{Arrival, Transfer},
    play::Device,
    replay::{Replay, ReplayFolder},
    shell::{notices::Notices, screen::Screen},
};

use super::desk::Desk;
use crate::support::in_repository;

/// The host's, and a guest's.
pub struct Pair(pub [Desk; 2]);

impl Pair {
    pub fn in_room() -> Self {
        let mut pair = Self([Desk::new(Launch::Menu), Desk::new(Launch::Menu)]);
        pair.0[0].app.world_mut().resource_mut::<Lobby>().options.wins = 2;
        pair.0[0].click("title-online").click("online-host");
        pair.until(|[host, _]| room(host).is_some());
        let copied = pair.0[0].transfers(|host| _ = host.click("room-copy"));
        let [Transfer::Copy(invite)] = &copied[..] else { panic!("{copied:?}") };
        pair.0[1].app.world_mut().write_message(Arrival::Pasted(format!("Join me! {invite}")));
        pair.until(|desks| desks.iter().all(|desk| room(desk).is_some_and(|room| room.members.len() == 2)));
        pair
    }

    #[track_caller]
    pub fn until(&mut self, mut holds: impl FnMut(&mut [Desk; 2]) -> bool) -> &mut [Desk; 2] {
        let started = Instant::now();
        loop {
            self.0.iter_mut().for_each(|desk| _ = desk.frames(1));
            if holds(&mut self.0) {
                self.0.iter_mut().for_each(|desk| _ = desk.frames(3));
                return &mut self.0;
            }
            assert!(started.elapsed() < Duration::from_secs(120), "it never happened");
            std::thread::sleep(Duration::from_millis(8));
        }
    }

    pub fn start(&mut self, screen: Screen) {
        self.0[1].click("room-ready");
        self.until(|[host, guest]| room(host).unwrap().obstacle.is_none() && room(guest).unwrap().members[1].is_ready)
            [0]
        .click("room-start");
        self.until(|desks| desks.iter().all(|desk| desk.screen() == screen));
    }

    pub fn until_live(&mut self) -> &mut [Desk; 2] {
        self.until(|desks| {
            desks.iter().all(|desk| desk.resource::<Round>().phase == Phase::Live && desk.now() > Tick(5))
        })
    }

    /// The guest stands on a bomb of their own.
    pub fn lose_round(&mut self) -> &mut [Desk; 2] {
        self.until_live()[1].tap(&[KeyCode::Space]);
        self.until(|desks| {
            desks.iter_mut().all(|desk| desk.resource::<Match>().ending.is_some() && desk.button("rewatch").is_some())
        })
    }
}

fn room(desk: &Desk) -> Option<&RoomState> {
    desk.app.world().get_resource::<Visit>()?.guest.room()
}

fn has_notice(desk: &Desk, words: &str) -> bool {
    desk.resource::<Notices>().shown().any(|notice| notice.contains(words))
}

fn newest_replay(desk: &mut Desk) -> fuseflood::replay::Verification {
    Replay::open(&desk.files(ReplayFolder::Recent)[0]).unwrap().verify(|| ()).unwrap()
}

#[test]
fn a_match_is_played_to_its_podium_and_the_room_goes_on_to_versus() {
    let mut pair = Pair::in_room();
    pair.0[1].click(("character", 1_usize));
    pair.until(|[host, _]| room(host).unwrap().lineup()[1].unwrap().person.character == Character::Moss);
    pair.start(Screen::Bomber);
    pair.lose_round().iter_mut().for_each(|desk| _ = desk.click("room-ready"));
    pair.until(|desks| desks.iter().all(|desk| desk.resource::<Match>().ending.is_none()));
    let [hosts, guests] =
        pair.lose_round().each_mut().map(|desk| newest_replay(desk.click("to-podium").click("to-room")));
    assert!(
        hosts == guests && hosts.differs_in_round.is_none() && pair.0[1].files(ReplayFolder::Unfinished).is_empty()
    );

    pair.until(|desks| desks.iter().all(|desk| desk.screen() == Screen::Room))[0].click(("room-game", "versus"));
    pair.start(Screen::Drops);
    for (turn, player) in [0, 1, 0].into_iter().enumerate() {
        let desk = &mut pair.0[player];
        let board = desk.app.world_mut().run_system_cached(|board: BoardReader| board.read()).unwrap();
        let cell = board.size().cells().find(|&cell| board.is_wet(cell)).unwrap();
        desk.click_cell(cell, Vec2::ZERO, MouseButton::Left);
        pair.until(|desks| {
            desks.iter().all(|desk| {
                desk.resource::<Session>().moves_made() == turn + 1 && *desk.resource::<Status>() == Status::Ready
            })
        });
    }
    pair.0[0].click("menu").click("room-stop").click("confirm-yes");
    pair.until(|desks| desks.iter().all(|desk| desk.screen() == Screen::Room));
    assert_eq!(newest_replay(&mut pair.0[1]).ticks, 3);
}

#[test]
fn no_menu_page_or_dropped_file_stops_the_round() {
    let mut pair = Pair::in_room();
    pair.start(Screen::Bomber);
    let acts: [fn(&mut Desk); 6] = [
        |desk| _ = desk.lose_focus(),
        |desk| _ = desk.click("menu"),
        |desk| _ = desk.click("settings-title"),
        |desk| _ = desk.click("controls-title"),
        |desk| _ = desk.click("back").click("back").click("help-title"),
        |desk| _ = desk.click("back").drop_file(&in_repository("tests/stored/1/replays/match.json")),
    ];
    for act in acts {
        let before = pair.until_live()[0].now();
        pair.0.iter_mut().for_each(act);
        pair.until(|desks| desks.iter().all(|desk| desk.now() > before + Ticks(20) && desk.screen() == Screen::Bomber));
    }
    pair.until(|[host, _]| room(host).unwrap().members.iter().all(|member| !member.is_away));
}

#[test]
fn two_pads_on_a_guests_machine_steer_a_seat_each() {
    let mut pair = Pair::in_room();
    let pads = [(); 2].map(|()| pair.0[1].plug_in(None));
    pair.0[1].click("room-add-player");
    pair.until(|[host, _]| room(host).unwrap().member(MemberId(1)).unwrap().seats == 2);
    pair.start(Screen::Bomber);
    let hands: Vec<_> = pair.0[1].resource::<Match>().seats.iter().map(|seat| seat.hands).collect();
    assert_eq!(hands, [None, Some(SeatDevices::Everything), Some(SeatDevices::One(Device::Pad(1)))]);
    for (seat, pad) in [1, 2].into_iter().zip(pads) {
        let before = pair.until_live()[0].positions();
        let inwards = if before[seat].cell().col > 3 { -1.0 } else { 1.0 };
        pair.0[1].stick(pad, GamepadAxis::LeftStickX, inwards);
        let after = pair.until(|[host, _]| host.positions()[seat] != before[seat])[0].positions();
        assert!(after[0] == before[0] && (seat == 2 || after[2] == before[2]));
    }
}

#[test]
fn when_the_host_closes_the_room_a_guest_is_told_keeps_the_replay_and_can_play_alone() {
    let mut pair = Pair::in_room();
    pair.start(Screen::Bomber);
    pair.until_live()[1].key(KeyCode::KeyW, ButtonState::Pressed);
    pair.until(|[host, _]| host.now() > Tick(60))[0].click("menu").click("room-close").click("confirm-yes");
    let [_, guest] = pair.until(|desks| desks.iter().all(|desk| desk.screen() == Screen::Online));
    assert!(has_notice(guest, "closed the room"));
    let replay = newest_replay(guest.key(KeyCode::KeyW, ButtonState::Released));
    assert!(replay.ticks > 30 && replay.differs_in_round.is_none());
    guest.click("back").choose("title-hunt").until_live().tap(&[KeyCode::Space]).seconds(5);
    assert_eq!(guest.resource::<Round>().outcome(), Some(Outcome::Lost));
}

#[test]
fn the_host_removes_a_guest_only_after_a_question() {
    let mut pair = Pair::in_room();
    pair.0[0].click(("remove", 1_usize)).click("room-keep").click(("remove", 1_usize)).click("room-remove");
    let [_, guest] =
        pair.until(|[host, guest]| guest.screen() == Screen::Online && room(host).unwrap().members.len() == 1);
    assert!(has_notice(guest, "removed") && guest.button("online-rejoin").is_none());
}
