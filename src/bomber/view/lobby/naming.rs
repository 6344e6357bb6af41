//! The page on which a seat is named: by typing, or by picking letters with a gamepad or the mouse.

use crate::{
    bomber::view::{cast::Pose, prelude::*},
    play::PlayerName,
};

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-.";
const COLUMNS: usize = 10;
const KEY_GAP: f32 = 5.0;

/// What is typed counts at once. Says whether the page stays open.
pub fn name_player(gui: &Gui, character: Character, name: &mut Option<PlayerName>, typed: &mut String) -> bool {
    let (mut page, body) = gui.page("naming-title");
    let width = body.width().min(if gui.is_low() { 760.0 } else { 640.0 });
    let columns = if gui.is_compact() { ((width - 40.0) / (theme::FINGER + KEY_GAP)) as usize } else { COLUMNS };
    let rows = (LETTERS.len() + 2).div_ceil(columns);
    let (top, key) = if gui.is_compact() { (64.0, theme::FINGER) } else { (110.0, 54.0) };
    let keys = rows as f32 * (key + KEY_GAP) - KEY_GAP;
    let height = top + keys + 48.0 + 44.0;
    let sheet = Rect::from_center_size(body.center(), vec2(width, height.min(body.height())));
    let is_done = scrolled(&mut page, sheet, height, |ui, room| {
        form(gui, &mut column(ui, room), (top, keys, columns), character, typed)
    });
    *name = typed.clone().try_into().ok();
    !(gui.back_button(&page) || is_done)
}

/// Given the heights of the name and of the keys, and the keys' columns. Says whether the name is done.
fn form(
    gui: &Gui,
    ui: &mut Ui,
    (top, keys, columns): (f32, f32, usize),
    character: Character,
    typed: &mut String,
) -> bool {
    let (portrait, line) = split_left(row_of::<1>(ui, top)[0], top);
    icon(ui.painter(), character.picture(Pose::Front), portrait.center(), top);
    let field = egui::TextEdit::singleline(typed).id("player-name".into()).font(egui::FontId::proportional(32.0));
    let field = field
        .hint_text(egui::RichText::new(gui.words.of("character", character)).size(32.0))
        .char_limit(PlayerName::LONGEST)
        .margin(vec2(14.0, 10.0));
    let field = ui.place(line.shrink2(vec2(0.0, top / 2.0 - 31.0)), field.desired_width(f32::INFINITY));
    let is_entered = field.lost_focus() && gui.pressed(Key::Enter);
    if !gui.uses_pad() && !gui.uses_touch() && !is_entered && ui.memory(|memory| memory.focused().is_none()) {
        field.request_focus();
    }
    if gui.leaves_field(&field, Key::ArrowDown) {
        ui.memory_mut(|memory| memory.request_focus(button_id(("letter", 0_usize))));
    }
    let [keys] = row_of(ui, keys);
    let captions = LETTERS.chars().map(String::from).chain([gui.words.get("key-space"), "←".to_owned()]);
    for (index, (slot, caption)) in
        table_slots(keys, (LETTERS.len() + 2).div_ceil(columns), columns, KEY_GAP).into_iter().zip(captions).enumerate()
    {
        let button = Button::new(("letter", index), caption).first(index == 0 && gui.uses_pad());
        if if index == LETTERS.len() { button.small() } else { button }.at(ui, slot).clicked() {
            let starts_word = typed.chars().last().is_none_or(|last| !last.is_alphabetic());
            match LETTERS.chars().chain([' ']).nth(index) {
                None => _ = typed.pop(),
                Some(_) if typed.chars().count() >= PlayerName::LONGEST => {}
                Some(letter) => typed.push(if starts_word { letter } else { letter.to_ascii_lowercase() }),
            }
        }
    }
    typed.retain(|character| !character.is_control());

    let [slot] = row_of(ui, 48.0);
    gui.button("done").primary().first(false).at(ui, narrowed(slot, 240.0)).clicked() || is_entered
}
