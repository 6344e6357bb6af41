//! The room around the arena.

use super::scene::Scene;
use crate::bomber::view::prelude::*;

/// The same on both sides, so that the arena is centred under dialogs.
const SIDE: f32 = 250.0;
const TOP: f32 = 46.0;
const GAP: f32 = 12.0;

pub struct Layout {
    pub left: Rect,
    pub right: Rect,
    pub bar: Rect,
    pub foot: Rect,
}

impl Layout {
    /// Gives the playfield what is left.
    pub fn of(gui: &Gui, ui: &Ui, field: &mut Playfield, scene: &Scene, foot_height: f32) -> Self {
        let page = gui.screen().shrink(MARGIN);
        let middle = page.shrink2(vec2(SIDE + GAP, 0.0));
        let foot = middle.with_min_y(middle.bottom() - foot_height);
        let arena = middle.with_min_y(middle.top() + TOP).with_max_y(foot.top() - foot_height.min(GAP));
        field.show(ui, arena, scene.surveyor.terrain.size());
        let board = field.board_rect();
        let bar_size = vec2(board.width().max(520.0), TOP - 6.0);
        Self {
            left: page.with_max_x(page.left() + SIDE),
            right: page.with_min_x(page.right() - SIDE),
            bar: Rect::from_center_size(board.center_top() - vec2(0.0, TOP / 2.0 + 3.0), bar_size),
            foot,
        }
    }
}
