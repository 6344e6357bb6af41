//! What a player can set besides the controls. Each part of the program reads what concerns it.

mod page;

use bevy::{
    diagnostic::FrameCount,
    window::{MonitorSelection, PrimaryWindow, WindowMode},
};

use super::{controls::Shortcuts, prelude::*, theme::Palette, words::Language};
use crate::store::{Folder, Record};

/// A share from `LEAST` to `MOST` percent. A stored one outside that counts as the nearer end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Percent<const LEAST: i32, const MOST: i32>(pub i32);

impl<const LEAST: i32, const MOST: i32> Percent<LEAST, MOST> {
    pub fn get(self) -> i32 {
        self.0.clamp(LEAST, MOST)
    }

    pub fn share(self) -> f32 {
        self.get() as f32 / 100.0
    }
}

#[derive(Resource, Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Language>,
    pub full_screen: bool,
    /// Less than 100 leaves more room to the board. More stops where the window would hold less than a phone.
    pub interface: Percent<60, 200>,
    pub digits: bool,
    pub effects: Percent<0, 100>,
    pub music: Percent<0, 100>,
    pub animation: Percent<50, 300>,
    pub game_speed: Percent<50, 100>,
    pub less_motion: bool,
    pub less_flashing: bool,
    pub safe_colours: bool,
    pub rumble: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            full_screen: false,
            interface: Percent(100),
            digits: false,
            effects: Percent(100),
            music: Percent(70),
            animation: Percent(100),
            game_speed: Percent(100),
            less_motion: false,
            less_flashing: false,
            safe_colours: false,
            rumble: true,
        }
    }
}

impl Settings {
    pub fn palette(&self) -> &'static Palette {
        if self.safe_colours { &Palette::SAFE } else { &Palette::USUAL }
    }
}

impl Record for Settings {
    const NAME: &'static str = "settings";
    const FOLDER: Folder = Folder::Settings;
    const VERSION: u32 = 2;
}

pub(super) fn plugin(app: &mut App) {
    remember::<Settings>(app);
    // In the first frame the window takes the size to which it will return.
    app.add_plugins(page::plugin).add_systems(Update, fill_screen.run_if(|frame: Res<FrameCount>| frame.0 > 0));
}

fn fill_screen(
    shortcuts: Res<Shortcuts>,
    host: Res<Host>,
    mut settings: ResMut<Settings>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    // A browser has a key of its own for it.
    if shortcuts.contains(&Action::FullScreen) && !host.is_page {
        settings.full_screen ^= true;
    }
    let full = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    let mode = if settings.full_screen { full } else { WindowMode::Windowed };
    if settings.is_changed() && window.mode != mode {
        window.mode = mode;
    } else if window.mode != mode {
        settings.full_screen = window.mode != WindowMode::Windowed;
    }
}
