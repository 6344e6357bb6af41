//! The page of replays and unfinished games, and the ways into one.

use std::path::{Path, PathBuf};

use bevy::{prelude::*, window::FileDragAndDrop};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, Rect, Ui, vec2},
};
use strum::VariantArray;

use super::journal::Journal;
use crate::{
    bomber::{self, sim::time::Ticks},
    drops,
    replay::{Drawer, RECENT, Recording, Replay, UNFINISHED},
    shell::{
        UiSet,
        art::Picture,
        memory::Failed,
        notices::Notices,
        screen::Screen,
        theme,
        widgets::{Button, Gui, button_id, column, icon, label, paragraph, row_of, slots_across, step_through},
        words::{Words, say},
    },
    store::{StoreError, is_json, local_time, printable},
};

const ROW: f32 = 58.0;
const WIDTH: f32 = 860.0;

/// A line of a list.
#[derive(Clone)]
pub struct Listed {
    pub path: PathBuf,
    pub picture: Picture,
    pub name: String,
    details: String,
    can_go_on: bool,
}

#[derive(Resource, Default)]
struct Listing {
    drawer: Drawer,
    entries: Vec<Listed>,
}

/// The unfinished game that was begun, or taken up, last.
#[derive(Resource, Default)]
pub struct Latest(pub Option<Listed>);

#[derive(Clone)]
pub enum Errand {
    Watch(PathBuf),
    Continue(PathBuf),
    Move(PathBuf, Drawer),
}

pub(super) fn plugin(app: &mut App) {
    let is_stale = |screen| in_state(screen).and_then(state_changed::<Screen>.or_else(resource_changed::<Words>));
    app.init_resource::<Listing>()
        .init_resource::<Latest>()
        .add_systems(
            Update,
            (find_latest.run_if(is_stale(Screen::Title)), list.run_if(is_stale(Screen::Replays)), take_dropped_files),
        )
        .add_systems(EguiPrimaryContextPass, show.in_set(UiSet::Screen).run_if(in_state(Screen::Replays)));
}

pub fn watch(commands: &mut Commands, game: Recording) {
    match game {
        Recording::Bomber { rounds, sitting } => {
            commands.queue(bomber::view::Screening::new(rounds, sitting.map(|sitting| *sitting)))
        }
        Recording::Drops { take, sitting } => {
            let sitting = sitting.unwrap_or_else(|| drops::view::Sitting::implied_by(&take.setup));
            commands.queue(drops::view::Screening::new(take, sitting));
        }
    }
}

/// Does it, as a system to be run with the errand.
pub fn run_errand(
    In(errand): In<Errand>,
    mut commands: Commands,
    mut journal: ResMut<Journal>,
    mut failures: MessageWriter<Failed>,
) {
    let done = match errand {
        Errand::Watch(path) => journal.archive().open(&path).map(|replay| watch(&mut commands, replay.game)),
        Errand::Move(path, drawer) => journal.archive().move_to(drawer, &path),
        Errand::Continue(path) => journal.archive().open(&path).map(|replay| {
            match replay.game {
                Recording::Bomber { rounds, sitting } => sitting
                    .and_then(|sitting| sitting.resume(rounds))
                    .into_iter()
                    .for_each(|session| commands.queue(session)),
                Recording::Drops { take, sitting } => {
                    sitting.into_iter().for_each(|sitting| commands.queue(sitting.resume(take.clone())))
                }
            }
            journal.take_up(path);
        }),
    };
    match done {
        // Another copy of the game has moved it, and the fresh list will show as much.
        Err(StoreError::Io { cause, .. }) if cause.kind() == std::io::ErrorKind::NotFound => {}
        done => _ = failures.write_batch(done.err().map(Failed)),
    }
    commands.run_system_cached(list);
    commands.run_system_cached(find_latest);
}

impl Listed {
    fn of(path: &Path, replay: &Replay, words: &Words) -> Self {
        let ((picture, name), length, is_finished) = match &replay.game {
            Recording::Bomber { rounds, sitting } => {
                let seconds = Ticks(rounds.iter().map(|take| take.ticks.0).sum()).whole_seconds();
                let time = format!("{}:{:02}", seconds / 60, seconds % 60);
                (
                    bomber::view::describe(rounds, sitting.as_deref(), words),
                    say!(words, "replay-rounds", rounds = rounds.len(), time = time),
                    sitting.as_ref().is_none_or(|sitting| sitting.is_finished()),
                )
            }
            Recording::Drops { take, sitting } => {
                let sitting = sitting.unwrap_or_else(|| drops::view::Sitting::implied_by(&take.setup));
                let clicks = take.moves.iter().filter(|intent| matches!(intent, drops::sim::Intent::Click(_))).count();
                (
                    sitting.describe(&take.setup, words),
                    say!(words, "replay-clicks", clicks = clicks),
                    sitting.is_finished(),
                )
            }
        };
        let details = format!("{length}  ·  {}", local_time(replay.saved));
        Self { path: path.to_owned(), picture, name, details, can_go_on: !is_finished }
    }
}

/// Newest first, opened only as they are asked for.
fn entries<'a>(
    journal: &'a mut Journal,
    drawer: Drawer,
    words: &'a Words,
    mut fail: impl FnMut(StoreError) + 'a,
) -> impl Iterator<Item = Listed> + 'a {
    let archive = journal.archive();
    let open = move |path: PathBuf| {
        archive.open(&path).map(|replay| Listed::of(&path, &replay, words)).map_err(&mut fail).ok()
    };
    archive.list(drawer).into_iter().filter_map(open)
}

fn list(
    words: Res<Words>,
    mut journal: ResMut<Journal>,
    mut listing: ResMut<Listing>,
    mut failures: MessageWriter<Failed>,
) {
    listing.entries =
        entries(&mut journal, listing.drawer, &words, |error| _ = failures.write(Failed(error))).collect();
}

fn find_latest(
    words: Res<Words>,
    mut journal: ResMut<Journal>,
    mut latest: ResMut<Latest>,
    mut failures: MessageWriter<Failed>,
) {
    let mut unfinished = entries(&mut journal, Drawer::Unfinished, &words, |error| _ = failures.write(Failed(error)));
    latest.0 = unfinished.find(|entry| entry.can_go_on);
}

fn show(mut commands: Commands, gui: Gui, mut journal: ResMut<Journal>, mut listing: ResMut<Listing>) {
    let (mut page, body) = gui.page("title-replays");
    let sheet = Rect::from_center_size(body.center(), vec2(WIDTH, body.height()));
    let (tabs, rest) = sheet.split_top_bottom_at_y(sheet.top() + 44.0);
    for (slot, &drawer) in slots_across(tabs, Drawer::VARIANTS.len(), 10.0).zip(Drawer::VARIANTS) {
        let tab = gui.button(&format!("replays-{}", <&str>::from(drawer))).lit(drawer == listing.drawer);
        if tab.first(drawer == listing.drawer).at(&page, slot).clicked() {
            listing.drawer = drawer;
            commands.run_system_cached(list);
        }
    }
    let mut ui = column(&mut page, rest.with_min_y(rest.top() + 10.0));
    if listing.entries.is_empty() {
        paragraph(
            ui.painter(),
            ui.max_rect(),
            Align2::CENTER_CENTER,
            gui.words.get("replays-none"),
            20.0,
            theme::MUTED,
        );
    }
    let buttons =
        (0..listing.entries.len()).flat_map(|index| ["replay", "replay-action"].map(|name| button_id((name, index))));
    step_through(&gui, &buttons.collect::<Vec<_>>(), 2);
    egui::ScrollArea::vertical().id_salt(listing.drawer).auto_shrink(false).show(&mut ui, |ui| {
        for (index, entry) in listing.entries.iter().enumerate() {
            if let Some(errand) = line(&gui, ui, index, entry, listing.drawer) {
                commands.run_system_cached_with(run_errand, errand);
            }
        }
    });
    let folder = printable(&journal.archive().folder(listing.drawer).display().to_string());
    let message = format!("replays-note-{}", <&str>::from(listing.drawer));
    let note = say!(gui.words, &message, recent = RECENT, unfinished = UNFINISHED, folder = folder);
    let room =
        Rect::from_center_size(egui::pos2(body.center().x, gui.footer_slot(0.0).center().y), vec2(WIDTH - 20.0, 46.0));
    paragraph(page.painter(), room, Align2::CENTER_CENTER, note, 15.0, theme::MUTED);
    if gui.back_button(&page) {
        commands.set_state(Screen::Title);
    }
}

fn line(gui: &Gui, ui: &mut Ui, index: usize, entry: &Listed, drawer: Drawer) -> Option<Errand> {
    let ([row], path) = (row_of(ui, ROW), || entry.path.clone());
    let (main, action) = row.with_max_x(row.right() - 12.0).split_left_right_at_x(row.right() - 172.0);
    let main = main.with_max_x(main.right() - 8.0);
    let watches = Button::new(("replay", index), "").at(ui, main).clicked();
    icon(ui.painter(), entry.picture, main.left_center() + vec2(34.0, 0.0), 42.0);
    let details = main.right_center() - vec2(16.0, 0.0);
    let details = label(ui.painter(), details, Align2::RIGHT_CENTER, &entry.details, 15.0, theme::MUTED);
    let name = Rect::from_x_y_ranges(main.left() + 66.0..=details.left() - 12.0, main.shrink(14.0).y_range());
    paragraph(ui.painter(), name, Align2::LEFT_CENTER, &entry.name, 19.0, theme::CREAM);
    let (message, errand) = match drawer {
        Drawer::Unfinished if entry.can_go_on => ("title-continue", Errand::Continue(path())),
        Drawer::Recent | Drawer::Unfinished => ("replays-keep", Errand::Move(path(), Drawer::Kept)),
        Drawer::Kept => ("replays-release", Errand::Move(path(), Drawer::Recent)),
    };
    let acts = Button::new(("replay-action", index), gui.words.get(message)).at(ui, action).clicked();
    acts.then_some(errand).or(watches.then(|| Errand::Watch(path())))
}

/// A dropped replay opens, but interrupts no game.
fn take_dropped_files(
    mut commands: Commands,
    screen: Res<State<Screen>>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut notices: ResMut<Notices>,
) {
    for drop in drops.read() {
        let FileDragAndDrop::DroppedFile { path_buf: path, .. } = drop else { continue };
        if is_json(path) && screen.is_menu() {
            match Replay::open(path) {
                Ok(replay) => watch(&mut commands, replay.game),
                Err(error) => notices.post(&format!("{}: {error}", path.display())),
            }
        }
    }
}
