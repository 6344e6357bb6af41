//! The review of a finished board: each click with its verdict, and what was better.

mod screen;
mod state;

pub use self::state::Reviewing;
use super::prelude::*;

/// A command, for the last board that the game in progress has finished.
pub fn open_review(world: &mut World) {
    let boards = world.resource::<Session>().finished_boards();
    if !boards.is_empty() {
        enter(Screen::DropsReview, |world| {
            let reviewing = Reviewing::of_last(boards);
            reviewing.play_out().apply(world);
            world.insert_resource(reviewing);
        })
        .apply(world);
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(Screen::DropsReview), |mut commands: Commands| commands.remove_resource::<Reviewing>())
        .add_systems(EguiPrimaryContextPass, screen::show.in_set(UiSet::Screen).run_if(in_state(Screen::DropsReview)));
}
