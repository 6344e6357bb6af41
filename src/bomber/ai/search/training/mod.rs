//! What the network of dangers learns from: its own fights, on the model.

mod fight;
mod opening;

use rayon::prelude::*;

use self::opening::Openings;
use super::{
    danger::{WIDTH, chance},
    patterns::PATTERNS,
};
use crate::{ecs::Dice, neural::Subject};

/// Each task reads the arenas.
const FIGHTS_A_TASK: usize = 200;

pub const SUBJECT: Subject<WIDTH> = Subject {
    patterns: PATTERNS,
    games_a_round: 500,
    play: |network, fights, seed| {
        let play = |openings: &mut Openings, fight| {
            let dice = &mut Dice::stream(seed, fight);
            fight::play(&openings.deal(dice), &network, dice)
        };
        let fights = Vec::from_iter(fights).into_par_iter().with_min_len(FIGHTS_A_TASK);
        fights.map_init(Openings::default, play).flatten_iter().collect()
    },
    error: |odds, danger| chance(odds) - danger,
};
