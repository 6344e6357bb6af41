//! The lobby of a battle: its seats, its arena and its rules.

mod arena_list;
mod choices;
mod gallery;
mod options;
mod seats;

pub use arena_list::ArenaList;
pub(super) use choices::next_device;
pub use choices::{Lobby, Occupant};

use self::choices::Obstacle;
use super::{
    prelude::*,
    preview::{arena_name, paint_preview},
};

const SEATS_HEIGHT: f32 = 262.0;

pub(super) fn plugin(app: &mut App) {
    remember::<Lobby>(app);
    app.add_plugins((arena_list::plugin, seats::plugin))
        .add_systems(EguiPrimaryContextPass, show.in_set(UiSet::Screen).run_if(in_state(Screen::Lobby)));
}

fn show(
    mut commands: Commands,
    gui: Gui,
    arenas: Res<ArenaList>,
    devices: Query<&Device>,
    mut lobby: ResMut<Lobby>,
    mut shows_gallery: Local<bool>,
) {
    if *shows_gallery {
        *shows_gallery = gallery::show(&gui, &arenas, &mut lobby);
        return;
    }
    let (mut ui, body) = gui.page("title-battle");
    let connected: Vec<Device> = devices.iter().copied().collect();
    let (top, bottom) = body.split_top_bottom_at_y(body.top() + SEATS_HEIGHT);
    let (arena, rules) = bottom
        .with_min_y(bottom.top() + 10.0)
        .split_left_right_at_x(body.left() + 4.0 * (body.width() + 10.0) / 8.0 - 10.0);
    seats::show(&gui, &ui, top, &mut lobby, &connected);
    let opens_gallery = arena_card(&gui, &ui, arena, &lobby, &arenas);
    options::show(&gui, &mut column(&mut ui, rules.with_min_x(rules.left() + 10.0)), &mut lobby);

    let (entry, arena) = arenas.chosen(&lobby);
    let battle = lobby.to_match(&entry.key, arena, &connected);
    let (note, colour) = match battle.as_ref().err() {
        None => (gui.words.get("lobby-join"), theme::MUTED),
        Some(Obstacle::OneSide) => (gui.words.get("lobby-one-side"), theme::BAD),
        Some(Obstacle::Unplugged(device)) => {
            (say!(gui.words, "lobby-unplugged", device = device.name(&gui.words)), theme::BAD)
        }
        Some(&Obstacle::TooFewSpawns { spawns, seats }) => {
            (say!(gui.words, "lobby-too-many", spawns = spawns, seats = seats), theme::BAD)
        }
    };
    let start = gui.footer_slot(240.0);
    let room = Rect::from_x_y_ranges(body.left() + 190.0..=start.left() - 20.0, start.y_range());
    paragraph(ui.painter(), room, Align2::CENTER_CENTER, note, 16.0, colour);
    // It keeps the focus while it cannot start, so that the keys always have somewhere to begin.
    let button = gui.button("lobby-start").first(true);
    let starts = if battle.is_ok() { button.primary() } else { button }.at(&ui, start).clicked();
    let leaves = gui.back_button(&ui);

    if let Some(battle) = battle.ok().filter(|_| starts) {
        commands.queue(battle);
    } else if leaves {
        commands.set_state(Screen::Title);
    } else if opens_gallery {
        commands.run_system_cached(arena_list::reread);
        *shows_gallery = true;
    }
}

fn arena_card(gui: &Gui, ui: &Ui, rect: Rect, lobby: &Lobby, arenas: &ArenaList) -> bool {
    let clicked = Button::new("lobby-arena", "").at(ui, rect).clicked();
    let (entry, arena) = arenas.chosen(lobby);
    let (picture, words) = rect.shrink(14.0).split_left_right_at_x(rect.left() + 380.0);
    let words = words.with_min_x(words.left() + 14.0).shrink2(vec2(0.0, 10.0));
    let line = |top: f32, height: f32| Rect::from_min_size(words.min + vec2(0.0, top), vec2(words.width(), height));
    paint_preview(ui.painter(), picture, arena);
    label(ui.painter(), words.left_top(), Align2::LEFT_TOP, gui.words.get("lobby-arena"), 15.0, theme::MUTED);
    paragraph(ui.painter(), line(22.0, 34.0), Align2::LEFT_TOP, arena_name(arena, &gui.words), 26.0, theme::CREAM);
    let caption = say!(gui.words, "lobby-spawns", spawns = arena.spawns().len());
    label(ui.painter(), line(60.0, 0.0).min, Align2::LEFT_TOP, caption, 15.0, theme::AMBER);
    paragraph(ui.painter(), line(90.0, 110.0), Align2::LEFT_TOP, entry.blurb(&gui.words), 15.0, theme::MUTED);
    let plate = words.with_min_y(words.bottom() - 38.0);
    ui.painter().rect_filled(plate, 10.0, theme::LINE);
    label_centre(ui.painter(), plate.center(), gui.words.get("lobby-change-arena"), 18.0, theme::CREAM);
    clicked
}
