//! What a room plays.

use bevy::prelude::*;
use fuseflood::{
    bench::{net::GOOD, room::ModelRoom},
    bomber::{
        ai::bots::Level,
        arena::built_in,
        play::{
            ArenaChoice, Attendance, BattleOptions, Controller, Game, MatchPlan, Prediction, Progress, RoundConfig,
        },
        sim::{SavedState, prelude::*},
    },
    drops::board::Rules,
    net::{Closure, GameChoice, Guest, Order, PROTOCOL, Party, Person, Request, Slot},
    replay::Replay,
};

use super::*;
use crate::bomber::scene::arena;

fn verified(room: &mut ModelRoom, machine: usize) -> (u64, Option<usize>) {
    let machine = &mut room.machines[machine];
    let text = Replay::new(machine.guest.recording(&mut machine.world).unwrap()).to_text().unwrap();
    let found = Replay::parse(&text).unwrap().verify(|| ()).unwrap();
    (found.ticks, found.differs_in_round)
}

#[test]
fn two_three_and_eight_machines_agree_and_their_replays_verify() {
    for machines in [2, 3, 8] {
        let mut room = room_of(machines, rounds(2));
        start(&mut room);
        finish(&mut room);
        assert!(room.machines.iter().all(|machine| machine.seen.differences == 0 && machine.seen.hashes.len() == 2));
        let hosts = verified(&mut room, 0);
        assert!(hosts.0 > 200 && hosts.1.is_none());
        assert_eq!(verified(&mut room, machines - 1), hosts);
    }
}

#[test]
fn every_mode_a_hunt_and_the_campaign_are_played_in_one_room_as_people_come_and_go() {
    let mode = |mode| battle(BattleOptions { wins: 1, round_seconds: 30, mode: Some(mode), ..default() });
    let hunt = GameChoice::Hunt { arena: Box::new(built_in("classic", 0).unwrap()), chasers: 4 };
    let mut room = room_of(2, rounds(1));
    for choice in [mode(BattleMode::Paint), mode(BattleMode::Revenge), hunt, GameChoice::Campaign { stage: 3 }] {
        room.invite(Party::default(), GOOD);
        let leaver = room.machines.iter_mut().skip(1).find(|machine| machine.closure.is_none()).unwrap();
        leaver.guest.request(&Request::Leave);
        room.run_for(seconds(1));
        room.machines.iter_mut().skip(1).find(|machine| machine.closure.is_none()).unwrap().closure =
            Some(Closure::HostLeft);
        let mut offered = offer(choice);
        offered.slots[7] = Slot::Bot(Level::Easy, Team(0));
        room.order(Order::Offer(Box::new(offered)));
        room.run_for(seconds(1));
        start(&mut room);
        finish(&mut room);
        assert_eq!(state(&room, 0).members.len(), 2);
    }
    assert!(matches!(game(&room, 0).plan, MatchPlan::Campaign(_)) && game(&room, 0).seats.len() == 2);
    assert!(room.machines.iter().all(|machine| machine.seen.differences == 0));
}

#[test]
fn a_spectator_who_comes_late_sees_the_whole_match_and_earns_nothing() {
    let mut room = room_of(2, GameChoice::Campaign { stage: 0 });
    start(&mut room);
    assert!(room.run_until(seconds(400), |room| room.machines[0].seen.hashes.len() == 1));
    let late = room.invite(Party::default(), GOOD);
    finish(&mut room);
    assert_eq!((game(&room, late).attendance, game(&room, 1).attendance), (Attendance::Watching, Attendance::Seated));
    assert!(
        room.machines[1].world.contains_resource::<Progress>()
            && !room.machines[late].world.contains_resource::<Progress>()
    );
}

#[test]
fn the_hosts_own_arena_travels_and_two_people_share_a_guests_machine() {
    let own = arena("1.....2\n.......\n3.....4").copy_named("我的 <b>arena</b>");
    let choice = GameChoice::Battle {
        arena: ArenaChoice::Fixed(Box::new(own.clone())),
        options: BattleOptions { wins: 1, ..default() },
        has_teams: false,
    };
    let mut room = room_of(1, choice);
    let guest = room.invite(Party { others: vec![Person::default()], ..default() }, GOOD);
    room.run_for(seconds(2));
    start(&mut room);
    finish(&mut room);
    let Some(GameChoice::Battle { arena: ArenaChoice::Fixed(offered), .. }) = room.machines[guest].guest.game() else {
        panic!()
    };
    assert_eq!([offered.to_toml(), game(&room, guest).config.setup.arena.to_toml()], [own.to_toml(), own.to_toml()]);
    let characters: Vec<u8> = game(&room, guest).seats.iter().map(|seat| seat.character as u8).collect();
    assert_eq!(characters, [0, 1, 2]);
    assert_eq!(game(&room, 0).finished()[0].intents.actors().count(), 3);
}

#[test]
fn a_guests_bot_plays_well_on_a_prediction() {
    let mut room = room_of(1, rounds(3));
    let bot = Guest::new(Some(room.host.secret()), Vec::new(), Party::default(), Controller::Bot(Level::Hard));
    let guest = room.add(bot, GOOD);
    room.machines[guest].bomb_percent = 0;
    room.run_for(seconds(2));
    start(&mut room);
    finish(&mut room);
    assert_eq!(game(&room, 0).tallies[1].wins, 3);
    assert!(game(&room, 0).finished().iter().all(|round| round.intents.actors().count() == 2));
}

#[test]
fn no_death_that_was_shown_is_taken_back() {
    let mut room = room_of(8, rounds(1));
    start(&mut room);
    let mut shown = vec![0; 8];
    room.run_until(seconds(200), |room| {
        for (machine, shown) in room.machines.iter_mut().zip(&mut shown) {
            let dead = machine.world.query::<&Dead>().iter(&machine.world).count();
            assert!(dead >= std::mem::replace(shown, dead));
        }
        !room.host.is_playing()
    });
    assert!(shown.iter().all(|&dead| dead >= 6));
}

#[test]
fn a_guest_whose_game_differs_is_put_right() {
    let mut room = in_peace(3);
    let world = &mut room.machines[1].world;
    Prediction::end(world);
    world.query::<&mut Powers>().iter_mut(world).for_each(|mut powers| powers.power += 1);
    assert!(room.run_until(seconds(2), |room| room.machines[1].seen.differences == 1));
    finish(&mut room);
    assert_eq!(room.machines.iter().map(|machine| machine.seen.differences).collect::<Vec<_>>(), [0, 1, 0]);
}

#[test]
fn when_the_host_goes_everyone_is_told_and_keeps_the_replay_so_far() {
    let mut room = in_peace(3);
    room.host.close();
    room.run_for(seconds(1));
    for machine in 1..3 {
        assert_eq!(room.machines[machine].closure, Some(Closure::HostLeft));
        assert!(matches!(verified(&mut room, machine), (40.., None)));
    }
}

#[test]
fn versus_takes_clicks_only_in_turn_and_a_bot_plays_for_one_who_is_away() {
    let mut room = room_of(3, GameChoice::Versus(Rules::Splash));
    start(&mut room);
    room.run_for(seconds(1));
    let moves = |room: &mut ModelRoom| room.machines[2].guest.versus().unwrap().moves.len();
    let board = room.machines[0].guest.versus().unwrap().game.board();
    let wet = board.size().cells().find(|&cell| board.is_wet(cell)).unwrap();
    for (machine, cell, made) in [(1, wet, 0), (2, wet, 0), (0, Cell::new(99, -1), 0), (0, wet, 1), (0, wet, 1)] {
        room.machines[machine].guest.request(&Request::Click(0, cell));
        room.run_for(seconds(1));
        assert_eq!(moves(&mut room), made);
    }
    room.machines[0].is_frozen = true;
    room.cut(1);
    assert!(room.run_until(seconds(400), |room| !room.host.is_playing()));
    room.run_for(seconds(1));
    assert!(room.machines[2].guest.versus().unwrap().is_over());
    assert_eq!(verified(&mut room, 2), (moves(&mut room) as u64, None));
}

/// If this fails, two versions would drift apart: raise `PROTOCOL`, and note the new checksum.
#[test]
fn the_protocols_number_stands_for_one_game() {
    let mut game =
        Game::new(&RoundConfig::battle(built_in("grand", 0).unwrap(), vec![Controller::Bot(Level::Random); 8], 1));
    (0..400).for_each(|_| game.step());
    assert_eq!(
        (PROTOCOL, SavedState::capture(&mut game.world).checksum().to_string().as_str()),
        (1, "a8756d5d399fcd15")
    );
}
