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
pub use naming::name_player;

use self::choices::Obstacle;
use super::{
    prelude::*,
    preview::{arena_name, paint_preview},
};
use crate::{bomber::arena::MAX_SEATS, play::InRoom};

const SEAT_HEIGHT: egui::Rangef = egui::Rangef { min: 100.0, max: 150.0 };
const RULES_WIDTH: f32 = 520.0;
/// Where it goes above the rules.
const ARENA_HEIGHT: f32 = 170.0;

/// As a command, it opens.
#[derive(Resource, Default)]
pub enum LobbyPage {
    #[default]
    Main,
    Gallery,
    /// For a room, to which it leads back.
    OnlyGallery,
    /// The seat, and what has been typed.
    Naming(usize, String),
}

impl Command for LobbyPage {
    type Out = ();

    fn apply(self, world: &mut World) {
        world.insert_resource(self);
        world.resource_mut::<NextState<Screen>>().set(Screen::Lobby);
    }
}

pub(super) fn plugin(app: &mut App) {
    remember::<Lobby>(app);
    app.init_resource::<LobbyPage>()
        .add_systems(OnExit(Screen::Lobby), |mut page: ResMut<LobbyPage>| *page = LobbyPage::Main)
        .add_plugins((arena_list::plugin, arriving::plugin))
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
    room: Option<Res<InRoom>>,
    mut page: ResMut<LobbyPage>,
) {
    let stays_open = match &mut *page {
        LobbyPage::Main if room.is_some() => return *page = room_page(&mut commands, &gui, &arenas, &mut lobby),
        LobbyPage::Main => return *page = main_page(&mut commands, &gui, &arenas, &mut lobby, &devices),
        LobbyPage::Gallery | LobbyPage::OnlyGallery => gallery::show(&mut commands, &gui, &arenas, &mut lobby),
        LobbyPage::Naming(seat, typed) => {
            let seat = &mut lobby.seats[*seat];
            name_player(&gui, seat.character, &mut seat.name, typed)
        }
    };
    match *page {
        _ if stays_open => {}
        LobbyPage::OnlyGallery => commands.set_state(Screen::Room),
        _ => *page = LobbyPage::Main,
    }
}

/// A room has its own seats, and takes only the arena and the rules from here. Gives the page to show next.
fn room_page(commands: &mut Commands, gui: &Gui, arenas: &ArenaList, lobby: &mut Lobby) -> LobbyPage {
    let (mut ui, body) = gui.page("room-change-battle");
    let (body, done) = gui.footer(&ui, body, (String::new(), theme::MUTED), 240.0);
    let (rules, height) = rules_shape(gui, body);
    let wants_gallery = scrolled(&mut ui, body, height, |ui, room| {
        arena_and_rules(
            commands,
            gui,
            ui,
            Rect::from_center_size(room.center(), vec2(room.width(), height)),
            rules,
            arenas,
            lobby,
        )
    });
    if gui.button("done").primary().at(&ui, done).clicked() || gui.back_button(&ui) {
        commands.set_state(Screen::Room);
    }
    if wants_gallery { LobbyPage::Gallery } else { LobbyPage::Main }
}

/// The width and the shape of the rules, and the height that they take together with the arena.
fn rules_shape(gui: &Gui, body: Rect) -> ((f32, options::Shape), f32) {
    let width = if gui.is_upright() { body.width() - GAP } else { ((body.width() - GAP) / 2.0).max(RULES_WIDTH) };
    let shape = options::Shape::of(gui, width);
    ((width, shape), shape.height() + if gui.is_upright() { ARENA_HEIGHT + GAP } else { 0.0 })
}

/// Says whether the gallery is wanted.
fn arena_and_rules(
    commands: &mut Commands,
    gui: &Gui,
    ui: &mut Ui,
    room: Rect,
    (width, shape): (f32, options::Shape),
    arenas: &ArenaList,
    lobby: &mut Lobby,
) -> bool {
    let (arena, side) = if gui.is_upright() { split_top(room, ARENA_HEIGHT) } else { split_right(room, width) };
    let is_clicked = arena_card(gui, ui, arena, lobby, arenas);
    if is_clicked {
        commands.run_system_cached(arena_list::reread);
    }
    options::show(gui, &mut column(ui, side), shape, lobby);
    is_clicked
}

/// Gives the page to show next.
fn main_page(
    commands: &mut Commands,
    gui: &Gui,
    arenas: &ArenaList,
    lobby: &mut Lobby,
    devices: &Query<&Device>,
) -> LobbyPage {
    let mut next = LobbyPage::Main;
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
    let ((rules, below), seat_rows) = (rules_shape(gui, body), if gui.is_upright() { 4 } else { 2 });
    let lowest_seat = SEAT_HEIGHT.min.max(seats::least_height(gui, lobby));
    scrolled(&mut ui, body, height_of_rows(seat_rows, lowest_seat) + GAP + below, |ui, room| {
        let seats_height =
            (room.height() - below - GAP).min(height_of_rows(seat_rows, SEAT_HEIGHT.max.max(lowest_seat)));
        let (top, bottom) = split_top(room, seats_height);
        if let Some(seat) = seats::show(gui, ui, &grid_slots(top, MAX_SEATS, MAX_SEATS / seat_rows), lobby, &connected)
        {
            next = LobbyPage::Naming(seat, lobby.seats[seat].name.map(String::from).unwrap_or_default());
        }
        if arena_and_rules(commands, gui, ui, bottom, rules, arenas, lobby) {
            next = LobbyPage::Gallery;
        }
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
