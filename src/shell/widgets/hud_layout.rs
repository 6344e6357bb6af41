//! The room around a game's board. Status is a strip of chips, down the side or across the top, whichever leaves the
//! larger board. A panel goes beside the board, or under it in an upright window. Thumbs get the lower corners.

use bevy::prelude::Resource;
use bevy_egui::egui::{self, Align, Rect, Ui, vec2};

use super::{
    CORNER_BUTTON, Gui,
    layout::{columns_in, parts_of, split_bottom, split_left, split_right, table_slots},
};
use crate::{grid::Size, shell::playfield::Playfield};

pub(super) const EDGE: f32 = 8.0;
const CHIP: egui::Vec2 = vec2(176.0, 54.0);
const CHIP_GAP: f32 = 6.0;
const PANEL_WIDTH: f32 = 290.0;
const FOOT_WIDTH: f32 = 700.0;
/// Of an upright window's height. A phone's takes what the board leaves.
const SHEET_SHARE: egui::Rangef = egui::Rangef { min: 0.3, max: 0.42 };
const THUMB_HEIGHT: egui::Rangef = egui::Rangef { min: 130.0, max: 200.0 };
/// Where a chip goes that a panel has left no room for.
const OUT_OF_SIGHT: Rect = Rect::from_min_max(egui::pos2(-2.0 * CHIP.x, 0.0), egui::pos2(-CHIP.x, CHIP.y));

#[derive(Clone, Copy, Default)]
pub struct HudNeeds {
    pub chips: usize,
    pub half_chips: usize,
    /// Chips that are pressed. An upright window has them at the bottom.
    pub buttons: usize,
    pub has_panel: bool,
    /// Whether it is played with both thumbs.
    pub has_thumbs: bool,
    /// The height of what goes under the board.
    pub foot: f32,
    /// Kept clear to the left of the board and above it.
    pub inset: f32,
}

/// A screen that is drawn by several systems keeps it as a resource.
#[derive(Resource)]
pub struct Hud {
    /// Beside Menu.
    pub second_button: Rect,
    pub chips: Vec<Rect>,
    pub half_chips: Vec<Rect>,
    pub buttons: Vec<Rect>,
    /// What the chips leave of a strip down the side.
    pub spare: Option<Rect>,
    pub panel: Option<Rect>,
    /// The left one's room and the right one's, clear of the board.
    pub thumbs: Option<[Rect; 2]>,
    pub foot: Rect,
    pub board: Rect,
    /// For the board, which may leave some of it.
    pub(super) room: Rect,
}

/// How a window is shared out.
struct Plan {
    /// For the board and its foot.
    middle: Rect,
    /// For the chips of every kind, but those in `buttons`.
    slots: Vec<Rect>,
    buttons: Option<Vec<Rect>>,
    spare: Option<Rect>,
    panel: Option<Rect>,
    thumbs: Option<[Rect; 2]>,
    /// Where the board goes if it has height to spare.
    align: Align,
}

impl HudNeeds {
    fn slots(self) -> usize {
        self.chips + self.half_chips.div_ceil(2) + self.buttons
    }

    /// What the inset and the foot take from the board's room.
    fn taken(self) -> egui::Vec2 {
        vec2(self.inset, self.inset + if self.foot > 0.0 { self.foot + EDGE } else { 0.0 })
    }

    fn cell_in(self, room: Rect, cells: egui::Vec2) -> f32 {
        ((room.size() - self.taken()) / cells).min_elem()
    }
}

impl Hud {
    /// Also puts the playfield in its place.
    pub fn of(gui: &Gui, ui: &Ui, field: &mut Playfield, size: Size, needs: HudNeeds) -> Self {
        let (page, cells) = (gui.screen().shrink(EDGE), vec2(size.cols as f32, size.rows as f32));
        let plan = match (gui.is_compact() || needs.has_thumbs, gui.is_upright()) {
            (true, true) => Plan::stacked(page, cells, needs),
            (true, false) => Plan::flanked(page, needs),
            (false, _) => Plan::roomy(page, cells, needs),
        };
        let Plan { middle: whole, mut slots, .. } = plan;
        let room = Rect::from_min_size(whole.min + vec2(needs.inset, needs.inset), whole.size() - needs.taken());
        // It is in the middle of the window if it can be.
        let half = needs.cell_in(whole, cells) * cells / 2.0;
        let middle = gui.screen().center().x.min(room.right() - half.x).max(room.left() + half.x);
        let down = plan.align.align_size_within_range(2.0 * half.y, room.y_range());
        field.show(ui, Rect::from_x_y_ranges(middle - half.x..=middle + half.x, down), size);
        // The foot is centred under the board unless that would cramp it.
        let reach = (middle - whole.left()).min(whole.right() - middle).max(FOOT_WIDTH.min(whole.width()) / 2.0);
        let middle = middle.max(whole.left() + reach).min(whole.right() - reach);

        slots.resize(needs.slots(), OUT_OF_SIGHT);
        // In a strip they follow the first two chips, so that the last can take what is spare.
        let first_button = needs.chips.min(2);
        let buttons = plan.buttons.unwrap_or_else(|| slots.drain(first_button..first_button + needs.buttons).collect());
        let halves = slots.split_off(needs.chips).into_iter().flat_map(|slot| parts_of::<2>(slot, CHIP_GAP));
        Self {
            second_button: CORNER_BUTTON.translate(vec2(CORNER_BUTTON.width() + CHIP_GAP, 0.0)),
            foot: Rect::from_x_y_ranges(middle - reach..=middle + reach, whole.bottom() - needs.foot..=whole.bottom()),
            board: field.board_rect(),
            half_chips: halves.take(needs.half_chips).collect(),
            chips: slots,
            spare: plan.spare,
            panel: plan.panel,
            thumbs: plan.thumbs,
            buttons,
            room,
        }
    }
}

impl Plan {
    fn roomy(page: Rect, cells: egui::Vec2, needs: HudNeeds) -> Self {
        let is_upright = page.aspect_ratio() < 1.0;
        let (rest, panel) = if is_upright {
            split_bottom(page, page.height() * SHEET_SHARE.max)
        } else {
            split_right(page, PANEL_WIDTH)
        };
        let (page, panel) = (if needs.has_panel { rest } else { page }, needs.has_panel.then_some(panel));
        let (across, under) = strip_across(page, needs.slots(), usize::MAX);
        let side = page.with_max_x(page.left() + CHIP.x).with_min_y(CORNER_BUTTON.bottom() + CHIP_GAP);
        let ((down, spare), beside) = (strip_down(side, needs.slots()), page.with_min_x(side.right() + EDGE));
        // A panel comes and goes, and the strip should not jump for a small gain.
        let side_bias = if needs.has_panel && !is_upright { 1.3 } else { 1.0 };
        let is_better = needs.cell_in(beside, cells) * side_bias >= needs.cell_in(under, cells);
        let (middle, slots, spare) =
            if is_better && down.len() == needs.slots() { (beside, down, Some(spare)) } else { (under, across, None) };
        Self { middle, slots, buttons: None, spare, panel, thumbs: None, align: Align::Center }
    }

    /// From the top: the strip, the board, the sheet, and what is pressed.
    fn stacked(page: Rect, cells: egui::Vec2, needs: HudNeeds) -> Self {
        let lines = if needs.has_panel { 2 } else { usize::MAX };
        let (slots, mut rest) = strip_across(page, needs.slots() - needs.buttons, lines);
        let board = needs.taken().y + (page.width() - needs.inset) * cells.y / cells.x;
        let spare = |rest: Rect| rest.height() - board - super::GAP;
        let take = |rest: &mut Rect, height: f32| {
            let (above, band) = split_bottom(*rest, height);
            *rest = above;
            band
        };
        let for_thumbs = if needs.has_panel { THUMB_HEIGHT.min } else { THUMB_HEIGHT.clamp(spare(rest)) };
        let thumbs = needs.has_thumbs.then(|| parts_of(take(&mut rest, for_thumbs), 0.0));
        let buttons = (needs.buttons > 0).then(|| table_slots(take(&mut rest, CHIP.y), 1, needs.buttons, CHIP_GAP));
        let sheet = spare(rest).max(page.height() * SHEET_SHARE.min);
        let panel = needs.has_panel.then(|| take(&mut rest, sheet));
        let align = match (thumbs, &buttons) {
            (Some(_), _) => Align::Min,
            (None, None) if needs.foot == 0.0 => Align::Center,
            // Near the thumb, with all that is spare in one piece for a note.
            _ => Align::Max,
        };
        Self { middle: rest, slots, buttons, spare: None, panel, thumbs, align }
    }

    /// The board has the whole height. Chips that the left side cannot hold go on the right.
    fn flanked(page: Rect, needs: HudNeeds) -> Self {
        let (left, beside) = split_left(page, CHIP.x);
        let (between, right) = split_right(beside, if needs.has_panel { PANEL_WIDTH } else { CHIP.x });
        let above_thumb = |side: Rect| if needs.has_thumbs { split_bottom(side, THUMB_HEIGHT.min).0 } else { side };
        let left = left.with_min_y(CORNER_BUTTON.bottom() + CHIP_GAP);
        let (mut slots, spare) =
            strip_down(above_thumb(left), needs.slots().min(if needs.has_thumbs { 2 } else { usize::MAX }));
        let panel = needs.has_panel.then(|| above_thumb(right));
        let (more, rest) =
            strip_down(above_thumb(right), if needs.has_panel { 0 } else { needs.slots() - slots.len() });
        let middle = if needs.has_panel || needs.has_thumbs || !more.is_empty() { between } else { beside };
        slots.extend(more);
        let thumb = |side: Rect, free_from: f32| side.with_min_y(free_from.max(side.bottom() - THUMB_HEIGHT.max));
        let thumbs = [thumb(left, spare.top()), thumb(right, panel.map_or(rest.top(), |panel| panel.bottom() + EDGE))];
        let (spare, thumbs) = if needs.has_thumbs { (None, Some(thumbs)) } else { (Some(spare), None) };
        Self { middle, slots, buttons: None, spare, panel, thumbs, align: Align::Center }
    }
}

/// Chips across the top, where the two buttons take the place of the first, and the room under them.
fn strip_across(page: Rect, chips: usize, most_lines: usize) -> (Vec<Rect>, Rect) {
    let columns = columns_in(page.width(), CHIP.x - 10.0).min(columns_in(page.width(), CHIP.x - 4.0).max(2));
    let lines = (chips + 1).div_ceil(columns).min(most_lines);
    let strip = page.with_max_y(page.top() + lines as f32 * (CHIP.y + CHIP_GAP) - CHIP_GAP);
    let mut slots = table_slots(strip, lines, columns, CHIP_GAP).split_off(1);
    slots[0].min.x = slots[0].left().max(page.left() + CHIP.x + CHIP_GAP);
    // One that would be alone on a phone's last line has all of it.
    if columns == 2 && chips + 1 == slots.len() {
        slots[chips - 1].max.x = page.right();
    }
    (slots, page.with_min_y(strip.bottom() + EDGE))
}

/// As many of the chips as fit down the side, and what they leave of it.
fn strip_down(side: Rect, chips: usize) -> (Vec<Rect>, Rect) {
    let pitch = CHIP.y + CHIP_GAP;
    let count = chips.min(((side.height() + CHIP_GAP) / pitch) as usize);
    let chip = |index: usize| Rect::from_min_size(side.min + vec2(0.0, index as f32 * pitch), CHIP);
    ((0..count).map(chip).collect(), side.with_min_y(side.top() + count as f32 * pitch))
}
