//! What nearly every screen is written with. Where Bevy and egui share a name, it is egui's.

pub use bevy::prelude::*;
pub use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, Color32, Key, Painter, Pos2, Rect, StrokeKind, Ui, vec2},
};
pub use leafwing_input_manager::prelude::ActionState;
pub use serde::{Deserialize, Serialize};
pub use strum::{IntoStaticStr, VariantArray};

pub(crate) use super::words::say;
pub use super::{
    FrameSet, Seeds, UiSet,
    art::Picture,
    controls::{Action, Rumble},
    learned::Learned,
    look::Look,
    memory::{Files, remember},
    notices::Notices,
    playfield::{Playfield, place},
    power::Activity,
    screen::{Cover, Screen, TitlePage, enter, on_any},
    settings::Settings,
    sound::{Play, Sound},
    theme,
    widgets::*,
    words::Words,
};
pub use crate::platform::{Arrival, Background, Host, Report, Task, Transfer};
