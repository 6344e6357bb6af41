//! Choosing a file in the system's dialog. It then arrives as if it had been dropped on the window.

use std::time::{Duration, Instant};

use bevy::{
    tasks::{IoTaskPool, Task, futures::check_ready},
    window::{FileDragAndDrop, RawHandleWrapper},
};
use winit::raw_window_handle::RawDisplayHandle;

use super::prelude::*;

/// rfd answers alike when it finds no dialog to show and when a person cancels, but no person is this quick.
const AT_ONCE: Duration = Duration::from_millis(300);

#[derive(Clone, Default)]
struct Chooser {
    cannot_drop: bool,
    wanted: Option<&'static [&'static str]>,
}

impl Gui<'_, '_> {
    fn chooser<R>(&self, act: impl FnOnce(&mut Chooser) -> R) -> R {
        self.ctx().data_mut(|data| act(data.get_temp_mut_or_default(egui::Id::NULL)))
    }

    /// winit hears of no dropped file on Wayland.
    pub fn can_drop_files(&self) -> bool {
        !self.chooser(|chooser| chooser.cannot_drop)
    }

    pub fn choose_file_button(&self, ui: &egui::Ui, slot: egui::Rect, extensions: &'static [&'static str]) {
        if self.button("choose-file").at(ui, slot).clicked() {
            self.chooser(|chooser| chooser.wanted = Some(extensions));
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, run_dialog.in_set(UiSet::Prepare));
}

fn run_dialog(
    gui: Gui,
    window: Single<(Entity, &RawHandleWrapper)>,
    mut open: Local<Option<Task<(Option<rfd::FileHandle>, Duration)>>>,
    mut drops: MessageWriter<FileDragAndDrop>,
    mut notices: ResMut<Notices>,
    mut activity: ResMut<Activity>,
) {
    let (window, handle) = *window;
    let cannot_drop = matches!(handle.get_display_handle(), RawDisplayHandle::Wayland(_));
    let asked = gui.chooser(|chooser| std::mem::replace(chooser, Chooser { cannot_drop, wanted: None }));
    if let Some(extensions) = asked.wanted.filter(|_| open.is_none()) {
        let opened = Instant::now();
        let answer = rfd::AsyncFileDialog::new().add_filter(extensions.join(", "), extensions).pick_file();
        *open = Some(IoTaskPool::get().spawn(async move { (answer.await, opened.elapsed()) }));
    }
    let Some(dialog) = open.as_mut() else { return };
    activity.keep_drawing();
    let Some((file, took)) = check_ready(dialog) else { return };
    *open = None;
    match file {
        Some(file) => _ = drops.write(FileDragAndDrop::DroppedFile { window, path_buf: file.into() }),
        None if took < AT_ONCE => notices.post(&gui.words.get("no-file-dialog")),
        None => {}
    }
}
