//! Coming, going and coming back.

use std::time::Duration;

use fuseflood::{
    bench::{net::GOOD, room::ModelRoom},
    bomber::{
        play::{Character, Controller},
        sim::prelude::*,
    },
    net::{Closure, Guest, Holder, MemberId, Obstacle, Order, Party, Person, Request, Secret},
};

use super::*;

fn stranger(room: &mut ModelRoom, secret: Option<Secret>) -> usize {
    let machine = room.add(Guest::new(secret, Vec::new(), Party::default(), Controller::Human), GOOD);
    room.run_for(seconds(2));
    machine
}

fn is_away(room: &ModelRoom, machine: usize) -> bool {
    state(room, 0).member(room.machines[machine].guest.id().unwrap()).unwrap().is_away
}

#[test]
fn guests_choose_a_name_and_a_character_and_everyone_sees_them_with_their_pings() {
    let mut room = room_of(3, rounds(1));
    let person =
        Person { name: Some("<b>Ada</b>".to_owned().try_into().unwrap()), character: Character::Frost, team: Team(1) };
    room.machines[1].guest.set_party(Party { first: person, ..Party::default() });
    room.machines[1].guest.request(&Request::Ready(false));
    room.machines[1].guest.request(&Request::Say("{ $name } **hi**".to_owned().try_into().unwrap()));
    room.run_for(seconds(3));
    let seen = state(&room, 2);
    assert_eq!((seen.lineup()[1].unwrap().person, seen.obstacle), (person, Some(Obstacle::NotReady)));
    assert_eq!((seen.chat[0].0, seen.chat[0].1.as_str()), (person, "{ $name } **hi**"));
    assert!((90..130).contains(&room.machines[2].guest.ping(MemberId(1)).unwrap()));
    room.order(Order::Start);
    assert!(!room.host.is_playing());
}

#[test]
fn eight_sit_eight_watch_and_the_next_is_told_that_it_is_full() {
    let mut room = room_of(16, rounds(1));
    let secret = room.host.secret();
    let last = stranger(&mut room, Some(secret));
    let seats: Vec<usize> = state(&room, 0).members.iter().map(|member| member.seats).collect();
    assert_eq!((seats, room.machines[last].closure), ([[1; 8], [0; 8]].concat(), Some(Closure::Full)));
}

#[test]
fn only_the_invite_admits_and_a_removal_spends_it() {
    let mut room = room_of(3, rounds(1));
    let old = room.host.secret();
    room.order(Order::Remove(room.machines[1].guest.id().unwrap()));
    room.run_for(seconds(1));
    assert_eq!(room.machines[1].closure, Some(Closure::Removed));
    room.reload(1, old);
    room.reload(2, old);
    let guesser = stranger(&mut room, Some(Secret::fresh()));
    assert_eq!(
        [1, 2, guesser].map(|machine| room.machines[machine].closure),
        [Some(Closure::WrongInvite), None, Some(Closure::WrongInvite)]
    );
    assert_eq!(state(&room, 2).secret, room.host.secret());
}

#[test]
fn a_locked_room_takes_back_only_its_own() {
    let mut room = room_of(2, rounds(1));
    let secret = room.host.secret();
    room.order(Order::Lock(true));
    room.reload(1, secret);
    let new = stranger(&mut room, Some(secret));
    assert_eq!((room.machines[1].guest.id(), room.machines[new].closure), (Some(MemberId(1)), Some(Closure::Locked)));
}

#[test]
fn one_who_knocks_sees_nothing_until_the_host_says_yes() {
    let mut room = room_of(2, rounds(1));
    for is_let_in in [false, true] {
        let caller = stranger(&mut room, None);
        let guest = &room.machines[caller].guest;
        assert!(guest.has_knocked() && guest.room().is_none() && state(&room, 1).knocks.is_empty());
        room.order(Order::Answer(state(&room, 0).knocks[0].0, is_let_in));
        room.run_for(seconds(1));
        let machine = &room.machines[caller];
        assert_eq!(
            (machine.guest.room().is_some(), machine.closure),
            (is_let_in, (!is_let_in).then_some(Closure::NotLetIn))
        );
    }
}

#[test]
fn a_bot_takes_a_seat_within_two_seconds_while_the_others_play_on() {
    let mut room = in_peace(3);
    let (cut_at, seat) = (room.machines[0].tick().unwrap(), 1);
    room.cut(seat);
    assert!(room.run_until(seconds(2), |room| is_away(room, seat)));
    let has_bombed = |room: &mut ModelRoom| {
        let world = &mut room.machines[2].world;
        world.query::<&Bomb>().iter(world).any(|bomb| bomb.owner.is_some_and(|owner| owner.seat.index() == seat))
    };
    assert!(room.run_until(seconds(8), has_bombed));
    assert!(room.machines[2].tick().unwrap() > cut_at + Ticks(90) && room.machines[2].seen.stalls == 0);
}

#[test]
fn a_guest_returns_to_its_seat_after_a_cut_a_reload_or_a_hidden_tab_in_each_phase() {
    type Absence = fn(&mut ModelRoom);
    let absences: [Absence; 3] = [
        |room| {
            room.cut(1);
            room.run_for(seconds(2));
            room.dial(1);
        },
        |room| room.reload(1, room.host.secret()),
        |room| {
            room.machines[1].is_frozen = true;
            room.run_for(seconds(60));
            room.machines[1].is_frozen = false;
        },
    ];
    for (absence, phase) in absences.into_iter().flat_map(|absence| (0..4).map(move |phase| (absence, phase))) {
        let mut room = room_of(3, rounds(2));
        let id = room.machines[1].guest.id();
        room.machines.iter_mut().for_each(|machine| machine.says_ready = phase != 3);
        if phase > 0 {
            start(&mut room);
            room.run_for(Duration::from_millis([1000, 4000, 4000][phase - 1]));
        }
        if phase == 3 {
            assert!(room.run_until(seconds(200), |room| room.machines[0].seen.hashes.len() == 1));
        }
        absence(&mut room);
        room.run_for(seconds(2));
        assert!(room.machines[1].guest.id() == id && !is_away(&room, 1), "phase {phase}");
        if phase == 0 {
            start(&mut room);
        }
        finish(&mut room);
        assert_eq!(room.machines[1].guest.lineup()[1].holder, Holder::Member(id.unwrap(), 0));
        assert_eq!(room.machines[1].seen.differences, 0);
    }
}

#[test]
fn the_seat_is_its_players_again_after_a_reload() {
    // With three, the round outlasts whoever walks into the stand-in's bomb.
    let mut room = in_peace(3);
    room.cut(1);
    room.run_for(seconds(2));
    room.reload(1, room.host.secret());
    assert!(room.run_until(seconds(2), |room| room.machines[1].tick() > room.machines[0].tick()));
    // The steps by which it caught up were over at the host already.
    room.run_for(seconds(1));
    let before = room.machines[1].guest.input_counts();
    room.run_for(seconds(5));
    let counts = room.machines[1].guest.input_counts();
    assert!(counts.made > before.made + 8 && counts.late == before.late, "{before:?}, then {counts:?}");
}

#[test]
fn a_second_copy_that_knows_the_pass_does_not_push_the_first_out() {
    let mut room = room_of(2, rounds(1));
    let passes = vec![room.machines[1].guest.pass().unwrap()];
    let second = room.add(Guest::new(Some(room.host.secret()), passes, Party::default(), Controller::Human), GOOD);
    room.run_for(seconds(2));
    assert_eq!((room.machines[1].closure, room.machines[second].guest.id()), (None, Some(MemberId(2))));
}

#[test]
fn the_host_can_end_a_match_and_start_another() {
    let mut room = in_peace(2);
    room.order(Order::Stop);
    room.run_for(seconds(1));
    assert!(room.machines[1].guest.follows_nothing() && !state(&room, 1).is_playing);
    start(&mut room);
    finish(&mut room);
}
