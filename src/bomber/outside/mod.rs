//! Seats played by a user's own program; `docs/programs.md` has the protocol. This is the one part of a
//! game that depends on the clock. Only the command line makes [`Programs`], so no file can start one.

mod forfeit;
mod process;
mod process_group;
mod program;
mod protocol;
mod seat;

use bevy::prelude::*;
pub use forfeit::Forfeit;
pub use program::{Program, ProgramId, Programs};
pub use protocol::{reply::Reply, state::State};
pub use seat::ProgramSeat;

use super::sim::prelude::*;

pub fn plugin(app: &mut App) {
    let dismiss = seat::dismiss.after(TickSet::Play).before(TickSet::Watch);
    let consult = seat::consult.in_set(TickSet::Decide);
    app.init_resource::<Programs>().add_systems(GameTick, (consult, dismiss).run_if(any_with_component::<ProgramSeat>));
}
