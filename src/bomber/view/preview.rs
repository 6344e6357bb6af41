//! Small pictures and names of arenas, for menus.

use super::{
    cast::Pose,
    prelude::*,
    sprites::{ground_picture, tile_overlay},
};
use crate::{
    bomber::{play::SavedMatch, sim::round::Goal},
    shell::words::Language,
    store::printable,
};

/// As large as fits, with its spawns numbered if there is room.
pub fn paint_preview(painter: &Painter, within: Rect, arena: &Arena) {
    if !painter.clip_rect().intersects(within) {
        return;
    }
    let scale = painter.ctx().pixels_per_point();
    let cells = egui::vec2(arena.size().cols as f32, arena.size().rows as f32);
    let side = ((within.size() / cells).min_elem() * scale).floor().max(1.0) / scale;
    let corner = ((within.center() - cells * side / 2.0) * scale).round() / scale;
    let rect = |cell: Cell| {
        Rect::from_min_size(corner + egui::vec2(cell.col as f32, cell.row as f32) * side, egui::Vec2::splat(side))
    };

    // Some of the chance bricks are left out, as they will be in a round.
    let tile = |cell: Cell| match arena.map[cell] {
        Symbol::MaybeBrick if (cell.row * 5 + cell.col * cell.col * 3) % 7 < 2 => Tile::Floor,
        symbol => symbol.at_worst(),
    };
    let mut ground: Vec<_> =
        arena.size().cells().map(|cell| (ground_picture(arena.theme, cell, tile(cell), Tile::Hole), cell)).collect();
    // Runs of one picture are one draw call.
    ground.sort_unstable();
    ground.into_iter().for_each(|(picture, cell)| picture.paint(painter, rect(cell), Color32::WHITE));

    for (cell, &symbol) in arena.map.iter() {
        match (symbol, tile_overlay(tile(cell))) {
            (Symbol::Spawn(number), _) => {
                painter.circle_filled(rect(cell).center(), side * 0.55, theme::CREAM);
                if side >= 18.0 {
                    label_centre(painter, rect(cell).center(), number, side * 0.85, theme::NIGHT);
                }
            }
            (Symbol::Tile(Tile::Arrow(heading)), Some(picture)) => picture.paint_turned(painter, rect(cell), heading),
            (_, Some(picture)) => picture.paint(painter, rect(cell), Color32::WHITE),
            _ => {}
        }
    }
    for item in arena.items.iter().filter(|item| tile(item.at).is_ground()) {
        icon(painter, Picture::of("bomber/items", item.kind), rect(item.at).center(), side);
    }
    for monster in &arena.monsters {
        let extent = side * if monster.kind.is_boss() { 2.6 } else { 1.6 };
        icon(painter, Picture::of("bomber/monsters", monster.kind), rect(monster.at).center(), extent);
    }
}

/// In the player's language, where the arena has a name in it.
pub fn arena_name(arena: &Arena, words: &Words) -> String {
    let message = format!("arena-name-{}", arena.source());
    match arena.chinese_name.as_ref().filter(|_| words.language == Language::Chinese) {
        _ if words.has(&message) => words.get(&message),
        chinese => printable(chinese.unwrap_or(&arena.name)),
    }
}

/// Arenas to choose from, each with its key. Gives the index of the one that was clicked.
pub fn arena_grid(
    gui: &Gui,
    ui: &mut Ui,
    arenas: &[(&str, &Arena)],
    is_chosen: impl Fn(&str) -> bool,
) -> Option<usize> {
    let columns = columns_in(ui.available_width(), if gui.is_narrow() { 160.0 } else { 190.0 })
        .min(5 + usize::from(arenas.len() > 15));
    let height = 168.0;
    let first = arenas.iter().position(|(key, _)| is_chosen(key)).unwrap_or(0);
    let slots = rows_of(ui, arenas.len(), columns, height);
    step_through(gui, &arenas.iter().map(|(key, _)| button_id(("arena", key))).collect::<Vec<_>>(), columns);
    let mut chosen = None;
    for (index, (slot, &(key, arena))) in slots.into_iter().zip(arenas).enumerate() {
        if Button::new(("arena", key), "").lit(is_chosen(key)).first(index == first).at(ui, slot).clicked() {
            chosen = Some(index);
        }
        tile(gui, ui, slot.shrink(10.0), arena);
        if is_chosen(key) {
            ui.painter().circle_filled(slot.right_top() + vec2(-20.0, 20.0), 14.0, theme::NIGHT);
            Glyph::Tick.picture().paint(
                ui.painter(),
                Rect::from_center_size(slot.right_top() + vec2(-20.0, 20.0), vec2(20.0, 20.0)),
                theme::AMBER,
            );
        }
    }
    chosen
}

fn tile(gui: &Gui, ui: &Ui, inside: Rect, arena: &Arena) {
    let (picture, caption) = inside.split_top_bottom_at_y(inside.bottom() - 24.0);
    paint_preview(ui.painter(), picture.with_max_y(picture.bottom() - 4.0), arena);
    let line = say!(gui.words, "gallery-seats", spawns = arena.spawns().len());
    let seats = label_right(ui.painter(), caption.right_center(), line, 14.0, theme::AMBER);
    let room = caption.with_max_x(seats.left()).translate(vec2(2.0, 0.0)).expand2(vec2(0.0, 5.0));
    paragraph(ui.painter(), room, Align2::LEFT_CENTER, arena_name(arena, &gui.words), 17.0, theme::CREAM);
}

/// A picture and a name for a list of replays.
pub fn describe(saved: &SavedMatch, words: &Words) -> (Picture, String) {
    let setup = &saved.rounds.last().expect("a replay has a round").config.setup;
    let first = saved.info.as_ref().and_then(|info| info.seats.first()).map_or(Character::Ember, |seat| seat.character);
    let (picture, mode) = match setup.goal {
        Goal::Battle => (first.picture(Pose::Front), "title-battle"),
        Goal::Score => (Picture::named("bomber/modes/paint"), "mode-paint"),
        Goal::Hunt if setup.time.is_none() => (Picture::named("bomber/monsters/wanderer"), "title-lesson"),
        Goal::Hunt => (Picture::named("bomber/monsters/chaser"), "title-hunt"),
        Goal::Stage => (Picture::named("bomber/monsters/toad"), "title-campaign"),
        Goal::Watch | Goal::Endless => (Picture::named("bomber/bomb"), "title-demo"),
    };
    (picture, say!(words, "replay-name", mode = words.get(mode), place = arena_name(&setup.arena, words)))
}
