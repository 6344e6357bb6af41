//! How safe each mover of a position is.

use super::spread::{Prospect, Side, Spread};
use crate::bomber::{
    ai::model::{Mover, PackedBomb},
    sim::prelude::*,
};

pub const MOST_MOVERS: usize = 3;
/// A player whose bomb goes off within this time is as good as armed.
const SOON: Ticks = Ticks(40);
const MARGIN: Ticks = Ticks(3);
const LONGEST_FUSE: u32 = 200;

#[derive(Clone, Copy, Default)]
pub struct Safety {
    /// Up to 1000, with its rivals in the way.
    pub room: i32,
    /// Up to 200, as the blast that it stands in comes nearer.
    pub urgency: i32,
    /// If its rivals might leave it no way to live: its room if they do nothing.
    pub cut_off: Option<i32>,
    /// Whatever they do, like the next.
    pub loses_shield: bool,
    pub dies: Option<Tick>,
}

impl Safety {
    /// By mover. Close calls go against the bot's `team`. It adds the steps that it spreads to `work`.
    pub fn of_all(team: Team, prospect: Prospect, work: &mut u32) -> [Self; MOST_MOVERS] {
        let Prospect { model, hazards } = prospect;
        let (movers, field) = (&model.movers, &model.field);
        let mut is_armed = [false; MOST_MOVERS];
        for (is_armed, mover) in is_armed.iter_mut().zip(movers) {
            let is_back =
                |packed: &PackedBomb| packed.bomb.owner == Some(mover.player) && packed.fuse.due < field.now + SOON;
            *is_armed = mover.is_alive() && (model.free_bombs(mover) > 0 || model.bombs.iter().any(is_back));
        }
        let blocks =
            |other: usize, mover: usize| is_armed[other] && movers[other].player.team != movers[mover].player.team;
        let mut race = |turned: Option<usize>| {
            let mut spreads = [Spread::default(); MOST_MOVERS];
            for (index, mover) in movers.iter().enumerate() {
                let margin = if mover.player.team == team { MARGIN } else { Ticks(0) };
                spreads[index] =
                    Spread::of(mover, if turned == Some(index) { Side::Behind } else { Side::Ahead }, prospect)
                        .wary(margin);
            }
            for index in 0..movers.len() {
                for other in (0..movers.len()).filter(|&other| blocks(other, index)) {
                    let [mine, theirs] = spreads.get_disjoint_mut([index, other]).expect("nobody is their own rival");
                    mine.fear(&movers[other], theirs, prospect);
                }
            }
            Spread::race(&mut spreads[..movers.len()], blocks, prospect);
            *work += spreads.iter().map(|spread| spread.work).sum::<u32>();
            std::array::from_fn::<_, MOST_MOVERS, _>(|index| {
                let corners = |other: usize| {
                    index < movers.len()
                        && blocks(other, index)
                        && spreads[index].is_cornered_by(&movers[other], &spreads[other], field)
                };
                (spreads[index].room(), spreads[index].dies.is_some() || (0..movers.len()).any(corners))
            })
        };
        let mut raced = race(None);
        for index in 0..movers.len() {
            if raced[index].1 && movers[index].is_alive() {
                raced[index] = Some(race(Some(index))[index]).filter(|turned| !turned.1).unwrap_or(raced[index]);
            }
        }
        let mut all = [Self::default(); MOST_MOVERS];
        for ((safety, mover), (room, is_cut_off)) in all.iter_mut().zip(movers).zip(raced) {
            let mut blasts = hazards.timed.iter().filter(|hazard| hazard.out != Tick::NEVER);
            let blast = blasts.find(|hazard| field.window.holds(hazard.cells, mover.cell()));
            safety.room = room;
            safety.urgency = blast.map_or(0, |blast| LONGEST_FUSE.saturating_sub((blast.burns - field.now).0) as i32);
            if is_cut_off {
                let mut alone = escape(mover, |spread| spread, prospect, work);
                safety.cut_off = Some(alone.room());
                safety.loses_shield = mover.has_shield && alone.dies.is_some();
                if safety.loses_shield {
                    alone = escape(mover, Spread::shielded, prospect, work);
                }
                safety.dies = alone.dies;
            }
        }
        all
    }
}

/// The better of its two ways, if nobody does anything more.
fn escape(mover: &Mover, adjust: fn(Spread) -> Spread, prospect: Prospect, work: &mut u32) -> Spread {
    let mut spread = |side| {
        let spread = adjust(Spread::of(mover, side, prospect)).alone(mover.powers, prospect);
        *work += spread.work;
        spread
    };
    let ahead = spread(Side::Ahead);
    if ahead.dies.is_none() {
        return ahead;
    }
    std::cmp::max_by_key(ahead, spread(Side::Behind), |spread| spread.dies.unwrap_or(Tick::NEVER))
}
