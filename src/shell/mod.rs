//! What both games need from a window: screens, the playfield, art, sound, words and controls.
//! It knows nothing of either game.

pub mod art;

pub mod controls;
pub mod hosting;
pub mod lab;
pub mod learned;
pub mod leaving;
pub mod look;
pub mod memory;
pub mod notices;
pub mod particles;
pub mod playfield;
pub mod power;
pub mod prelude;
pub mod screen;
pub mod settings;
pub mod sound;
pub mod theme;
mod ui_pictures;
pub mod widgets;
pub mod words;

use bevy::{asset::AssetEventSystems, prelude::*};
use bevy_egui::{EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass};

use crate::{ecs::Dice, platform};

/// The order of a frame's `Update`.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum FrameSet {
    /// Steps whatever is not stepped by fixed time.
    Advance,
    /// Gives the game's entities their looks and places.
    Animate,
    /// Turns looks into sprites.
    Dress,
}

/// The order of the interface, from the back to the front.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum UiSet {
    Prepare,
    Screen,
    Dialog,
    /// Takes the place of both while it is open.
    Cover,
    Top,
}

/// The seeds of rounds and deals. One `--seed` makes a whole run of the program repeatable.
#[derive(Resource, Deref, DerefMut)]
pub struct Seeds(pub Dice);

pub fn plugin(app: &mut App) {
    app.add_plugins((EguiPlugin::default(), platform::plugin))
        .configure_sets(Update, (FrameSet::Advance, FrameSet::Animate, FrameSet::Dress).chain())
        .configure_sets(
            EguiPrimaryContextPass,
            (UiSet::Prepare, UiSet::Screen, UiSet::Dialog, UiSet::Cover, UiSet::Top).chain(),
        )
        .configure_sets(EguiPrimaryContextPass, (UiSet::Screen, UiSet::Dialog).run_if(in_state(screen::Cover::None)))
        // Or a glyph that is new in a frame is drawn only from the next.
        .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems))
        .add_plugins((words::plugin, notices::plugin, memory::plugin, learned::plugin, leaving::plugin, screen::plugin))
        .add_plugins((settings::plugin, theme::plugin, playfield::plugin, hosting::plugin, look::plugin))
        .add_plugins((particles::plugin, sound::plugin, controls::plugin, power::plugin));
}
