//! The page on which a seat is named: by typing, or by picking letters with a gamepad or the mouse.

use super::choices::SeatChoice;
use crate::bomber::{
    play::PlayerName,
    view::{cast::Pose, prelude::*},
};

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-.";
const COLUMNS: usize = 10;

/// What is typed counts at once. Says whether the page stays open.
pub fn show(gui: &Gui, seat: &mut SeatChoice, typed: &mut String) -> bool {
    let (mut page, body) = gui.page("naming-title");
    let sheet = Rect::from_center_size(body.center(), vec2(body.width().min(640.0), 440.0));
    let ui = &mut column(&mut page, sheet);
    let [top] = row_of(ui, 110.0);
    let (portrait, line) = split_left(top, 110.0);
    icon(ui.painter(), seat.character.picture(Pose::Front), portrait.center(), 110.0);
    let field = egui::TextEdit::singleline(typed).id("player-name".into()).font(egui::FontId::proportional(32.0));
    let field = field
        .hint_text(gui.words.of("character", seat.character))
        .char_limit(PlayerName::LONGEST)
        .margin(vec2(14.0, 10.0));
    let field = ui.place(line.shrink2(vec2(0.0, 24.0)), field.desired_width(f32::INFINITY));
    let is_entered = field.lost_focus() && gui.pressed(Key::Enter);
    if !gui.uses_pad() && !is_entered && ui.memory(|memory| memory.focused().is_none()) {
        field.request_focus();
    }
    if field.has_focus() && !field.gained_focus() && gui.pressed(Key::ArrowDown) {
        ui.memory_mut(|memory| memory.request_focus(button_id(("letter", 0_usize))));
    }
    let [keys] = row_of(ui, 232.0);
    let captions = LETTERS.chars().map(String::from).chain([gui.words.get("key-space"), "←".to_owned()]);
    for (index, (slot, caption)) in table_slots(keys, 4, COLUMNS, 5.0).into_iter().zip(captions).enumerate() {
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
    seat.name = typed.clone().try_into().ok();
    let [slot] = row_of(ui, 48.0);
    let is_done = gui.button("done").primary().first(false).at(ui, narrowed(slot, 240.0)).clicked();
    !(gui.back_button(&page) || is_done || is_entered)
}
