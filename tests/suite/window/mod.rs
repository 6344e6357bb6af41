//! The window. All but `real` run the whole app, less the renderer and the operating system.

mod assets;
mod battle;
mod desk;
mod drops;
mod gamepads;
mod learning;
mod menus;
#[cfg(target_os = "linux")]
mod puzzles;
mod real;
mod remembered;
mod settings;
mod sound;
