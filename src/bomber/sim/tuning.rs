//! Every number of the game, and the rules that a lobby can switch.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{by_kind::ByKind, prelude::*};
use crate::bomber::arena::Kind;

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub walk_through_bombs: bool,
    /// Whether a teammate's flames hurt. One's own always do.
    pub friendly_fire: bool,
    /// A bomb in a mortar goes off just after it lands, whatever was left of its fuse.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub mortars_stop_fuses: bool,
}

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tuning {
    pub fuse: Ticks,
    pub flame: Ticks,
    pub chain_delay: Ticks,
    /// How far ahead a coming flame makes a cell dangerous.
    pub danger_horizon: Ticks,
    pub countdown: Ticks,

    pub bombs: Ladder<u8>,
    pub power: Ladder<u8>,
    pub speed: Ladder<Speed>,
    pub speed_step: Speed,
    /// How far off a corridor a body may be and still be slid into it.
    pub corner_assist: i32,
    /// Half the side of the hitbox against flames. Against walls it is a whole cell wide.
    pub flame_reach: i32,
    pub monster_reach: i32,
    pub boss_reach: i32,
    pub ice_speed_percent: i32,

    pub chance_brick_percent: u32,
    pub item_percent: u32,
    /// How often each item turns up.
    pub item_weights: ByKind<ItemKind, u32, { ItemKind::VARIANTS.len() }>,
    pub invulnerability: Ticks,
    pub curse: Ticks,
    pub slow_curse: Speed,
    pub fast_curse: Speed,
    pub short_fuse: Ticks,

    /// The time in which a sliding bomb crosses a cell.
    pub slide: Ticks,
    pub arrow_delay: Ticks,
    pub throw_cells: i32,
    pub throw_flight: Ticks,
    pub bounce: Ticks,
    pub mortar_delay: Ticks,
    pub mortar_flight: Ticks,

    /// Sudden death closes a cell this often, or faster if it would otherwise outlast `closing_limit`.
    pub closing_step: Ticks,
    pub closing_limit: Ticks,
    pub closing_warning: Ticks,
    /// The last cells close slowly, so that bombs decide the round rather than a race for one cell.
    pub finale_cells: u32,
    pub finale_step: Ticks,

    pub monster_speeds: ByKind<MonsterKind, Speed, { MonsterKind::VARIANTS.len() }>,
    pub boss_hits: u8,
    pub boss_rest: Ticks,
    pub boss_wind_up: Ticks,
    pub boss_brood: usize,
    pub dash: Ticks,
    pub dash_speed: Speed,
}

/// Where a power starts, and how far items can raise it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ladder<T> {
    pub start: T,
    pub cap: T,
}

impl Default for Tuning {
    fn default() -> Self {
        Self {
            fuse: Ticks::from_ms(3000),
            flame: Ticks::from_ms(500),
            chain_delay: Ticks::from_ms(200),
            danger_horizon: Ticks::from_ms(1000),
            countdown: Ticks::from_seconds(3),

            bombs: Ladder { start: 1, cap: 8 },
            power: Ladder { start: 2, cap: 10 },
            speed: Ladder { start: Speed::quarter_cells(16), cap: Speed::quarter_cells(32) },
            speed_step: Speed::quarter_cells(2),
            corner_assist: CELL * 45 / 100,
            flame_reach: CELL / 10,
            monster_reach: CELL * 55 / 100,
            boss_reach: CELL * 80 / 100,
            ice_speed_percent: 150,

            chance_brick_percent: 75,
            item_percent: 33,
            item_weights: ItemKind::ORIGINAL.iter().map(|&kind| (kind, kind.rules().weight)).collect(),
            invulnerability: Ticks::from_seconds(2),
            curse: Ticks::from_seconds(10),
            slow_curse: Speed::quarter_cells(8),
            fast_curse: Speed::quarter_cells(48),
            short_fuse: Ticks::from_ms(1200),

            slide: Ticks(7),
            arrow_delay: Ticks(20),
            throw_cells: 3,
            throw_flight: Ticks(24),
            bounce: Ticks(12),
            mortar_delay: Ticks(36),
            mortar_flight: Ticks(48),

            closing_step: Ticks(15),
            closing_limit: Ticks::from_seconds(45),
            closing_warning: Ticks::from_ms(1500),
            finale_cells: 22,
            finale_step: Ticks::from_seconds(1),

            monster_speeds: MonsterKind::ORIGINAL.iter().copied().zip([6, 6, 4, 10, 6, 5, 5].map(Speed)).collect(),
            boss_hits: 4,
            boss_rest: Ticks::from_seconds(6),
            boss_wind_up: Ticks::from_ms(900),
            boss_brood: 2,
            dash: Ticks::from_ms(1200),
            dash_speed: Speed::quarter_cells(15),
        }
    }
}

impl Tuning {
    pub fn item_weight(&self, kind: ItemKind) -> u32 {
        self.item_weights.get(kind).unwrap_or(0)
    }

    pub fn monster_speed(&self, kind: MonsterKind) -> Speed {
        self.monster_speeds.get(kind).unwrap_or(Speed(0))
    }
}
