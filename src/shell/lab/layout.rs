//! Where a Lab's parts go: tools and overlays on either side of the board, or in a narrow window behind two tabs.

use super::History;
use crate::shell::prelude::*;

const TOOLS: f32 = 272.0;
const OVERLAYS: f32 = 284.0;
/// The least width for both.
const WIDE: f32 = 1220.0;
/// For undo and redo.
const ARROWS: f32 = 96.0;
const BAR: f32 = 44.0;
const STATUS: f32 = 26.0;
const LESSON: f32 = 128.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum LabPanel {
    #[default]
    Tools,
    Overlays,
}

pub struct Layout {
    /// By [`LabPanel`]. `None` is behind the other's tab.
    panels: [Option<Rect>; 2],
    tabs: Option<Rect>,
    arrows: Rect,
    bar: Rect,
    /// For a lesson, or else for a line about the board.
    note: Rect,
    /// On a phone a lesson lies over the panel, and its way out over the tabs.
    close_lesson: Option<Rect>,
    pub board: Rect,
    pub foot: Rect,
}

fn open_tab(gui: &Gui) -> LabPanel {
    gui.ctx().data(|data| data.get_temp(egui::Id::NULL)).unwrap_or_default()
}

impl Layout {
    pub fn of(gui: &Gui, has_lesson: bool) -> Self {
        let page = gui.screen().shrink(CORNER_BUTTON.left());
        let (top, under) = split_top(page, BAR);
        let beside_back = top.with_min_x(CORNER_BUTTON.right() + GAP);
        let behind_tabs =
            |panel: Rect| LabPanel::VARIANTS.iter().map(move |&tab| (tab == open_tab(gui)).then_some(panel));
        let (bar, middle, tabs, panels): (_, _, _, Vec<_>) = if gui.is_narrow() {
            let (bar, under) = split_top(under, BAR);
            let (middle, panel) = split_bottom(under, under.height() * 0.34);
            (bar, middle, Some(split_left(beside_back, ARROWS).1), behind_tabs(panel).collect())
        } else if gui.is_upright() {
            let (middle, sheet) = split_bottom(under, under.height() * 0.38);
            let (tabs, panel) = split_top(sheet, BAR);
            (beside_back, middle, Some(tabs), behind_tabs(panel).collect())
        } else if page.width() < WIDE || gui.is_low() {
            let ((panel, middle), (tabs, bar)) =
                (split_left(under, OVERLAYS + GAP), split_left(beside_back, OVERLAYS - CORNER_BUTTON.width()));
            (bar, middle, Some(tabs), behind_tabs(panel).collect())
        } else {
            let (rest, overlays) = split_right(page, OVERLAYS);
            let (tools, middle) = split_left(rest.with_min_y(under.top()), TOOLS);
            (middle.with_min_y(top.top()).with_max_y(top.bottom()), middle, None, vec![Some(tools), Some(overlays)])
        };
        let (arrows, bar) =
            if gui.is_narrow() { (split_left(beside_back, ARROWS).0, bar) } else { split_left(bar, ARROWS) };
        let (above, foot) = split_bottom(middle, Transport::height(gui));
        let panels = [panels[0], panels[1]];
        if let Some(note) = panels[0].or(panels[1]).filter(|_| has_lesson && gui.is_compact()) {
            return Self { panels: [None; 2], tabs: None, arrows, bar, note, close_lesson: tabs, board: above, foot };
        }
        let extra_line = if middle.width() < 660.0 { 20.0 } else { 0.0 };
        let (note, board) = if gui.is_low() {
            split_left(above, 150.0)
        } else {
            split_top(above, extra_line + if has_lesson { gui.target(26.0) - 26.0 + LESSON } else { STATUS })
        };
        Self { panels, tabs, arrows, bar, note, close_lesson: None, board, foot }
    }

    /// One that is behind its tab is still run, out of sight, since it also draws on the board.
    pub fn panel<R>(&self, gui: &Gui, ui: &mut Ui, panel: LabPanel, contents: impl FnOnce(&mut Ui) -> R) -> R {
        if let Some(row) = self.tabs.filter(|_| panel == LabPanel::Tools) {
            let chosen = gui.tabs(ui, row, "lab-panel", open_tab(gui));
            gui.ctx().data_mut(|data| data.insert_temp(egui::Id::NULL, chosen));
        }
        let builder = egui::UiBuilder::new().id_salt(panel as u8);
        match self.panels[panel as usize] {
            Some(room) => scrolling_column(&mut ui.new_child(builder), room, contents),
            None => {
                contents(&mut ui.new_child(builder.max_rect(self.board.translate(-gui.screen().size())).invisible()))
            }
        }
    }

    /// Draws undo and redo. Gives the slots of the bar, and whether the history moved.
    pub fn bar<const SLOTS: usize, T: Clone + PartialEq>(
        &self,
        gui: &Gui,
        ui: &Ui,
        history: &mut History<T>,
    ) -> ([Rect; SLOTS], bool) {
        let mut has_moved = false;
        let ways = [("lab-undo", Glyph::Undo, Action::Undo, -1), ("lab-redo", Glyph::Redo, Action::Redo, 1)];
        for (slot, (id, glyph, action, step)) in slots_across(self.arrows, 2, 8.0).zip(ways) {
            // It is only dimmed at the end of the history, since a disabled button would drop the focus.
            let is_pressed = Button::new(id, "").at(ui, slot).clicked() || gui.did(action);
            let tint = if history.can_step(step) { Color32::WHITE } else { theme::LINE };
            glyph.picture().paint(ui.painter(), Rect::from_center_size(slot.center(), vec2(26.0, 26.0)), tint);
            has_moved |= is_pressed && history.step(step);
        }
        (parts_of(self.bar, 8.0), has_moved)
    }

    /// A warning about the board takes the place of what to try. Says whether it was closed.
    pub fn lesson(&self, gui: &Gui, ui: &Ui, key: &str, accent: Color32, warning: Option<String>) -> bool {
        let (painter, inside) = (ui.painter(), self.note.shrink2(vec2(14.0, 8.0)));
        card(painter, self.note);
        let (top, rest) =
            inside.split_top_bottom_at_y(inside.top() + self.close_lesson.map_or(gui.target(26.0), |_| 26.0));
        let (caption, last) = rest.split_top_bottom_at_y(rest.bottom() - if gui.is_compact() { 54.0 } else { 24.0 });
        paragraph(painter, top, Align2::LEFT_CENTER, gui.words.get(&format!("lab-lesson-{key}")), 19.0, accent);
        paragraph(
            painter,
            caption,
            Align2::LEFT_TOP,
            gui.words.get(&format!("lab-lesson-{key}-text")),
            15.0,
            theme::CREAM,
        );
        let (line, colour) = match warning {
            Some(warning) => (warning, theme::BAD),
            None => (gui.words.get(&format!("lab-lesson-{key}-try")), theme::GOOD),
        };
        paragraph(painter, last, Align2::LEFT_CENTER, line, 15.0, colour);
        let corner = self.close_lesson.unwrap_or(split_right(top.translate(vec2(6.0, -1.0)), 76.0).1);
        gui.button("lab-close-lesson").small().accent(accent).at(ui, corner).clicked()
    }

    pub fn status(&self, ui: &Ui, line: String, colour: Color32) {
        paragraph(ui.painter(), self.note, Align2::CENTER_CENTER, line, 16.0, colour);
    }
}
