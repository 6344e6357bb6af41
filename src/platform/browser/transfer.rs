//! Files, text and news on their way between the page and the game.

use std::cell::RefCell;

use bevy::{
    prelude::*,
    window::{FileDragAndDrop, PrimaryWindow, WindowFocused, WindowMode},
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use wasm_bindgen::prelude::*;

use super::{files::hold_for_now, page};
use crate::platform::{Arrival, Host, Transfer};

/// The browser takes a moment to fill the screen.
const FULL_SCREEN_WAIT_SECONDS: f32 = 1.5;

thread_local! {
    /// The kind of each, with its text and its bytes.
    static EVENTS: RefCell<Vec<(String, String, Vec<u8>)>> = RefCell::default();
}

impl Default for Host {
    fn default() -> Self {
        let coarse = web_sys::window().and_then(|window| window.match_media("(pointer: coarse)").ok()?);
        let has_touch = coarse.is_some_and(|query| query.matches());
        Self { is_page: true, can_drop_files: !has_touch, has_touch, address: Some(page::address()), pixel_size: 1.0 }
    }
}

pub fn plugin(app: &mut App) {
    app.add_message::<Transfer>()
        .add_message::<Arrival>()
        .init_resource::<Host>()
        .add_systems(Startup, listen)
        .add_systems(First, (receive, follow_page))
        .add_systems(Last, send);
}

fn listen(proxy: Res<EventLoopProxyWrapper>) {
    let proxy = (**proxy).clone();
    let hear = move |kind: String, text: String, bytes: Vec<u8>| {
        EVENTS.with_borrow_mut(|events| events.push((kind, text, bytes)));
        _ = proxy.send_event(WinitUserEvent::WakeUp);
    };
    page::listen(Closure::<dyn FnMut(String, String, Vec<u8>)>::new(hear).into_js_value());
}

fn receive(
    window: Single<Entity, With<PrimaryWindow>>,
    mut arrivals: MessageWriter<Arrival>,
    mut drops: MessageWriter<FileDragAndDrop>,
    mut focus: MessageWriter<WindowFocused>,
) {
    let (window, mut files) = (*window, Vec::new());
    for (kind, text, bytes) in EVENTS.take() {
        match kind.as_str() {
            "file" => files.push((text, bytes)),
            "paste" => _ = arrivals.write(Arrival::Pasted(text)),
            "link" => _ = arrivals.write(Arrival::Link(text)),
            "clipboard-failed" => _ = arrivals.write(Arrival::NoClipboard),
            "storage-failed" => _ = arrivals.write(Arrival::StorageFailed(text)),
            // A hidden tab has no frames, so by the next one the window may have its focus back.
            "hidden" => _ = focus.write(WindowFocused { window, focused: false }),
            _ => {}
        }
    }
    if !files.is_empty() {
        drops.write_batch(
            hold_for_now(files).into_iter().map(|path_buf| FileDragAndDrop::DroppedFile { window, path_buf }),
        );
    }
}

/// The browser leaves a full screen by itself, and refuses one that no press has asked for.
fn follow_page(
    time: Res<Time<Real>>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut host: ResMut<Host>,
    mut waited: Local<f32>,
) {
    host.pixel_size = page::pixel_size();
    let is_full = || web_sys::window().and_then(|window| window.document()?.fullscreen_element()).is_some();
    *waited = if window.mode == WindowMode::Windowed || is_full() { 0.0 } else { *waited + time.delta_secs() };
    if *waited > FULL_SCREEN_WAIT_SECONDS {
        window.mode = WindowMode::Windowed;
    }
}

fn send(mut transfers: MessageReader<Transfer>) {
    for transfer in transfers.read() {
        match transfer {
            Transfer::ChooseFile(extensions) => page::choose_file(&format!(".{}", extensions.join(",."))),
            Transfer::SaveFile { name, text } => page::download(name, text.as_bytes()),
            Transfer::Copy(text) => page::copy_text(text),
            Transfer::Paste => page::request_paste(),
            Transfer::ShowLink(fragment) => page::show_link(fragment),
        }
    }
}
