//! The panel of overlays, and what it draws on the arena. Each overlay runs the game's own function, with its trace on.

mod blasts;
mod minds;
mod scene;
mod search;

pub use scene::{LabRound, Scene};

use super::{inspected::Overlay, state::Lab, tools::Tool};
use crate::{bomber::view::prelude::*, shell::lab::ROW};

/// `board` paints over the arena. Says whether anything is in motion.
pub fn show(scene: &Scene, ui: &mut Ui, board: &Painter, lab: &mut Lab) -> bool {
    let (gui, inspected) = (scene.gui, &mut lab.inspected);
    text(ui, gui.words.get("lab-overlays"), 20.0, theme::AMBER);
    ui.spacing_mut().item_spacing.y = 6.0;
    let slots: Vec<Rect> = (0..3).flat_map(|_| row_of::<2>(ui, gui.target(ROW))).collect();
    for (slot, overlay) in slots.into_iter().zip(Overlay::VARIANTS.iter().copied().map(Some).chain([None])) {
        let name = overlay.map_or("none", Into::into);
        let button =
            Button::new(("overlay", name), gui.words.of("overlay", name)).small().lit(inspected.overlay == overlay);
        if button.at(ui, slot).clicked() {
            inspected.overlay = overlay;
            inspected.seconds = 0.0;
            if matches!(overlay, Some(Overlay::Path | Overlay::Minds)) {
                lab.tools.tool = Tool::Pick;
            }
        }
    }
    let Some(overlay) = inspected.overlay else { return false };
    ui.add_space(4.0);
    text(ui, gui.words.of("overlay-about", overlay), 15.0, theme::CREAM);
    ui.add_space(2.0);
    match overlay {
        Overlay::Blasts => blasts::rays(scene, ui, board),
        Overlay::Timing => blasts::timing(scene, ui, board),
        Overlay::Path => return search::show(scene, ui, board, inspected),
        Overlay::Minds => minds::one(scene, ui, board, inspected.body),
        Overlay::Pack => minds::pack(scene, ui, board),
    }
    false
}
