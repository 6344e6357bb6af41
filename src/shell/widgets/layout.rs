//! Cuts rectangles up, so that a screen says what goes beside or under what and not where.

use bevy_egui::egui::{self, Rect, Ui, vec2};

pub const GAP: f32 = 10.0;
const FOOTER: f32 = 48.0;

/// The top of this height, and what is left under it.
pub fn split_top(rect: Rect, height: f32) -> (Rect, Rect) {
    (rect.with_max_y(rect.top() + height), rect.with_min_y(rect.top() + height + GAP))
}

/// What is left, and the bottom of this height.
pub fn split_bottom(rect: Rect, height: f32) -> (Rect, Rect) {
    split_top(rect, rect.height() - height - GAP)
}

/// The left of this width, and what is left beside it.
pub fn split_left(rect: Rect, width: f32) -> (Rect, Rect) {
    (rect.with_max_x(rect.left() + width), rect.with_min_x(rect.left() + width + GAP))
}

/// What is left, and the right of this width.
pub fn split_right(rect: Rect, width: f32) -> (Rect, Rect) {
    split_left(rect, rect.width() - width - GAP)
}

/// A page's body, and the row under it for its main action.
pub fn split_footer(rect: Rect) -> (Rect, Rect) {
    split_bottom(rect, FOOTER)
}

/// The middle, no wider than this.
pub fn narrowed(rect: Rect, widest: f32) -> Rect {
    Rect::from_center_size(rect.center(), vec2(rect.width().min(widest), rect.height()))
}

/// The largest of this shape in the middle of the rectangle. It grows in steps, since a large picture is slow to draw.
pub fn fitted(rect: Rect, shape: egui::Vec2) -> Rect {
    let width = (rect.size() / shape).min_elem() * shape.x;
    Rect::from_center_size(rect.center(), shape * ((width / 16.0).floor().max(1.0) * 16.0 / shape.x))
}

/// How many columns of at least this width there is room for.
pub fn columns_in(width: f32, narrowest: f32) -> usize {
    (((width + GAP) / (narrowest + GAP)) as usize).max(1)
}

/// The height of so many rows with their gaps.
pub fn height_of_rows(rows: usize, height: f32) -> f32 {
    rows as f32 * (height + GAP) - GAP
}

/// Equal parts that fill the rectangle, in reading order.
pub fn table_slots(rect: Rect, rows: usize, columns: usize, gap: f32) -> Vec<Rect> {
    let pitch = (rect.size() + vec2(gap, gap)) / vec2(columns as f32, rows as f32);
    let corner = |index: usize| rect.min + pitch * vec2((index % columns) as f32, (index / columns) as f32);
    (0..rows * columns).map(|index| Rect::from_min_size(corner(index), pitch - vec2(gap, gap))).collect()
}

/// As [`table_slots`], with as many rows as so many parts need.
pub fn grid_slots(rect: Rect, count: usize, columns: usize) -> Vec<Rect> {
    table_slots(rect, count.div_ceil(columns), columns, GAP)
}

/// Cuts a row into equal parts, side by side.
pub fn slots_across(row: Rect, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
    table_slots(row, 1, count, gap).into_iter()
}

/// As [`slots_across`], for a number that is known.
pub fn parts_of<const PARTS: usize>(row: Rect, gap: f32) -> [Rect; PARTS] {
    let mut slots = slots_across(row, PARTS, gap);
    std::array::from_fn(|_| slots.next().expect("there is a slot for each part"))
}

/// Takes the next `height` of a column, and cuts it into equal parts.
pub fn row_of<const PARTS: usize>(ui: &mut Ui, height: f32) -> [Rect; PARTS] {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), height));
    parts_of(row, ui.spacing().item_spacing.y)
}

/// Takes as many rows of a column as so many parts need.
pub fn rows_of(ui: &mut Ui, count: usize, columns: usize, height: f32) -> Vec<Rect> {
    let gap = ui.spacing().item_spacing.y;
    let rows = (0..count.div_ceil(columns)).flat_map(|_| slots_across(row_of::<1>(ui, height)[0], columns, gap));
    rows.take(count).collect()
}
