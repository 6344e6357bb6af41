//! All that a guest reads: an invite, and a real host's packets with bytes put in, changed and cut out.

#![no_main]

mod room;

use std::{sync::LazyLock, time::Duration};

use fuseflood::{
    bomber::play::{Controller, Game, Inputs, SeatLook},
    net::{Guest, GuestEvent, Host, Invite, Order, Output, Packet, Party, PeerId, Request, STEP},
};
use libfuzzer_sys::fuzz_target;
use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec};

const UPDATES: u32 = 16;

/// What a host sends in each kind of game, with its messages inflated.
static SENT: LazyLock<[Vec<Packet>; 4]> = LazyLock::new(|| {
    [0, 1, 2, 3].map(|kind| {
        let mut host = Host::new(room::offer(kind), Default::default(), 1, false);
        host.connected(PeerId::OWNER, Duration::ZERO);
        host.receive(PeerId::OWNER, &room::hello(None, Vec::new(), 0).encode(), Duration::ZERO);
        host.order(Order::Start, Duration::ZERO);
        for now in (1..=UPDATES).map(|update| STEP * 14 * update) {
            host.receive(PeerId::OWNER, &Request::Ready(true).encode(), now);
            host.update(now);
        }
        let inflate = |(_, output)| match output {
            Output::Send(Packet::Reliable(bytes)) => decompress_to_vec(&bytes).ok().map(Packet::Reliable),
            Output::Send(datagram) => Some(datagram),
            Output::Close => None,
        };
        host.take_output().into_iter().filter_map(inflate).collect()
    })
});

fuzz_target!(|input: (u8, Vec<(u8, u16, u8, Vec<u8>)>, String)| {
    let (kind, edits, invite) = input;
    _ = invite.parse::<Invite>();
    let mut packets = SENT[usize::from(kind % 4)].clone();
    for (packet, place, cut, new) in edits {
        let index = usize::from(packet) % packets.len();
        let (Packet::Reliable(bytes) | Packet::Datagram(bytes)) = &mut packets[index];
        let start = usize::from(place).min(bytes.len());
        bytes.splice(start..(start + usize::from(cut)).min(bytes.len()), new);
    }
    let (mut guest, mut world) =
        (Guest::new(None, Vec::new(), Party::default(), Controller::Human), Game::default().world);
    for (frame, packet) in (1..).zip(packets) {
        let packet =
            if let Packet::Reliable(json) = packet { Packet::Reliable(compress_to_vec(&json, 0)) } else { packet };
        guest.receive(packet, STEP * frame);
        while let Some(event) = guest.next_event(&mut world) {
            match event {
                GuestEvent::Closed(_) => return,
                GuestEvent::RoundBegins => guest.load_round(&mut world, |entry| SeatLook {
                    character: entry.person.character,
                    name: None,
                    hands: None,
                }),
                _ => {}
            }
        }
        _ = guest.room().map(|room| room.lineup());
        guest.update(Some(&mut world), STEP * frame, |_| Inputs::default());
    }
});
