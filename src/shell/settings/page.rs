//! The Settings page. Every change takes effect at once.

use super::Percent;
use crate::shell::{memory::ExportWanted, prelude::*, words::Language};

const ROW: f32 = 44.0;
const CARD: egui::Vec2 = vec2(500.0, 440.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiSet::Cover).run_if(in_state(Cover::Settings)));
}

fn show(mut commands: Commands, gui: Gui) {
    let (mut page, body) = gui.page("settings-title");
    let footer_rows = if gui.is_narrow() { 2 } else { 1 };
    let (body, footer) = split_bottom(narrowed(body, 2.0 * CARD.x + GAP), height_of_rows(footer_rows, ROW));
    let (mut settings, columns) = (gui.settings.clone(), if gui.is_upright() { 1 } else { 2 });
    let height = height_of_rows(2 / columns, CARD.y);
    scrolled(&mut page, body, height, |ui, room| {
        let cards = grid_slots(Rect::from_center_size(room.center(), vec2(room.width(), height)), 2, columns);
        display_and_sound(&gui, &mut column(ui, cards[0]), &mut settings);
        comfort(&gui, &mut column(ui, cards[1]), &mut settings);
    });
    let slots = grid_slots(footer, 4, 4 / footer_rows);
    let [controls, reset, export, import] = std::array::from_fn(|index| slots[index]);
    if gui.button("controls-title").icon(Glyph::Gamepad.picture()).at(&page, controls).clicked() {
        commands.set_state(Cover::Controls);
    }
    if gui.button("reset").at(&page, reset).clicked() {
        settings = Settings::default();
    }
    if gui.button("backup-export").at(&page, export).clicked() {
        commands.trigger(ExportWanted);
    }
    if gui.button("backup-import").at(&page, import).clicked() {
        commands.write_message(Transfer::ChooseFile(&["json"]));
    }
    if settings != *gui.settings {
        commands.insert_resource(settings);
    }
    if gui.back_button(&page) {
        commands.set_state(Cover::None);
    }
}

fn display_and_sound(gui: &Gui, ui: &mut Ui, settings: &mut Settings) {
    heading(gui, ui, "settings-display");
    let name = gui.words.of("language", settings.language.map_or("system", Into::into));
    if choice(gui, ui, "settings-language", Button::new("settings-language", name).first(true)) {
        settings.language = next_of(&[None, Some(Language::English), Some(Language::Chinese)], settings.language);
    }
    switch(gui, ui, "settings-full-screen", &mut settings.full_screen);
    dial(gui, ui, "settings-interface", &mut settings.interface, 10);
    switch(gui, ui, "settings-digits", &mut settings.digits);
    heading(gui, ui, "settings-sound");
    dial(gui, ui, "settings-effects", &mut settings.effects, 10);
    dial(gui, ui, "settings-music", &mut settings.music, 10);
}

fn comfort(gui: &Gui, ui: &mut Ui, settings: &mut Settings) {
    heading(gui, ui, "settings-comfort");
    dial(gui, ui, "settings-animation", &mut settings.animation, 25);
    dial(gui, ui, "settings-game-speed", &mut settings.game_speed, 10);
    switch(gui, ui, "settings-rumble", &mut settings.rumble);
    switch(gui, ui, "settings-less-motion", &mut settings.less_motion);
    switch(gui, ui, "settings-less-flashing", &mut settings.less_flashing);
    switch(gui, ui, "settings-safe-colours", &mut settings.safe_colours);
    for (slot, &colour) in row_of::<4>(ui, 14.0).into_iter().zip(&settings.palette().teams) {
        ui.painter().rect_filled(slot, 7.0, colour);
    }
}

fn heading(gui: &Gui, ui: &mut Ui, message: &str) {
    ui.add_space(6.0);
    text(ui, gui.words.get(message), 24.0, theme::AMBER);
    ui.add_space(4.0);
}

fn choice(gui: &Gui, ui: &mut Ui, message: &str, button: Button) -> bool {
    let [row] = row_of(ui, ROW);
    button.at(ui, captioned(gui, ui, row, message)).clicked()
}

fn switch(gui: &Gui, ui: &mut Ui, message: &str, is_on: &mut bool) {
    let state = gui.words.get(if *is_on { "on" } else { "off" });
    *is_on ^= choice(gui, ui, message, Button::new(message, state).lit(*is_on));
}

fn dial<const LEAST: i32, const MOST: i32>(
    gui: &Gui,
    ui: &mut Ui,
    message: &str,
    value: &mut Percent<LEAST, MOST>,
    step: i32,
) {
    let ([row], steps) = (row_of(ui, ROW), value.get() / step);
    let shown = say!(gui.words, "percent", percent = value.get());
    let stepped = stepper(gui, ui, row, message, shown, steps, LEAST / step..=MOST / step);
    if stepped != steps {
        value.0 = stepped * step;
    }
}
