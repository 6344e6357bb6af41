//! The title's first page: the two games, the way back into the last one, and the quieter places.

use super::{
    last_played::LastPlayed,
    modes::{self, Way},
};
use crate::shell::{leaving::QuitRequest, prelude::*};

const LOGO: egui::Vec2 = vec2(440.0, 122.0);
const HERO: egui::Vec2 = vec2(480.0, 300.0);
const CAPTION: f32 = 70.0;
const CAPTION_WIDTH: f32 = 160.0;
const WIDEST: f32 = 1000.0;

#[derive(Clone, Copy, PartialEq, Eq, VariantArray)]
enum Place {
    Online,
    Records,
    Replays,
    Help,
    Settings,
    Quit,
}

impl Place {
    fn look(self) -> (&'static str, Glyph) {
        match self {
            Self::Online => ("title-online", Glyph::Globe),
            Self::Records => ("title-records", Glyph::Records),
            Self::Replays => ("title-replays", Glyph::Play),
            Self::Help => ("help-title", Glyph::Help),
            Self::Settings => ("settings-title", Glyph::Settings),
            Self::Quit => ("title-quit", Glyph::Quit),
        }
    }
}

pub fn show(
    mut commands: Commands,
    gui: Gui,
    last: Res<LastPlayed>,
    mut learned: ResMut<Learned>,
    mut leaving: ResMut<QuitRequest>,
) {
    let ui = gui.canvas("title");
    let page = narrowed(gui.screen().shrink(if gui.is_low() { GAP } else { MARGIN }), WIDEST);
    let quiet: Vec<Place> =
        Place::VARIANTS.iter().copied().filter(|&place| place != Place::Quit || !gui.host.is_page).collect();
    let quiet_rows = if gui.is_narrow() { 2 } else { 1 };
    let (page, places) = split_bottom(page, height_of_rows(quiet_rows, gui.target(38.0)));
    let logo_scale = (page.width() / LOGO.x).min(page.height() / 5.0 / LOGO.y).min(1.0);
    let (logo, rest) = split_top(page, (LOGO.y * logo_scale).round());
    let logo = Rect::from_center_size(logo.center(), LOGO * logo.height() / LOGO.y);
    Picture::named("shell/logo").paint(ui.painter(), logo, Color32::WHITE);

    let again = last
        .again
        .as_ref()
        .map(|again| ("title-again", say!(gui.words, "title-again", game = &again.name), again.picture));
    let unfinished = last
        .unfinished
        .as_ref()
        .map(|game| ("title-continue", say!(gui.words, "title-continue-game", game = &game.name), game.picture));
    let ways: Vec<_> = again.into_iter().chain(unfinished).collect();
    if let ([(only, ..)], false) = (&ways[..], gui.is_upright()) {
        lead_round(&gui, only);
    }
    let has_way_back = !ways.is_empty();
    let lines = if gui.is_narrow() { ways.len() } else { ways.len().min(1) };
    let (line, under) = if gui.is_compact() { (48.0, 0.0) } else { (60.0, 24.0) };
    let (cards, way_back) = split_bottom(rest, (height_of_rows(lines, line) + under).max(0.0));
    let way_back = narrowed(way_back.with_max_y(way_back.bottom() - under), 480.0 * ways.len() as f32);
    let slots = grid_slots(way_back, ways.len(), (ways.len() / lines.max(1)).max(1));
    for (index, (slot, (id, caption, picture))) in slots.into_iter().zip(ways).enumerate() {
        let button = Button::new(id, caption).icon(picture);
        if if index == 0 { button.primary() } else { button }.at(&ui, slot).clicked() {
            last.take_up(&mut commands, id == "title-again");
        }
    }
    let (rows, columns) = if gui.is_upright() { (2, 1) } else { (1, 2) };
    for (slot, game) in table_slots(cards, rows, columns, if gui.is_compact() { GAP } else { 2.0 * GAP })
        .into_iter()
        .zip([TitlePage::Bomber, TitlePage::Drops])
    {
        if game_card(&gui, &ui, slot, game, !has_way_back) {
            let lesson = if game == TitlePage::Bomber { Way::BomberLesson } else { Way::DropsLesson };
            if learned.add(lesson.message()) { commands.queue(lesson) } else { commands.queue(game) }
        }
    }
    let rows = grid_slots(narrowed(places, 880.0), quiet_rows, 1)
        .into_iter()
        .zip(quiet.chunks(quiet.len().div_ceil(quiet_rows)));
    for (slot, &place) in rows.flat_map(|(row, places)| slots_across(row, places.len(), GAP).zip(places)) {
        let (message, glyph) = place.look();
        if gui.button(message).small().icon(glyph.picture()).at(&ui, slot).clicked() {
            match place {
                Place::Online => commands.set_state(Screen::Online),
                Place::Records => commands.set_state(Screen::Records),
                Place::Replays => commands.set_state(Screen::Replays),
                Place::Help => commands.set_state(Cover::Help),
                Place::Settings => commands.set_state(Cover::Settings),
                Place::Quit => leaving.is_wished = true,
            }
        }
    }
}

/// A single way back lies between the two games, where no arrow points straight at either.
fn lead_round(gui: &Gui, way_back: &str) {
    let links = [
        (way_back, Key::ArrowUp, "game-bomber"),
        (way_back, Key::ArrowLeft, "game-bomber"),
        (way_back, Key::ArrowRight, "game-drops"),
        ("game-bomber", Key::ArrowDown, way_back),
        ("game-drops", Key::ArrowDown, way_back),
    ];
    let has_focus = |name| gui.ctx().memory(|memory| memory.has_focus(button_id(name)));
    if let Some((.., to)) = links.into_iter().find(|&(from, key, _)| has_focus(from) && gui.pressed(key)) {
        send_focus(gui, button_id(to));
    }
}

fn game_card(gui: &Gui, ui: &Ui, room: Rect, game: TitlePage, may_be_first: bool) -> bool {
    let (key, accent) = modes::look_of(game);
    // On a phone the card fills its room, and has its words beside the picture if that leaves a larger one.
    let (inside, above) = (room.shrink(8.0), fitted(room.shrink(8.0).with_max_y(room.bottom() - CAPTION), HERO));
    let beside = fitted(split_right(inside, CAPTION_WIDTH).0, HERO);
    let (picture, words) = if gui.is_compact() && beside.width() > above.width() {
        (beside, Rect::from_center_size(split_right(inside, CAPTION_WIDTH).1.center(), vec2(CAPTION_WIDTH, 100.0)))
    } else {
        let across = if gui.is_compact() { inside } else { above }.x_range();
        (above, Rect::from_x_y_ranges(across, above.bottom() + 4.0..=above.bottom() + CAPTION - 6.0))
    };
    let frame = if gui.is_compact() { room } else { picture.expand(8.0).with_max_y(picture.bottom() + CAPTION) };
    let button =
        Button::new(format!("game-{key}").as_str(), "").accent(accent).first(may_be_first && game == TitlePage::Bomber);
    let response = button.at(ui, frame);
    if response.has_focus() {
        ui.painter().rect_stroke(frame, 10.0, (3.0, accent), StrokeKind::Outside);
    }
    Picture::named(&format!("shell/{key}-hero")).paint_banner(ui.painter(), picture);
    let (name, detail) = words.split_top_bottom_at_y(words.top() + 40.0);
    paragraph(ui.painter(), name, Align2::CENTER_CENTER, gui.words.of("game", key), 32.0, accent);
    paragraph(ui.painter(), detail, Align2::CENTER_TOP, gui.words.of("game-detail", key), 15.0, theme::MUTED);
    response.clicked()
}
