//! Arenas that come from outside: dropped, chosen in a dialog, or in a link.

use std::path::PathBuf;

use bevy::window::FileDragAndDrop;

use super::{
    arena_list::{ArenaList, Entry, SAMPLE_SEED},
    choices::Lobby,
};
use crate::{
    bomber::{
        arena::{built_in, open_arena_file},
        view::{prelude::*, preview::arena_name},
    },
    platform::is_temporary,
    store::{add_file, is_json},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, take_dropped_files);
}

/// A dropped arena becomes the lobby's, but interrupts no game.
fn take_dropped_files(mut commands: Commands, screen: Res<State<Screen>>, mut drops: MessageReader<FileDragAndDrop>) {
    for drop in drops.read() {
        let FileDragAndDrop::DroppedFile { path_buf, .. } = drop else { continue };
        let path = path_buf.clone();
        if !is_json(&path) && !screen.takes_as_boards(&path) {
            commands.queue(move |world: &mut World| match open_dropped(world, path) {
                Ok(()) if world.resource::<State<Screen>>().is_menu() => go_to_lobby(world),
                Ok(()) => {}
                Err(cause) => world.resource_mut::<Notices>().post(&cause),
            });
        }
    }
}

fn open_dropped(world: &mut World, path: PathBuf) -> Result<(), String> {
    let arena = Entry::of_file(&path, open_arena_file(&path)).arena.map_err(|error| error.to_string())?;
    let path = if is_temporary(&path) { keep(world, &arena)? } else { path };
    choose(world, path.display().to_string(), &arena);
    world.resource_mut::<ArenaList>().dropped.push(path);
    Ok(())
}

/// The error is the cause, in words.
pub fn open_arena_link(world: &mut World, value: &str) -> Result<(), String> {
    let ours = built_in(value, SAMPLE_SEED);
    let is_ours = ours.is_some();
    let arena = ours.map_or_else(|| Arena::from_link_value(value), Ok);
    let arena = arena.and_then(|arena| arena.check_seats(2).map(|()| arena)).map_err(|error| error.to_string())?;
    let key = if is_ours { value.to_owned() } else { keep(world, &arena)?.display().to_string() };
    choose(world, key, &arena);
    go_to_lobby(world);
    Ok(())
}

/// Among the player's own.
fn keep(world: &World, arena: &Arena) -> Result<PathBuf, String> {
    let folder = world.resource::<Files>().arena_folder();
    add_file(&folder, &format!("{}.toml", arena.name), &arena.to_toml())
        .map_err(|cause| format!("{}: {cause}", folder.display()))
}

fn choose(world: &mut World, key: String, arena: &Arena) {
    let words = world.resource::<Words>();
    let notice = say!(words, "arena-dropped", name = arena_name(arena, words));
    world.resource_mut::<Notices>().post(&notice);
    world.resource_mut::<Lobby>().move_to(key, arena.spawns().len());
}

fn go_to_lobby(world: &mut World) {
    world.resource_mut::<NextState<Screen>>().set(Screen::Lobby);
}
