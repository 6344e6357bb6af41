//! The small plain signs on buttons.

use crate::shell::art::Picture;

/// In the order of their sheet's frames.
#[derive(Clone, Copy, Debug)]
pub enum Glyph {
    Play,
    Pause,
    StepBack,
    StepOn,
    ToStart,
    Skip,
    Undo,
    Redo,
    Eraser,
    Pointer,
    Flag,
    Back,
    Menu,
    Analysis,
    Hint,
    Rewatch,
    Dice,
    Pencil,
    Settings,
    Help,
    Quit,
    Records,
    Tick,
    Gamepad,
    Download,
    Globe,
}

impl Glyph {
    pub fn picture(self) -> Picture {
        Picture::named("shell/glyphs").frame(self as u8)
    }
}
