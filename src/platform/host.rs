//! What the game asks of the system around it, and hears from it. A file arrives as `FileDragAndDrop`, also if it was
//! chosen in a dialog.

use bevy::prelude::*;

#[derive(Resource, Clone, Debug)]
pub struct Host {
    /// A web page has no folders to show and is not quit, and the browser keeps some keys for itself.
    pub is_page: bool,
    pub can_drop_files: bool,
    /// Whether the main pointer is a finger.
    pub has_touch: bool,
    /// Where the game is on the web, for links.
    pub address: Option<String>,
    /// More than 1 where the window is stretched, because the graphics card could not hold all of its pixels.
    pub pixel_size: f32,
}

#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub enum Transfer {
    /// With one of these extensions.
    ChooseFile(&'static [&'static str]),
    SaveFile {
        name: String,
        text: String,
    },
    Copy(String),
    Paste,
    /// The fragment that a page's address keeps, and that a reload follows.
    ShowLink(String),
}

#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub enum Arrival {
    Pasted(String),
    /// The fragment of the address at which the page was opened.
    Link(String),
    NoFileDialog,
    NoClipboard,
    /// With the cause, like the next.
    FileNotSaved(String),
    StorageFailed(String),
}
