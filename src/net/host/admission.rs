//! Who gets in: by the invite, by a pass from before, or by the host's word.

use std::time::Duration;

use serde::Deserialize;

use super::{Host, PeerId, link::Link};
use crate::net::{
    Farewell, Hello, MemberId, Notice, PROTOCOL, Packet, Person, messages::decode, profile::MOST_PASSES,
    room::MOST_KNOCKS,
};

const MOST_CALLERS: usize = 24;
const HELLO_WITHIN: Duration = Duration::from_secs(5);
const ANSWER_WITHIN: Duration = Duration::from_secs(60);
/// A connection that still works is heard several times in this long.
const HEARD_WITHIN: Duration = Duration::from_millis(500);

/// A connection that has not been admitted.
pub struct Caller {
    since: Duration,
    hello: Option<Hello>,
    has_knocked: bool,
}

#[derive(Deserialize)]
struct Header {
    protocol: u32,
}

enum Verdict {
    Wait,
    Knock,
    Newcomer,
    Returning(MemberId),
    Refused(Farewell),
}

impl Host {
    /// Connections that say nothing cannot keep others out: the oldest of them makes room.
    pub fn connected(&mut self, peer: PeerId, now: Duration) {
        self.callers.insert(peer, Caller { since: now, hello: None, has_knocked: false });
        let oldest = self.callers.iter().min_by_key(|(_, caller)| (caller.hello.is_some(), caller.since));
        if let Some((&oldest, _)) = oldest.filter(|_| self.callers.len() > MOST_CALLERS) {
            self.refuse(oldest, Farewell::Full);
        }
    }

    pub(super) fn hear_caller(&mut self, peer: PeerId, packet: &Packet, now: Duration) {
        // After a lost connection, a datagram may overtake the hello.
        let Packet::Reliable(bytes) = packet else { return };
        let Some(caller @ Caller { hello: None, .. }) = self.callers.get_mut(&peer) else {
            return self.refuse(peer, Farewell::Misbehaved);
        };
        match (decode::<Header>(bytes), decode::<Hello>(bytes)) {
            (Ok(Header { protocol }), _) if protocol != PROTOCOL => {
                if protocol > PROTOCOL && self.members.link_of(MemberId::HOST).is_some() {
                    self.outbox.tell(PeerId::OWNER, &Notice::NewerGuest);
                }
                self.refuse(peer, Farewell::Version(PROTOCOL));
            }
            (_, Ok(hello)) if hello.party.is_sound() && hello.passes.len() <= MOST_PASSES => {
                *caller = Caller { since: now, hello: Some(hello), has_knocked: false };
                self.admit_callers(now);
            }
            _ => self.refuse(peer, Farewell::Misbehaved),
        }
    }

    pub(super) fn admit_callers(&mut self, now: Duration) {
        for peer in self.callers.keys().copied().collect::<Vec<_>>() {
            match self.verdict(peer, now) {
                Verdict::Wait => {}
                Verdict::Knock => {
                    self.callers.entry(peer).and_modify(|caller| caller.has_knocked = true);
                    self.outbox.tell(peer, &Notice::Knocked);
                }
                Verdict::Newcomer => self.admit(peer, None, now),
                Verdict::Returning(id) => self.admit(peer, Some(id), now),
                Verdict::Refused(farewell) => self.refuse(peer, farewell),
            }
        }
    }

    fn verdict(&self, peer: PeerId, now: Duration) -> Verdict {
        let caller = &self.callers[&peer];
        let Some(hello) = &caller.hello else {
            return if now < caller.since + HELLO_WITHIN {
                Verdict::Wait
            } else {
                Verdict::Refused(Farewell::Misbehaved)
            };
        };
        // Two copies of the game on one machine know each other's passes. A seat changes hands only if it is silent.
        let holders = || self.members.iter().filter(|attendee| hello.passes.contains(&attendee.pass));
        let silent = holders().filter(|holder| holder.link.is_none() || now >= holder.heard + HEARD_WITHIN);
        match silent.max_by_key(|holder| holder.heard) {
            _ if peer == PeerId::OWNER => Verdict::Newcomer,
            Some(holder) => Verdict::Returning(holder.member.id),
            None if holders().any(|holder| holder.heard < caller.since + HEARD_WITHIN) => Verdict::Wait,
            None if hello.secret != Some(self.secret) && (hello.secret.is_some() || !self.takes_knocks) => {
                Verdict::Refused(Farewell::WrongInvite)
            }
            None if self.is_locked => Verdict::Refused(Farewell::Locked),
            None if !self.members.has_room_for(&hello.party, self.open_slots()) => Verdict::Refused(Farewell::Full),
            None if hello.secret.is_some() => Verdict::Newcomer,
            None if !caller.has_knocked && self.knocks().len() < MOST_KNOCKS => Verdict::Knock,
            None if caller.has_knocked && now < caller.since + ANSWER_WITHIN => Verdict::Wait,
            None => Verdict::Refused(Farewell::NotLetIn),
        }
    }

    pub(super) fn knocks(&self) -> Vec<(PeerId, Person)> {
        let knocking = self.callers.iter().filter(|(_, caller)| caller.has_knocked);
        knocking.filter_map(|(&peer, caller)| Some((peer, caller.hello.as_ref()?.party.first))).collect()
    }

    /// Letting someone in is handing them the invite.
    pub(super) fn answer_knock(&mut self, peer: PeerId, is_let_in: bool, now: Duration) {
        match self.callers.get_mut(&peer) {
            Some(Caller { has_knocked: true, hello: Some(hello), .. }) if is_let_in => hello.secret = Some(self.secret),
            Some(_) => self.refuse(peer, Farewell::NotLetIn),
            None => {}
        }
        self.admit_callers(now);
    }

    fn refuse(&mut self, peer: PeerId, farewell: Farewell) {
        self.callers.remove(&peer);
        self.outbox.dismiss(peer, farewell);
    }

    fn admit(&mut self, peer: PeerId, returning: Option<MemberId>, now: Duration) {
        let Some(hello) = self.callers.remove(&peer).and_then(|caller| caller.hello) else { return };
        let id = returning.unwrap_or_else(|| self.members.add(peer == PeerId::OWNER, hello.party, now));
        self.members.give_seats(self.open_slots());
        let Some(attendee) = self.members.get(id) else { return };
        if let Some(old) = attendee.link.take() {
            self.outbox.dismiss(old.peer, Farewell::Replaced);
        }
        attendee.heard = now;
        attendee.member.is_away = false;
        self.outbox.tell(peer, &Notice::Welcome { you: id, pass: attendee.pass, party: attendee.member.party.clone() });
        self.outbox.tell(peer, &Notice::Game(self.offer.game.in_brief()));
        let link = attendee.link.insert(Link::new(peer));
        match self.table.as_mut().filter(|table| !table.is_over()) {
            Some(table) => table.send_to(id, link, &mut self.outbox),
            None => self.outbox.tell(peer, &Notice::Stopped),
        }
    }
}
