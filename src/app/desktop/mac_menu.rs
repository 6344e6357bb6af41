//! The menu bar of macOS. The Quit of winit's own ends the program at once, where this one asks the window to close.

use bevy::{
    prelude::*,
    window::{PrimaryWindow, WindowCloseRequested},
};
use muda::{Menu, MenuEvent, MenuItem, PredefinedMenuItem as Standard, Submenu};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, install).add_systems(First, pass_on_quit);
}

fn install(world: &mut World) -> Result {
    let quit = MenuItem::new("Quit Fuse && Flood", true, Some("Cmd+Q".parse()?));
    let (hide, others, all) = (Standard::hide(None), Standard::hide_others(None), Standard::show_all(None));
    let menu = Menu::with_items(&[&Submenu::with_items("", true, &[&hide, &others, &all, &quit])?])?;
    menu.init_for_nsapp();
    world.insert_non_send(menu);
    Ok(())
}

/// The standard items send no events.
fn pass_on_quit(window: Single<Entity, With<PrimaryWindow>>, mut closes: MessageWriter<WindowCloseRequested>) {
    closes.write_batch(MenuEvent::receiver().try_iter().map(|_| WindowCloseRequested { window: *window }));
}
