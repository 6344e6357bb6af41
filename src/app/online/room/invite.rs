//! The invite, to be copied or scanned.

use qrcodegen::{QrCode, QrCodeEcc};

use crate::{net::Visit, shell::prelude::*};

/// Scanners want this many light modules around a code.
const QUIET_ZONE: i32 = 3;

#[derive(Default)]
pub struct QrPicture {
    text: String,
    code: Option<QrCode>,
    has_relay: bool,
}

impl QrPicture {
    pub fn follow(&mut self, gui: &Gui, visit: &Visit) {
        let Some(invite) = visit.invite() else { return };
        let text = invite.text(gui.host.address.as_deref());
        if text != self.text {
            *self = Self {
                code: QrCode::encode_text(&text, QrCodeEcc::Low).ok(),
                text,
                has_relay: invite.address.relay.is_some(),
            };
        }
    }

    /// Each module is a whole number of pixels.
    pub fn paint(&self, painter: &Painter, within: Rect) {
        let Some(code) = &self.code else { return };
        let (scale, modules) = (painter.ctx().pixels_per_point(), (code.size() + 2 * QUIET_ZONE) as f32);
        let side = (within.size().min_elem() * scale / modules).floor().max(1.0) / scale;
        let corner = ((within.center() - egui::Vec2::splat(side * modules / 2.0)) * scale).round() / scale;
        painter.rect_filled(Rect::from_min_size(corner, egui::Vec2::splat(side * modules)), 6.0, Color32::WHITE);
        let mut mesh = egui::Mesh::default();
        for (x, y) in
            (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y))).filter(|&(x, y)| code.get_module(x, y))
        {
            let at = corner + vec2((x + QUIET_ZONE) as f32, (y + QUIET_ZONE) as f32) * side;
            mesh.add_colored_rect(Rect::from_min_size(at, egui::Vec2::splat(side)), theme::NIGHT);
        }
        painter.add(mesh);
    }
}

/// Says whether the code is to be shown larger.
pub fn card(commands: &mut Commands, gui: &Gui, ui: &Ui, rect: Rect, code: &QrPicture) -> bool {
    crate::shell::widgets::card(ui.painter(), rect);
    let (above, copy) = split_bottom(rect.shrink(12.0), super::ROW);
    let (picture, words) = split_left(above, above.height().min(above.width() * 0.56));
    let is_clicked = Button::new("room-qr", "").at(ui, picture).clicked();
    code.paint(ui.painter(), picture.shrink(4.0));
    let (title, about) = split_top(words, 28.0);
    paragraph(ui.painter(), title, Align2::LEFT_CENTER, gui.words.get("room-invite"), 22.0, theme::CREAM);
    let (message, colour) =
        if code.has_relay { ("room-invite-about", theme::MUTED) } else { ("room-invite-near", theme::AMBER) };
    paragraph(ui.painter(), about, Align2::LEFT_TOP, gui.words.get(message), 15.0, colour);
    if gui.button("room-copy").lit(true).at(ui, copy).clicked() {
        gui.copy(commands, code.text.clone(), "room-copied");
    }
    is_clicked
}
