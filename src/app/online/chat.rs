//! A room's chat. What is said is only ever drawn as plain text.

use super::people::title;
use crate::{
    net::{ChatLine, Person, Request, Visit},
    shell::prelude::*,
};

pub const FIELD_HEIGHT: f32 = 44.0;

#[derive(Resource, Default)]
pub struct TypedLine(String);

pub fn field(gui: &Gui, ui: &mut Ui, rect: Rect, typed: &mut TypedLine, visit: &mut Visit) {
    let response = line_field(ui, rect, "chat", &mut typed.0, gui.words.get("room-chat"), ChatLine::LONGEST);
    if response.lost_focus() && gui.pressed(Key::Enter) {
        typed.0.retain(|character| !character.is_control());
        if let Ok(line) = std::mem::take(&mut typed.0).try_into() {
            visit.guest.request(&Request::Say(line));
            response.request_focus();
        }
    }
}

pub fn card(
    gui: &Gui,
    ui: &mut Ui,
    rect: Rect,
    lines: &[(Person, ChatLine)],
    typed: &mut TypedLine,
    visit: &mut Visit,
) {
    crate::shell::widgets::card(ui.painter(), rect);
    let (said, line) = split_bottom(rect.shrink(12.0), FIELD_HEIGHT);
    let (painter, mut bottom) = (ui.painter_at(said), said.bottom());
    for (person, line) in lines.iter().rev() {
        let format = |colour| egui::TextFormat::simple(egui::FontId::proportional(15.0), colour);
        let mut job = egui::text::LayoutJob::default();
        job.wrap.max_width = said.width();
        job.append(&title(*person, &gui.words), 0.0, format(person.character.colour()));
        job.append(line.as_str(), 8.0, format(theme::CREAM));
        let galley = wrap(&painter, job);
        bottom -= galley.size().y + 4.0;
        if bottom < said.top() - 4.0 {
            break;
        }
        painter.galley(egui::pos2(said.left(), bottom + 4.0), galley, theme::CREAM);
    }
    field(gui, ui, line, typed, visit);
}
