//! The lobby of a battle: its seats, its arena and its rules.

mod arena_list;
mod arriving;
mod choices;
mod gallery;
mod naming;
mod options;
mod seats;

pub use arena_list::ArenaList;
pub use arriving::open_arena_link;
pub(super) use choices::next_device;
pub use choices::{ArenaDraw, Lobby, Occupant};

use self::choices::Obstacle;
use super::{
    prelude::*,
    preview::{arena_name, paint_preview},
};
use crate::bomber::arena::MAX_SEATS;

const SEAT_HEIGHT: egui::Rangef = egui::Rangef { min: 100.0, max: 150.0 };
const RULES_WIDTH: f32 = 520.0;
/// Where it goes above the rules.
const ARENA_HEIGHT: f32 = 170.0;

#[derive(Default)]
enum Page {
    #[default]
    Lobby,
    Gallery,
    /// The seat, and what has been typed.
    Naming(usize, String),
}

pub(super) fn plugin(app: &mut App) {
    remember::<Lobby>(app);
    app.add_plugins((arena_list::plugin, arriving::plugin))
        .add_systems(EguiPrimaryContextPass, show.in_set(UiSet::Screen).run_if(in_state(Screen::Lobby)));
}

/// A command that starts the battle that was last set up, or opens the lobby if that needs a change.
pub fn start_last_battle(world: &mut World) {
    _ = world.run_system_cached(arena_list::reread);
    let connected: Vec<Device> = world.query::<&Device>().iter(world).copied().collect();
    match world.resource::<ArenaList>().battle(world.resource(), &connected) {
        Ok(battle) => battle.apply(world),
        Err(_) => world.resource_mut::<NextState<Screen>>().set(Screen::Lobby),
    }
}

fn show(
    mut commands: Commands,
    gui: Gui,
    arenas: Res<ArenaList>,
    devices: Query<&Device>,
    mut lobby: ResMut<Lobby>,
    mut page: Local<Page>,
) {
    let stays_open = match &mut *page {
        Page::Lobby => return *page = main_page(&mut commands, &gui, &arenas, &mut lobby, &devices),
        Page::Gallery => gallery::show(&mut commands, &gui, &arenas, &mut lobby),
        Page::Naming(seat, typed) => naming::show(&gui, &mut lobby.seats[*seat], typed),
    };
    if !stays_open {
        *page = Page::Lobby;
    }
}

/// Gives the page to show next.
fn main_page(
    commands: &mut Commands,
    gui: &Gui,
    arenas: &ArenaList,
    lobby: &mut Lobby,
    devices: &Query<&Device>,
) -> Page {
    let mut next = Page::Lobby;
    let (mut ui, body) = gui.page("title-battle");
    let connected: Vec<Device> = devices.iter().copied().collect();
    let battle = arenas.battle(lobby, &connected);
    let (note, colour) = match battle.as_ref().err() {
        None => (gui.words.get(if gui.uses_touch() { "lobby-how" } else { "lobby-join" }), theme::MUTED),
        Some(Obstacle::OneSide) => (gui.words.get("lobby-one-side"), theme::BAD),
        Some(Obstacle::Unplugged(device)) => {
            (say!(gui.words, "lobby-unplugged", device = device.name(&gui.words)), theme::BAD)
        }
        Some(&Obstacle::TooFewSpawns { spawns, seats }) => {
            (say!(gui.words, "lobby-too-many", spawns = spawns, seats = seats), theme::BAD)
        }
    };
    let (body, start) = gui.footer(&ui, body, (note, colour), if gui.is_upright() { 160.0 } else { 240.0 });
    let rules_width = if gui.is_upright() { body.width() - GAP } else { ((body.width() - GAP) / 2.0).max(RULES_WIDTH) };
    let rules = options::Shape::of(gui, rules_width);
    let (seat_rows, below) =
        if gui.is_upright() { (4, ARENA_HEIGHT + GAP + rules.height()) } else { (2, rules.height()) };
    let lowest_seat = SEAT_HEIGHT.min.max(seats::least_height(gui, lobby));
    scrolled(&mut ui, body, height_of_rows(seat_rows, lowest_seat) + GAP + below, |ui, room| {
        let seats_height =
            (room.height() - below - GAP).min(height_of_rows(seat_rows, SEAT_HEIGHT.max.max(lowest_seat)));
        let (top, bottom) = split_top(room, seats_height);
        let (arena, side) =
            if gui.is_upright() { split_top(bottom, ARENA_HEIGHT) } else { split_right(bottom, rules_width) };
        if let Some(seat) = seats::show(gui, ui, &grid_slots(top, MAX_SEATS, MAX_SEATS / seat_rows), lobby, &connected)
        {
            next = Page::Naming(seat, lobby.seats[seat].name.map(String::from).unwrap_or_default());
        }
        if arena_card(gui, ui, arena, lobby, arenas) {
            commands.run_system_cached(arena_list::reread);
            next = Page::Gallery;
        }
        options::show(gui, &mut column(ui, side), rules, lobby);
    });
    // It keeps the focus while it cannot start, so that the keys always have somewhere to begin.
    let button = gui.button("lobby-start").first(true);
    let starts = if battle.is_ok() { button.primary() } else { button }.at(&ui, start).clicked();
    let leaves = gui.back_button(&ui);
    if let Some(battle) = battle.ok().filter(|_| starts) {
        commands.queue(battle);
    } else if leaves {
        commands.queue(TitlePage::Bomber);
    }
    next
}

fn arena_card(gui: &Gui, ui: &Ui, rect: Rect, lobby: &Lobby, arenas: &ArenaList) -> bool {
    let clicked = Button::new("lobby-arena", "").at(ui, rect).clicked();
    let ((entry, arena), pool, painter) = (arenas.chosen(lobby), arenas.pool(lobby), ui.painter());
    let inside = rect.shrink(12.0);
    let (picture, words) = if inside.aspect_ratio() > 1.7 {
        split_right(inside, (inside.width() * 0.56).min(220.0))
    } else {
        split_bottom(inside, 64.0)
    };
    let (name, blurb) = if pool.is_empty() {
        paint_preview(painter, picture, arena);
        (arena_name(arena, &gui.words), entry.blurb(&gui.words))
    } else {
        grid_slots(picture, 4, 2).into_iter().zip(&pool).for_each(|(slot, arena)| paint_preview(painter, slot, arena));
        painter.circle_filled(picture.center(), 30.0, theme::NIGHT);
        icon(painter, Glyph::Dice.picture(), picture.center(), 40.0);
        (gui.words.get("lobby-drawn"), say!(gui.words, "lobby-drawn-from", arenas = pool.len()))
    };
    let (title, rest) = split_top(words, 30.0);
    paragraph(painter, title, Align2::LEFT_CENTER, name, 24.0, theme::CREAM);
    let spawns = say!(gui.words, "lobby-spawns", spawns = arenas.spawns(lobby));
    label(painter, rest.min, Align2::LEFT_TOP, spawns, 15.0, theme::AMBER);
    let (about, plate) = split_bottom(rest.with_min_y(rest.top() + 26.0), 38.0);
    if about.height() >= 54.0 {
        paragraph(painter, about, Align2::LEFT_TOP, blurb, 15.0, theme::MUTED);
    }
    let plate = if about.height() >= 0.0 { plate } else { plate.with_min_x(plate.right() - 110.0) };
    painter.rect_filled(plate, 10.0, theme::LINE);
    label_centre(painter, plate.center(), gui.words.get("lobby-change-arena"), 17.0, theme::CREAM);
    clicked
}
