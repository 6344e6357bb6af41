//! Closing the program, which waits for an answer while there is unsaved work.

use bevy::{
    prelude::*,
    window::{ExitSystems, WindowCloseRequested},
};

#[derive(Resource, Default)]
pub struct QuitRequest {
    /// Set by whoever has the work, who must then ask when `is_wished` is set.
    pub has_unsaved_work: bool,
    pub is_wished: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<QuitRequest>().add_systems(Last, leave.before(ExitSystems));
}

fn leave(
    mut leaving: ResMut<QuitRequest>,
    mut closes: MessageReader<WindowCloseRequested>,
    mut exits: MessageWriter<AppExit>,
) {
    leaving.is_wished |= closes.read().count() > 0;
    if leaving.is_wished && !leaving.has_unsaved_work {
        exits.write(AppExit::Success);
    }
}
