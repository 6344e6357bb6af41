//! The frame of a menu screen: its sky, its heading, its way back, its tabs and its foot.

use bevy_egui::egui::{self, Align2, Color32, FontId, Rect, Ui, text::LayoutJob};

use super::{
    Button, CORNER_BUTTON, GAP, Glyph, Gui, MARGIN, glow, grid_slots, label_centre, narrowed, paint::fitting_size,
    split_bottom, split_footer, split_right, wrap,
};
use crate::shell::{controls::Action, theme};

impl Gui<'_, '_> {
    /// The night sky behind menus, lit by fire from the left and water from the right.
    pub fn backdrop(&self, ui: &Ui) {
        let screen = self.screen();
        glow(ui.painter(), screen.left_bottom(), screen.width() * 0.62, theme::FIRE.gamma_multiply(0.13));
        glow(ui.painter(), screen.right_bottom(), screen.width() * 0.62, theme::WATER.gamma_multiply(0.13));
    }

    /// A menu screen with a heading, and the room under that.
    pub fn page(&self, heading: &str) -> (Ui, Rect) {
        let ui = self.canvas(heading);
        // A page may lie over a game.
        ui.painter().rect_filled(self.screen(), 0.0, theme::NIGHT);
        self.backdrop(&ui);
        let body = self.heading(&ui, self.words.get(heading), theme::CREAM);
        (ui, body)
    }

    /// Writes it across the top, and gives the room under it.
    pub fn heading(&self, ui: &Ui, heading: String, colour: Color32) -> Rect {
        let (screen, left) = (self.screen(), CORNER_BUTTON.right() + GAP);
        let usual = if self.is_compact() { 26.0 } else { 32.0 };
        let (size, width) = fitting_size(ui.painter(), &heading, usual, screen.right() - GAP - left);
        let centre = egui::pos2(screen.center().x.max(left + width / 2.0), CORNER_BUTTON.center().y);
        label_centre(ui.painter(), centre, heading, size, colour);
        let margin = if self.is_compact() { CORNER_BUTTON.left() } else { MARGIN };
        narrowed(screen.shrink(margin).with_min_y(CORNER_BUTTON.bottom() + GAP), theme::DESIGN_SIZE.x)
    }

    /// Writes a note at the foot of a page. Gives the room above, and that for buttons of this width in all.
    pub fn footer(&self, ui: &Ui, body: Rect, (note, colour): (String, Color32), buttons: f32) -> (Rect, Rect) {
        let (above, row) = split_footer(body);
        let (beside, slot) = if self.is_narrow() { (row, row) } else { split_right(row, buttons) };
        let font = FontId::proportional(if self.is_compact() { 14.0 } else { 15.0 });
        let note = wrap(ui.painter(), LayoutJob::simple(note, font, colour, beside.width()));
        let (above, room) = match self.is_narrow() {
            true if note.is_empty() => return (above, slot),
            true => split_bottom(above, note.size().y),
            false => split_bottom(body, note.size().y.max(row.height())),
        };
        ui.painter().galley(Align2::LEFT_CENTER.align_size_within_rect(note.size(), room).min, note, colour);
        (above, slot)
    }

    /// Draws a page's way back, and says whether it or Escape was pressed.
    pub fn back_button(&self, ui: &Ui) -> bool {
        let button = Button::new("back", "").icon(Glyph::Back.picture()).key(self.back_key());
        button.unfocusable().at(ui, CORNER_BUTTON).clicked() || self.wants_back()
    }

    /// Draws a game's way to its menu, and says whether it was clicked.
    pub fn menu_button(&self, ui: &Ui, is_enabled: bool) -> bool {
        let key = if self.uses_pad() { self.key_of(Action::Pause) } else { self.back_key() };
        let button = Button::new("menu", "").icon(Glyph::Menu.picture()).key(key);
        button.enabled(is_enabled).unfocusable().at(ui, CORNER_BUTTON).clicked()
    }

    fn back_key(&self) -> String {
        if self.uses_touch() {
            return String::new();
        }
        self.words.get(if self.uses_pad() { "cap-east" } else { "key-escape" })
    }

    /// A button for each value, named by its message in `family`. Gives the one that is chosen now.
    pub fn tabs<T>(&self, ui: &Ui, row: Rect, family: &str, open: T) -> T
    where
        T: Copy + PartialEq + strum::VariantArray + Into<&'static str>,
    {
        let columns = T::VARIANTS.len().div_ceil((row.height() / theme::FINGER).round() as usize);
        let mut chosen = open;
        for (slot, &tab) in grid_slots(row, T::VARIANTS.len(), columns).into_iter().zip(T::VARIANTS) {
            let button = self.button(&format!("{family}-{}", tab.into())).lit(tab == open).first(tab == open);
            if if slot.width() < 150.0 { button.small() } else { button }.at(ui, slot).clicked() {
                chosen = tab;
            }
        }
        chosen
    }
}
