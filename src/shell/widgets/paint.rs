//! Text, icons and surfaces, none of which reacts to anything.

use std::sync::Arc;

use bevy_egui::egui::{self, Align2, Color32, FontId, Galley, Painter, Pos2, Rect, Ui, text::LayoutJob, vec2};

use crate::shell::{art::Picture, theme};

const CORNER: u8 = 14;

/// One line at a given place.
pub fn label(painter: &Painter, at: Pos2, anchor: Align2, text: impl ToString, size: f32, colour: Color32) -> Rect {
    painter.text(at, anchor, text, FontId::proportional(size), colour)
}

/// A [`label`] that starts at the place.
pub fn label_left(painter: &Painter, at: Pos2, text: impl ToString, size: f32, colour: Color32) -> Rect {
    label(painter, at, Align2::LEFT_CENTER, text, size, colour)
}

/// A [`label`] that ends at the place.
pub fn label_right(painter: &Painter, at: Pos2, text: impl ToString, size: f32, colour: Color32) -> Rect {
    label(painter, at, Align2::RIGHT_CENTER, text, size, colour)
}

/// A [`label`] around the place.
pub fn label_centre(painter: &Painter, at: Pos2, text: impl ToString, size: f32, colour: Color32) -> Rect {
    label(painter, at, Align2::CENTER_CENTER, text, size, colour)
}

/// This size, or a smaller one at which the line is no wider than that; and how wide it then is.
pub(super) fn fitting_size(painter: &Painter, text: &str, size: f32, widest: f32) -> (f32, f32) {
    let width = painter.layout_no_wrap(text.to_owned(), FontId::proportional(size), theme::CREAM).size().x;
    let fitting = if width > widest { (size * widest / width).floor() } else { size }.max(theme::SMALLEST_TEXT);
    (fitting, width * fitting / size)
}

/// As large as the window lets it be around that place, and wrapped if that is not enough.
fn centred_line(painter: &Painter, centre: Pos2, text: String, size: f32, colour: Color32) -> (f32, Arc<Galley>) {
    let window = painter.ctx().viewport_rect();
    let widest = (2.0 * centre.x.min(window.right() - centre.x) - 32.0).max(200.0);
    let (size, _) = fitting_size(painter, &text, size, widest);
    (size, painter.layout(text, FontId::proportional(size), colour, widest + 8.0))
}

/// Centred text that stays legible on top of a board.
pub fn outlined(painter: &Painter, centre: Pos2, text: impl ToString, size: f32, colour: Color32) {
    let (size, galley) = centred_line(painter, centre, text.to_string(), size, colour);
    let corner = centre - galley.size() / 2.0;
    let outline = theme::NIGHT.gamma_multiply_u8(colour.a());
    for turn in 0..12_u8 {
        let offset = egui::Vec2::angled(f32::from(turn) * std::f32::consts::TAU / 12.0) * (size / 16.0).max(1.3);
        painter.galley_with_override_text_color(corner + offset, galley.clone(), outline);
    }
    painter.galley(corner, galley, colour);
}

/// egui lets a line start with a Chinese comma, or strands one character on the last. This narrows the
/// text a little until neither happens.
pub fn wrap(painter: &Painter, job: LayoutJob) -> Arc<Galley> {
    let narrowed = |by: f32| {
        let mut job = job.clone();
        job.wrap.max_width -= by;
        painter.layout_job(job)
    };
    let is_clean = |galley: &Arc<Galley>| {
        let is_stranded = matches!(&galley.rows[..], [_, .., last] if last.glyphs.len() <= 2);
        let mut firsts = galley.rows.iter().filter_map(|row| row.glyphs.first());
        !is_stranded && !galley.elided && firsts.all(|first| !"，；：！？）".contains(first.chr))
    };
    [0.0, 10.0, 20.0, 30.0, 40.0].into_iter().map(narrowed).find(is_clean).unwrap_or_else(|| narrowed(0.0))
}

/// Text that wraps inside a rectangle. It grows smaller rather than overflow it, and at last ends in an ellipsis.
pub fn paragraph(painter: &Painter, within: Rect, anchor: Align2, text: impl ToString, size: f32, colour: Color32) {
    let laid_out = |size: f32| {
        let mut job = LayoutJob::simple(text.to_string(), FontId::proportional(size), colour, within.width());
        job.wrap.max_rows = ((within.height() / (size * 1.2)) as usize).max(1);
        job.halign = anchor.x();
        wrap(painter, job)
    };
    let is_whole = |galley: &Arc<Galley>| {
        let splits_word = |row: &egui::epaint::text::PlacedRow| {
            !row.ends_with_newline && row.glyphs.last().is_some_and(|last| last.chr.is_ascii_lowercase())
        };
        !galley.elided && !galley.rows.iter().rev().skip(1).any(splits_word)
    };
    let smaller = [22.0, 19.0, 17.0, 15.0].into_iter().filter(|&smaller| smaller < size);
    let galley = [size].into_iter().chain(smaller).map(laid_out).find(is_whole);
    let galley = galley.unwrap_or_else(|| laid_out(theme::SMALLEST_TEXT));
    let top = anchor.align_size_within_rect(galley.size(), within).top();
    painter.galley(egui::pos2(anchor.pos_in_rect(&within).x, top), galley, colour);
}

/// Wrapping text in the flow of a `Ui`.
pub fn text(ui: &mut Ui, text: impl Into<String>, size: f32, colour: Color32) {
    let mut job = LayoutJob::simple(text.into(), FontId::proportional(size), colour, ui.available_width());
    job.halign = ui.layout().horizontal_placement();
    ui.add(egui::Label::new(wrap(ui.painter(), job)));
}

pub fn icon(painter: &Painter, picture: Picture, centre: Pos2, side: f32) {
    picture.paint(painter, Rect::from_center_size(centre, vec2(side, side)), Color32::WHITE);
}

/// `total` icons from `left_centre` rightwards, of which the first `lit` are bright.
pub fn icon_row(painter: &Painter, picture: Picture, left_centre: Pos2, side: f32, lit: u32, total: u32) {
    for index in 0..total {
        let rect = Rect::from_center_size(left_centre + vec2((index as f32 + 0.5) * side, 0.0), vec2(side, side));
        let tint = if index < lit { Color32::WHITE } else { Color32::from_gray(150).gamma_multiply(0.3) };
        picture.paint(painter, rect, tint);
    }
}

/// Several in a row that starts at the place. Gives where it ends.
pub fn keycaps(painter: &Painter, left_centre: Pos2, keys: &[String]) -> Pos2 {
    keys.iter()
        .fold(left_centre, |at, key| keycap(painter, at, Align2::LEFT_CENTER, key).right_center() + vec2(3.0, 0.0))
}

/// The name of a key, drawn as a key.
pub fn keycap(painter: &Painter, at: Pos2, anchor: Align2, key: &str) -> Rect {
    let galley = painter.layout_no_wrap(key.to_owned(), FontId::proportional(theme::SMALLEST_TEXT), theme::CREAM);
    let cap = anchor.anchor_size(at, vec2((galley.size().x + 12.0).max(24.0), 24.0));
    painter.rect(cap, 6.0, theme::NIGHT, (1.0, theme::LINE), egui::StrokeKind::Inside);
    painter.galley(cap.center() - galley.size() / 2.0, galley, theme::CREAM);
    cap
}

pub fn card(painter: &Painter, rect: Rect) {
    painter.rect_filled(rect, CORNER, theme::PANEL);
}

pub fn card_frame() -> egui::Frame {
    egui::Frame::NONE.fill(theme::PANEL).corner_radius(CORNER).inner_margin(14)
}

/// Draws a card, and gives the column inside it.
pub fn column(ui: &mut Ui, rect: Rect) -> Ui {
    card(ui.painter(), rect);
    let mut inside = ui.new_child(egui::UiBuilder::new().max_rect(rect.shrink(14.0)));
    inside.shrink_clip_rect(rect.shrink(6.0));
    inside
}

/// A bar filled from the left, by a share from 0 to 1.
pub fn meter(painter: &Painter, rect: Rect, share: f32, colour: Color32) {
    painter.rect_filled(rect, rect.height() / 2.0, theme::NIGHT);
    let shape = rect.with_max_x(rect.left() + rect.width() * share.clamp(0.0, 1.0));
    painter.rect_filled(shape, rect.height() / 2.0, colour);
}

/// A round light that fades out towards its rim.
pub fn glow(painter: &Painter, centre: Pos2, radius: f32, colour: Color32) {
    const SPOKES: u32 = 48;
    let mut mesh = egui::Mesh::default();
    mesh.colored_vertex(centre, colour);
    for spoke in 0..SPOKES {
        mesh.colored_vertex(
            centre + egui::Vec2::angled(spoke as f32 * std::f32::consts::TAU / SPOKES as f32) * radius,
            Color32::TRANSPARENT,
        );
        mesh.add_triangle(0, 1 + spoke, 1 + (spoke + 1) % SPOKES);
    }
    painter.add(mesh);
}

/// A number under its caption.
pub fn figure(painter: &Painter, slot: Rect, caption: String, value: impl ToString) {
    let (value, is_low) = (value.to_string(), slot.height() < 64.0);
    let size = if value.len() > 7 {
        17.0
    } else if is_low {
        22.0
    } else {
        28.0
    };
    painter.rect_filled(slot, 10.0, if is_low { theme::PANEL } else { theme::NIGHT });
    label_centre(painter, slot.center() - vec2(0.0, slot.height() / 4.0), caption, 14.0, theme::MUTED);
    label_centre(painter, slot.center() + vec2(0.0, slot.height() / 6.0), value, size, theme::CREAM);
}

/// A few words on a round plate.
pub fn pill(painter: &Painter, centre: egui::Pos2, text: String, size: f32, (fill, ink): (Color32, Color32)) {
    let (size, galley) = centred_line(painter, centre, text, size, ink);
    let pill = Rect::from_center_size(
        centre,
        vec2(
            (galley.size().x + size * if size > 16.0 { 1.3 } else { 0.8 }).max(size * 1.4),
            galley.size().y.max(size * 1.4),
        ),
    );
    painter.rect(pill, size, fill, (1.5, theme::NIGHT), egui::StrokeKind::Outside);
    painter.galley(centre - galley.size() / 2.0, galley, ink);
}
