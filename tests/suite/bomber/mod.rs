mod arena_files;
mod arenas;
mod blasts;
mod bots;
mod campaign;
mod collisions;
mod curses;
mod determinism;
mod editing;
mod items;
mod line_bomb;
mod master;
mod model;
mod modes;
mod monsters;
mod movement;
#[cfg(target_os = "linux")]
mod outside;
#[cfg(windows)]
mod outside_windows;
mod ratings;
mod rounds;
mod routes;
pub mod scene;
mod soak;
mod tactics;
mod tiles;
mod vectors;
mod wins;
