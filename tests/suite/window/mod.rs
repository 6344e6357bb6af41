//! The window. All but `real` run the whole app, less the renderer and the operating system.

mod assets;
mod backups;
mod battle;
mod coach;
mod desk;
mod desktops;
mod drops;
mod first_minute;
mod gamepads;
mod lab;
mod lab_drops;
mod learning;
mod links;
mod losing_progress;
mod menus;
mod music;
mod online;
mod packs;
mod party;
mod phones;
mod puzzles;
#[cfg(target_os = "linux")]
mod real;
mod remembered;
mod replays;
mod results;
mod rollback;
mod saves;
mod settings;
mod sound;
