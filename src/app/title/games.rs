//! The title's first page: the two games, the way back into the last one, and the quieter places.

use super::{
    last_played::LastPlayed,
    modes::{self, Way},
};
use crate::shell::{leaving::QuitRequest, prelude::*};

const LOGO: egui::Vec2 = vec2(440.0, 122.0);
const HERO: egui::Vec2 = vec2(480.0, 300.0);
const CAPTION: f32 = 70.0;
const WIDEST: f32 = 1000.0;

pub fn show(
    mut commands: Commands,
    gui: Gui,
    last: Res<LastPlayed>,
    mut learned: ResMut<Learned>,
    mut leaving: ResMut<QuitRequest>,
) {
    let ui = gui.canvas("title");
    let page = narrowed(gui.screen().shrink(MARGIN), WIDEST);
    let (page, places) = split_bottom(page, 44.0);
    let (logo, rest) = split_top(page, LOGO.y);
    let has_way_back = last.again.is_some() || last.unfinished.is_some();
    let (cards, way_back) = split_bottom(rest, if has_way_back { 84.0 } else { 10.0 });
    Picture::named("shell/logo").paint(ui.painter(), Rect::from_center_size(logo.center(), LOGO), Color32::WHITE);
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
    let row = narrowed(way_back.with_max_y(way_back.top() + 60.0), 480.0 * ways.len() as f32);
    for (index, (slot, (id, caption, picture))) in slots_across(row, ways.len(), 2.0 * GAP).zip(ways).enumerate() {
        let button = Button::new(id, caption).icon(picture);
        if if index == 0 { button.primary() } else { button }.at(&ui, slot).clicked() {
            last.take_up(&mut commands, id == "title-again");
        }
    }
    let (rows, columns) = if gui.is_upright() { (2, 1) } else { (1, 2) };
    for (slot, game) in
        table_slots(cards, rows, columns, 2.0 * GAP).into_iter().zip([TitlePage::Bomber, TitlePage::Drops])
    {
        if game_card(&gui, &ui, slot, game, !has_way_back) {
            let lesson = if game == TitlePage::Bomber { Way::BomberLesson } else { Way::DropsLesson };
            if learned.add(lesson.message()) { commands.queue(lesson) } else { commands.queue(game) }
        }
    }
    let quiet = [
        ("title-records", Glyph::Records.picture()),
        ("title-replays", Glyph::Play.picture()),
        ("help-title", Glyph::Help.picture()),
        ("settings-title", Glyph::Settings.picture()),
        ("title-quit", Glyph::Quit.picture()),
    ];
    let slots = parts_of::<5>(narrowed(places, 740.0), GAP);
    let clicked: [bool; 5] = std::array::from_fn(|index| {
        let button = gui.button(quiet[index].0).small();
        if gui.is_upright() { button } else { button.icon(quiet[index].1) }
            .at(&ui, slots[index].shrink2(vec2(0.0, 3.0)))
            .clicked()
    });
    match clicked {
        [true, ..] => commands.set_state(Screen::Records),
        [_, true, ..] => commands.set_state(Screen::Replays),
        [_, _, true, ..] => commands.set_state(Cover::Help),
        [.., true, _] => commands.set_state(Cover::Settings),
        [.., true] => leaving.is_wished = true,
        _ => {}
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
    let picture = fitted(room.shrink(8.0).with_max_y(room.bottom() - CAPTION), HERO);
    let frame = picture.expand(8.0).with_max_y(picture.bottom() + CAPTION);
    let button =
        Button::new(format!("game-{key}").as_str(), "").accent(accent).first(may_be_first && game == TitlePage::Bomber);
    let response = button.at(ui, frame);
    if response.has_focus() {
        ui.painter().rect_stroke(frame, 10.0, (3.0, accent), StrokeKind::Outside);
    }
    Picture::named(&format!("shell/{key}-hero")).paint(ui.painter(), picture, Color32::WHITE);
    label_centre(ui.painter(), picture.center_bottom() + vec2(0.0, 24.0), gui.words.of("game", key), 32.0, accent);
    label_centre(
        ui.painter(),
        picture.center_bottom() + vec2(0.0, 53.0),
        gui.words.of("game-detail", key),
        15.0,
        theme::MUTED,
    );
    response.clicked()
}
