//! Where a Lab's parts go: tools and overlays on either side of the board, or in a narrow window behind two tabs.

use super::History;
use crate::shell::prelude::*;

const TOOLS: f32 = 272.0;
const OVERLAYS: f32 = 284.0;
/// The least width for both.
const WIDE: f32 = 1220.0;
/// A panel scrolls if it has less.
const PANEL_HEIGHT: f32 = 650.0;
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
    bar: Rect,
    /// For a lesson, or else for a line about the board.
    note: Rect,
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
        let (bar, middle, tabs, panels): (_, _, _, Vec<_>) = if gui.is_upright() {
            let (middle, sheet) = split_bottom(under, under.height() * 0.38);
            let (tabs, panel) = split_top(sheet, BAR);
            (beside_back, middle, Some(tabs), behind_tabs(panel).collect())
        } else if page.width() < WIDE {
            let ((panel, middle), (tabs, bar)) =
                (split_left(under, OVERLAYS + GAP), split_left(beside_back, OVERLAYS - CORNER_BUTTON.width()));
            (bar, middle, Some(tabs), behind_tabs(panel).collect())
        } else {
            let (rest, overlays) = split_right(page, OVERLAYS);
            let (tools, middle) = split_left(rest.with_min_y(under.top()), TOOLS);
            (middle.with_min_y(top.top()).with_max_y(top.bottom()), middle, None, vec![Some(tools), Some(overlays)])
        };
        let extra_line = if middle.width() < 660.0 { 20.0 } else { 0.0 };
        let (note, rest) = split_top(middle, extra_line + if has_lesson { LESSON } else { STATUS });
        let (board, foot) = split_bottom(rest, TRANSPORT_HEIGHT);
        Self { panels: [panels[0], panels[1]], tabs, bar, note, board, foot }
    }

    /// One that is behind its tab is still run, out of sight, since it also draws on the board.
    pub fn panel<R>(&self, gui: &Gui, ui: &mut Ui, panel: LabPanel, contents: impl FnOnce(&mut Ui) -> R) -> R {
        if let Some(row) = self.tabs.filter(|_| panel == LabPanel::Tools) {
            let chosen = gui.tabs(ui, row, "lab-panel", open_tab(gui));
            gui.ctx().data_mut(|data| data.insert_temp(egui::Id::NULL, chosen));
        }
        let builder = egui::UiBuilder::new().id_salt(panel as u8);
        match self.panels[panel as usize] {
            Some(room) => {
                scrolled(&mut ui.new_child(builder), room, PANEL_HEIGHT, |ui, room| contents(&mut column(ui, room)))
            }
            None => {
                contents(&mut ui.new_child(builder.max_rect(self.board.translate(-gui.screen().size())).invisible()))
            }
        }
    }

    /// Undo and redo, at the left of the bar. Gives the slots that are left, and whether the history moved.
    pub fn bar<const SLOTS: usize, T: Clone + PartialEq>(
        &self,
        gui: &Gui,
        ui: &Ui,
        history: &mut History<T>,
    ) -> ([Rect; SLOTS], bool) {
        let (arrows, rest) = self.bar.split_left_right_at_x(self.bar.left() + 112.0);
        let mut has_moved = false;
        let ways = [("lab-undo", Glyph::Undo, Action::Undo, -1), ("lab-redo", Glyph::Redo, Action::Redo, 1)];
        for (slot, (id, glyph, action, step)) in slots_across(arrows, 2, 8.0).zip(ways) {
            // It is only dimmed at the end of the history, since a disabled button would drop the focus.
            let is_pressed = Button::new(id, "").at(ui, slot).clicked() || gui.did(action);
            let tint = if history.can_step(step) { Color32::WHITE } else { theme::LINE };
            glyph.picture().paint(ui.painter(), Rect::from_center_size(slot.center(), vec2(26.0, 26.0)), tint);
            has_moved |= is_pressed && history.step(step);
        }
        (parts_of(rest.with_min_x(rest.left() + 8.0), 8.0), has_moved)
    }

    /// A warning about the board takes the place of what to try. Says whether it was closed.
    pub fn lesson(&self, gui: &Gui, ui: &Ui, key: &str, accent: Color32, warning: Option<String>) -> bool {
        let (painter, inside) = (ui.painter(), self.note.shrink2(vec2(14.0, 8.0)));
        card(painter, self.note);
        let part =
            |top: f32, height: f32| Rect::from_min_size(inside.min + vec2(0.0, top), vec2(inside.width(), height));
        label(painter, inside.min, Align2::LEFT_TOP, gui.words.get(&format!("lab-lesson-{key}")), 19.0, accent);
        let caption = gui.words.get(&format!("lab-lesson-{key}-text"));
        paragraph(painter, part(28.0, inside.height() - 52.0), Align2::LEFT_TOP, caption, 15.0, theme::CREAM);
        let (line, colour) = match warning {
            Some(warning) => (warning, theme::BAD),
            None => (gui.words.get(&format!("lab-lesson-{key}-try")), theme::GOOD),
        };
        paragraph(painter, part(inside.height() - 24.0, 24.0), Align2::LEFT_CENTER, line, 15.0, colour);
        let corner = Align2::RIGHT_TOP.align_size_within_rect(vec2(76.0, 26.0), inside.translate(vec2(6.0, -1.0)));
        gui.button("lab-close-lesson").small().accent(accent).at(ui, corner).clicked()
    }

    pub fn status(&self, ui: &Ui, line: String, colour: Color32) {
        paragraph(ui.painter(), self.note, Align2::CENTER_CENTER, line, 16.0, colour);
    }
}
