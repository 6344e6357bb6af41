//! Where to lay the next bomb, so that it and the few after it break the most bricks soonest. Whoever digs faster finds the
//! items that decide most rounds, and a search of single steps does not see as far as one fuse.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::hazards::{Blast, Hazards};
use crate::bomber::{
    ai::model::{Field, Model, Mover, Spot, Spots},
    sim::prelude::*,
};

/// It is a beam search: these are the bombs of a plan, and the plans that are followed for each.
const DEPTH: usize = 4;
const WIDTH: usize = 12;
/// How many are tried to find those, since many leave no way to live.
const TRIES: usize = 48;
const BRICK: i32 = 1000;
/// For a blast over a brick that has only just burnt, where an item may lie.
const RECKLESS: i32 = -500;
/// For each tick until a bomb goes off.
const EACH_TICK: i32 = -1;
/// For each tick until the last is laid, times the bombs that it has: what those would dig meanwhile.
const EACH_LAST_TICK: i32 = -7;
/// Plans that are within so much of the best are as good.
const SLACK: i32 = 60;
/// It looks for a place for so many steps after the last flame.
const LAST_STEPS: u32 = 6;
/// What it keeps in hand at flames.
const MARGIN: Ticks = Ticks(6);
/// An arena's own bombs may be due much later than any plan.
const HORIZON: Ticks = Ticks::from_seconds(6);

#[derive(Clone)]
struct Plan {
    first: Option<Spot>,
    /// Where and when it lays its last bomb.
    spot: Spot,
    now: Tick,
    /// Where it can walk then, and the obstacles that no bomb is aimed at.
    open: Spots,
    standing: Spots,
    blasts: SmallVec<[Blast; 6]>,
    /// When it has each of its bombs again.
    armed: SmallVec<[Tick; 8]>,
    /// Of its bombs.
    worth: i32,
}

/// One more bomb for a plan.
#[derive(Clone, Copy)]
struct Addition {
    spot: Spot,
    laid: Tick,
    blast: Blast,
    /// With those before it.
    worth: i32,
}

struct Planner<'a> {
    field: &'a Field<'a>,
    me: &'a Mover,
    /// The bricks and skulls at the start.
    obstacles: Spots,
}

/// The cells that the best plans begin with. There are none if nothing in the patch can be dug.
pub fn best_sites(model: &Model, me: &Mover) -> Spots {
    let planner = Planner { field: &model.field, me, obstacles: model.field.bricks | model.field.skulls() };
    let start = planner.start(model);
    let mut layer = Vec::from_iter(planner.additions(&start).map(|additions| (start, additions)));
    let mut ended = Vec::new();
    for _ in 0..DEPTH {
        let (last, longer) = layer.into_iter().partition::<Vec<_>, _>(|(_, additions)| additions.is_empty());
        ended.extend(last);
        layer = planner.next_layer(&longer);
    }
    let rank = |(plan, _): &(Plan, _)| Some((planner.rank(plan.worth, plan.now), plan.first?));
    let ranked = Vec::from_iter(ended.iter().chain(&layer).filter_map(rank));
    let best = ranked.iter().map(|&(rank, _)| rank).max().unwrap_or(0);
    ranked.iter().filter(|&&(rank, _)| rank >= best - SLACK).fold(Spots::NONE, |sites, (_, first)| sites | first.only())
}

impl Planner<'_> {
    fn start(&self, model: &Model) -> Plan {
        let (field, mut hazards) = (self.field, Hazards::default());
        hazards.foresee(model);
        hazards.blasts.retain(|blast| blast.burns < field.now + HORIZON);
        let own = model.bombs.iter().filter(|packed| packed.bomb.owner == Some(self.me.player));
        let out = own.map(|packed| packed.due.min(self.lit(&hazards.blasts, packed.spot, field.now)));
        Plan {
            first: None,
            spot: self.me.spot,
            now: field.now,
            open: field.open & !self.obstacles,
            standing: self.obstacles & !cells_of(hazards.blasts.iter()),
            armed: out.chain(std::iter::repeat(field.now)).take(self.me.powers.bombs.into()).collect(),
            blasts: hazards.blasts.into(),
            worth: 0,
        }
    }

    fn rank(&self, worth: i32, last_laid: Tick) -> i32 {
        worth + EACH_LAST_TICK * i32::from(self.me.powers.bombs) * (last_laid - self.field.now).0 as i32
    }

    /// Both layers are plans, each with what can be added to it.
    fn next_layer(&self, layer: &[(Plan, Vec<Addition>)]) -> Vec<(Plan, Vec<Addition>)> {
        let all = layer.iter().flat_map(|(plan, additions)| additions.iter().map(move |addition| (plan, addition)));
        let (mut all, mut next) = (Vec::from_iter(all), Vec::<(Plan, _)>::new());
        all.sort_by_key(|(_, addition)| Reverse(self.rank(addition.worth, addition.laid)));
        for plan in all.into_iter().take(TRIES).map(|(plan, &addition)| self.with(plan.clone(), addition)) {
            if next.iter().all(|(other, _)| (other.spot, other.standing) != (plan.spot, plan.standing)) {
                next.extend(self.additions(&plan).map(|additions| (plan, additions)));
            }
            if next.len() == WIDTH {
                break;
            }
        }
        next
    }

    /// A bomb for each cell that it can get to, as soon as it can be there with one, and again after each flame there. `None`
    /// if it cannot live.
    fn additions(&self, plan: &Plan) -> Option<Vec<Addition>> {
        let (field, flame, step) = (self.field, self.field.setting.tuning.flame, self.me.powers.speed.time_for(CELL));
        let armed = plan.armed.iter().copied().min().unwrap_or(Tick::NEVER);
        let calm = plan.blasts.iter().map(|blast| blast.burns + flame).fold(plan.now, Tick::max);
        let in_range = (0..self.me.powers.power).fold(plan.standing, |near, _| near | near.neighbours() & !field.steel);
        let sites = in_range & !field.setting.launchers;
        let (mut reach, mut open, mut untried, mut additions) = (plan.spot.only(), plan.open, sites, Vec::new());
        // It starts off the middle of its cell.
        let (mut enters, mut leaves) = (plan.now, plan.now + Ticks(step.0 * 2 / 3));
        while enters < calm + Ticks(LAST_STEPS * step.0) {
            let burns = |blast: &&Blast| blast.burns < leaves + MARGIN && blast.burns + flame > enters;
            let burning = cells_of(plan.blasts.iter().filter(burns));
            reach = Some(reach & !burning).filter(|reach| !reach.is_empty())?;
            open |= burning & (self.obstacles | field.ground);
            untried |= burning & sites;
            if armed < leaves {
                let free = reach & untried & open;
                additions.extend(free.iter().filter_map(|spot| self.addition(plan, spot, enters.max(armed))));
                untried &= !reach;
            }
            reach |= reach.neighbours() & open;
            (enters, leaves) = (leaves, leaves + step);
        }
        Some(additions)
    }

    /// The items that lie about are taken to be gone after the first bomb.
    fn addition(&self, plan: &Plan, spot: Spot, laid: Tick) -> Option<Addition> {
        let (field, tuning) = (self.field, self.field.setting.tuning);
        let cells = field.blast(spot, Bomb::laid_by(self.me.player, &self.me.powers), !plan.standing);
        if !cells.meets(plan.standing) || (plan.first.is_none() && cells.meets(field.items & !self.obstacles)) {
            return None;
        }
        let burns = self.lit(&plan.blasts, spot, laid).min(laid + tuning.fuse);
        let meanwhile = plan.blasts.iter().filter(|blast| blast.burns > laid && blast.burns + tuning.flame <= burns);
        let bared = cells_of(meanwhile) & self.obstacles & !plan.open;
        let worth = plan.worth
            + BRICK * (cells & plan.standing).count() as i32
            + RECKLESS * (cells & bared).count() as i32
            + EACH_TICK * (burns - field.now).0 as i32;
        Some(Addition { spot, laid, blast: Blast::new(cells, burns), worth })
    }

    /// When a chain sets off a bomb that lies there from this tick on.
    fn lit(&self, blasts: &[Blast], spot: Spot, from: Tick) -> Tick {
        let lighting = blasts.iter().filter(|blast| blast.burns > from && blast.cells.holds(spot));
        lighting.map(|blast| blast.burns + self.field.setting.tuning.chain_delay).min().unwrap_or(Tick::NEVER)
    }

    fn with(&self, mut plan: Plan, Addition { spot, laid, blast, worth }: Addition) -> Plan {
        let burnt = cells_of(plan.blasts.iter().filter(|blast| blast.burns <= laid));
        plan.open = (plan.open | burnt & (self.obstacles | self.field.ground)) & !spot.only();
        plan.standing &= !blast.cells;
        plan.blasts.retain(|blast| blast.burns + self.field.setting.tuning.flame > laid);
        plan.blasts.push(blast);
        *plan.armed.iter_mut().min().expect("it had a bomb to lay") = blast.burns;
        Plan { first: plan.first.or(Some(spot)), spot, now: laid, worth, ..plan }
    }
}

fn cells_of<'a>(blasts: impl Iterator<Item = &'a Blast>) -> Spots {
    blasts.fold(Spots::NONE, |cells, blast| cells | blast.cells)
}
