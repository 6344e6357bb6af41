//! Ten Drops in the window. It shows the game, and changes it only through the `Session`.

mod advice;
mod analysis;
mod arriving;
mod bests;
mod captions;
mod causes;
mod challenge;
mod choice;
mod controls;
mod dailies;
mod dialogs;
mod effects;
mod heat;
mod lab;
mod lesson;
mod new_board;
mod overlays;
mod pace;
mod packs;
mod panel;
mod pending_puzzle;
mod picture;
mod playout;
mod prelude;
mod puzzle_map;
mod results;
mod review;
mod rival;
mod scoreboard;
mod screen;
mod seed;
mod sharing;
mod shown;
mod solver;
mod stars;
mod start;
mod status;
mod tank;
mod transport;
mod versus_setup;
mod viewer;
mod water;

pub use advice::SolverPlans;
pub use arriving::{Paste, open_classic_link, open_daily_link, open_pack_link, open_puzzle_link};
pub use bests::Bests;
pub use captions::describe;
pub use controls::{Dialog, HintStep, Switches};
pub use heat::Heat;
pub use lab::{KeptBoard, LESSONS, Lab};
pub use pace::Pacing;
pub use packs::OpenPack;
pub use pending_puzzle::GeneratePuzzle;
pub use review::Reviewing;
pub use solver::OwnBoard;
pub use start::load_session;
pub use viewer::watch;

use self::prelude::*;
use crate::shell::hosting::host_playback;

pub fn plugin(app: &mut App) {
    host_playback::<MoveScript>(app, [Screen::DropsReplay, Screen::DropsLab, Screen::DropsReview, Screen::DropsSolver]);
    app.add_plugins((super::sim::plugin, start::plugin, pace::plugin, challenge::plugin, bests::plugin));
    app.add_plugins((analysis::plugin, advice::plugin, heat::plugin, rival::plugin, arriving::plugin));
    app.add_plugins((water::plugin, effects::plugin, screen::plugin, dialogs::plugin, lesson::plugin));
    app.add_plugins((puzzle_map::plugin, pending_puzzle::plugin, versus_setup::plugin, viewer::plugin, lab::plugin));
    app.add_plugins((dailies::plugin, packs::plugin, review::plugin, solver::plugin));
}
