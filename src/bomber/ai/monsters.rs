//! Monsters walk from the centre of one cell to the next, and choose again each time they arrive.

use std::cell::LazyCell;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{MindSeed, forecast::Forecast, pack::Hunt, paths::SafeGround, survey::Surveyor};
use crate::{
    bomber::sim::{bosses::Boss, prelude::*, tiles::ice},
    ecs::Dice,
};

/// How long a monster with nowhere to go waits before it looks again.
const PATIENCE: Ticks = Ticks(6);
const WANDERER_TURN_PERCENT: u32 = 25;
const DRIFTER_HOMING_PERCENT: u32 = 55;
/// The wraith dashes only at a player this near.
const DASH_RANGE: usize = 7;

/// Why a monster chose its path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Motive {
    Stuck,
    Wander,
    Drift,
    Chase,
    Hunt,
    Stalk,
    Flee,
    /// With no way to a player, it steps about on safe ground.
    Pace,
}

/// A monster's memory.
#[derive(Component, Clone, Debug, Serialize, Deserialize)]
pub struct MonsterMind {
    dice: Dice,
    /// The cells that it means to walk, from the one that it set out from. It takes one step of
    /// them and then thinks again.
    pub path: Vec<Cell>,
    pub motive: Motive,
    rests_until: Tick,
}

pub(super) fn wake_monsters(
    mut commands: Commands,
    seed: Res<MindSeed>,
    new: Query<(Entity, &Id), (With<Monster>, Without<MonsterMind>)>,
) {
    for (monster, id) in &new {
        commands.entity(monster).insert(MonsterMind {
            dice: Dice::stream(seed.0, id.0.into()),
            path: Vec::new(),
            motive: Motive::Stuck,
            rests_until: Tick::START,
        });
    }
}

pub(super) fn step_monsters(
    surveyor: Surveyor,
    mut monsters: Query<
        (&Id, &Monster, &Position, &Gait, &Legs, Option<&Boss>, &mut MonsterMind, &mut Intent),
        Without<Dead>,
    >,
) {
    let now = surveyor.clock.now;
    let survey = LazyCell::new(|| surveyor.survey());
    let forecast = LazyCell::new(|| Forecast::of(&survey));
    // Hunters plan one after another, each seeing the plans of the rest.
    let mut monsters: Vec<_> = monsters.iter_mut().collect();
    monsters.sort_by_key(|&(&id, ..)| id);
    let plan_of = |kind: MonsterKind, instinct: &MonsterMind| {
        if kind == MonsterKind::Hunter { instinct.path.clone() } else { Vec::new() }
    };
    let mut plans: Vec<Vec<Cell>> =
        monsters.iter().map(|(_, monster, .., instinct, _)| plan_of(monster.0, instinct)).collect();
    for (turn, (_, &Monster(kind), &position, gait, legs, boss, mut instinct, mut intent)) in
        monsters.into_iter().enumerate()
    {
        if matches!(boss, Some(Boss::WindingUp { .. })) {
            continue;
        }
        let here = position.cell();
        let stride = ice::speed_on(surveyor.terrain.tile(here), legs.speed, &surveyor.tuning).0;
        let has_arrived = |cell: Cell| position.is_within(stride / 2 + 1, Position::centre_of(cell));
        let is_blocked = intent.walk.is_some() && !gait.moving;
        if is_blocked {
            instinct.path = vec![here, here];
        }
        if instinct.path.get(1).is_none_or(|&next| has_arrived(next)) && now >= instinct.rests_until {
            let ground = SafeGround { survey: &survey, forecast: &forecast, through_bricks: legs.through_bricks };
            plans[turn].clear();
            (instinct.motive, instinct.path) = Choice {
                ground,
                here,
                facing: gait.facing,
                speed: legs.speed,
                packmates: &plans,
                dice: &mut instinct.dice,
            }
            .path(kind);
            plans[turn] = plan_of(kind, &instinct);
            instinct.rests_until =
                if instinct.path.get(1).is_some_and(|&next| next != here) { now } else { now + PATIENCE };
        }
        let target = instinct.path.get(1).copied().unwrap_or(here);
        let must_walk = !has_arrived(target) || ice::slide(surveyor.terrain.tile(here), *gait).is_some();
        *intent = Intent {
            second: boss.is_some() && (kind != MonsterKind::Wraith || (3..=DASH_RANGE).contains(&instinct.path.len())),
            ..Intent::walking(must_walk.then(|| towards(position, target)))
        };
    }
}

fn towards(position: Position, cell: Cell) -> Direction {
    let centre = Position::centre_of(cell);
    let gain = |direction: &Direction| {
        let (rows, cols) = direction.offset();
        (centre.x - position.x) * cols + (centre.y - position.y) * rows
    };
    Direction::ALL.into_iter().max_by_key(gain).expect("there are directions")
}

/// A monster in the middle of a cell, deciding where to go.
struct Choice<'a> {
    ground: SafeGround<'a>,
    here: Cell,
    facing: Direction,
    speed: Speed,
    packmates: &'a [Vec<Cell>],
    dice: &'a mut Dice,
}

impl Choice<'_> {
    fn path(mut self, kind: MonsterKind) -> (Motive, Vec<Cell>) {
        let bodies = &self.ground.survey.bodies;
        let players: Vec<Cell> = bodies.iter().filter(|body| body.player.is_some()).map(|body| body.cell()).collect();
        let in_danger = self.ground.forecast.is_dangerous(self.here);
        let to = |motive: Motive| move |path| (motive, path);
        let chosen = match kind {
            MonsterKind::Wanderer => self.wander().map(to(Motive::Wander)),
            MonsterKind::Drifter => self.drift(&players).map(to(Motive::Drift)),
            MonsterKind::Hunter => self.hunt().map(to(Motive::Hunt)).or_else(|| {
                let stalk = (!in_danger).then(|| self.stalk(&players)).flatten();
                stalk.map(to(Motive::Stalk))
            }),
            _ if in_danger => None,
            _ => self.ground.shortest_path(self.here, &players).map(to(Motive::Chase)),
        };
        let is_wary = !matches!(kind, MonsterKind::Wanderer | MonsterKind::Drifter);
        let sidestep =
            || is_wary.then(|| self.step_to_safety())?.map(to(if in_danger { Motive::Flee } else { Motive::Pace }));
        chosen.or_else(sidestep).unwrap_or_else(|| (Motive::Stuck, vec![self.here]))
    }

    fn step_to_safety(&mut self) -> Option<Vec<Cell>> {
        let safe: Vec<Cell> = self.ground.neighbours(self.here).collect();
        self.dice.pick(&safe).map(|next| vec![self.here, next])
    }

    /// Straight on, with a turn now and then, and back only from a dead end. It fears no bomb.
    fn wander(&mut self) -> Option<Vec<Cell>> {
        let (ahead, behind) = (self.here.step(self.facing), self.here.step(self.facing.opposite()));
        let open = self.open_neighbours();
        let onward: Vec<Cell> = open.iter().copied().filter(|&cell| cell != behind).collect();
        let next = if onward.contains(&ahead) && !self.dice.percent(WANDERER_TURN_PERCENT) {
            ahead
        } else {
            self.dice.pick(&onward).or(open.first().copied())?
        };
        Some(vec![self.here, next])
    }

    /// Wanders through bricks, leaning towards the nearest player.
    fn drift(&mut self, players: &[Cell]) -> Option<Vec<Cell>> {
        if !self.dice.percent(DRIFTER_HOMING_PERCENT) {
            return self.wander();
        }
        let distance = |cell: &Cell| players.iter().map(|player| player.distance(*cell)).min();
        Some(vec![self.here, self.open_neighbours().into_iter().min_by_key(distance)?])
    }

    /// The pack goes after the player who is nearest to it as a whole.
    fn hunt(&self) -> Option<Vec<Cell>> {
        let pack = || self.packmates.iter().filter_map(|path| path.first()).chain([&self.here]);
        let mut players: Vec<_> = self.ground.survey.bodies.iter().filter(|body| body.player.is_some()).collect();
        players.sort_by_key(|player| pack().map(|hunter| hunter.distance(player.cell())).sum::<u32>());
        players.into_iter().find_map(|prey| {
            Hunt {
                ground: self.ground,
                speed: self.speed,
                prey: prey.cell(),
                prey_speed: prey.legs.speed,
                packmates: self.packmates,
            }
            .path(self.here)
        })
    }

    /// With no way through, a hunter waits at the brick that a player will have to break.
    fn stalk(&self, players: &[Cell]) -> Option<Vec<Cell>> {
        let mut path = SafeGround { through_bricks: true, ..self.ground }.astar_path(self.here, players)?;
        path.truncate(1 + path[1..].iter().take_while(|&&cell| self.ground.is_safe(cell)).count());
        Some(path)
    }

    /// Even a fearless monster does not walk into a flame that it can see.
    fn open_neighbours(&self) -> Vec<Cell> {
        let survey = self.ground.survey;
        let is_open = |&cell: &Cell| {
            survey.is_walkable(cell, self.ground.through_bricks)
                && survey.flames.iter().all(|&(burning, _)| burning != cell)
        };
        self.here.neighbours().into_iter().filter(is_open).collect()
    }
}
