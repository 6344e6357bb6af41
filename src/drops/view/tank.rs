//! Classic's tank of drops, as a glass under its count, or as a bar where there is no room for that.

use super::prelude::*;

/// The tank is drawn full at this many drops; it holds any number.
const TANK_MARKS: u32 = 20;
const DEPTH_BANDS: u8 = 16;
const DEEP: egui::Color32 = egui::Color32::from_rgb(0x11, 0x5c, 0xb6);

pub fn show(gui: &Gui, ui: &Ui, slot: Rect, run: &Run) {
    let painter = ui.painter();
    card(painter, slot);
    let is_tall = slot.height() > 200.0;
    let (count, rest) = if is_tall {
        split_top(slot.shrink(10.0), 76.0)
    } else {
        split_left(slot.with_max_y(slot.top() + 54.0).shrink(8.0), 74.0)
    };
    let glass = Align2::CENTER_TOP.align_size_within_rect(vec2(104.0, rest.height() - 6.0), rest);
    let drops = ui.ctx().animate_value_with_time("tank".into(), run.tank.min(TANK_MARKS) as f32, 0.25);
    let inside = glass.shrink(7.0);
    let height_of = |drops: f32| inside.bottom() - inside.height() * drops / TANK_MARKS as f32;
    let colour = if run.tank <= 2 { theme::BAD } else { theme::WATER };
    let (ink, drop) = (
        if run.tank <= 2 { theme::BAD } else { theme::CREAM },
        Picture::named("drops/drop").frame((run.tank == 0).into()),
    );
    let (size, centre) = if is_tall { (46.0, count.center() - vec2(0.0, 10.0)) } else { (28.0, count.center()) };
    let number = label_centre(painter, centre + vec2(size / 2.0, 0.0), run.tank, size, ink);
    icon(painter, drop, number.left_center() - vec2(size / 2.0, 0.0), size);
    if !is_tall {
        return meter(painter, rest.shrink2(vec2(4.0, 11.0)), drops / TANK_MARKS as f32, colour);
    }
    label(
        painter,
        count.center_bottom(),
        Align2::CENTER_BOTTOM,
        say!(gui.words, "drops-tank", drops = run.tank),
        16.0,
        theme::MUTED,
    );
    painter.rect(glass, 26.0, theme::NIGHT, (3.0, theme::LINE), egui::StrokeKind::Inside);
    let water = painter.with_clip_rect(inside.with_min_y(height_of(drops)));
    water.rect_filled(inside, 20.0, colour.lerp_to_gamma(theme::CREAM, 0.55));
    // In bands, each a little deeper in colour than the one above.
    for band in 0..DEPTH_BANDS {
        let depth = f32::from(band) / f32::from(DEPTH_BANDS);
        let top = egui::lerp(height_of(drops) + 5.0..=inside.bottom(), depth);
        let fill = colour.lerp_to_gamma(DEEP, 0.6 * depth);
        painter.with_clip_rect(inside.with_min_y(top)).rect_filled(inside, 20.0, fill);
    }
    let shape = Rect::from_x_y_ranges(inside.left() + 9.0..=inside.left() + 17.0, inside.shrink(22.0).y_range());
    painter.rect_filled(shape, 4.0, egui::Color32::from_white_alpha(16));
    for mark in 1..TANK_MARKS {
        let length = if mark % 5 == 0 { 24.0 } else { 11.0 };
        let stroke = (1.5, if mark as f32 <= drops { theme::NIGHT.gamma_multiply(0.8) } else { theme::LINE });
        painter.hline(inside.right() - length - 4.0..=inside.right() - 4.0, height_of(mark as f32), stroke);
    }
}
