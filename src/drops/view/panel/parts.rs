//! What the panel's pages share.

use crate::drops::view::prelude::*;

pub const LINE: f32 = 22.0;

pub fn heading(ui: &mut Ui, heading: String) {
    ui.add_space(8.0);
    text(ui, heading, 17.0, theme::FOAM);
    ui.add_space(2.0);
}
