//! What both games show around their boards: the way to the analysis, a note, and a lesson's coach.

use bevy_egui::egui::{self, Align2, Color32, FontId, Rect, Ui, vec2};

use super::{
    Gui,
    button::Button,
    glyph::Glyph,
    hud_layout::{EDGE, Hud},
    layout::{split_bottom, split_right},
    paint::{card, icon, keycaps, paragraph, wrap},
};
use crate::shell::{art::Picture, controls::Action, theme};

const NOTE_WIDTH: egui::Rangef = egui::Rangef { min: 170.0, max: 460.0 };

impl Hud {
    /// Draws the way to the analysis panel, and says whether it or its key was pressed.
    pub fn analysis_button(&self, gui: &Gui, ui: &Ui, is_open: bool, is_enabled: bool, accent: Color32) -> bool {
        let button = Button::new("analysis", "").icon(Glyph::Analysis.picture()).key(gui.key_of(Action::Panel));
        let button = button.accent(accent).lit(is_open).enabled(is_enabled).unfocusable();
        button.at(ui, self.second_button).clicked() || (is_enabled && gui.did(Action::Panel))
    }

    /// A card that explains something: in whatever room the board leaves, else over chips, else over the board.
    pub fn note(&self, ui: &Ui, pictures: &[Picture], (title, colour): (String, Color32), detail: String) {
        let painter = ui.painter();
        let laid_out = |room: Rect| {
            let width = NOTE_WIDTH.clamp(room.width());
            let job = |text: &String, size, colour, indent: f32| {
                wrap(
                    painter,
                    egui::text::LayoutJob::simple(
                        text.clone(),
                        FontId::proportional(size),
                        colour,
                        width - 24.0 - indent,
                    ),
                )
            };
            let side = if pictures.is_empty() { 0.0 } else { 48.0 };
            let (title, detail) = (job(&title, 19.0, colour, side), job(&detail, 15.0, theme::CREAM, 0.0));
            let head = title.size().y.max(side - 8.0);
            (vec2(width, head + detail.size().y + 28.0), side, head, title, detail)
        };
        let right = self.room.with_min_x(self.board.right() + 2.0 * EDGE);
        let below = self.room.with_min_y(self.board.bottom() + EDGE);
        let page = ui.max_rect().shrink(EDGE);
        let sides = self.thumbs.map_or(page, |[left, right]| page.with_max_y(left.top().min(right.top())));
        let may_cover = self.buttons.is_empty() && self.panel.is_none();
        let places = [
            Some((right, Align2::LEFT_TOP)),
            Some((below, Align2::CENTER_TOP)),
            Some((self.room.with_max_y(self.board.top() - 2.0 * EDGE), Align2::CENTER_BOTTOM)),
            self.spare.map(|spare| (spare, Align2::LEFT_BOTTOM)),
            may_cover.then_some((sides.with_min_x(self.board.right() + EDGE), Align2::RIGHT_TOP)),
            may_cover.then_some((
                sides.with_max_x(self.board.left() - EDGE).with_min_y(self.second_button.bottom()),
                Align2::LEFT_BOTTOM,
            )),
        ];
        let fits = |&(room, _): &(Rect, Align2)| room.width() >= NOTE_WIDTH.min && room.height() >= laid_out(room).0.y;
        let (room, anchor) = places.into_iter().flatten().find(fits).unwrap_or((self.room, Align2::CENTER_BOTTOM));
        let (size, side, head, title, detail) = laid_out(room);
        let frame = anchor.align_size_within_rect(size, room);
        painter.rect(frame, 14.0, theme::PANEL, (1.5, colour), egui::StrokeKind::Inside);
        let corner = frame.min + vec2(12.0, 11.0);
        pictures.iter().for_each(|&picture| icon(painter, picture, corner + vec2(20.0, head / 2.0), 40.0));
        painter.galley(corner + vec2(side, (head - title.size().y) / 2.0), title, colour);
        painter.galley(corner + vec2(0.0, head + 6.0), detail, theme::CREAM);
    }

    /// A lesson's line in the foot, with the keys that it calls for. Says whether the lesson is to be skipped.
    pub fn coach(&self, gui: &Gui, ui: &Ui, line: String, keys: &[String], accent: Color32) -> bool {
        let painter = ui.painter();
        card(painter, self.foot);
        painter.rect_stroke(self.foot, 14.0, (2.0, accent), egui::StrokeKind::Inside);
        let (words, slot) = split_right(self.foot.shrink2(vec2(if gui.is_compact() { 10.0 } else { 16.0 }, 8.0)), 80.0);
        let (words, caps) = split_bottom(words, 24.0);
        let words = if keys.is_empty() { words.union(caps) } else { words.with_max_y(caps.top()) };
        paragraph(
            painter,
            words,
            Align2::LEFT_CENTER,
            line,
            if words.width() > 700.0 { 21.0 } else { 17.0 },
            theme::CREAM,
        );
        keycaps(painter, caps.left_center(), keys);
        gui.button("skip-lesson")
            .small()
            .accent(accent)
            .unfocusable()
            .at(ui, Rect::from_center_size(slot.center(), vec2(slot.width(), 44.0)))
            .clicked()
    }
}
