//! A game's schedule, and messages that last for one step of it.

use bevy::{
    ecs::{
        schedule::{ScheduleConfigs, ScheduleLabel, SingleThreadedExecutor},
        system::ScheduleSystem,
    },
    prelude::*,
};

/// Adds a schedule that runs on one thread: the systems are so small that handing them to other
/// threads would cost far more than running them.
pub fn add_game_schedule(app: &mut App, label: impl ScheduleLabel) {
    app.add_schedule(on_one_thread(Schedule::new(label))).init_resource::<super::Vacated>();
}

/// Makes one system of several that seldom run. A step pays a little for each system that it skips, and for each point
/// between them at which commands are applied.
pub fn as_one<M>(systems: impl IntoScheduleConfigs<ScheduleSystem, M>) -> ScheduleConfigs<ScheduleSystem> {
    let mut schedule = on_one_thread(Schedule::default());
    schedule.add_systems(systems);
    (move |world: &mut World| schedule.run(world)).into_configs()
}

fn on_one_thread(mut schedule: Schedule) -> Schedule {
    schedule.set_executor(SingleThreadedExecutor::new());
    schedule
}

/// Registers messages that are forgotten when the set `first` next runs, rather than with the frames.
/// No state can then hide in them, and whoever steps the game can read what the last step sent.
macro_rules! add_step_messages {
    ($app:expr, $label:expr, $first:expr, [$($name:ident: $Message:ty),+ $(,)?]) => {{
        let forget = |$(mut $name: ResMut<Messages<$Message>>),+| { $($name.clear();)+ };
        $app$(.init_resource::<Messages<$Message>>())+.add_systems($label, forget.in_set($first));
    }};
}

pub(crate) use add_step_messages;

/// A world with a game's systems in it and nothing else of the engine.
pub fn headless_world(plugin: fn(&mut App)) -> World {
    let mut app = App::empty();
    app.init_resource::<Schedules>();
    plugin(&mut app);
    std::mem::take(app.world_mut())
}
