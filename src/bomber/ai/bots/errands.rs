//! Where a bot would like to be: at an item, at bricks to blast or floor to paint, or in line with an opponent.

use super::{Aim, Bot, belief::Belief, skill::Skill};
use crate::bomber::{
    ai::{
        digging::DigDistances,
        route::{Reach, Route, Stop},
        survey::SeenBody,
    },
    sim::{blast::trace_blast, items::skull, prelude::*},
};

// What a place is worth, in ticks of walking.
const ATTACK: i32 = 130;
const DIG: i32 = 30;
const EACH_BRICK: i32 = 22;
const EACH_CELL_OF_PAINT: i32 = 12;
/// More bombs and longer flames paint more for the rest of a life.
const ITEM_IN_PAINT: i32 = 250;
const BURNED_ITEM: i32 = -60;
const EACH_RING_FROM_THE_STEEL: i32 = 60;
/// Keeps a bot from dithering between two places of nearly equal worth.
const SAME_GOAL: i32 = 24;

const GUARDED_WITHIN: u32 = 4;
const FEARS_STEEL_FROM: Ticks = Ticks::from_seconds(4);

pub struct Errand {
    pub aim: Aim,
    pub route: Route,
    /// All the places that were considered.
    pub reach: Reach,
}

/// What a bomb would hit that nothing else is about to.
#[derive(Default)]
pub struct Harvest {
    /// Skulls count too: they are in the way.
    pub bricks: i32,
    pub items: i32,
    pub hits_opponent: bool,
    /// The lead that its paint would add: a rival's cell counts twice, unless a rival is near enough to paint it back.
    pub paint: i32,
}

impl Harvest {
    pub fn at(cell: Cell, belief: &Belief) -> Self {
        let mut harvest = Self::default();
        let survey = &belief.survey;
        if survey.tile(cell) == Tile::Mortar {
            return harvest;
        }
        let is_guarded =
            survey.paint.is_some() && belief.opponents().any(|rival| rival.cell().distance(cell) <= GUARDED_WITHIN);
        trace_blast(
            cell,
            Bomb::laid_by(belief.player, &belief.powers),
            |cell| survey.tile(cell),
            |burned, _| {
                let item = survey.items.iter().find(|&&(at, _)| at == burned).map(|&(_, kind)| kind);
                let is_in_the_way = survey.tile(burned) == Tile::Brick || item == Some(ItemKind::Skull);
                harvest.hits_opponent |= belief.opponents().any(|opponent| opponent.cell() == burned);
                harvest.bricks += i32::from(is_in_the_way && belief.forecast.burns(burned).is_empty());
                harvest.items += i32::from(item.is_some_and(|kind| kind != ItemKind::Skull));
                let takes_paint = survey.tile(burned) != Tile::Hole && belief.forecast.burns(burned).is_empty();
                harvest.paint += match survey.paint.as_ref().filter(|_| takes_paint).map(|paint| paint[burned]) {
                    Some(Some(team)) if team != belief.player.team => 1 + i32::from(!is_guarded),
                    Some(None) => 1,
                    _ => 0,
                };
            },
        );
        harvest
    }
}

impl Errand {
    pub fn choose(belief: &Belief, skill: &Skill, bot: &Bot) -> Self {
        let mut reach = belief.explore(&belief.me, skill.margin, true);
        if reach.refuges().next().is_none() {
            reach = belief.explore(&belief.me, Ticks(0), false);
        }
        let to_opponents =
            DigDistances::around(belief.me.cell(), &belief.survey, belief.opponents().map(SeenBody::cell));
        let in_danger = !reach.stops[0].is_refuge();
        // No wait gets a bot past its own remote bombs: they go off only once it is clear of them.
        let is_clear =
            |stop: &&Stop| belief.my_remotes().next().is_none() || belief.forecast.burns(stop.cell).is_empty();
        let appraised = reach.refuges().filter(is_clear).map(|stop| {
            let (worth, aim) = worth(stop.cell, belief, skill, bot, &to_opponents);
            let walk = (stop.arrives - belief.survey.now).0 as i32;
            // Out of danger, any errand beats standing about. In danger, near beats good.
            let rank = if in_danger {
                (false, worth - walk * skill.haste_percent / 100)
            } else {
                (aim != Aim::Wait, worth - walk / 2)
            };
            (rank, stop, if in_danger { Aim::Dodge } else { aim })
        });
        let best = appraised.reduce(|best, next| if next.0 > best.0 { next } else { best });
        let (goal, aim) = best.map_or((reach.last_resort(), Aim::Trapped), |(_, stop, aim)| (stop, aim));
        Self { aim, route: reach.route_to(goal), reach }
    }
}

fn worth(cell: Cell, belief: &Belief, skill: &Skill, bot: &Bot, to_opponents: &DigDistances) -> (i32, Aim) {
    let survey = &belief.survey;
    let harvest = Harvest::at(cell, belief);
    let is_armed = belief.powers.bombs > 0 && skull::lays_bomb(belief.me.cursed.as_ref(), true);
    let is_shunned = bot.shunned.iter().any(|&(shunned, _)| shunned == cell);
    let has_item = survey.items.iter().any(|&(at, kind)| at == cell && kind != ItemKind::Skull);
    let (mut worth, aim) = match () {
        () if is_shunned => (0, Aim::Wait),
        () if has_item && belief.forecast.burns(cell).is_empty() => {
            (skill.item_worth + if survey.paint.is_some() { ITEM_IN_PAINT } else { 0 }, Aim::Collect)
        }
        () if !is_armed => (0, Aim::Wait),
        () if harvest.paint > 0 => {
            let bricks = EACH_BRICK * harvest.bricks + BURNED_ITEM * harvest.items;
            (DIG + EACH_CELL_OF_PAINT * harvest.paint + bricks, Aim::Paint)
        }
        () if harvest.hits_opponent && to_opponents.from(cell) != Some(0) => {
            (if skill.digs_first { 0 } else { ATTACK }, Aim::Attack)
        }
        () if harvest.bricks > 0 => (DIG + EACH_BRICK * harvest.bricks + BURNED_ITEM * harvest.items, Aim::Dig),
        () => (0, Aim::Wait),
    };
    if survey.paint.is_none() {
        worth -= skill.pursuit * to_opponents.from(cell).unwrap_or(0) as i32;
    }
    worth -= belief.monsters().map(|monster| 3_u32.saturating_sub(monster.distance(cell)) as i32 * ATTACK).sum::<i32>();
    if survey.time_left.is_some_and(|left| left < FEARS_STEEL_FROM) {
        worth += EACH_RING_FROM_THE_STEEL * survey.tiles.size().ring(cell);
    }
    if bot.route.goal() == Some(cell) && aim != Aim::Wait {
        worth += SAME_GOAL;
    }
    (worth, aim)
}
