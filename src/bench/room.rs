//! A whole room with no socket and no clock: a host, and machines that are joined to it by modelled links.

use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::link::{Conditions, Link, Way};
use crate::{
    bomber::{
        outside::Programs,
        play::{Controller, Game, Inputs, Match, SeatLook, player_bodies},
        sim::prelude::*,
    },
    ecs::{Dice, StateHash},
    net::{Closure, Guest, GuestEvent, Host, Offer, Order, Output, Party, PeerId, Request, STEP, Secret},
};

/// Of the model's time, and so also how often the host is updated.
const GRAIN: Duration = Duration::from_millis(2);
/// A round that shows no new tick for so many frames has stalled.
const STALL_FRAMES: u32 = 3;
/// The hands change what they do once in so many ticks, on average.
const CHANGE_EVERY: u32 = 15;

pub struct ModelRoom {
    pub host: Host,
    pub machines: Vec<Machine>,
    pub now: Duration,
    dice: Dice,
    peers: u64,
}

/// A guest whose people press keys at random and are always ready.
pub struct Machine {
    pub guest: Guest,
    pub world: World,
    pub link: Link,
    /// Without one, it has no connection.
    pub peer: Option<PeerId>,
    /// In thousandths of the host's.
    pub clock_rate: u32,
    pub frame_length: Duration,
    /// It has no frames, as in a hidden tab.
    pub is_frozen: bool,
    pub bomb_percent: u32,
    pub says_ready: bool,
    pub closure: Option<Closure>,
    pub seen: Observations,
    connects_at: Option<Duration>,
    started: Duration,
    next_frame: Duration,
    dice: Dice,
    /// By person.
    hands: Vec<Intent>,
    standing_frames: u32,
    /// Since the first person's hands did something that their body does not show yet.
    unshown_ticks: u32,
}

#[derive(Default)]
pub struct Observations {
    /// Of each round that it saw end.
    pub hashes: Vec<StateHash>,
    pub differences: u32,
    pub stalls: u32,
    /// The most ticks from a change of the hands until the end of a frame that shows it.
    pub slowest_echo: u32,
    /// How many frames took each number of hundredths of a millisecond.
    pub frame_times: Vec<u64>,
}

impl ModelRoom {
    /// Its first machine is the host's own.
    pub fn new(offer: Offer, party: Party, seed: u64) -> Self {
        let host = Host::new(offer, Programs::default(), seed, true);
        let mut room = Self { host, machines: Vec::new(), now: Duration::ZERO, dice: Dice::new(seed), peers: 0 };
        room.invite(party, Conditions::default());
        room
    }

    pub fn invite(&mut self, party: Party, conditions: Conditions) -> usize {
        self.add(Guest::new(Some(self.host.secret()), Vec::new(), party, Controller::Human), conditions)
    }

    pub fn add(&mut self, guest: Guest, conditions: Conditions) -> usize {
        let link = Link::new(conditions, self.dice.seed());
        self.machines.push(Machine::new(guest, link, self.now, self.dice.seed()));
        self.dial(self.machines.len() - 1);
        self.machines.len() - 1
    }

    /// A handshake takes two round trips.
    pub fn dial(&mut self, machine: usize) {
        let machine = &mut self.machines[machine];
        machine.connects_at = Some((0..4).fold(self.now, |sent, _| machine.link.reliable_journey(0, sent)));
    }

    /// The host is not told.
    pub fn cut(&mut self, machine: usize) {
        let machine = &mut self.machines[machine];
        machine.peer = None;
        machine.link.cut();
        machine.guest.disconnected();
    }

    /// Starts the machine's game anew, with nothing but what it would have stored.
    pub fn reload(&mut self, machine: usize, secret: Secret) {
        self.cut(machine);
        let Machine { guest, link, bomb_percent, .. } = self.machines.remove(machine);
        let guest = Guest::new(Some(secret), guest.pass().into_iter().collect(), Party::default(), Controller::Human);
        self.machines
            .insert(machine, Machine { bomb_percent, ..Machine::new(guest, link, self.now, self.dice.seed()) });
        self.dial(machine);
    }

    pub fn order(&mut self, order: Order) {
        self.host.order(order, self.now);
    }

    pub fn run_for(&mut self, time: Duration) {
        self.run_until(time, |_| false);
    }

    /// Says whether it came to hold within the time.
    pub fn run_until(&mut self, time: Duration, mut holds: impl FnMut(&mut Self) -> bool) -> bool {
        let end = self.now + time;
        while self.now < end {
            self.step();
            if holds(self) {
                return true;
            }
        }
        false
    }

    fn step(&mut self) {
        self.now += GRAIN;
        let now = self.now;
        for machine in &mut self.machines {
            if machine.connects_at.take_if(|at| *at <= now).is_some() {
                machine.peer = Some(PeerId(self.peers));
                self.host.connected(PeerId(self.peers), now);
                self.peers += 1;
                machine.guest.connected();
            }
            while let Some((way, packet)) = machine.link.next_arrival(now) {
                match (way, machine.peer) {
                    (Way::ToHost, Some(peer)) => self.host.receive(peer, &packet, now),
                    (Way::ToHost, None) => {}
                    (Way::ToGuest, _) => machine.guest.receive(packet, machine.clock(now)),
                }
            }
            if !machine.is_frozen && machine.closure.is_none() && machine.clock(now) >= machine.next_frame {
                machine.frame(now);
            }
        }
        self.host.update(now);
        for (peer, output) in self.host.take_output() {
            match (self.machines.iter_mut().find(|machine| machine.peer == Some(peer)), output) {
                (Some(machine), Output::Send(packet)) => machine.link.send(Way::ToGuest, packet, now),
                (Some(machine), Output::Close) => machine.peer = None,
                (None, _) => {}
            }
        }
    }
}

impl Machine {
    fn new(guest: Guest, link: Link, now: Duration, seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        Self {
            guest,
            world: Game::default().world,
            link,
            peer: None,
            clock_rate: 1000,
            frame_length: STEP,
            is_frozen: false,
            bomb_percent: 15,
            says_ready: true,
            closure: None,
            seen: Observations::default(),
            connects_at: None,
            started: now,
            next_frame: STEP * dice.below(100) / 100,
            dice,
            hands: Vec::new(),
            standing_frames: 0,
            unshown_ticks: 0,
        }
    }

    fn clock(&self, now: Duration) -> Duration {
        (now - self.started) * self.clock_rate / 1000
    }

    /// Of a round that is live.
    pub fn tick(&self) -> Option<Tick> {
        self.world
            .get_resource::<Round>()
            .filter(|round| round.phase == Phase::Live)
            .map(|_| self.world.resource::<Clock>().now)
    }

    fn frame(&mut self, now: Duration) {
        let clock = self.clock(now);
        self.next_frame = (self.next_frame + self.frame_length).max(clock);
        while let Some(event) = self.guest.next_event(&mut self.world).filter(|_| self.closure.is_none()) {
            self.heed(event);
        }
        let seats = self.guest.lineup().iter().map(|entry| entry.member() == self.guest.id());
        let own: Vec<(Entity, Id)> = player_bodies(&mut self.world)
            .into_iter()
            .zip(seats)
            .filter(|&(_, is_own)| is_own)
            .map(|(body, _)| body)
            .collect();
        self.hands.resize(own.len(), Intent::default());
        let (before, began) = (self.tick(), Instant::now());
        let Self { dice, hands, bomb_percent, .. } = self;
        let has_hands = self.guest.controller() == Controller::Human;
        self.guest.update(Some(&mut self.world), clock, |_| {
            for hand in hands.iter_mut() {
                hand.bomb = false;
                if dice.below(CHANGE_EVERY) == 0 {
                    *hand = Intent {
                        bomb: dice.percent(*bomb_percent),
                        ..Intent::walking(Direction::ALL.get(dice.below(5) as usize).copied())
                    };
                }
            }
            let intents = own.iter().map(|&(_, body)| body).zip(hands.iter().copied());
            Inputs { intents: intents.filter(|_| has_hands).collect(), ..default() }
        });
        if let Some((before, after)) = before.zip(self.tick()) {
            self.observe(after - before, began.elapsed(), own.first().map(|&(body, _)| body));
        }
        self.world.clear_trackers();
        for packet in self.guest.take_output().into_iter().filter(|_| self.peer.is_some()) {
            self.link.send(Way::ToHost, packet, now);
        }
    }

    fn observe(&mut self, played: Ticks, took: Duration, body: Option<Entity>) {
        self.standing_frames = if played == Ticks(0) { self.standing_frames + 1 } else { 0 };
        self.seen.stalls += u32::from(self.standing_frames == STALL_FRAMES);
        let is_shown = body
            .is_none_or(|body| self.world.get::<Intent>(body).is_some_and(|shown| shown.walk == self.hands[0].walk));
        self.seen.slowest_echo = self.seen.slowest_echo.max(self.unshown_ticks + 1);
        self.unshown_ticks = if is_shown { 0 } else { self.unshown_ticks + played.0 };
        let bucket = took.as_micros() as usize / 10;
        self.seen.frame_times.resize(self.seen.frame_times.len().max(bucket + 1), 0);
        self.seen.frame_times[bucket] += 1;
    }

    fn heed(&mut self, event: GuestEvent) {
        match event {
            GuestEvent::RoundBegins => {
                let look =
                    |entry: &crate::net::Entry| SeatLook { character: entry.person.character, name: None, hands: None };
                return self.guest.load_round(&mut self.world, look);
            }
            GuestEvent::RoundEnded => {
                self.seen.hashes.extend(self.world.resource::<Match>().finished().last().map(|round| round.hash))
            }
            GuestEvent::Differed(_) => self.seen.differences += 1,
            GuestEvent::Closed(closure) => self.closure = Some(closure),
            _ => {}
        }
        if self.says_ready {
            self.guest.request(&Request::Ready(true));
        }
    }
}
