//! What both games need from a window: screens, the stage, art, sound, words and controls.
//! It knows nothing of either game.

pub mod art;
pub mod background;
pub mod controls;
pub mod memory;
pub mod notices;
pub mod particles;
pub mod power;
pub mod screen;
pub mod sound;
pub mod stage;
pub mod theme;
pub mod widgets;
pub mod words;

use bevy::prelude::*;
use bevy_egui::{EguiPlugin, EguiPrimaryContextPass};

use crate::ecs::Dice;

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
    Top,
}

/// The seeds of rounds and deals. One `--seed` makes a whole sitting repeatable.
#[derive(Resource, Deref, DerefMut)]
pub struct Seeds(pub Dice);

pub fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin::default())
        .configure_sets(Update, (FrameSet::Advance, FrameSet::Animate, FrameSet::Dress).chain())
        .configure_sets(EguiPrimaryContextPass, (UiSet::Prepare, UiSet::Screen, UiSet::Dialog, UiSet::Top).chain())
        .add_plugins((
            words::plugin,
            notices::plugin,
            screen::plugin,
            theme::plugin,
            stage::plugin,
            art::plugin,
            particles::plugin,
            sound::plugin,
            controls::plugin,
            power::plugin,
        ));
}
