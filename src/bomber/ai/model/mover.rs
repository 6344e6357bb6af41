//! A player as the model has it.

use super::{Field, Lean, Patch, Spot, Walk, move_list::Headings};
use crate::bomber::{
    ai::survey::{SeenBody, Survey},
    sim::{
        items::skull::{self, Curse},
        prelude::*,
        tiles::ice,
    },
};

#[derive(Clone, Copy, Debug)]
pub struct Mover {
    pub player: Player,
    pub powers: Powers,
    /// It has no curse, and can only walk and lay bombs, so most rules need not be asked.
    pub(super) is_plain: bool,
    /// As they were when its walk began, like the next two.
    pub spot: Spot,
    pub lean: Lean,
    pub facing: Direction,
    /// Those that lead from its cell to an open one.
    pub(super) ways: Headings,
    /// It has only just crossed a border, and does not step straight back unless it lays a bomb: a search would drown in such lines.
    pub is_entering: bool,
    /// It only stands for a player who is too far off for its moves to be tried.
    pub is_idle: bool,
    /// It is the one that a search is for, whose rivals can really act at any tick, and not only between moves.
    pub is_watchful: bool,
    pub cursed: Option<Cursed>,
    pub has_shield: bool,
    pub safe_until: Tick,
    pub bombs_out: u8,
    pub died: Option<Tick>,
    /// `None` while it has to choose a move, and once it is dead.
    pub walk: Option<Walk>,
}

pub(super) fn is_plain(powers: &Powers, cursed: Option<Cursed>) -> bool {
    !(powers.kick || powers.throw || powers.remote) && powers.abilities == 0 && cursed.is_none()
}

impl Mover {
    pub(super) fn of(body: &SeenBody, survey: &Survey, patch: Patch) -> Option<Self> {
        let (player, powers) = body.player?;
        Some(Self {
            player,
            powers,
            is_plain: is_plain(&powers, body.cursed),
            spot: patch.spot(body.cell()),
            lean: Lean::of(body.position),
            facing: body.facing,
            ways: Headings::default(),
            is_entering: false,
            is_idle: false,
            is_watchful: false,
            cursed: body.cursed,
            has_shield: body.shield.is_some(),
            safe_until: body.invulnerable.map_or(Tick::START, |safe| safe.until),
            bombs_out: survey.bombs.iter().filter(|seen| seen.bomb.owner == Some(player)).count() as u8,
            died: None,
            walk: None,
        })
    }

    pub(super) fn gain(&mut self, kind: ItemKind, tuning: &Tuning) {
        self.powers.gain(kind, tuning);
        self.is_plain = is_plain(&self.powers, self.cursed);
        self.has_shield |= kind == ItemKind::Shield;
    }

    /// It stays where it is, and never has to choose.
    pub fn idle(&mut self, now: Tick) {
        self.walk = Some(Walk::waiting(self.lean, self.powers.speed, now));
        self.is_idle = true;
    }

    /// The cell that it is walking into, or else its own.
    #[inline(always)]
    pub fn next_spot(&self) -> Spot {
        self.walk
            .filter(|walk| !walk.pushes)
            .and_then(|walk| walk.heading)
            .map_or(self.spot, |heading| self.spot.step(heading))
    }

    #[inline(always)]
    pub fn is_alive(&self) -> bool {
        self.died.is_none()
    }

    /// The curse that it has in the tick after `now`.
    #[inline(always)]
    pub fn curse(&self, now: Tick) -> Option<&Cursed> {
        self.cursed.as_ref().filter(|cursed| cursed.until > now + Ticks(1))
    }

    #[inline(always)]
    pub fn free_bombs(&self, now: Tick) -> u8 {
        let is_barred = self.curse(now).is_some_and(|cursed| cursed.curse == Curse::NoBombs);
        if is_barred { 0 } else { self.powers.bombs.saturating_sub(self.bombs_out) }
    }

    /// Whether it has a bomb that its curse will lay.
    #[inline(always)]
    pub(super) fn is_dropping(&self, now: Tick) -> bool {
        self.curse(now).is_some_and(|cursed| cursed.curse == Curse::Dropping) && self.free_bombs(now) > 0
    }

    /// On plain floor.
    #[inline(always)]
    pub fn speed(&self, field: &Field) -> Speed {
        match self.curse(field.now) {
            None => self.powers.speed,
            cursed => skull::forced_speed(cursed, field.setting.tuning).unwrap_or(self.powers.speed),
        }
    }

    #[inline(always)]
    pub(super) fn speed_here(&self, field: &Field) -> Speed {
        let (speed, setting) = (self.speed(field), field.setting);
        if setting.has_ice && setting.ice.holds(self.spot) {
            ice::speed_on(Tile::Ice, speed, setting.tuning)
        } else {
            speed
        }
    }
}
