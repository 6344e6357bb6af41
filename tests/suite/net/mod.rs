//! Playing online. All but `processes` run whole rooms over modelled links, with no socket and no clock.

mod changes;
mod intruders;
mod invites;
mod links;
mod matches;
mod membership;
mod processes;

use std::time::Duration;

use fuseflood::{
    bench::{net::GOOD, room::ModelRoom},
    bomber::{
        arena::built_in,
        play::{ArenaChoice, BattleOptions, Match},
        sim::prelude::*,
    },
    net::{GameChoice, Offer, Order, Party, RoomState, Slot},
};

fn seconds(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

fn battle(options: BattleOptions) -> GameChoice {
    GameChoice::Battle { arena: ArenaChoice::Fixed(Box::new(built_in("grand", 0).unwrap())), options, has_teams: false }
}

fn rounds(rounds: u16) -> GameChoice {
    battle(BattleOptions { rounds: Some(rounds), round_seconds: 30, ..Default::default() })
}

fn offer(game: GameChoice) -> Offer {
    Offer { game, slots: vec![Slot::Open; 8], starts_when_full: false }
}

/// So many machines with the host's, all of them ready.
fn room_of(machines: usize, game: GameChoice) -> ModelRoom {
    let mut room = ModelRoom::new(offer(game), Party::default(), 5);
    (1..machines).for_each(|_| _ = room.invite(Party::default(), GOOD));
    room.run_for(seconds(2));
    room
}

fn start(room: &mut ModelRoom) {
    room.order(Order::Start);
    assert!(room.host.is_playing(), "{:?}", state(room, 0).obstacle);
}

/// A second into a round in which nobody lays a bomb.
fn in_peace(machines: usize) -> ModelRoom {
    let mut room = room_of(machines, rounds(1));
    room.machines.iter_mut().for_each(|machine| machine.bomb_percent = 0);
    start(&mut room);
    assert!(room.run_until(seconds(10), |room| room.machines[0].tick() > Some(Tick(60))));
    room
}

fn state(room: &ModelRoom, machine: usize) -> &RoomState {
    room.machines[machine].guest.room().unwrap()
}

fn game(room: &ModelRoom, machine: usize) -> &Match {
    room.machines[machine].world.resource()
}

/// Plays to the match's end, which every machine that is still there must see alike.
#[track_caller]
fn finish(room: &mut ModelRoom) {
    room.machines.iter_mut().for_each(|machine| machine.bomb_percent = 15);
    assert!(room.run_until(seconds(900), |room| !room.host.is_playing()));
    room.run_for(seconds(3));
    let hashes = |machine| game(room, machine).finished().iter().map(|round| round.hash).collect::<Vec<_>>();
    for machine in (0..room.machines.len()).filter(|&machine| room.machines[machine].closure.is_none()) {
        assert!(game(room, machine).is_decided(), "machine {machine}");
        assert_eq!((hashes(machine), &game(room, machine).tallies), (hashes(0), &game(room, 0).tallies));
    }
}
