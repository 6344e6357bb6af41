//! The panel's page of groups: a bar for each, the largest first.

use super::parts::{LINE, heading};
use crate::drops::view::{analysis::BoardAnalysis, prelude::*};

pub fn show(gui: &Gui, ui: &mut Ui, analysis: &BoardAnalysis) {
    let mut groups: Vec<(usize, usize)> = analysis.components.sizes.iter().copied().enumerate().collect();
    groups.sort_by_key(|&(_, size)| std::cmp::Reverse(size));
    heading(ui, say!(gui.words, "drops-group-count", groups = groups.len()));
    text(ui, gui.words.get("drops-group-note"), 14.0, theme::MUTED);
    ui.add_space(6.0);
    list(gui, ui, LINE + 4.0, groups.len(), |ui, visible| {
        for &(group, size) in &groups[visible] {
            let [line] = row_of(ui, LINE + 4.0);
            let colour = gui.settings.palette().in_turn(group);
            label_right(ui.painter(), line.left_center() + vec2(26.0, 0.0), group, 15.0, colour);
            let bar = Rect::from_x_y_ranges(line.left() + 38.0..=line.right() - 84.0, line.shrink(7.0).y_range());
            meter(ui.painter(), bar, size as f32 / groups[0].1 as f32, gui.settings.palette().in_turn(group));
            let caption = say!(gui.words, "drops-group-size", cells = size);
            label_right(ui.painter(), line.right_center() - vec2(12.0, 0.0), caption, 15.0, theme::CREAM);
        }
    });
}
