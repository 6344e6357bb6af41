//! The arena as one bot believes it to be, and what would follow from each thing that it could do.

use super::skill::Skill;
use crate::bomber::{
    ai::{
        forecast::Forecast,
        route::Reach,
        survey::{SeenBody, SeenBomb, Survey},
    },
    sim::{
        items::{skull, throw},
        prelude::*,
    },
};

/// A remote bomb may go off at any time; bots reckon on having this long.
const REMOTE_GRACE: Ticks = Ticks(50);
/// The bomb that a bot is only thinking of.
pub const IMAGINED: Id = Id(u32::MAX);

/// Something to do besides walking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Bomb,
    Detonate,
    Throw,
    Kick(Direction),
}

#[derive(Clone)]
pub struct Belief {
    pub survey: Survey,
    pub forecast: Forecast,
    pub me: SeenBody,
    pub player: Player,
    pub powers: Powers,
    /// Everyone's bombs that wait for a button.
    pub remotes: Vec<SeenBomb>,
}

impl Belief {
    pub fn new(survey: &Survey, id: Id, skill: &Skill) -> Self {
        let mut me = *survey.body(id).expect("only the living think");
        let (player, powers) = me.player.expect("a bot is a player");
        // A curse of speed may lift in the middle of an escape.
        if me.cursed.is_some_and(|cursed| cursed.until - survey.now < survey.tuning.fuse) {
            me.legs.speed = me.legs.speed.min(powers.speed);
        }
        let mut believed = survey.clone();
        believed
            .bombs
            .retain(|seen| seen.bomb.owner == Some(player) || survey.now - seen.fuse.laid >= skill.notices_after);
        let remotes = believed.bombs.iter().filter(|seen| seen.fuse.awaits_remote()).copied().collect();
        believed.bombs.iter_mut().for_each(|seen| expect_remote(&mut seen.fuse, survey));
        if !skill.foresees_chains {
            believed.tuning.chain_delay = believed.tuning.fuse;
        }
        Self { forecast: Forecast::of(&believed), survey: believed, me, player, powers, remotes }
    }

    /// Monsters too.
    pub fn opponents(&self) -> impl Iterator<Item = &SeenBody> {
        self.survey.opponents_of(self.player.team)
    }

    pub fn monsters(&self) -> impl Iterator<Item = Cell> {
        self.survey.bodies.iter().filter(|body| body.player.is_none()).map(SeenBody::cell)
    }

    /// The teammates whom this bot's bombs can hurt.
    pub fn mates(&self) -> impl Iterator<Item = &SeenBody> {
        let is_mate = |(other, _): (Player, Powers)| other != self.player && other.team == self.player.team;
        self.survey
            .bodies
            .iter()
            .filter(move |body| self.survey.rules.friendly_fire && body.player.is_some_and(is_mate))
    }

    pub fn my_remotes(&self) -> impl Iterator<Item = &SeenBomb> {
        self.remotes.iter().filter(|seen| seen.bomb.owner == Some(self.player))
    }

    pub fn free_bombs(&self, body: &SeenBody) -> usize {
        self.bombs_in_hand(body, self.survey.now)
    }

    /// Counting those that will have gone off by then.
    pub fn bombs_in_hand(&self, body: &SeenBody, by: Tick) -> usize {
        let is_back = |seen: &SeenBomb| {
            self.forecast.explosions.iter().any(|explosion| explosion.id == seen.id && explosion.tick <= by)
        };
        let Some((player, powers)) = body.player.filter(|_| skull::lays_bomb(body.cursed.as_ref(), true)) else {
            return 0;
        };
        usize::from(powers.bombs).saturating_sub(
            self.survey.bombs.iter().filter(|seen| seen.bomb.owner == Some(player) && !is_back(seen)).count(),
        )
    }

    /// A choosy walker keeps off skulls and away from monsters.
    pub fn explore(&self, body: &SeenBody, margin: Ticks, is_choosy: bool) -> Reach {
        let mut unwelcome: Vec<Cell> = self.monsters().collect();
        if is_choosy {
            unwelcome.extend(self.monsters().flat_map(Cell::neighbours));
            unwelcome
                .extend(self.survey.items.iter().filter(|&&(_, kind)| kind == ItemKind::Skull).map(|&(cell, _)| cell));
        }
        Reach::explore(&self.survey, &self.forecast, body, margin, |cell| unwelcome.contains(&cell))
    }

    /// What the bot would believe after the deed, or `None` if it cannot be done.
    pub fn after(&self, deed: Deed) -> Option<Self> {
        let (here, next_tick) = (self.me.cell(), self.survey.now + Ticks(1));
        let throwable = || {
            [here, here.step(self.me.facing)]
                .into_iter()
                .find_map(|cell| self.survey.bomb_at(cell))
                .filter(|_| self.powers.throw)
        };
        let changed = match deed {
            Deed::Bomb if self.free_bombs(&self.me) > 0 && self.survey.bomb_at(here).is_none() => {
                let fuse = Fuse::of_player(next_tick, &self.powers, self.me.cursed.as_ref(), &self.survey.tuning);
                vec![SeenBomb {
                    id: IMAGINED,
                    at: here,
                    bomb: Bomb::laid_by(self.player, &self.powers),
                    fuse,
                    motion: Motion::Resting,
                }]
            }
            // On a bomb the second button may use an ability, which bots know nothing of.
            Deed::Detonate | Deed::Throw
                if self.powers.abilities != 0 && self.survey.bomb_at(self.me.cell()).is_some() =>
            {
                return None;
            }
            Deed::Detonate if throwable().is_none() => self
                .my_remotes()
                .map(|&seen| SeenBomb { fuse: Fuse { due: next_tick + Ticks(1), ..seen.fuse }, ..seen })
                .collect(),
            Deed::Throw => {
                let seen = *throwable()?;
                let (at, motion) =
                    throw::flight(seen.at, self.me.facing, next_tick, self.survey.tiles.size(), &self.survey.tuning);
                vec![SeenBomb { at, motion, ..seen }]
            }
            Deed::Kick(heading) => vec![self.kicked(&self.me, heading)?],
            _ => return None,
        };
        (!changed.is_empty()).then(|| self.with_bombs(changed))
    }

    /// The bomb that this body would set sliding by walking this way.
    pub fn kicked(&self, body: &SeenBody, heading: Direction) -> Option<SeenBomb> {
        let seen = *self.survey.bomb_at(body.cell().step(heading)).filter(|seen| seen.motion == Motion::Resting)?;
        let beyond = seen.at.step(heading);
        let is_blocked = self.survey.tile(beyond).is_wall()
            || self.survey.bomb_at(beyond).is_some()
            || self.survey.bodies.iter().any(|other| other.cell() == beyond);
        let can_kick = body.player?.1.kick
            && !self.survey.rules.walk_through_bombs
            && body.position.off_lane(heading).1 < CELL / 2;
        let contact = self.survey.now + body.legs.speed.time_for(-body.position.past_centre(heading)).max(Ticks(1));
        (can_kick && !is_blocked)
            .then_some(SeenBomb { motion: Motion::Sliding { heading, moves: contact + Ticks(1) }, ..seen })
    }

    /// With these bombs in place of those of the same ids.
    pub fn with_bombs(&self, changed: Vec<SeenBomb>) -> Self {
        let (mut survey, mut remotes) = (self.survey.clone(), self.remotes.clone());
        for mut seen in changed {
            remotes.retain(|remote| remote.id != seen.id);
            remotes.extend(seen.fuse.awaits_remote().then_some(seen));
            expect_remote(&mut seen.fuse, &self.survey);
            match survey.bombs.iter_mut().find(|old| old.id == seen.id) {
                Some(old) => *old = seen,
                None => survey.bombs.push(seen),
            }
        }
        Self { forecast: Forecast::of(&survey), survey, remotes, ..*self }
    }
}

fn expect_remote(fuse: &mut Fuse, survey: &Survey) {
    if fuse.due == Tick::NEVER {
        fuse.due = (fuse.laid + survey.tuning.fuse).max(survey.now + REMOTE_GRACE);
    }
}
