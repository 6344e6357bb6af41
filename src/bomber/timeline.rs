//! A round that can be wound back and forth. A scout plays ahead in a world of its own, noting every
//! explosion and keeping a state now and then; seeking restores the nearest and plays on from it.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    game::{Game, SavedGame},
    sim::{
        GameTick,
        fuse::Detonated,
        time::{Clock, Tick, Ticks},
    },
    tape::Playback,
};
use crate::ecs::Id;

const NEAREST_KEYFRAMES: Ticks = Ticks(30);
/// A long round has them further apart, so that its memory is bounded.
const MOST_KEYFRAMES: u32 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bang {
    pub tick: Tick,
    /// The index of the explosion that set this one off.
    pub lit_by: Option<usize>,
    /// How many explosions of its chain led up to it.
    pub depth: u32,
    id: Id,
}

#[derive(Clone)]
pub struct Timeline {
    pub start: Tick,
    pub end: Tick,
    /// How far the scout has come.
    pub known: Tick,
    /// By time.
    pub bangs: Vec<Bang>,
    keyframes: Vec<(Tick, Arc<SavedGame>)>,
}

pub struct Scout {
    game: Game,
    pub timeline: Timeline,
}

impl Scout {
    /// From where the world's round stands now.
    pub fn new(world: &mut World, length: Ticks) -> Self {
        let (start, first) = (world.resource::<Clock>().now, SavedGame::capture(world));
        let mut game = Game::default();
        first.restore(&mut game.world);
        if let Some(playback) = world.get_resource::<Playback>() {
            game.world.insert_resource(playback.clone());
        }
        let keyframes = vec![(start, Arc::new(first))];
        Self { game, timeline: Timeline { start, end: start + length, known: start, bangs: Vec::new(), keyframes } }
    }

    /// Plays up to the next keyframe, and says whether there is more.
    pub fn advance(&mut self) -> bool {
        let Self { game, timeline } = self;
        let stride = NEAREST_KEYFRAMES.max(Ticks((timeline.end - timeline.start).0 / MOST_KEYFRAMES));
        while game.now() < timeline.end.min(timeline.known + stride) {
            game.step();
            for blast in game.world.resource::<Messages<Detonated>>().iter_current_update_messages() {
                let bangs = &mut timeline.bangs;
                let lit_by = blast.lit_by.and_then(|source| bangs.iter().rposition(|bang| bang.id == source));
                let depth = lit_by.map_or(0, |source| bangs[source].depth + 1);
                bangs.push(Bang { tick: game.now(), lit_by, depth, id: blast.id });
            }
        }
        game.world.clear_trackers();
        timeline.known = game.now();
        timeline.keyframes.push((timeline.known, Arc::new(SavedGame::capture(&mut game.world))));
        timeline.known < timeline.end
    }
}

impl Timeline {
    /// Brings a world that is somewhere on this timeline to the tick, or as near as is known.
    pub fn seek(&self, world: &mut World, tick: Tick) {
        let tick = tick.clamp(self.start, self.known);
        let (since, keyframe) = &self.keyframes[self.keyframes.partition_point(|&(since, _)| since <= tick) - 1];
        if !(*since..=tick).contains(&world.resource::<Clock>().now) {
            keyframe.restore(world);
        }
        while world.resource::<Clock>().now < tick {
            world.run_schedule(GameTick);
        }
    }

    pub fn next_bang(&self, after: Tick) -> Option<Tick> {
        self.bangs.iter().map(|bang| bang.tick).find(|&tick| tick > after)
    }
}
