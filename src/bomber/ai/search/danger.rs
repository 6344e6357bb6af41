//! The chance that a mover soon loses, as a network has learned it from its own fights.

use std::sync::LazyLock;

use multiversion::multiversion;

use super::{
    MOST_MOVERS,
    patterns::{PATTERNS, Patterns, find_patterns},
    safety::Safety,
    spread::Prospect,
};
use crate::{
    bomber::ai::model::{Model, Mover},
    neural::{self, Pattern},
};

pub const WIDTH: usize = 64;
pub type Network = neural::Network<WIDTH>;

/// An appraisal's work is counted in the steps of a spread, and these are the work of a reading of the network, and of a move.
const WORK_OF_A_READING: u32 = 22;
const WORK_OF_A_MOVE: u32 = 20;
/// The loss of a shield counts as so much of a death.
const SHIELDS_SHARE: f32 = 0.4;

pub fn shipped() -> &'static Network {
    static SHIPPED: LazyLock<Network> = LazyLock::new(|| {
        Network::from_bytes(include_bytes!("../../../../assets/bomber/network.bin"), PATTERNS).expect("the weights fit")
    });
    &SHIPPED
}

/// The logistic function, by products alone: `exp` is not the same on every machine.
#[inline]
pub fn chance(odds: f32) -> f32 {
    let against = (0..8).fold(1.0 - odds.clamp(-16.0, 16.0) / 256.0, |power: f32, _| power * power);
    1.0 / (1.0 + against)
}

/// The danger of the whole, if a shield is lost on the way to this one.
pub fn after_losing_shield(danger: f32) -> f32 {
    1.0 - (1.0 - SHIELDS_SHARE) * (1.0 - danger)
}

pub struct Dangers<'a> {
    network: &'a Network,
    /// By mover, of the latest position, like the next.
    pub safeties: [Safety; MOST_MOVERS],
    patterns: [Patterns; MOST_MOVERS],
}

impl<'a> Dangers<'a> {
    pub fn new(network: &'a Network) -> Self {
        Self { network, safeties: Default::default(), patterns: [Patterns::NONE; MOST_MOVERS] }
    }

    /// Of the latest position. There are none for a mover that the network was not asked about.
    pub fn patterns(&self, mover: usize) -> &[Pattern] {
        self.patterns[mover].found()
    }

    /// By mover. For one with no living rival among the movers, only a certain death counts. It adds to `work`.
    #[inline]
    pub fn of(&mut self, prospect: Prospect, work: &mut u32) -> [f32; MOST_MOVERS] {
        find_dangers(self, prospect, work)
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn find_dangers(all: &mut Dangers, prospect: Prospect, work: &mut u32) -> [f32; MOST_MOVERS] {
    let (model, Dangers { network, safeties, patterns }) = (prospect.model, all);
    *work += WORK_OF_A_MOVE;
    match model.movers.len() {
        1 => Safety::of_all::<1>(safeties, prospect, work),
        2 => Safety::of_all::<2>(safeties, prospect, work),
        _ => Safety::of_all::<MOST_MOVERS>(safeties, prospect, work),
    }
    let mut dangers = [0.0; MOST_MOVERS];
    for (index, (mover, patterns)) in model.movers.iter().zip(patterns).enumerate() {
        dangers[index] = if let Some(rival) = nearest_rival(model, mover).filter(|_| mover.is_alive() && !mover.is_idle)
        {
            find_patterns(prospect, safeties, [index, rival], rivals(model, mover) > 1, patterns);
            *work += WORK_OF_A_READING;
            chance(network.value(patterns.found()))
        } else {
            patterns.clear();
            f32::from(safeties[index].dies.is_some())
        };
    }
    dangers
}

#[inline(always)]
fn nearest_rival(model: &Model, mover: &Mover) -> Option<usize> {
    let (movers, patch) = (&model.movers, model.field.setting.patch);
    let rivals =
        (0..movers.len()).filter(|&other| movers[other].player.team != mover.player.team && movers[other].is_alive());
    rivals.min_by_key(|&other| patch.cell(movers[other].spot).distance(patch.cell(mover.spot)))
}

/// In the whole arena.
#[inline]
fn rivals(model: &Model, mover: &Mover) -> usize {
    let dead = model.movers.iter().filter(|other| other.player.team != mover.player.team && !other.is_alive());
    model.field.setting.survey.opponents_of(mover.player.team).count() - dead.count()
}
