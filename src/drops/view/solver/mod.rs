//! Solve my board: a board from another copy of the game is typed or pasted, and its answer is stepped through.

mod screen;
mod state;

pub use self::state::OwnBoard;
use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OwnBoard>()
        .add_systems(
            OnEnter(Screen::DropsSolver),
            (|mut own: ResMut<OwnBoard>| own.go_back_to_typing(), play_out).chain(),
        )
        .add_systems(OnExit(Screen::DropsSolver), |mut own: ResMut<OwnBoard>| own.plan = None)
        .add_systems(Update, play_out.before(FrameSet::Advance).run_if(in_state(Screen::DropsSolver)))
        .add_systems(EguiPrimaryContextPass, screen::show.in_set(UiSet::Screen).run_if(in_state(Screen::DropsSolver)));
}

fn play_out(mut commands: Commands, mut own: ResMut<OwnBoard>) {
    own.to_show.take().into_iter().for_each(|play_out| commands.queue(play_out));
}
