//! Files and text on their way in and out, through the system's dialogs and its clipboard.

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
    window::{FileDragAndDrop, PrimaryWindow, RawHandleWrapper, RequestRedraw},
};
use bevy_egui::{EguiClipboard, EguiContext, egui};
use winit::raw_window_handle::RawDisplayHandle;

use super::write_file;
use crate::platform::{Arrival, Host, Transfer};

/// rfd answers alike when it finds no dialog to show and when a person cancels, but no person is this quick.
const AT_ONCE: Duration = Duration::from_millis(300);

struct Dialog {
    /// With how long it took.
    answer: Task<(Option<PathBuf>, Duration)>,
    /// To be saved. Without it, the file is to be opened.
    text: Option<String>,
}

impl Default for Host {
    fn default() -> Self {
        let address = option_env!("FUSEFLOOD_ADDRESS").filter(|address| !address.is_empty()).map(str::to_owned);
        Self { is_page: false, can_drop_files: true, has_touch: false, address, pixel_size: 1.0 }
    }
}

pub fn plugin(app: &mut App) {
    app.add_message::<Transfer>()
        .add_message::<Arrival>()
        .init_resource::<Host>()
        .add_systems(Last, (note_wayland, use_clipboard, run_dialog));
}

/// winit hears of no dropped file there.
fn note_wayland(handle: Single<&RawHandleWrapper, Added<RawHandleWrapper>>, mut host: ResMut<Host>) {
    host.can_drop_files = !matches!(handle.get_display_handle(), RawDisplayHandle::Wayland(_));
}

fn use_clipboard(
    context: Single<&EguiContext>,
    mut clipboard: ResMut<EguiClipboard>,
    mut transfers: MessageReader<Transfer>,
    mut arrivals: MessageWriter<Arrival>,
) {
    let has_keys = context.get().input(|input| input.key_pressed(egui::Key::V) && input.modifiers.command);
    let by_keys = (has_keys && !context.get().text_edit_focused()).then_some(&Transfer::Paste);
    for transfer in transfers.read().chain(by_keys) {
        match transfer {
            Transfer::Copy(text) => clipboard.set_text(text),
            Transfer::Paste => _ = arrivals.write(Arrival::Pasted(clipboard.get_text().unwrap_or_default())),
            Transfer::ChooseFile(_) | Transfer::SaveFile { .. } | Transfer::ShowLink(_) => {}
        }
    }
}

fn run_dialog(
    window: Single<Entity, (With<PrimaryWindow>, With<RawHandleWrapper>)>,
    mut open: Local<Option<Dialog>>,
    mut transfers: MessageReader<Transfer>,
    mut drops: MessageWriter<FileDragAndDrop>,
    mut arrivals: MessageWriter<Arrival>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    for transfer in transfers.read() {
        *open = open.take().or_else(|| Dialog::open(transfer));
    }
    let Some(dialog) = open.as_mut() else { return };
    redraws.write(RequestRedraw);
    let Some((path, took)) = check_ready(&mut dialog.answer) else { return };
    match (path, open.take().and_then(|dialog| dialog.text)) {
        (Some(path), Some(text)) => {
            let failure = write_file(&path, text.as_bytes()).err();
            arrivals.write_batch(failure.map(|cause| Arrival::FileNotSaved(format!("{}: {cause}", path.display()))));
        }
        (Some(path_buf), None) => _ = drops.write(FileDragAndDrop::DroppedFile { window: *window, path_buf }),
        (None, _) => _ = arrivals.write_batch((took < AT_ONCE).then_some(Arrival::NoFileDialog)),
    }
}

impl Dialog {
    fn open(transfer: &Transfer) -> Option<Self> {
        let dialog = rfd::AsyncFileDialog::new();
        match transfer {
            Transfer::ChooseFile(kinds) => Some(Self::of(dialog.add_filter(kinds.join(", "), kinds).pick_file(), None)),
            Transfer::SaveFile { name, text } => {
                Some(Self::of(dialog.set_file_name(name).save_file(), Some(text.clone())))
            }
            Transfer::Copy(_) | Transfer::Paste | Transfer::ShowLink(_) => None,
        }
    }

    fn of(choice: impl Future<Output = Option<rfd::FileHandle>> + Send + 'static, text: Option<String>) -> Self {
        let opened = Instant::now();
        let answer = async move { (choice.await.map(PathBuf::from), opened.elapsed()) };
        Self { answer: IoTaskPool::get().spawn(answer), text }
    }
}
