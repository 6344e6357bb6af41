//! A game's schedule, and messages that last for one step of it.

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};

/// Adds a schedule that runs on one thread: the systems are so small that handing them to other
/// threads would cost far more than running them.
pub fn add_game_schedule(app: &mut App, label: impl ScheduleLabel) {
    let mut schedule = Schedule::new(label);
    schedule.set_executor(SingleThreadedExecutor::new());
    app.add_schedule(schedule).init_resource::<super::Vacated>();
}

/// Registers a message that is forgotten when `first` next runs, rather than with the frames.
/// No state can then hide in it, and whoever steps the game can read what the last step sent.
pub fn add_step_message<M: Message>(app: &mut App, label: impl ScheduleLabel, first: impl SystemSet) {
    let forget = |mut messages: ResMut<Messages<M>>| messages.clear();
    app.init_resource::<Messages<M>>().add_systems(label, forget.in_set(first));
}

/// A world with a game's systems in it and nothing else of the engine.
pub fn headless_world(plugin: fn(&mut App)) -> World {
    let mut app = App::empty();
    app.init_resource::<Schedules>();
    plugin(&mut app);
    std::mem::take(app.world_mut())
}
