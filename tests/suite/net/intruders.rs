//! Peers that are not the game, or not this version of it.

use std::time::Duration;

use fuseflood::{
    bench::room::ModelRoom,
    bomber::{
        outside::ProgramId,
        play::{Controller, Game, player_bodies},
    },
    net::{
        Closure, Farewell, Guest, GuestDatagram, GuestEvent, MemberId, Notice, Output, PROTOCOL, Packet, Party, PeerId,
        Request, RoundTag, Secret, Steps,
    },
};

use super::*;

fn send_as(room: &mut ModelRoom, machine: usize, packet: &Packet) {
    room.host.receive(room.machines[machine].peer.unwrap(), packet, room.now);
}

fn inputs(steps: Steps) -> Packet {
    Packet::Datagram(
        postcard::to_stdvec(&GuestDatagram { sent: 1, ping: 0, round: Some((RoundTag(1), 0, steps)) }).unwrap(),
    )
}

#[test]
fn a_guest_that_sends_nonsense_floods_or_moves_another_is_dropped_and_the_room_goes_on() {
    let json = |text: &str| vec![Packet::Reliable(text.into())];
    let hosts_body = player_bodies(&mut in_peace(3).machines[0].world)[0].1;
    for packets in [
        json("{"),
        json(r#"{"Order":"Start"}"#),
        json(r#"{"Say":"a\u001b[2Jb"}"#),
        json(&format!(r#"{{"Say":"{}"}}"#, "a".repeat(121))),
        json(&format!("{}\"Leave\"", " ".repeat(5000))),
        vec![Request::Party(Party { others: vec![Default::default(); 8], ..Party::default() }).encode()],
        vec![Packet::Datagram(vec![0xff; 20])],
        vec![inputs(Steps { from: 0, count: 1, changes: vec![(0, hosts_body, 1)] })],
        vec![inputs(Steps { from: 0, count: 10_000, changes: Vec::new() })],
        vec![inputs(Steps::default()); 2000],
        vec![Request::Ready(true).encode(); 300],
        vec![Request::SendMatch.encode(); 10],
    ] {
        let mut room = in_peace(3);
        let before = room.machines[2].tick().unwrap();
        packets.iter().for_each(|packet| send_as(&mut room, 1, packet));
        room.run_for(seconds(2));
        assert_eq!(room.machines[1].closure, Some(Closure::Misbehaved), "{:?}", packets[0]);
        assert!(state(&room, 2).members.len() == 2 && room.machines[2].tick().unwrap() > before + Ticks(110));
    }
}

#[test]
fn chat_is_kept_short_however_much_is_said() {
    let mut room = room_of(2, rounds(1));
    for _ in 0..20 {
        (0..10).for_each(|_| send_as(&mut room, 1, &Request::Say("hello".to_owned().try_into().unwrap()).encode()));
        room.run_for(seconds(1));
    }
    assert!(state(&room, 0).chat.len() == 8 && state(&room, 0).lines_said <= 25);
}

#[test]
fn connections_that_say_nothing_keep_nobody_out() {
    let mut room = room_of(1, rounds(1));
    (100..1100).for_each(|peer| room.host.connected(PeerId(peer), room.now));
    let closed = room.host.take_output().iter().filter(|(_, output)| *output == Output::Close).count();
    let guest = room.invite(Party::default(), fuseflood::bench::net::GOOD);
    room.run_for(seconds(1));
    assert!(closed > 970 && room.machines[guest].guest.room().is_some());
}

#[test]
fn the_older_of_two_versions_is_told_to_update_before_any_round() {
    for theirs in [PROTOCOL - 1, PROTOCOL + 1] {
        let mut room = room_of(1, rounds(1));
        room.host.connected(PeerId(9), room.now);
        room.host.receive(
            PeerId(9),
            &Packet::Reliable(format!(r#"{{"protocol":{theirs},"else":[]}}"#).into()),
            room.now,
        );
        let told = |(peer, output)| {
            if let Output::Send(Packet::Reliable(bytes)) = output { Some((peer, bytes)) } else { None }
        };
        let inflate = |(peer, bytes): (PeerId, Vec<u8>)| {
            (peer.0, String::from_utf8(miniz_oxide::inflate::decompress_to_vec(&bytes).unwrap()).unwrap())
        };
        let notices: Vec<_> = room.host.take_output().into_iter().filter_map(told).map(inflate).collect();
        assert!(notices.contains(&(9, format!(r#"{{"Bye":{{"Version":{PROTOCOL}}}}}"#))));
        assert_eq!(notices.contains(&(0, "\"NewerGuest\"".to_owned())), theirs > PROTOCOL);
    }
    assert_eq!(
        [PROTOCOL + 1, PROTOCOL - 1].map(|hosts| Closure::from(Farewell::Version(hosts))),
        [Closure::UpdateOurs, Closure::UpdateTheirs]
    );
}

#[test]
fn a_host_can_name_no_program_and_send_no_unsound_round() {
    let room = in_peace(2);
    let (played, lineup) = (game(&room, 1), room.machines[1].guest.lineup().to_vec());
    let changes: [fn(&mut fuseflood::bomber::play::RoundConfig); 4] = [
        |_| {},
        |config| config.controllers[0] = Controller::Outside(ProgramId(0)),
        |config| config.setup.tuning.fuse = Ticks(0),
        |config| _ = (config.controllers.pop(), config.setup.entrants.pop()),
    ];
    for (index, change) in changes.into_iter().enumerate() {
        let (mut config, mut world) = (Box::new(played.config.clone()), Game::default().world);
        change(&mut config);
        let mut guest = Guest::new(None, Vec::new(), Party::default(), Controller::Human);
        for notice in [
            Notice::Welcome { you: MemberId(1), pass: Secret::fresh(), party: Party::default() },
            Notice::Match { lineup: lineup.clone(), standing: Box::new(played.standing()) },
            Notice::Round { tag: RoundTag(1), config, so_far: Steps::default() },
        ] {
            guest.receive(notice.encode(), Duration::ZERO);
        }
        guest.next_event(&mut world);
        match guest.next_event(&mut world) {
            Some(GuestEvent::RoundBegins) => assert_eq!(index, 0),
            event => assert!(index > 0 && matches!(event, Some(GuestEvent::Closed(Closure::Nonsense))), "{event:?}"),
        }
    }
    assert!(Notice::decode(&miniz_oxide::deflate::compress_to_vec(&vec![b' '; 17 << 20], 1)).is_err());
}
