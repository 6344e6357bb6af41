//! The right panel, and what it draws on the arena. Each overlay runs the game's own function, with its trace on.

mod blasts;
mod minds;
mod search;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Painter, Rect, Ui};
use strum::{IntoStaticStr, VariantArray};

use super::{Lab, tools::Tool};
use crate::{
    bomber::{
        ai::{
            bots::Bot,
            monsters::Instinct,
            survey::{Survey, Surveyor},
        },
        sim::{
            bodies::{Monster, Player},
            harm::Dead,
            time::Ticks,
        },
        view::Session,
    },
    ecs::Id,
    grid::Cell,
    shell::{
        lab::ROW,
        stage::Stage,
        theme,
        widgets::{Button, Gui, row_of, text},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Overlay {
    Blasts,
    Timing,
    Path,
    Minds,
    Pack,
}

/// What is being looked at.
pub struct Lens {
    pub overlay: Option<Overlay>,
    /// Of the path.
    pub ends: [Option<Cell>; 2],
    pub body: Option<Id>,
    /// Since the searches began to be shown.
    pub seconds: f32,
    /// Where on its timeline the draft is next put on the stage.
    pub opening: Ticks,
}

impl Default for Lens {
    fn default() -> Self {
        Self { overlay: Some(Overlay::Blasts), ends: [None; 2], body: None, seconds: 0.0, opening: Ticks(0) }
    }
}

impl Lens {
    /// A body is picked for its mind, unless a path is wanted; bare ground is always an end of a path.
    pub fn pick(&mut self, cell: Cell, survey: &Survey) {
        let body =
            survey.bodies.iter().find(|body| body.cell() == cell).filter(|_| self.overlay != Some(Overlay::Path));
        if let Some(body) = body {
            (self.overlay, self.body) = (Some(Overlay::Minds), Some(body.id));
        } else if self.overlay != Some(Overlay::Minds) {
            self.ends =
                if let [Some(start), None] = self.ends { [Some(start), Some(cell)] } else { [Some(cell), None] };
            (self.overlay, self.seconds) = (Some(Overlay::Path), 0.0);
        }
    }
}

/// The round as the overlays read it.
#[derive(SystemParam)]
pub struct Specimen<'w, 's> {
    pub surveyor: Surveyor<'w, 's>,
    bodies: Query<'w, 's, BodyParts, Without<Dead>>,
}

#[derive(bevy::ecs::query::QueryData)]
struct BodyParts {
    id: &'static Id,
    transform: &'static Transform,
    kind: AnyOf<(&'static Player, &'static Monster)>,
    bot: Option<&'static Bot>,
    instinct: Option<&'static Instinct>,
}

pub struct Scene<'a, 'g, 'h, 'w, 's> {
    pub gui: &'a Gui<'g, 'h>,
    pub stage: &'a Stage,
    pub specimen: &'a Specimen<'w, 's>,
    pub session: &'a Session,
    pub survey: &'a Survey,
}

/// `board` paints over the arena. Says whether anything is in motion.
pub fn show(scene: &Scene, ui: &mut Ui, board: &Painter, lab: &mut Lab) -> bool {
    let (gui, lens) = (scene.gui, &mut lab.lens);
    text(ui, gui.words.get("lab-overlays"), 20.0, theme::AMBER);
    ui.spacing_mut().item_spacing.y = 6.0;
    let slots: Vec<Rect> = (0..3).flat_map(|_| row_of::<2>(ui, ROW)).collect();
    for (slot, overlay) in slots.into_iter().zip(Overlay::VARIANTS.iter().copied().map(Some).chain([None])) {
        let name = overlay.map_or("none", Into::into);
        let button = Button::new(("overlay", name), gui.words.of("overlay", name)).small().lit(lens.overlay == overlay);
        if button.at(ui, slot).clicked() {
            (lens.overlay, lens.seconds) = (overlay, 0.0);
            if matches!(overlay, Some(Overlay::Path | Overlay::Minds)) {
                lab.tools.tool = Tool::Pick;
            }
        }
    }
    let Some(overlay) = lens.overlay else { return false };
    ui.add_space(4.0);
    text(ui, gui.words.of("overlay-about", overlay), 15.0, theme::CREAM);
    ui.add_space(2.0);
    match overlay {
        Overlay::Blasts => blasts::rays(scene, ui, board),
        Overlay::Timing => blasts::timing(scene, ui, board),
        Overlay::Path => return search::show(scene, ui, board, lens),
        Overlay::Minds => minds::one(scene, ui, board, lens.body),
        Overlay::Pack => minds::pack(scene, ui, board),
    }
    false
}
