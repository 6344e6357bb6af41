//! One thought of a bot: whether to lay a bomb here, and then the best place to be next.

use super::{Aim, Bot, skill::Skill};
use crate::{
    bomber::{
        ai::{
            forecast::Forecast,
            route::{Reach, Stop},
            survey::{SeenBody, SeenBomb, Survey},
        },
        arena::{ItemKind, Tile, dig_distances},
        sim::{
            blast::trace_blast,
            bodies::{Intent, Player},
            bombs::Bomb,
            fuse::Fuse,
            items::{Powers, skull},
            time::{Tick, Ticks},
            travel::Motion,
        },
    },
    ecs::Id,
    grid::{Cell, Grid},
};

// What a place is worth, in ticks of walking.
const ITEM: i32 = 170;
const ATTACK: i32 = 130;
const DIG: i32 = 30;
const EACH_BRICK: i32 = 22;
const BURNED_ITEM: i32 = -60;
const EACH_STEP_FROM_OPPONENTS: i32 = -13;
const EACH_RING_FROM_THE_STEEL: i32 = 60;
/// Keeps a bot from dithering between two places of nearly equal worth.
const SAME_GOAL: i32 = 24;

const SHUN_FOR: Ticks = Ticks::from_seconds(3);
const FEARS_STEEL_FROM: Ticks = Ticks::from_seconds(4);
/// A remote bomb may go off at any time; bots reckon on having this long.
const REMOTE_GRACE: Ticks = Ticks(50);
/// The bomb that a bot is only thinking of.
const IMAGINED: Id = Id(u32::MAX);

pub struct Thought<'a> {
    bot: &'a mut Bot,
    skill: Skill,
    /// The arena as this bot believes it to be.
    belief: Survey,
    forecast: Forecast,
    me: SeenBody,
    player: Player,
    powers: Powers,
    opponents: Vec<Cell>,
    /// The bombs of mine that wait for the button.
    remotes: Vec<Id>,
}

impl<'a> Thought<'a> {
    pub fn new(survey: &Survey, id: Id, skill: Skill, bot: &'a mut Bot) -> Self {
        let me = *survey.body(id).expect("only the living think");
        let (player, powers) = me.player.expect("a bot is a player");
        let is_mine = |seen: &SeenBomb| seen.bomb.owner == Some(player);
        let remotes =
            survey.bombs.iter().filter(|seen| is_mine(seen) && seen.fuse.awaits_remote()).map(|seen| seen.id).collect();
        let mut belief = survey.clone();
        belief.bombs.retain(|seen| is_mine(seen) || survey.now - seen.fuse.laid >= skill.notices_after);
        belief.bombs.iter_mut().for_each(|seen| expect_remote(&mut seen.fuse, survey));
        if !skill.foresees_chains {
            belief.tuning.chain_delay = belief.tuning.fuse;
        }
        let is_opponent = |body: &&SeenBody| body.player.is_none_or(|(other, _)| other.team != player.team);
        let opponents = survey.bodies.iter().filter(is_opponent).map(SeenBody::cell).collect();
        bot.shunned.retain(|&(_, until)| until > survey.now);
        Self { bot, skill, forecast: Forecast::of(&belief), belief, me, player, powers, opponents, remotes }
    }

    /// Sets the bot's route, and says which buttons it presses now.
    pub fn conclude(mut self) -> Intent {
        let is_calm = self.forecast.burns(self.me.cell()).is_empty();
        if is_calm && self.bot.route.is_done(self.me.position) && self.bot.dice.percent(self.skill.dawdle_percent) {
            return Intent::default();
        }
        if self.can_set_off_remotes() {
            self.bot.route = Default::default();
            return Intent { second: true, ..Intent::default() };
        }
        let bomb = self.wants_bomb_here() && self.lay_if_safe();
        let mut reach = self.explore(&self.me, self.skill.margin, true);
        if reach.refuges().next().is_none() {
            reach = self.explore(&self.me, Ticks(0), false);
        }
        let (goal, aim) = self.choose_goal(&reach);
        self.bot.route = reach.route_to(goal);
        self.bot.aim = aim;
        Intent { bomb, ..Intent::default() }
    }

    /// A choosy walker keeps off skulls and away from monsters.
    fn explore(&self, body: &SeenBody, margin: Ticks, is_choosy: bool) -> Reach {
        let mut unwelcome = Vec::new();
        if is_choosy {
            unwelcome
                .extend(self.belief.items.iter().filter(|&&(_, kind)| kind == ItemKind::Skull).map(|&(cell, _)| cell));
        }
        // With no monsters and no danger, a skull is worth the risk if it is all that bars the way.
        if self.bot.aim == Aim::Wait && self.belief.bombs.iter().all(|seen| seen.bomb.owner != Some(self.player)) {
            unwelcome.clear();
        }
        for monster in self.monsters() {
            unwelcome.push(monster);
            unwelcome.extend(monster.neighbours().into_iter().filter(|_| is_choosy));
        }
        Reach::explore(&self.belief, &self.forecast, body, margin, |cell| unwelcome.contains(&cell))
    }

    fn monsters(&self) -> impl Iterator<Item = Cell> {
        self.belief.bodies.iter().filter(|body| body.player.is_none()).map(SeenBody::cell)
    }

    /// The team, including this bot, as far as its bombs can hurt it.
    fn friends(&self) -> impl Iterator<Item = &SeenBody> {
        let is_friend = |(other, _): (Player, Powers)| {
            other == self.player || (other.team == self.player.team && self.belief.rules.friendly_fire)
        };
        self.belief.bodies.iter().filter(move |body| body.player.is_some_and(is_friend))
    }

    fn can_set_off_remotes(&self) -> bool {
        if self.remotes.is_empty() {
            return false;
        }
        let mut pressed = self.belief.clone();
        for seen in pressed.bombs.iter_mut().filter(|seen| self.remotes.contains(&seen.id)) {
            seen.fuse.due = pressed.now + Ticks(2);
        }
        let forecast = Forecast::of(&pressed);
        let burned = || forecast.explosions.iter().flat_map(|explosion| &explosion.cells);
        let caution = 2 * pressed.tuning.flame_reach;
        self.friends().all(|friend| burned().all(|&cell| !friend.position.touches(caution, cell)))
    }

    fn wants_bomb_here(&mut self) -> bool {
        let here = self.me.cell();
        let live = self.belief.bombs.iter().filter(|seen| seen.bomb.owner == Some(self.player)).count();
        if live >= self.powers.bombs.into()
            || self.belief.bomb_at(here).is_some()
            || !skull::lays_bomb(self.me.cursed.as_ref(), true)
        {
            return false;
        }
        let harvest = self.harvest(here);
        let is_threatened = self.monsters().any(|monster| monster.distance(here) <= 3);
        let attacks = (harvest.hits_opponent || is_threatened) && self.bot.dice.percent(self.skill.attack_percent);
        attacks || (harvest.bricks > 0 && self.bot.aim == Aim::Dig && self.bot.route.goal() == Some(here))
    }

    /// Imagines the bomb, and keeps it if every friend who had a refuge still has one.
    fn lay_if_safe(&mut self) -> bool {
        let here = self.me.cell();
        let mates: Vec<SeenBody> = self.friends().filter(|friend| friend.id != self.me.id).copied().collect();
        let has_refuge = |thought: &Self, body: &SeenBody| {
            thought.explore(body, thought.skill.margin, true).refuges().next().is_some()
        };
        let safe_mates: Vec<SeenBody> = mates.into_iter().filter(|mate| has_refuge(self, mate)).collect();

        let now = self.belief.now + Ticks(1);
        let mut fuse = Fuse::of_player(now, &self.powers, self.me.cursed.as_ref(), &self.belief.tuning);
        expect_remote(&mut fuse, &self.belief);
        let bomb = Bomb::laid_by(self.player, &self.powers);
        self.belief.bombs.push(SeenBomb { id: IMAGINED, at: here, bomb, fuse, motion: Motion::Resting });
        let without = std::mem::replace(&mut self.forecast, Forecast::of(&self.belief));

        let is_safe = has_refuge(self, &self.me) && safe_mates.iter().all(|mate| has_refuge(self, mate));
        // A bomb that an arrow carries off may do some good elsewhere, but is not worth laying twice.
        let stays = self.forecast.explosions.iter().any(|explosion| explosion.id == IMAGINED && explosion.at == here);
        if !is_safe || !stays {
            self.bot.shunned.push((here, now + SHUN_FOR));
        }

        if !is_safe {
            self.belief.bombs.pop();
            self.forecast = without;
        }
        is_safe
    }

    fn choose_goal<'r>(&self, reach: &'r Reach) -> (&'r Stop, Aim) {
        let to_opponents = dig_distances(&self.belief.tiles, self.opponents.iter().copied());
        let in_danger = !reach.stops[0].is_refuge();
        // No wait gets a bot past its own remote bombs: they go off only once it is clear of them.
        let is_clear = |stop: &&Stop| self.remotes.is_empty() || self.forecast.burns(stop.cell).is_empty();
        let appraised = reach.refuges().filter(is_clear).map(|stop| {
            let (worth, aim) = self.worth(stop.cell, &to_opponents);
            let walk = (stop.arrives - self.belief.now).0 as i32;
            // Out of danger, any errand beats standing about. In danger, near beats good.
            let rank = if in_danger { (false, worth - 2 * walk) } else { (aim != Aim::Wait, worth - walk / 2) };
            (rank, stop, if in_danger { Aim::Dodge } else { aim })
        });
        let best = appraised.reduce(|best, next| if next.0 > best.0 { next } else { best });
        best.map_or((reach.last_resort(), Aim::Trapped), |(_, stop, aim)| (stop, aim))
    }

    fn worth(&self, cell: Cell, to_opponents: &Grid<Option<u32>>) -> (i32, Aim) {
        let harvest = self.harvest(cell);
        let can_bomb = self.bot.shunned.iter().all(|&(shunned, _)| shunned != cell);
        let item = self.belief.items.iter().find(|&&(at, kind)| at == cell && kind != ItemKind::Skull);
        let (mut worth, aim) = match item {
            Some(_) if self.forecast.burns(cell).is_empty() => (ITEM, Aim::Collect),
            _ if can_bomb && harvest.hits_opponent => (ATTACK, Aim::Attack),
            _ if can_bomb && harvest.bricks > 0 => {
                (DIG + EACH_BRICK * harvest.bricks + BURNED_ITEM * harvest.items, Aim::Dig)
            }
            _ => (0, Aim::Wait),
        };
        worth += EACH_STEP_FROM_OPPONENTS * to_opponents[cell].unwrap_or(0) as i32;
        worth -= self
            .monsters()
            .map(|monster| 3_i32.saturating_sub(monster.distance(cell) as i32).max(0) * ATTACK)
            .sum::<i32>();
        if self.belief.time_left.is_some_and(|left| left < FEARS_STEEL_FROM) {
            worth += EACH_RING_FROM_THE_STEEL * self.belief.tiles.size().ring(cell);
        }
        if self.bot.route.goal() == Some(cell) && aim != Aim::Wait {
            worth += SAME_GOAL;
        }
        (worth, aim)
    }

    /// What a bomb in this cell would hit that nothing else is about to.
    fn harvest(&self, cell: Cell) -> Harvest {
        let mut harvest = Harvest::default();
        if self.belief.tile(cell) == Tile::Mortar {
            return harvest;
        }
        trace_blast(
            cell,
            Bomb::laid_by(self.player, &self.powers),
            |cell| self.belief.tile(cell),
            |burned, _| {
                harvest.hits_opponent |= self.opponents.contains(&burned);
                harvest.bricks +=
                    i32::from(self.belief.tile(burned) == Tile::Brick && self.forecast.burns(burned).is_empty());
                harvest.items +=
                    i32::from(self.belief.items.iter().any(|&(at, kind)| at == burned && kind != ItemKind::Skull));
            },
        );
        harvest
    }
}

#[derive(Default)]
struct Harvest {
    bricks: i32,
    items: i32,
    hits_opponent: bool,
}

fn expect_remote(fuse: &mut Fuse, survey: &Survey) {
    if fuse.due == Tick::NEVER {
        fuse.due = (fuse.laid + survey.tuning.fuse).max(survey.now + REMOTE_GRACE);
    }
}
