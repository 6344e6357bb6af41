//! The game of Ten Drops. Cells and droplets are entities, and one run of [`Wave`] is one wave.

mod cascade;
mod modes;
mod setup;
mod versus;

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};
pub use cascade::{Bursted, Cascade, Droplet, Intent, Landed, Marked, Water};
pub use modes::{Goal, Run, Status, TankRefilled};
pub use setup::{BoardReader, Game, Setup, advance, come_to_rest, play_to_rest};
pub use versus::{Duel, Side, TURNS_EACH};

use crate::ecs::{At, add_game_schedule, add_step_messages, saved_state};

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Wave;

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum WaveSet {
    Begin,
    Play,
    /// For the view, which reads the wave's messages here and changes nothing.
    Watch,
}

pub fn plugin(app: &mut App) {
    add_game_schedule(app, Wave);
    add_step_messages!(app, Wave, WaveSet::Begin, [bursted: Bursted, landed: Landed, refilled: TankRefilled]);
    let boards = (modes::deal_next_level, versus::start_return_game).chain();
    let water = (cascade::take_click, cascade::fly_droplets, cascade::land_droplets, cascade::burst_cells).chain();
    let scores = (modes::reward_bursts, versus::score_turn, modes::judge).chain();
    app.init_resource::<Intent>()
        .configure_sets(Wave, (WaveSet::Begin, WaveSet::Play, WaveSet::Watch).chain())
        .add_systems(Wave, (boards, water, scores).chain().in_set(WaveSet::Play));
}

saved_state! {
    ground: Water,
    resources: { cascade: Cascade, status: Status, goal: Goal, run: Run, duel: Duel },
    components: { at: At, water: Water, marked: Marked, droplet: Droplet },
}
