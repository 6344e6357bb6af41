//! The host of a room. It admits members, plays the one game that counts, and tells everyone what was done in it.

mod admission;
mod bomber;
mod link;
mod members;
mod table;
mod versus;

use std::{collections::BTreeMap, time::Duration};

use serde::{Deserialize, Serialize};

use self::{
    admission::Caller,
    link::Outbox,
    members::{Attendee, Members},
    table::Table,
};
use super::{
    ChatLine, Farewell, GuestDatagram, HostDatagram, MemberId, Nonsense, Notice, Obstacle, Offer, Packet, Person,
    Request, RoomState, Secret, Slot, datagrams, messages, room::CHAT_LINES,
};
use crate::{bomber::outside::Programs, ecs::Dice};

/// Between datagrams to each guest, in a round and outside one.
const BUSY_PERIOD: Duration = Duration::from_millis(32);
const QUIET_PERIOD: Duration = Duration::from_millis(100);
const PING_PERIOD: Duration = Duration::from_secs(1);
/// The least time between two states of the room, however quickly its members change it.
const STATE_PERIOD: Duration = Duration::from_millis(100);

/// A connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PeerId(pub u64);

impl PeerId {
    /// That of the host's own player, which passes through no socket.
    pub const OWNER: Self = Self(0);
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Output {
    Send(Packet),
    /// After all that has been sent.
    Close,
}

/// What only the host's own player can ask for. It has no form in which it could arrive from the network.
#[derive(Clone, Debug)]
pub enum Order {
    Offer(Box<Offer>),
    Start,
    Stop,
    Remove(MemberId),
    Lock(bool),
    /// Whether to let in one who has knocked.
    Answer(PeerId, bool),
}

pub struct Host {
    offer: Offer,
    programs: Programs,
    seeds: Dice,
    secret: Secret,
    is_locked: bool,
    /// Whether someone without an invite may ask to be let in.
    takes_knocks: bool,
    callers: BTreeMap<PeerId, Caller>,
    members: Members,
    /// The last match stays until the next, for a guest who must be put right.
    table: Option<Table>,
    chat: Vec<(Person, ChatLine)>,
    lines_said: u32,
    outbox: Outbox,
}

impl Host {
    pub fn new(offer: Offer, programs: Programs, seed: u64, takes_knocks: bool) -> Self {
        Self {
            offer,
            programs,
            seeds: Dice::new(seed),
            secret: Secret::fresh(),
            is_locked: false,
            takes_knocks,
            callers: BTreeMap::new(),
            members: Members::default(),
            table: None,
            chat: Vec::new(),
            lines_said: 0,
            outbox: Outbox::default(),
        }
    }

    pub fn secret(&self) -> Secret {
        self.secret
    }

    pub fn is_playing(&self) -> bool {
        self.table.as_ref().is_some_and(|table| !table.is_over())
    }

    pub fn take_output(&mut self) -> Vec<(PeerId, Output)> {
        self.outbox.take()
    }

    pub fn disconnected(&mut self, peer: PeerId) {
        self.callers.remove(&peer);
        if let Some(attendee) = self.members.at_peer(peer) {
            attendee.link = None;
        }
    }

    pub fn receive(&mut self, peer: PeerId, packet: &Packet, now: Duration) {
        if self.callers.contains_key(&peer) {
            return self.hear_caller(peer, packet, now);
        }
        let Some(attendee) = self.members.at_peer(peer) else { return };
        let id = attendee.member.id;
        attendee.heard = now;
        let heeded = match packet {
            Packet::Datagram(bytes) => {
                datagrams::decode(bytes).and_then(|datagram| self.hear_datagram(id, &datagram, now))
            }
            Packet::Reliable(bytes) => messages::decode(bytes).and_then(|request| self.hear_request(id, request, now)),
        };
        if heeded.is_err() {
            self.dismiss(id, Farewell::Misbehaved);
        }
    }

    fn hear_datagram(&mut self, id: MemberId, datagram: &GuestDatagram, now: Duration) -> Result<(), Nonsense> {
        let Some(link) = self.members.link_of(id) else { return Ok(()) };
        link.hear(datagram, now)?;
        match (&mut self.table, &datagram.round) {
            (Some(Table::Bomber(table)), Some((tag, received, steps))) if *tag == link.tag => {
                table.hear(id, *received, steps)
            }
            _ => Ok(()),
        }
    }

    fn hear_request(&mut self, id: MemberId, request: Request, now: Duration) -> Result<(), Nonsense> {
        let Some(Attendee { member, link: Some(link), .. }) = self.members.get(id) else { return Ok(()) };
        link.allow(&request, now)?;
        match request {
            Request::Party(party) if !party.is_sound() => return Err(Nonsense),
            Request::Party(party) => member.party = party,
            Request::Ready(is_ready) => member.is_ready = is_ready,
            Request::Say(line) if link.may_speak(now) => {
                let speaker = member.party.first;
                let seated = self
                    .members
                    .lineup(&self.offer.slots)
                    .into_iter()
                    .flatten()
                    .find(|entry| entry.member() == Some(id));
                self.chat.push((seated.map_or(speaker, |entry| entry.person), line));
                self.chat.drain(..self.chat.len().saturating_sub(CHAT_LINES));
                self.lines_said += 1;
            }
            Request::Say(_) => {}
            Request::Click(moves, cell) => {
                if let Some(Table::Versus(table)) = &mut self.table {
                    table.click(id, moves, cell, now, &mut self.members, &mut self.outbox);
                }
            }
            Request::SendMatch => self.table.iter_mut().for_each(|table| table.send_to(id, link, &mut self.outbox)),
            Request::Leave => {
                self.outbox.close(link.peer);
                self.members.remove(id);
            }
        }
        Ok(())
    }

    pub fn order(&mut self, order: Order, now: Duration) {
        match order {
            Order::Offer(offer) => {
                if offer.game != self.offer.game {
                    self.members.tell_all(&Notice::Game(offer.game.in_brief()), &mut self.outbox);
                }
                self.offer = *offer;
            }
            Order::Start => self.start(now),
            Order::Stop if self.is_playing() => {
                self.table = None;
                self.members.unready();
                self.members.tell_all(&Notice::Stopped, &mut self.outbox);
            }
            Order::Remove(id) if id != MemberId::HOST => {
                self.dismiss(id, Farewell::Removed);
                // Or they could come straight back as someone else.
                self.secret = Secret::fresh();
            }
            Order::Stop | Order::Remove(_) => {}
            Order::Lock(is_locked) => self.is_locked = is_locked,
            Order::Answer(peer, is_let_in) => self.answer_knock(peer, is_let_in, now),
        }
    }

    /// Says goodbye to everyone.
    pub fn close(&mut self) {
        let callers = std::mem::take(&mut self.callers).into_keys();
        for peer in callers.chain(std::mem::take(&mut self.members).links().map(|(_, link)| link.peer)) {
            self.outbox.dismiss(peer, Farewell::HostLeft);
        }
    }

    fn dismiss(&mut self, id: MemberId, farewell: Farewell) {
        if let Some(link) = self.members.remove(id).and_then(|attendee| attendee.link) {
            self.outbox.dismiss(link.peer, farewell);
        }
    }

    fn open_slots(&self) -> usize {
        self.offer.slots.iter().filter(|&&slot| slot == Slot::Open).count()
    }

    /// One who is away holds nobody up: a bot has their seat until they are back.
    fn obstacle(&self) -> Option<Obstacle> {
        let players = self.offer.game.players(self.members.lineup(&self.offer.slots));
        let guests = players.iter().filter_map(|entry| entry.member()).filter(|&id| id != MemberId::HOST);
        self.offer.game.obstacle(&players).or((!self.members.are_ready(guests)).then_some(Obstacle::NotReady))
    }

    fn start(&mut self, now: Duration) {
        self.members.give_seats(self.open_slots());
        if self.is_playing() || self.obstacle().is_some() {
            return;
        }
        let players = self.offer.game.players(self.members.lineup(&self.offer.slots));
        let table = self.table.insert(Table::new(&self.offer.game, players, &self.programs, self.seeds.seed(), now));
        self.members.unready();
        self.members.links().for_each(|(id, link)| table.send_to(id, link, &mut self.outbox));
    }

    /// Call it every few milliseconds while a match is played, and otherwise several times a second.
    pub fn update(&mut self, now: Duration) {
        let is_playing = self.is_playing();
        self.members.note_absences(now, is_playing);
        self.admit_callers(now);
        self.members.give_seats(self.open_slots());
        let is_full = || self.members.lineup(&self.offer.slots).iter().all(Option::is_some);
        if self.offer.starts_when_full && self.members.has_host() && is_full() {
            self.start(now);
            self.offer.starts_when_full = !self.is_playing();
        }
        if let Some(table) = &mut self.table {
            table.update(now, &mut self.members, &mut self.outbox);
        }
        self.send_states(now);
        self.send_datagrams(now);
    }

    fn send_states(&mut self, now: Duration) {
        let is_due = |attendee: &Attendee| {
            !attendee.member.is_away && attendee.link.as_ref().is_some_and(|link| now >= link.next_state)
        };
        if !self.members.iter().any(is_due) {
            return;
        }
        let public = RoomState {
            members: self.members.iter().map(|attendee| attendee.member.clone()).collect(),
            slots: self.offer.slots.clone(),
            secret: self.secret,
            is_locked: self.is_locked,
            is_playing: self.is_playing(),
            obstacle: self.obstacle(),
            chat: self.chat.clone(),
            lines_said: self.lines_said,
            knocks: Vec::new(),
        };
        let hosts = RoomState { knocks: self.knocks(), ..public.clone() };
        for Attendee { member, link, .. } in self.members.iter_mut().filter(|attendee| is_due(attendee)) {
            let (Some(link), state) = (link, if member.id == MemberId::HOST { &hosts } else { &public }) else {
                continue;
            };
            link.next_state = now + STATE_PERIOD;
            if link.state.as_ref() != Some(state) {
                link.state = Some(state.clone());
                self.outbox.tell(link.peer, &Notice::Room(state.clone()));
            }
        }
    }

    fn send_datagrams(&mut self, now: Duration) {
        let pings: Vec<(MemberId, u16)> = self.members.links().map(|(id, link)| (id, link.ping)).collect();
        for Attendee { member, link, .. } in self.members.iter_mut() {
            let Some(link) = link.as_mut().filter(|link| now >= link.next_datagram) else { continue };
            let round = match &self.table {
                Some(Table::Bomber(table)) if !member.is_away => table.news_for(member.id, link.tag),
                _ => None,
            };
            link.next_datagram = now + if round.is_some() { BUSY_PERIOD } else { QUIET_PERIOD };
            let has_pings = now >= link.next_pings;
            if has_pings {
                link.next_pings = now + PING_PERIOD;
            }
            let datagram =
                HostDatagram { echo: link.echo(now), pings: if has_pings { pings.clone() } else { Vec::new() }, round };
            self.outbox.send(link.peer, datagrams::encode(&datagram));
        }
    }
}
