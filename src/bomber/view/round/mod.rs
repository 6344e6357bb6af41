//! The interface around a round, whether it is played or watched.

mod banners;
mod cards;
mod coach;
mod exit;
mod guide;
mod layout;
mod overlays;
mod panel;
mod pause;
mod results;
mod scene;
mod screen;
mod viewer;

pub use coach::Advice;
pub use viewer::ReplayViewer;

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let screen = (screen::show, coach::show).chain().in_set(UiSet::Screen);
    let menus = (pause::show, results::show).chain().run_if(not(resource_exists::<exit::Exit>));
    let dialogs = (menus, exit::take_chosen.run_if(resource_exists::<exit::Exit>)).chain().in_set(UiSet::Dialog);
    app.add_systems(EguiPrimaryContextPass, (screen, dialogs).run_if(in_state(Screen::Bomber)));
    app.add_plugins((pause::plugin, coach::plugin, viewer::plugin));
}
