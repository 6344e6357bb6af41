//! What the bot gains on the way to a position: items, bricks, and nearness to more of both.

use super::{
    idleness::Urge,
    lures::Lures,
    weights::{Weights, worth_of_items},
};
use crate::bomber::{
    ai::model::{Button, Model, Mover, PackedBomb, Spots},
    sim::prelude::*,
};

const BURNED_ITEM: i32 = -1600;
const CURSE: i32 = -12_000;
const WAITING_REMOTE: i32 = -200;
/// A throw gives up a bomb's place for one that may threaten nobody.
const THROW: i32 = -60;
/// Keeps it from dithering.
const TURN_BACK: i32 = -5;
/// A gain that comes so many ticks later counts half.
const PATIENCE: i32 = 150;
/// The same for the urge to press.
const URGES_PATIENCE: i32 = 12;

#[derive(Clone, Copy, Default)]
pub struct Gains {
    /// What its bombs would burn where they lie, and what they have burned. One that it throws away earns nothing.
    aimed: Spots,
    burned: Spots,
    /// For what it has done, and for what all the movers have collected.
    deeds: i32,
    /// Those, and what it stands to gain.
    latest: i32,
    /// The changes of that, each counted for less the later it came.
    pub total: i32,
    has_pressed: bool,
}

/// What all the gains of one search go by.
pub struct Interests<'a> {
    pub weights: &'a Weights,
    pub lures: Lures,
    /// The bot's place among the movers.
    pub me: usize,
    pub start: Tick,
    /// Whether anyone moves besides the bot.
    pub is_fight: bool,
    pub urge: Urge,
}

impl Interests<'_> {
    pub fn at_start(&self, model: &Model) -> Gains {
        let gains = Gains { aimed: self.aimed(model), ..Gains::default() };
        Gains { latest: self.prospects(gains, model), ..gains }
    }

    /// After the play from one position to the next.
    #[inline]
    pub fn add(&self, mut gains: Gains, before: &Model, after: &Model) -> Gains {
        if after.field.changes != before.field.changes {
            let burning = gains.aimed & after.field.burning & !gains.burned;
            gains.deeds += self.waste(burning, before);
            gains.burned |= burning;
            gains.aimed = self.aimed(after);
        }
        if after.field.items != before.field.items {
            gains.deeds += self.collected(before, after);
        }
        gains.deeds += self.manner(before, after);
        let (latest, delay) = (gains.deeds + self.prospects(gains, after), (before.field.now - self.start).0 as i32);
        Gains { latest, total: gains.total + (latest - gains.latest) * PATIENCE / (PATIENCE + delay), ..gains }
    }

    /// For a press by the bot in the move that begins now.
    #[inline]
    pub fn add_press(&self, gains: Gains, button: Button, now: Tick) -> Gains {
        if gains.has_pressed || (self.urge.is_to_set_off && button != Button::Second) {
            return gains;
        }
        let urge = self.urge.worth * URGES_PATIENCE / (URGES_PATIENCE + (now - self.start).0 as i32);
        Gains { total: gains.total + urge, has_pressed: true, ..gains }
    }

    fn aimed(&self, model: &Model) -> Spots {
        let owner = Some(model.movers[self.me].player);
        let is_own = |packed: &&PackedBomb| packed.bomb.owner == owner && packed.motion == Motion::Resting;
        model.bombs.iter().filter(is_own).fold(Spots::NONE, |aimed, packed| aimed | packed.blast)
    }

    /// If these cells burn.
    #[inline]
    fn waste(&self, cells: Spots, model: &Model) -> i32 {
        let (items, lures) = (cells & model.field.items, &self.lures);
        BURNED_ITEM * (items & lures.wanted).count() as i32 + lures.denial(items & !lures.wanted)
    }

    fn collected(&self, before: &Model, after: &Model) -> i32 {
        let (me, tuning) = (&after.movers[self.me], after.field.setting.tuning);
        let gain = |(mover, was): (&Mover, &Mover)| {
            let gain = worth_of_items(&mover.powers, mover.has_shield || was.has_shield, tuning)
                - worth_of_items(&was.powers, was.has_shield, tuning);
            let is_ally = mover.player.team == me.player.team;
            gain * if is_ally { self.weights.greed_percent } else { -self.weights.envy_percent } / 100
        };
        let is_cursed = (before.field.items & self.lures.skulls).holds(me.spot);
        after.movers.iter().zip(&before.movers).map(gain).sum::<i32>()
            + CURSE * i32::from(is_cursed)
            + self.lures.denial(before.field.items & me.spot.only())
    }

    /// Of the bot's move, whatever comes of it.
    #[inline]
    fn manner(&self, before: &Model, after: &Model) -> i32 {
        let (was, me) = (&before.movers[self.me], &after.movers[self.me]);
        let is_in_the_air = |bomb: usize| after.bombs.get(bomb).is_some_and(|packed| !packed.motion.is_grounded());
        let lays = was.walk.is_none() && (after.field.bombed & !before.field.bombed).holds(was.spot);
        let throws = was.walk.is_none() && was.powers.throw && before.throwable(was).is_some_and(is_in_the_air);
        self.weights.attack * i32::from(lays && self.is_fight)
            + THROW * i32::from(throws)
            + TURN_BACK * i32::from(me.facing == was.facing.opposite())
    }

    #[inline]
    fn prospects(&self, gains: Gains, model: &Model) -> i32 {
        let (me, lures) = (&model.movers[self.me], &self.lures);
        let rivals = model.movers.iter().filter(|mover| mover.player.team != me.player.team);
        let waiting = model.bombs.iter().filter(|packed| packed.awaits(me.player));
        lures.at(me.next_spot()) - rivals.map(|rival| lures.of_last_cell(rival.next_spot()) / 2).sum::<i32>()
            + self.weights.brick * ((gains.aimed | gains.burned) & lures.obstacles).count() as i32
            + self.waste(gains.aimed, model)
            + WAITING_REMOTE * waiting.count() as i32
    }
}
