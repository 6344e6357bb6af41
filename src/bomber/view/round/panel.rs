//! The analysis panel: every fuse, the queue in which the bombs will go off, and what enemies intend.

use super::scene::Scene;
use crate::bomber::view::{
    cast::Pose,
    considered,
    marks::{CHAIN, LATER, seconds},
    pace::Pace,
    prelude::*,
};

const STEP_TICKS: u32 = 6;
const LINE: f32 = 22.0;

pub fn show(gui: &Gui, ui: &mut Ui, scene: &Scene, pace: &mut Pace, survey: &Survey, forecast: &Forecast) {
    let [freeze, step] = row_of(ui, gui.target(34.0));
    let (is_frozen, is_on) = (
        matches!(*pace, Pace::Frozen(_)),
        scene.round.outcome().is_none() && *pace != Pace::Paused && scene.room.is_none(),
    );
    let pressed = |message, slot, action, lit| {
        gui.button(message).key(gui.key_of(action)).small().lit(lit).enabled(is_on).unfocusable().at(ui, slot).clicked()
            || (is_on && gui.did(action))
    };
    if pressed("panel-freeze", freeze, Action::Freeze, is_frozen) {
        *pace = if is_frozen { Pace::Running } else { Pace::Frozen(0) };
    }
    if pressed("panel-step", step, Action::StepOn, false) {
        *pace = Pace::Frozen(STEP_TICKS);
    }
    ui.spacing_mut().item_spacing.y = 2.0;
    for (colour, message) in [
        (gui.settings.palette().danger, "panel-danger"),
        (LATER, "panel-later"),
        (CHAIN, "panel-chain"),
        (theme::CREAM, "panel-path"),
    ] {
        let [line] = row_of(ui, 18.0);
        let shape = Rect::from_center_size(line.left_center() + vec2(7.0, 0.0), vec2(12.0, 12.0));
        ui.painter().rect_filled(shape, 3.0, colour);
        label_left(ui.painter(), line.left_center() + vec2(22.0, 0.0), gui.words.get(message), 14.0, theme::MUTED);
    }
    let lists = |ui: &mut Ui| {
        enemies(gui, ui, scene);
        search(gui, ui, scene);
        bombs(gui, ui, survey, forecast);
    };
    if gui.has_large_targets() {
        lists(ui)
    } else {
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, lists).inner
    }
}

fn heading(ui: &mut Ui, heading: String) {
    ui.add_space(8.0);
    text(ui, heading, 17.0, theme::AMBER);
}

fn enemies(gui: &Gui, ui: &mut Ui, scene: &Scene) {
    let mut lines = Vec::new();
    for parts in scene.players_by_seat().iter().filter(|parts| parts.dead.is_none()) {
        let character = parts.seated.look.character;
        let Some(bot) = parts.bot else { continue };
        lines.push((character.picture(Pose::Front), gui.words.of("aim", bot.aim), bot.route.cells().count()));
    }
    for parts in scene.monsters.iter().filter(|parts| !parts.dead) {
        let kind = parts.monster.0;
        let cells = parts.instinct.map_or(0, |mind| mind.path.len());
        lines.push((Picture::of("bomber/monsters", kind), gui.words.of("monster", kind), cells));
    }
    if !lines.is_empty() {
        heading(ui, gui.words.get("panel-enemies"));
    }
    for (picture, doing, cells) in lines {
        let [line] = row_of(ui, LINE);
        icon(ui.painter(), picture, line.left_center() + vec2(11.0, 0.0), 24.0);
        label_left(ui.painter(), line.left_center() + vec2(30.0, 0.0), doing, 14.0, theme::CREAM);
        let caption = say!(gui.words, "panel-steps", steps = cells.saturating_sub(1));
        label_right(ui.painter(), line.right_center(), caption, 14.0, theme::MUTED);
    }
}

fn search(gui: &Gui, ui: &mut Ui, scene: &Scene) {
    if let Some((look, conclusion)) = scene.first_search() {
        heading(ui, say!(gui.words, "panel-search", name = look.title(&gui.words)));
        considered::moves(gui, ui, conclusion);
    }
}

/// In the order in which they will go off, numbered as on the board. The bar is the bomb's own fuse,
/// and its bright part is what a chain leaves of that.
fn bombs(gui: &Gui, ui: &mut Ui, survey: &Survey, forecast: &Forecast) {
    heading(ui, gui.words.get("panel-queue"));
    if survey.bombs.is_empty() {
        text(ui, gui.words.get("panel-no-bombs"), 14.0, theme::MUTED);
    }
    let turn_of = |id| forecast.explosions.iter().position(|explosion| explosion.id == id);
    let share = |tick: Tick| (tick - survey.now).0 as f32 / survey.tuning.fuse.0 as f32;
    let mut bombs = survey.bombs.clone();
    bombs.sort_by_cached_key(|seen| turn_of(seen.id).unwrap_or(usize::MAX));
    for seen in bombs {
        let [block] = row_of(ui, 2.0 * LINE + 4.0);
        let (painter, top, bottom) = (ui.painter(), block.top() + LINE / 2.0, block.top() + LINE * 1.35);
        let explosion = turn_of(seen.id).map(|turn| (turn + 1, &forecast.explosions[turn]));
        let title =
            say!(gui.words, "panel-bomb", turn = explosion.map_or(0, |(turn, _)| turn), power = seen.bomb.power);
        label_left(painter, egui::pos2(block.left(), top), title, 14.0, theme::CREAM);
        let bar = Rect::from_x_y_ranges(block.left()..=block.left() + 80.0, bottom - 4.0..=bottom + 4.0);
        meter(painter, bar, share(seen.fuse.due), theme::LINE);
        let Some((_, explosion)) = explosion else {
            let why = if seen.fuse.awaits_remote() { "panel-remote" } else { "panel-unknown" };
            label_right(painter, egui::pos2(block.right(), bottom), gui.words.get(why), 14.0, theme::MUTED);
            continue;
        };
        let colour = if explosion.tick - survey.now <= survey.tuning.danger_horizon { theme::BAD } else { LATER };
        painter.rect_filled(bar.with_max_x(bar.left() + bar.width() * share(explosion.tick).min(1.0)), 4.0, colour);
        let caption = say!(gui.words, "seconds", seconds = seconds(explosion.tick - survey.now, 2));
        label_right(painter, egui::pos2(block.right(), top), caption, 14.0, colour);
        let (cause, colour) = match explosion.lit_by {
            Some(source) => (say!(gui.words, "panel-lit-by", turn = turn_of(source).map_or(0, |turn| turn + 1)), CHAIN),
            None => (gui.words.get("panel-own-fuse"), theme::MUTED),
        };
        label_right(painter, egui::pos2(block.right(), bottom), cause, 14.0, colour);
    }
}
