//! Close combat, for the upper levels. Every deed is tried with every first step. A pair that leaves
//! no way to live is dropped, one that a rival could turn into a trap costs dearly, and among the
//! rest the bot takes the one that leaves its rivals the least room.

use super::{
    Aim, Bot,
    belief::{Belief, Deed},
    errands::Errand,
    routine::came_to_dig,
    skill::{Cunning, Skill},
    threats::{bomb_trails, quickest_fuse, tricks},
};
use crate::bomber::{
    ai::{
        bitboard::Window,
        freedom::{FULL_ROOM, Freedom, Outlook, Start},
        route::{Route, Stop},
        survey::SeenBody,
    },
    sim::prelude::*,
};

/// Rivals further off than this are left to the routine.
const NEAR: u32 = 7;

// Scores, in the units of room.
const DEATH: i32 = -100_000;
const EACH_TICK_OF_LIFE: i32 = 100;
const DEAD_TEAMMATE: i32 = -12_000;
const SKULL: i32 = -200;
const EACH_STEP_TO_AN_AMBUSH: i32 = -12;

pub fn rivals(belief: &Belief) -> impl Iterator<Item = &SeenBody> {
    belief.opponents().filter(|body| body.player.is_some() && body.cell().distance(belief.me.cell()) <= NEAR)
}

/// For stepping on a skull, or near someone who has.
fn curse_cost(cell: Cell, belief: &Belief) -> i32 {
    let carriers = belief.survey.bodies.iter().filter(|body| body.cursed.is_some() && belief.me.cursed.is_none());
    let closeness: u32 = carriers.map(|carrier| 3_u32.saturating_sub(carrier.cell().distance(cell))).sum();
    SKULL * (closeness as i32 + 3 * i32::from(belief.survey.items.contains(&(cell, ItemKind::Skull))))
}

struct Tactician<'a> {
    belief: &'a Belief,
    skill: &'a Skill,
    cunning: &'a Cunning,
    window: Window,
    /// Whether sudden death is down to its last cells.
    is_finale: bool,
    /// Rivals and teammates, each with its freedom as things stand.
    others: Vec<(SeenBody, Freedom)>,
}

struct Plan {
    score: i32,
    deed: Option<Deed>,
    aim: Aim,
    route: Route,
}

/// Sets the bot's route, and says what else it does now.
pub fn think(belief: &Belief, skill: &Skill, cunning: &Cunning, bot: &mut Bot) -> Option<Deed> {
    let window = Window::around(belief.me.cell(), belief.survey.tiles.size());
    let outlook = Outlook::of(&belief.survey, &belief.forecast, window);
    let near_mates = belief.mates().filter(|mate| mate.cell().distance(belief.me.cell()) <= NEAR);
    let is_finale = belief.survey.last_cells().is_some_and(|cells| cells as u32 <= belief.survey.tuning.finale_cells);
    let mut tactician = Tactician { belief, skill, cunning, window, is_finale, others: Vec::new() };
    tactician.others =
        rivals(belief).chain(near_mates).map(|&body| (body, outlook.freedom(tactician.start_of(&body)))).collect();

    let mut best = tactician.plan(None, belief, &outlook, bot);
    let kicks = Direction::ALL.map(Deed::Kick);
    for deed in [Deed::Bomb, Deed::Detonate, Deed::Throw].into_iter().chain(kicks) {
        let Some(after) = belief.after(deed) else { continue };
        let plan = tactician.plan(Some(deed), &after, &Outlook::of(&after.survey, &after.forecast, window), bot);
        if plan.score > best.score {
            best = plan;
        }
    }
    // A goal that the bot has reached and will not bomb, or dare not walk towards, is given up.
    let is_stuck = best.deed.is_none() && best.route.cells().count() <= 1 && belief.free_bombs(&belief.me) > 0;
    if let Some(goal) = bot.route.goal().filter(|_| is_stuck) {
        bot.shun(goal, belief.survey.now);
    }
    bot.aim = best.aim;
    bot.route = best.route;
    best.deed
}

impl Tactician<'_> {
    /// Others are taken to need a moment to react.
    fn start_of(&self, body: &SeenBody) -> Start {
        Start {
            cell: body.cell(),
            from: self.belief.survey.now + self.cunning.expected_reaction,
            speed: body.legs.speed,
        }
    }

    /// The best first step after a deed.
    fn plan(&self, deed: Option<Deed>, after: &Belief, outlook: &Outlook, bot: &Bot) -> Plan {
        let now = after.survey.now;
        let mut errand = Errand::choose(after, self.skill, bot);
        let has_refuge = errand.aim != Aim::Trapped;
        if let Some(ambush) = self.ambush(after, outlook, &errand).filter(|_| deed.is_none()) {
            errand.route = errand.reach.route_to(ambush);
            errand.aim = Aim::Trap;
        }
        let intended = errand.route.first_step(&after.me, &after.survey);

        let (mut threats, tricks): (Vec<Outlook>, Vec<Belief>) =
            (Vec::new(), rivals(after).flat_map(|rival| tricks(after, rival)).collect());
        for rival in rivals(after).filter(|rival| rival.cell().distance(after.me.cell()) <= self.cunning.wariness) {
            bomb_trails(after, outlook, rival, self.cunning.threat_steps, &mut threats);
        }
        threats.extend(tricks.iter().map(|trick| Outlook::of(&trick.survey, &trick.forecast, self.window)));

        let steps = match deed {
            Some(Deed::Kick(_)) => vec![None],
            _ => [None].into_iter().chain(Direction::ALL.map(Some)).collect(),
        };
        let judge = |step: Option<Direction>| {
            let mine = self.freedom_after(step, after, outlook)?;
            // The timed route is exact where the bitboards round, so its word on survival counts.
            let mine = if step == intended && has_refuge && errand.aim != Aim::Trap {
                Freedom { dies: None, ..mine }
            } else {
                mine
            };
            let mine = if has_refuge {
                mine
            } else {
                Freedom { dies: mine.dies.or(Some(errand.reach.last_resort().gap.end)), ..mine }
            };
            let survival = mine.dies.map_or(0, |dies| DEATH + EACH_TICK_OF_LIFE * (dies - now).0.min(300) as i32);
            let following = if step == intended { self.cunning.errand } else { 0 };
            let next = step.map_or(after.me.cell(), |heading| after.me.cell().step(heading));
            // Two in one cell cannot hurt each other, and would go on like that to a draw.
            let crowding = if self.is_finale && rivals(after).any(|rival| rival.cell() == next) {
                -self.cunning.crowding
            } else {
                0
            };
            Some((
                survival + following + crowding + curse_cost(next, after) + self.safety(step, mine, after, &threats),
                step,
                mine,
            ))
        };
        let best = steps.into_iter().filter_map(judge).max_by_key(|&(score, ..)| score);
        let (score, step, mine) = best.expect("standing still is always possible");

        let (aim, route) = match (deed, step) {
            (Some(Deed::Kick(heading)), _) => (Aim::Attack, Route::step(after.me.cell(), Some(heading))),
            _ if step == intended || !has_refuge && mine.dies <= Some(now + self.skill.thinks_every) => {
                (errand.aim, errand.route)
            }
            _ => (Aim::Dodge, Route::step(after.me.cell(), step)),
        };
        let gain = deed.map_or(0, |deed| self.purpose(deed, after, bot) + self.pressure(outlook, mine.lasts()));
        Plan { score: score + gain, deed, aim, route }
    }

    /// `None` if the step is into a wall, a hole or a bomb.
    fn freedom_after(&self, step: Option<Direction>, belief: &Belief, outlook: &Outlook) -> Option<Freedom> {
        let (me, survey) = (&belief.me, &belief.survey);
        let (position, speed, here) = (me.position, me.legs.speed, me.cell());
        let (cell, from, leaves) = match step {
            Some(heading) if !survey.is_walkable(here.step(heading), false) => return None,
            Some(heading) => {
                let to_border = CELL / 2 - position.past_centre(heading) + position.off_lane(heading).1;
                let leaves = survey.now + speed.time_for(to_border + survey.tuning.flame_reach);
                if outlook.is_blocked_at(here.step(heading), survey.now + speed.time_for(to_border)) {
                    return self.freedom_after(None, belief, outlook);
                }
                (here.step(heading), survey.now + speed.time_for(to_border + CELL / 2), leaves)
            }
            None => (here, survey.now + self.skill.thinks_every + Ticks(2), survey.now + self.skill.thinks_every),
        };
        // The bitboards start in the middle of a cell; this covers the way there.
        let is_open = survey.flames.iter().all(|&(burning, _)| burning != cell);
        Some(match outlook.is_safe_until(here, leaves) && is_open {
            true => outlook.freedom(Start { cell, from, speed }),
            false => Freedom { dies: Some(survey.now), room: 0 },
        })
    }

    /// Falls with the share of threats that would kill, and with the room that the worst one leaves.
    fn safety(&self, step: Option<Direction>, mine: Freedom, belief: &Belief, threats: &[Outlook]) -> i32 {
        let (mut fatal, mut least_room) = (0, mine.room);
        for freedom in threats.iter().filter_map(|threat| self.freedom_after(step, belief, threat)) {
            fatal += i32::from(freedom.lasts() < mine.lasts());
            least_room = least_room.min(freedom.room);
        }
        let risk = if fatal > 0 { self.cunning.risk + self.cunning.risk * fatal / threats.len() as i32 } else { 0 };
        // A shield makes a trap something to walk out of.
        least_room * self.cunning.caution_percent / 100 - if belief.me.shield.is_some() { risk / 4 } else { risk }
    }

    /// The room taken from rivals, less that taken from teammates. Harm to a rival counts only if the
    /// bot lives to enjoy it.
    fn pressure(&self, outlook: &Outlook, i_last: Tick) -> i32 {
        let effect = |(body, before): &(SeenBody, Freedom)| {
            let after = outlook.freedom(self.start_of(body));
            let kills =
                i32::from(after.lasts() < before.lasts()) - i32::from(before.dies.is_some() && after.dies.is_none());
            let lost = (before.room - after.room) * self.cunning.aggression_percent / 100;
            match body.player {
                Some((other, _)) if other.team == self.belief.player.team => DEAD_TEAMMATE * kills - lost,
                _ if i_last != Tick::NEVER => 0,
                _ => self.cunning.kill * kills + lost,
            }
        };
        self.others.iter().map(effect).sum()
    }

    /// What a deed is worth apart from its effect on anyone's room.
    fn purpose(&self, deed: Deed, after: &Belief, bot: &Bot) -> i32 {
        let belief = self.belief;
        let is_stale = |laid: Tick| belief.survey.now - laid > belief.survey.tuning.fuse;
        match deed {
            Deed::Bomb if came_to_dig(belief, bot) && !self.skill.only_traps => FULL_ROOM / 3,
            // Otherwise a remote bomb is kept for the moment when a rival is in its blast.
            Deed::Detonate
                if belief.my_remotes().any(|seen| is_stale(seen.fuse.laid)) || after.free_bombs(&after.me) == 0 =>
            {
                FULL_ROOM / 3
            }
            _ => -self.cunning.thrift,
        }
    }

    /// The cell a few steps away where a bomb would do most harm, if that is worth the walk.
    fn ambush<'e>(&self, belief: &Belief, outlook: &Outlook, errand: &'e Errand) -> Option<&'e Stop> {
        let (me, survey) = (&belief.me, &belief.survey);
        let step = me.legs.speed.time_for(CELL).0;
        let steps_to = |stop: &Stop| (stop.arrives - survey.now).0 / step;
        let fuse = quickest_fuse(&belief.powers, me.cursed.as_ref(), &survey.tuning);
        let appraise = |stop: &'e Stop| {
            let mut sprung = outlook.clone();
            let bomb = Bomb::laid_by(belief.player, &belief.powers);
            sprung.imagine(stop.cell, bomb, stop.arrives - Ticks(step / 2), fuse);
            let mine = sprung.freedom(Start { cell: stop.cell, from: stop.arrives, speed: me.legs.speed });
            let worth = self.pressure(&sprung, mine.lasts()) + EACH_STEP_TO_AN_AMBUSH * steps_to(stop) as i32;
            (worth > self.cunning.ambush && mine.dies.is_none()).then_some((worth, stop))
        };
        let near = errand.reach.stops.iter().skip(1).take_while(|stop| steps_to(stop) <= self.cunning.ambush_steps);
        let candidates = near.filter(|stop| outlook.holds_bombs(stop.cell) && belief.free_bombs(me) > 0);
        candidates.filter_map(appraise).max_by_key(|&(worth, _)| worth).map(|(_, stop)| stop)
    }
}
