//! The numbers that a program needs for a model of the game, under the names of `docs/tick.md`.

use serde::Serialize;

use crate::bomber::{
    ai::survey::Survey,
    sim::{prelude::*, tiles::mortar::LANDING_FUSE},
};

#[derive(Serialize)]
pub struct Rules {
    fuse: Ticks,
    short_fuse: Ticks,
    flame: Ticks,
    chain_delay: Ticks,
    most_bombs: u8,
    most_power: u8,
    most_speed: Speed,
    speed_step: Speed,
    slow_speed: Speed,
    fast_speed: Speed,
    ice_percent: i32,
    corner_assist: i32,
    flame_reach: i32,
    touch_reach: i32,
    boss_reach: i32,
    safe_time: Ticks,
    curse_time: Ticks,
    slide: Ticks,
    arrow_delay: Ticks,
    throw_cells: i32,
    throw_flight: Ticks,
    bounce: Ticks,
    mortar_delay: Ticks,
    mortar_flight: Ticks,
    landing_fuse: Option<Ticks>,
    teams: Vec<Team>,
    closings: Vec<Closing>,
}

#[derive(Serialize)]
struct Closing {
    at: Cell,
    tick: Tick,
}

impl Rules {
    /// `teams` is by seat.
    pub fn of(Survey { tuning, rules, .. }: &Survey, teams: Vec<Team>, closings: Vec<(Tick, Cell)>) -> Self {
        Self {
            fuse: tuning.fuse,
            short_fuse: tuning.short_fuse,
            flame: tuning.flame,
            chain_delay: tuning.chain_delay,
            most_bombs: tuning.bombs.cap,
            most_power: tuning.power.cap,
            most_speed: tuning.speed.cap,
            speed_step: tuning.speed_step,
            slow_speed: tuning.slow_curse,
            fast_speed: tuning.fast_curse,
            ice_percent: tuning.ice_speed_percent,
            corner_assist: tuning.corner_assist,
            flame_reach: tuning.flame_reach,
            touch_reach: tuning.monster_reach,
            boss_reach: tuning.boss_reach,
            safe_time: tuning.invulnerability,
            curse_time: tuning.curse,
            slide: tuning.slide,
            arrow_delay: tuning.arrow_delay,
            throw_cells: tuning.throw_cells,
            throw_flight: tuning.throw_flight,
            bounce: tuning.bounce,
            mortar_delay: tuning.mortar_delay,
            mortar_flight: tuning.mortar_flight,
            landing_fuse: rules.mortars_stop_fuses.then_some(LANDING_FUSE),
            teams,
            closings: closings.into_iter().map(|(tick, at)| Closing { at, tick }).collect(),
        }
    }
}
