//! What covers the Lab: the arenas to open, the lessons, and the question about unsaved work.

use super::{
    document::{Document, Draft},
    inspected::Inspected,
    lessons::LESSONS,
    state::{Lab, LabPage, Next, Offer},
};
use crate::{
    bomber::{
        arena::{GENERATED, built_in, built_in_names, read_arena_folder},
        view::{
            lobby::Lobby,
            prelude::*,
            preview::{arena_grid, arena_name},
        },
    },
    shell::{
        lab::{Pick, lessons_page},
        leaving::QuitRequest,
    },
    store::printable,
};

#[derive(Clone, Copy)]
enum Answer {
    Save,
    Discard,
    Stay,
}

pub(super) fn show(mut commands: Commands, gui: Gui, files: Res<Files>, mut lab: ResMut<Lab>, mut was_up: Local<bool>) {
    // Not in the frame that raised it, whose key or click would be taken for an answer.
    if !std::mem::replace(&mut *was_up, lab.page.is_some()) {
        return;
    }
    let pick = match &mut lab.page {
        Some(LabPage::Open(offers)) => open_page(&gui, offers.get_or_insert_with(|| on_offer(&files, &gui.words))),
        Some(LabPage::Lessons) => {
            lessons_page(&gui, &LESSONS.each_ref().map(|lesson| (lesson.key, lesson.picture)), theme::FIRE)
                .map(Next::Lesson)
        }
        Some(LabPage::Unsaved(_)) => return ask(&mut commands, &gui, &mut lab),
        Some(LabPage::Decided(_)) | None => return,
    };
    match pick {
        Pick::Chosen(next) => lab.request(next),
        Pick::Cancelled => lab.page = None,
        Pick::Pending => {}
    }
}

/// A new arena, the player's own, and then ours.
fn on_offer(files: &Files, words: &Words) -> Vec<Offer> {
    let new = Offer { key: String::new(), arena: Arena::starter(&words.get("lab-new-name")), file: None };
    let own = read_arena_folder(&files.arena_folder()).into_iter().filter_map(|entry| {
        Some(Offer { key: entry.path.display().to_string(), arena: entry.arena.ok()?, file: Some(entry.path) })
    });
    let ours = built_in_names().into_iter().filter_map(|name| {
        let seed = if name == GENERATED { rand::random() } else { 0 };
        Some(Offer { key: name.to_owned(), arena: built_in(name, seed)?, file: None })
    });
    [new].into_iter().chain(own).chain(ours).collect()
}

fn open_page(gui: &Gui, offers: &[Offer]) -> Pick<Next> {
    let (mut page, body) = gui.page("lab-open-title");
    if gui.back_button(&page) {
        return Pick::Cancelled;
    }
    let arenas: Vec<(&str, &Arena)> = offers.iter().map(|offer| (offer.key.as_str(), &offer.arena)).collect();
    let mut ui = page.new_child(egui::UiBuilder::new().max_rect(body));
    let chosen = egui::ScrollArea::vertical()
        .auto_shrink(false)
        .show(&mut ui, |ui| arena_grid(gui, ui, &arenas, |_| false))
        .inner;
    chosen.map_or(Pick::Pending, |index| {
        let Offer { arena, file, .. } = &offers[index];
        Pick::Chosen(Next::Open(Box::new(match file {
            Some(path) => Document::of_file(arena, path.clone()),
            None => Document::new(Draft::of(arena.copy_named(&arena_name(arena, &gui.words)))),
        })))
    })
}

fn ask(commands: &mut Commands, gui: &Gui, lab: &mut Lab) {
    let answer = gui.dialog("lab-unsaved", 380.0, |ui| {
        text(ui, gui.words.get("lab-unsaved"), 28.0, theme::CREAM);
        text(ui, say!(gui.words, "lab-unsaved-note", name = printable(&lab.arena().name)), 17.0, theme::MUTED);
        let answers =
            vec![("lab-save-first", Answer::Save), ("lab-discard", Answer::Discard), ("lab-stay", Answer::Stay)];
        gui.choices(ui, theme::AMBER, answers)
    });
    match answer.or(gui.wants_back().then_some(Answer::Stay)) {
        Some(Answer::Save) => commands.run_system_cached(save),
        Some(Answer::Discard) => lab.document.forget_changes(),
        Some(Answer::Stay) => lab.page = None,
        None => {}
    }
}

/// A saved arena is the lobby's next, if two can play on it.
pub(super) fn save(
    files: Res<Files>,
    words: Res<Words>,
    mut lab: ResMut<Lab>,
    mut lobby: ResMut<Lobby>,
    mut notices: ResMut<Notices>,
) {
    notices.post(&match lab.document.save(&files) {
        Ok(path) if lab.arena().check_seats(2).is_ok() => {
            lobby.move_to(path.display().to_string(), lab.arena().spawns().len());
            say!(words, "lab-saved-for-battle", name = &lab.arena().name)
        }
        Ok(_) => say!(words, "lab-saved", name = &lab.arena().name),
        Err(error) => say!(words, "lab-not-saved", cause = error.to_string()),
    });
}

/// Does what was waiting, once no work stands in its way.
pub(super) fn go_on(mut commands: Commands, words: Res<Words>, mut lab: ResMut<Lab>, mut leaving: ResMut<QuitRequest>) {
    let is_unsaved = lab.document.is_unsaved();
    let is_due =
        |page: &mut LabPage| matches!((page, is_unsaved), (LabPage::Decided(_), _) | (LabPage::Unsaved(_), false));
    let Some(LabPage::Decided(next) | LabPage::Unsaved(next)) = lab.page.take_if(is_due) else { return };
    match next {
        Next::Open(document) => (lab.document, lab.inspected) = (document.reread(), Inspected::default()),
        Next::Lesson(index) => LESSONS[index].open(&mut lab, &words),
        Next::Leave => commands.queue(TitlePage::Bomber),
        Next::Quit => leaving.is_wished = true,
    }
    lab.is_stale = true;
}
