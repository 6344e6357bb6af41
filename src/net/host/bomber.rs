//! The host's match of Bomber. It plays each step when that is due, with whatever inputs have come, and waits for nobody.

use std::{collections::BTreeMap, time::Duration};

use bevy::prelude::*;

use super::{
    link::{Link, Outbox},
    members::Members,
};
use crate::{
    bomber::{
        ai::{
            MindSeed,
            bots::{Bot, Level},
        },
        outside::Programs,
        play::{Game, InputLog, Inputs, Match, MatchPlan, Standing, advance, player_bodies},
        sim::{SavedState, prelude::*},
    },
    ecs::Dice,
    net::{
        CHECK_EVERY, ChangeLog, Cursor, Entry, LONGEST_MATCH, MOST_PREDICTED, MemberId, Nonsense, Notice, RoundNews,
        RoundTag, STEP, Steps, datagrams::CHANGES_PER_DATAGRAM, millis, steps_in,
    },
};

/// Plays for someone who is away.
const STAND_IN: Level = Level::Normal;
/// A host that has fallen further behind than this lets the time go, and does not race.
const MOST_STEPS_AT_ONCE: u32 = 15;
/// The next round begins when every player is ready, or after this long.
const INTERMISSION: Duration = Duration::from_secs(30);

pub struct BomberTable {
    lineup: Vec<Entry>,
    seeds: Dice,
    game: Match,
    world: World,
    /// As it was before this round, less the earlier rounds' records.
    standing: Standing,
    /// By seat.
    bodies: Vec<(Entity, Id)>,
    log: ChangeLog,
    checksums: Vec<u32>,
    began: Duration,
    ended: Option<Duration>,
    followers: BTreeMap<MemberId, Follower>,
}

/// A member who has been sent this round.
#[derive(Default)]
struct Follower {
    /// How many of the host's steps it has.
    received: u32,
    inputs: ChangeLog,
    cursor: Cursor,
}

impl BomberTable {
    pub fn new(plan: MatchPlan, lineup: Vec<Entry>, programs: Programs, seed: u64, now: Duration) -> Self {
        let game = Match::with_default_seats(plan);
        let mut world = Game::default().world;
        world.insert_resource(programs);
        let mut table = Self {
            lineup,
            seeds: Dice::new(seed),
            standing: game.standing(),
            game,
            world,
            bodies: Vec::new(),
            log: ChangeLog::default(),
            checksums: Vec::new(),
            began: now,
            ended: None,
            followers: BTreeMap::new(),
        };
        table.begin_round(now);
        table
    }

    pub fn is_over(&self) -> bool {
        self.game.is_decided() || self.game.finished().len() >= LONGEST_MATCH.into()
    }

    fn begin_round(&mut self, now: Duration) {
        self.world.clear_trackers();
        self.game.begin_round(&mut self.world, self.seeds.seed());
        self.standing = self.game.standing();
        self.bodies = player_bodies(&mut self.world);
        self.log = ChangeLog::default();
        self.checksums.clear();
        self.began = now;
        self.ended = None;
        self.followers.clear();
    }

    pub fn send_to(&mut self, id: MemberId, link: &mut Link, outbox: &mut Outbox) {
        let finished = self.game.finished()[..self.game.round() - 1].to_vec();
        let standing = Box::new(Standing { finished, ..self.standing.clone() });
        outbox.tell(link.peer, &Notice::Match { lineup: self.lineup.clone(), standing });
        self.send_round(id, link, outbox);
        if self.ended.is_some() {
            self.send_ending(id, link, outbox);
        }
    }

    fn send_round(&mut self, id: MemberId, link: &mut Link, outbox: &mut Outbox) {
        let (config, so_far) = (Box::new(self.game.config.clone().without_programs()), self.log.since(0, usize::MAX));
        let cursor = Cursor::at(self.log.steps());
        self.followers.insert(id, Follower { received: self.log.steps(), inputs: ChangeLog::default(), cursor });
        outbox.tell(link.peer, &Notice::Round { tag: link.next_tag(), config, so_far });
    }

    fn send_ending(&self, id: MemberId, link: &Link, outbox: &mut Outbox) {
        if let (Some(follower), Some(round)) = (self.followers.get(&id), self.game.finished().last()) {
            let rest = self.log.since(follower.received, usize::MAX);
            outbox.tell(link.peer, &Notice::RoundOver { rest, hash: round.hash });
        }
    }

    pub fn hear(&mut self, id: MemberId, received: u32, inputs: &Steps) -> Result<(), Nonsense> {
        let Some(follower) = self.followers.get_mut(&id).filter(|_| self.ended.is_none()) else { return Ok(()) };
        if received > self.log.steps() || inputs.from.saturating_add(inputs.count) > self.log.steps() + MOST_PREDICTED {
            return Err(Nonsense);
        }
        follower.received = follower.received.max(received);
        let seats = self.lineup.iter().zip(&self.bodies).filter(|(entry, _)| entry.member() == Some(id));
        let own: Vec<Id> = seats.map(|(_, &(_, body))| body).collect();
        follower.inputs.extend(inputs, |body| own.contains(&body))
    }

    pub fn news_for(&self, id: MemberId, tag: RoundTag) -> Option<RoundNews> {
        let follower = self.followers.get(&id).filter(|_| self.ended.is_none())?;
        Some(RoundNews {
            tag,
            began: millis(self.began),
            received: follower.inputs.steps(),
            steps: self.log.since(follower.received, CHANGES_PER_DATAGRAM),
            checksum: self.checksums.last().map(|&checksum| (self.checksums.len() as u32, checksum)),
        })
    }

    pub fn update(&mut self, now: Duration, members: &mut Members, outbox: &mut Outbox) {
        self.followers.retain(|&id, _| members.link_of(id).is_some());
        let players = || self.lineup.iter().filter_map(Entry::member);
        let is_waited_for = || players().next().is_none() || players().any(|id| members.is_present(id));
        match self.ended {
            Some(_) if self.is_over() => {}
            Some(ended) if now >= ended + INTERMISSION || (members.are_ready(players()) && is_waited_for()) => {
                self.begin_round(now);
                members.unready();
                members.links().for_each(|(id, link)| self.send_round(id, link, outbox));
            }
            Some(_) => {}
            None => self.play(now, members, outbox),
        }
    }

    fn play(&mut self, now: Duration, members: &mut Members, outbox: &mut Outbox) {
        let behind = steps_in(now.saturating_sub(self.began)).saturating_sub(self.log.steps());
        self.began += STEP * behind.saturating_sub(MOST_STEPS_AT_ONCE);
        for _ in 0..behind.min(MOST_STEPS_AT_ONCE) {
            self.step(members);
            if self.game.settle(&mut self.world) {
                self.ended = Some(now);
                members.unready();
                return members.links().for_each(|(id, link)| self.send_ending(id, link, outbox));
            }
        }
    }

    fn step(&mut self, members: &Members) {
        let given: BTreeMap<Id, Intent> =
            self.followers.values_mut().flat_map(|follower| follower.cursor.next(&follower.inputs)).collect();
        let (mut intents, seed) = (Vec::new(), self.world.resource::<MindSeed>().0);
        for (member, &(entity, id)) in self.lineup.iter().map(Entry::member).zip(&self.bodies) {
            let mut body = self.world.entity_mut(entity);
            match member.map(|member| members.is_present(member)) {
                Some(true) => {
                    body.remove::<Bot>();
                    intents.push((id, given.get(&id).copied().unwrap_or_default()));
                }
                Some(false) if !body.contains::<Bot>() => _ = body.insert(Bot::new(STAND_IN, seed, id)),
                _ => {}
            }
        }
        let tick = self.world.resource::<Clock>().now;
        advance(&mut self.world, Inputs { intents, is_recorded: false });
        self.log.push(self.world.resource::<InputLog>().inputs(tick).intents);
        if self.log.steps().is_multiple_of(CHECK_EVERY) {
            self.checksums.push(SavedState::capture(&mut self.world).checksum().short());
        }
    }
}
