//! Messages that show for a while over any screen, and stop nothing.

use super::prelude::*;
use crate::store::printable;

const SECONDS_SHOWN: f32 = 8.0;
/// The frame that wakes an idle game is as long as its sleep was, in which no new notice was seen.
const LONGEST_FRAME_SECONDS: f32 = 1.0;
const MOST_SHOWN: usize = 3;

#[derive(Resource, Default)]
pub struct Notices(Vec<(String, f32)>);

impl Notices {
    pub fn post(&mut self, notice: &str) {
        let notice = printable(notice);
        self.0.retain(|(shown, _)| *shown != notice);
        self.0.push((notice, SECONDS_SHOWN));
    }

    pub fn shown(&self) -> impl Iterator<Item = &str> {
        self.0.iter().take(MOST_SHOWN).map(|(notice, _)| notice.as_str())
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_systems(EguiPrimaryContextPass, show_notices.in_set(UiSet::Top));
}

fn show_notices(gui: Gui, time: Res<Time<Real>>, screen: Res<State<Screen>>, mut notices: ResMut<Notices>) {
    if notices.0.is_empty() {
        return;
    }
    let area = egui::Area::new("notices".into()).order(egui::Order::Tooltip).interactable(false);
    // The Labs have buttons along the top.
    let top = if screen.is_lab() { 64.0 } else { 12.0 };
    area.anchor(egui::Align2::CENTER_TOP, [0.0, top]).show(gui.ctx(), |ui| {
        ui.set_width((gui.screen().width() - 2.0 * MARGIN).min(640.0));
        ui.vertical_centered(|ui| {
            for notice in notices.shown() {
                card_frame().stroke((2.0, theme::AMBER)).show(ui, |ui| text(ui, notice, 16.0, theme::CREAM));
            }
        });
    });
    let seen_for = time.delta_secs().min(LONGEST_FRAME_SECONDS);
    notices.0.iter_mut().take(MOST_SHOWN).for_each(|(_, left)| *left -= seen_for);
    notices.0.retain(|&(_, left)| left > 0.0);
    gui.ctx().request_repaint_after_secs(0.5);
}
