//! The room around a game's board. Status is a strip of chips, down the side or across the top, whichever leaves the
//! larger board. A panel goes beside the board, or under it in an upright window.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, FontId, Rect, Ui, vec2};

use super::{
    CORNER_BUTTON, Gui,
    button::Button,
    glyph::Glyph,
    layout::{columns_in, split_bottom, split_right, table_slots},
    paint::{card, icon, keycaps, paragraph, wrap},
};
use crate::{
    grid::Size,
    shell::{art::Picture, controls::Action, playfield::Playfield, theme},
};

const EDGE: f32 = 8.0;
const CHIP: egui::Vec2 = vec2(176.0, 54.0);
const CHIP_GAP: f32 = 6.0;
const PANEL_WIDTH: f32 = 290.0;
const FOOT_WIDTH: f32 = 700.0;
const SHEET_SHARE: f32 = 0.42;
const NOTE_WIDTH: egui::Rangef = egui::Rangef { min: 170.0, max: 460.0 };

#[derive(Clone, Copy, Default)]
pub struct HudNeeds {
    pub chips: usize,
    pub has_panel: bool,
    /// The height of what goes under the board.
    pub foot: f32,
    /// Kept clear to the left of the board and above it.
    pub inset: f32,
}

/// A screen that is drawn by several systems keeps it as a resource.
#[derive(bevy::prelude::Resource)]
pub struct Hud {
    /// Beside Menu.
    pub second_button: Rect,
    pub chips: Vec<Rect>,
    /// What the chips leave of a strip down the side.
    pub spare: Option<Rect>,
    pub panel: Option<Rect>,
    pub foot: Rect,
    pub board: Rect,
    /// For the board, which may leave some of it.
    room: Rect,
}

impl Hud {
    /// Also puts the playfield in its place.
    pub fn of(gui: &Gui, ui: &Ui, field: &mut Playfield, size: Size, needs: HudNeeds) -> Self {
        let page = gui.screen().shrink(EDGE);
        let (rest, panel) = if gui.is_upright() {
            split_bottom(page, page.height() * SHEET_SHARE)
        } else {
            split_right(page, PANEL_WIDTH)
        };
        let (page, panel) = (if needs.has_panel { rest } else { page }, needs.has_panel.then_some(panel));
        // Across the top, the two buttons take the place of the first chip.
        let columns = columns_in(page.width(), CHIP.x - 4.0);
        let lines = (needs.chips + 1).div_ceil(columns);
        let strip = page.with_max_y(page.top() + lines as f32 * (CHIP.y + CHIP_GAP) - CHIP_GAP);
        let side = page.with_max_x(page.left() + CHIP.x).with_min_y(CORNER_BUTTON.bottom() + CHIP_GAP);
        let used = side.with_max_y(side.top() + needs.chips as f32 * (CHIP.y + CHIP_GAP) - CHIP_GAP);
        let (under, beside) = (page.with_min_y(strip.bottom() + EDGE), page.with_min_x(side.right() + EDGE));
        let cells = vec2(size.cols as f32, size.rows as f32);
        let taken = vec2(needs.inset, needs.inset + if needs.foot > 0.0 { needs.foot + EDGE } else { 0.0 });
        let cell_in = |room: Rect| ((room.size() - taken) / cells).min_elem();
        // A panel comes and goes, and the strip should not jump for a small gain.
        let side_bias = if needs.has_panel && !gui.is_upright() { 1.3 } else { 1.0 };
        let (whole, chips, spare) = if cell_in(beside) * side_bias >= cell_in(under) && used.bottom() <= side.bottom() {
            (beside, table_slots(used, needs.chips, 1, CHIP_GAP), Some(side.with_min_y(used.bottom() + CHIP_GAP)))
        } else {
            (under, table_slots(strip, lines, columns, CHIP_GAP).split_off(1), None)
        };
        let room = Rect::from_min_size(whole.min + vec2(needs.inset, needs.inset), whole.size() - taken);
        // It is in the middle of the window if it can be.
        let half = cell_in(whole) * cells.x / 2.0;
        let middle = gui.screen().center().x.min(room.right() - half).max(room.left() + half);
        field.show(ui, Rect::from_x_y_ranges(middle - half..=middle + half, room.y_range()), size);
        // The foot is centred under the board unless that would cramp it.
        let reach = (middle - whole.left()).min(whole.right() - middle).max(FOOT_WIDTH.min(whole.width()) / 2.0);
        let middle = middle.max(whole.left() + reach).min(whole.right() - reach);
        Self {
            second_button: CORNER_BUTTON.translate(vec2(CORNER_BUTTON.width() + CHIP_GAP, 0.0)),
            foot: Rect::from_x_y_ranges(middle - reach..=middle + reach, whole.bottom() - needs.foot..=whole.bottom()),
            board: field.board_rect(),
            chips,
            spare,
            panel,
            room,
        }
    }

    /// Draws the way to the analysis panel, and says whether it or its key was pressed.
    pub fn analysis_button(&self, gui: &Gui, ui: &Ui, is_open: bool, is_enabled: bool, accent: Color32) -> bool {
        let button = Button::new("analysis", "").icon(Glyph::Analysis.picture()).key(gui.key_of(Action::Panel));
        let button = button.accent(accent).lit(is_open).enabled(is_enabled).unfocusable();
        button.at(ui, self.second_button).clicked() || (is_enabled && gui.did(Action::Panel))
    }

    /// A card that explains something, in whatever room the board leaves, or else over the board's foot.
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
        let places = [
            Some((right, Align2::LEFT_TOP)),
            Some((below, Align2::CENTER_TOP)),
            self.spare.map(|spare| (spare, Align2::LEFT_BOTTOM)),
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
        let (words, slot) = split_right(self.foot.shrink2(vec2(16.0, 8.0)), 96.0);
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
