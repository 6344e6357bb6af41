//! The interface around a round, whether it is played or watched.

mod banners;
mod coach;
mod exit;
mod fate;
mod goal;
mod introductions;
mod overlays;
mod panel;
mod pause;
mod podium;
mod results;
mod rewatching;
mod scene;
mod screen;
mod status;
mod viewer;

pub use coach::Advice;
pub use viewer::ReplayViewer;

use super::{prelude::*, touch::TouchControls};
use crate::bomber::play::Rewatch;

/// A run condition: whether a round's result stands beside its arena.
pub fn shows_results(scene: scene::Scene, podium: Option<Res<exit::Podium>>, rewatch: Option<Res<Rewatch>>) -> bool {
    scene.is_result_due() && podium.is_none() && rewatch.is_none()
}

pub(super) fn plugin(app: &mut App) {
    let (is_rewatching, has_podium) = (resource_exists::<Rewatch>, resource_exists::<exit::Podium>);
    let teaching = (coach::show, introductions::show).chain().run_if(not(is_rewatching));
    let round = (screen::show, teaching, rewatching::show.run_if(is_rewatching)).chain().run_if(not(has_podium));
    let over_round = (results::show, pause::show).chain().run_if(not(has_podium).and_then(not(is_rewatching)));
    let menus = (over_round, podium::show.run_if(has_podium)).chain().run_if(not(resource_exists::<exit::Exit>));
    let dialogs = (menus, exit::take_chosen.run_if(resource_exists::<exit::Exit>)).chain();
    app.add_systems(
        EguiPrimaryContextPass,
        (round.in_set(UiSet::Screen), dialogs.in_set(UiSet::Dialog)).run_if(in_state(Screen::Bomber)),
    );
    app.add_systems(OnExit(Screen::Bomber), |mut commands: Commands| {
        commands.remove_resource::<exit::Podium>();
        commands.remove_resource::<TouchControls>();
    });
    app.add_plugins((pause::plugin, coach::plugin, introductions::plugin, viewer::plugin));
}
