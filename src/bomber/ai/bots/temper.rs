//! How a bot likes to play, at any level.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::skill::{Cunning, Skill};
use crate::bomber::ai::search::Weights;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Temper {
    /// The level as it is.
    #[default]
    Balanced,
    /// Makes straight for its rivals, and bombs at every chance.
    Brawler,
    /// Goes for bricks and items, and leaves rivals alone while there are any.
    Collector,
    /// Stalks its rivals, but saves its bombs for shutting them in.
    Trapper,
}

impl Temper {
    pub(super) fn skill(self, skill: Skill) -> Skill {
        let cunning = |change: fn(Cunning) -> Cunning| skill.cunning.map(change);
        match self {
            Self::Balanced => skill,
            Self::Brawler => Skill {
                attack_percent: 100,
                item_worth: 60,
                pursuit: 40,
                cunning: cunning(|cunning| Cunning { thrift: 0, late_thrift: 0, aggression_percent: 300, ..cunning }),
                ..skill
            },
            Self::Collector => Skill {
                attack_percent: skill.attack_percent / 3,
                item_worth: 900,
                pursuit: -6,
                digs_first: true,
                cunning: cunning(|cunning| Cunning { thrift: 2 * cunning.thrift, errand: 250, ..cunning }),
                ..skill
            },
            Self::Trapper => Skill {
                attack_percent: 100,
                pursuit: 20,
                only_traps: true,
                cunning: cunning(|cunning| Cunning { thrift: 250, ambush_steps: 5, ..cunning }),
                ..skill
            },
        }
    }

    pub(super) fn weights(self) -> Weights {
        let balanced = Weights::BALANCED;
        match self {
            Self::Balanced => balanced,
            Self::Brawler => Weights {
                pursuit: 90,
                greed_percent: 150,
                envy_percent: 50,
                breaking_brick: 300,
                attack: 400,
                aggression_percent: 160,
                ..balanced
            },
            Self::Collector => Weights {
                pursuit: -60,
                greed_percent: 2000,
                brick: 1400,
                breaking_brick: 300,
                attack: -3000,
                aggression_percent: 10,
                urge: 4,
                ..balanced
            },
            Self::Trapper => Weights {
                pursuit: 40,
                envy_percent: 200,
                attack: -1500,
                brick: 500,
                aggression_percent: 135,
                urge: 2,
                ..balanced
            },
        }
    }
}
