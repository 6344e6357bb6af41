//! A member of a room, in a window or without one. It plays Bomber in whichever world it is given.

mod clock;
mod closure;
mod notices;
mod round;
mod versus;

use std::{
    collections::{BTreeMap, VecDeque},
    time::Duration,
};

use bevy::prelude::*;

use self::{clock::HostClock, round::GuestRound, versus::GuestVersus};
pub use self::{closure::Closure, round::InputCounts};
use super::{
    Entry, GameChoice, GuestDatagram, Hello, HostDatagram, MemberId, Nonsense, PROTOCOL, Packet, Party, Request,
    RoomState, SILENCE, Secret, datagrams, messages::LONGEST_NOTICE, millis, room::MOST_MEMBERS,
};
use crate::{
    bomber::play::{Attendance, Controller, Inputs, Match, RoundConfig, SeatLook, Standing, player_bodies},
    play::InProgress,
    replay::Recording,
};

/// Between datagrams, when there is no new step to tell of.
const QUIET_PERIOD: Duration = Duration::from_millis(100);
const MOST_WAITING_NOTICES: usize = 4096;

#[derive(Debug)]
pub enum GuestEvent {
    /// With the pass that leads back.
    Admitted(Secret),
    /// Nothing more happens until [`Guest::load_round`] has been called.
    RoundBegins,
    /// The world's `Match` has its ending.
    RoundEnded,
    VersusBegins,
    /// The match that was being followed will not go on.
    MatchStopped,
    /// This game has come to another state than the host's, which is asked for the match again.
    Differed(Box<Recording>),
    NewerGuest,
    Closed(Closure),
}

enum Following {
    Nothing,
    /// The match, until its first round comes.
    Announced(Box<Standing>),
    /// With the match, if that is new.
    Loading(Option<Box<Standing>>, Box<RoundConfig>, GuestRound),
    Round(GuestRound),
    RoundOver(GuestRound),
    Versus(Box<GuestVersus>),
    /// The host is about to send the match again.
    Awaiting,
}

pub struct Guest {
    secret: Option<Secret>,
    passes: Vec<Secret>,
    party: Party,
    /// Who plays this guest's seats.
    controller: Controller,
    id: Option<MemberId>,
    is_admitted: bool,
    has_knocked: bool,
    room: Option<RoomState>,
    game: Option<GameChoice>,
    pings: BTreeMap<MemberId, u16>,
    lineup: Vec<Entry>,
    following: Following,
    /// Since a round last ended well.
    differences: u32,
    counts: InputCounts,
    clock: HostClock,
    heard: Duration,
    updated: Duration,
    next_datagram: Duration,
    inbox: VecDeque<Vec<u8>>,
    outbox: Vec<Packet>,
    closure: Option<Closure>,
}

impl Guest {
    pub fn new(secret: Option<Secret>, passes: Vec<Secret>, party: Party, controller: Controller) -> Self {
        Self {
            secret,
            passes,
            party,
            controller,
            id: None,
            is_admitted: false,
            has_knocked: false,
            room: None,
            game: None,
            pings: BTreeMap::new(),
            lineup: Vec::new(),
            following: Following::Nothing,
            differences: 0,
            counts: InputCounts::default(),
            clock: HostClock::default(),
            heard: Duration::ZERO,
            updated: Duration::ZERO,
            next_datagram: Duration::ZERO,
            inbox: VecDeque::new(),
            outbox: Vec::new(),
            closure: None,
        }
    }

    pub fn id(&self) -> Option<MemberId> {
        self.id
    }

    pub fn pass(&self) -> Option<Secret> {
        self.id.and(self.passes.first().copied())
    }

    pub fn controller(&self) -> Controller {
        self.controller
    }

    pub fn has_knocked(&self) -> bool {
        self.has_knocked
    }

    pub fn room(&self) -> Option<&RoomState> {
        self.room.as_ref()
    }

    pub fn game(&self) -> Option<&GameChoice> {
        self.game.as_ref()
    }

    pub fn party(&self) -> &Party {
        &self.party
    }

    /// In milliseconds, there and back.
    pub fn ping(&self, id: MemberId) -> Option<u16> {
        self.pings.get(&id).copied()
    }

    /// Of the match that is being followed, by seat.
    pub fn lineup(&self) -> &[Entry] {
        &self.lineup
    }

    pub fn input_counts(&self) -> InputCounts {
        self.counts
    }

    pub fn is_cut_off(&self, now: Duration) -> bool {
        !self.is_admitted || now >= self.heard + SILENCE
    }

    pub fn follows_nothing(&self) -> bool {
        matches!(self.following, Following::Nothing)
    }

    /// For a match that is over, when its world is put to other use.
    pub fn forget_match(&mut self) {
        if matches!(self.following, Following::RoundOver(_) | Following::Versus(_)) {
            self.following = Following::Nothing;
        }
    }

    pub fn versus(&mut self) -> Option<&mut GuestVersus> {
        if let Following::Versus(versus) = &mut self.following { Some(versus) } else { None }
    }

    /// How far a round is from its last step to its next, from 0 to 1.
    pub fn progress(&self) -> f32 {
        if let Following::Round(round) | Following::RoundOver(round) = &self.following { round.progress() } else { 1.0 }
    }

    pub fn take_output(&mut self) -> Vec<Packet> {
        std::mem::take(&mut self.outbox)
    }

    /// Also for a connection that takes the place of a lost one.
    pub fn connected(&mut self) {
        self.disconnected();
        let hello =
            Hello { protocol: PROTOCOL, secret: self.secret, passes: self.passes.clone(), party: self.party.clone() };
        self.outbox.push(hello.encode());
    }

    pub fn disconnected(&mut self) {
        self.is_admitted = false;
        self.outbox.clear();
    }

    /// What has come until now is still read.
    pub fn close(&mut self, closure: Closure) {
        self.closure.get_or_insert(closure);
    }

    /// It is dropped if there is no connection.
    pub fn request(&mut self, request: &Request) {
        self.outbox.extend(self.is_admitted.then(|| request.encode()));
    }

    pub fn set_party(&mut self, party: Party) {
        if party != self.party {
            self.request(&Request::Party(party.clone()));
            self.party = party;
        }
    }

    pub fn receive(&mut self, packet: Packet, now: Duration) {
        self.heard = now;
        let heeded = match packet {
            Packet::Reliable(bytes) => {
                let waiting = self.inbox.iter().map(Vec::len).sum::<usize>() + bytes.len();
                let has_room = waiting <= LONGEST_NOTICE && self.inbox.len() < MOST_WAITING_NOTICES;
                has_room.then(|| self.inbox.push_back(bytes)).ok_or(Nonsense)
            }
            Packet::Datagram(bytes) => datagrams::decode(&bytes).and_then(|datagram| self.hear(datagram, now)),
        };
        if heeded.is_err() {
            self.give_up(Closure::Nonsense);
        }
    }

    fn give_up(&mut self, closure: Closure) {
        self.inbox.clear();
        self.closure = Some(closure);
    }

    fn hear(&mut self, HostDatagram { echo, pings, round: news }: HostDatagram, now: Duration) -> Result<(), Nonsense> {
        echo.into_iter().for_each(|echo| self.clock.hear(echo, now));
        if !pings.is_empty() {
            self.pings = pings.into_iter().take(MOST_MEMBERS).collect();
        }
        match (&mut self.following, news) {
            // A new connection counts its rounds anew, so what it says may be of one that is still in the inbox.
            (Following::Round(round) | Following::Loading(.., round), Some(news)) if self.is_admitted => {
                round.hear(&news)
            }
            _ => Ok(()),
        }
    }

    /// Puts the round that has begun into the world, and its match with it.
    pub fn load_round(&mut self, world: &mut World, look: impl Fn(&Entry) -> SeatLook) {
        let Following::Loading(standing, config, mut round) =
            std::mem::replace(&mut self.following, Following::Nothing)
        else {
            return;
        };
        let is_own: Vec<bool> = self.lineup.iter().map(|entry| entry.member() == self.id).collect();
        if let Some(standing) = standing {
            let attendance = if is_own.contains(&true) { Attendance::Seated } else { Attendance::Watching };
            world.insert_resource(Match::joined(*standing, self.lineup.iter().map(look).collect(), attendance));
        }
        // The host's bots think at the host.
        let here = is_own.iter().map(|&is_own| if is_own { self.controller } else { Controller::Human }).collect();
        world.resource_scope(|world, mut game: Mut<Match>| game.load_hosts_round(world, *config, here));
        let bodies = player_bodies(world).into_iter().zip(is_own);
        round.own_bodies = bodies.filter(|&(_, is_own)| is_own).map(|((_, body), _)| body).collect();
        round.play_final_steps(world, &mut InputCounts::default());
        self.following = Following::Round(round);
    }

    /// Call it once a frame, when [`Self::next_event`] has no more. `decide` gives the inputs of this guest's seats.
    pub fn update(&mut self, world: Option<&mut World>, now: Duration, mut decide: impl FnMut(&mut World) -> Inputs) {
        let elapsed = now.saturating_sub(std::mem::replace(&mut self.updated, now));
        self.clock.note_frame(elapsed);
        let mut has_news = false;
        match (&mut self.following, world) {
            (Following::Round(round), Some(world)) => {
                let before = round.shown();
                round.follow_clock(&self.clock, elapsed, now);
                let is_recorded = self.controller == Controller::Human;
                round.predict(world, &mut self.counts, &mut |world| Inputs { is_recorded, ..decide(world) });
                has_news = round.shown() > before && !round.own_bodies.is_empty();
            }
            (Following::RoundOver(round), Some(world)) => round.play_aftermath(world, elapsed),
            _ => {}
        }
        if self.is_admitted && (has_news || now >= self.next_datagram) {
            self.next_datagram = now + QUIET_PERIOD;
            let round = if let Following::Round(round) = &self.following { Some(round.report()) } else { None };
            self.outbox.push(datagrams::encode(&GuestDatagram { sent: millis(now), ping: self.clock.ping(), round }));
        }
    }

    /// The match as far as it is final, if anything has been played. The world is that of [`Self::load_round`].
    pub fn recording(&mut self, world: &mut World) -> Option<Recording> {
        if let Following::Versus(versus) = &mut self.following {
            return Some(Recording::Drops(versus.saved()));
        }
        let saved = world.try_resource_scope(|world, game: Mut<Match>| game.to_saved(world, false))?;
        (!saved.rounds.is_empty()).then_some(Recording::Bomber(saved))
    }
}
