//! The host's state machine, under any order of connections, messages, orders and time.

#![no_main]

mod room;

use std::time::Duration;

use fuseflood::{
    bomber::sim::prelude::{Cell, Id},
    net::{GuestDatagram, Host, MemberId, Notice, Order, Output, Packet, PeerId, Request, RoundTag, Steps},
};
use libfuzzer_sys::{
    arbitrary::{self, Arbitrary},
    fuzz_target,
};

const MOST_ACTS: usize = 80;

#[derive(Arbitrary, Debug)]
enum Act {
    Connect,
    Disconnect,
    Join { has_secret: bool, has_passes: bool, others: u8 },
    Reliable(Vec<u8>),
    Datagram(Vec<u8>),
    Inputs { sent: u64, tag: u8, received: u8, from: u8, count: u8, changes: Vec<(u8, u8, u8)> },
    Party(u8),
    Ready(bool),
    Say(String),
    Click(u8, i8, i8),
    SendMatch,
    Leave,
    Offer(u8),
    Start,
    Stop,
    Remove(u8),
    Lock(bool),
    Answer(bool),
    Wait(u16),
}

fuzz_target!(|acts: Vec<(u8, Act)>| {
    let (mut host, mut now) = (Host::new(room::offer(0), Default::default(), 1, true), Duration::from_secs(1));
    let (mut peers, mut passes) = ([0, 1, 2, 3].map(PeerId), Vec::new());
    host.connected(PeerId::OWNER, now);
    host.receive(PeerId::OWNER, &room::hello(Some(host.secret()), Vec::new(), 0).encode(), now);
    for (who, act) in acts.into_iter().take(MOST_ACTS) {
        let peer = &mut peers[usize::from(who % 4)];
        if matches!(act, Act::Connect | Act::Join { .. }) {
            peer.0 += 4;
            host.connected(*peer, now);
        }
        let peer = *peer;
        match act {
            Act::Connect => {}
            Act::Disconnect => host.disconnected(peer),
            Act::Join { has_secret, has_passes, others } => {
                let hello = room::hello(
                    has_secret.then(|| host.secret()),
                    if has_passes { passes.clone() } else { Vec::new() },
                    others,
                );
                host.receive(peer, &hello.encode(), now);
            }
            Act::Reliable(bytes) => host.receive(peer, &Packet::Reliable(bytes), now),
            Act::Datagram(bytes) => host.receive(peer, &Packet::Datagram(bytes), now),
            Act::Inputs { sent, tag, received, from, count, changes } => {
                let changes =
                    changes.into_iter().map(|(wait, body, intent)| (wait.into(), Id(body.into()), intent)).collect();
                let round = Some((
                    RoundTag(tag.into()),
                    received.into(),
                    Steps { from: from.into(), count: count.into(), changes },
                ));
                let bytes = postcard::to_stdvec(&GuestDatagram { sent, ping: 0, round }).expect("it is plain data");
                host.receive(peer, &Packet::Datagram(bytes), now);
            }
            Act::Party(others) => host.receive(peer, &Request::Party(room::party(others)).encode(), now),
            Act::Ready(is_ready) => host.receive(peer, &Request::Ready(is_ready).encode(), now),
            Act::Say(text) => {
                text.try_into().into_iter().for_each(|line| host.receive(peer, &Request::Say(line).encode(), now))
            }
            Act::Click(moves, row, col) => {
                host.receive(peer, &Request::Click(moves.into(), Cell::new(row.into(), col.into())).encode(), now)
            }
            Act::SendMatch => host.receive(peer, &Request::SendMatch.encode(), now),
            Act::Leave => host.receive(peer, &Request::Leave.encode(), now),
            Act::Offer(kind) => host.order(Order::Offer(Box::new(room::offer(kind))), now),
            Act::Start => host.order(Order::Start, now),
            Act::Stop => host.order(Order::Stop, now),
            Act::Remove(member) => host.order(Order::Remove(MemberId(member.into())), now),
            Act::Lock(is_locked) => host.order(Order::Lock(is_locked), now),
            Act::Answer(is_let_in) => host.order(Order::Answer(peer, is_let_in), now),
            Act::Wait(millis) => now += Duration::from_millis(millis.into()),
        }
        host.update(now);
        for (_, output) in host.take_output() {
            let Output::Send(Packet::Reliable(bytes)) = output else { continue };
            match Notice::decode(&bytes).expect("a guest can read whatever the host says") {
                Notice::Welcome { pass, .. } => passes.push(pass),
                Notice::Room(room) => assert!(room.members.iter().map(|member| member.seats).sum::<usize>() <= 2),
                _ => {}
            }
        }
    }
});
