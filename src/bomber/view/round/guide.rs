//! The right column while the analysis panel is closed: the goal, and the items of this round.

use bevy_egui::egui::{Align2, Ui, vec2};
use strum::VariantArray;

use super::Scene;
use crate::{
    bomber::{
        arena::ItemKind,
        campaign::STAGES,
        plan::Plan,
        sim::{items::hiding::Loot, round::Outcome},
        view::Session,
    },
    shell::{
        art::Picture,
        theme,
        widgets::{Gui, icon, label, row_of, text},
        words::say,
    },
};

pub fn show(gui: &Gui, ui: &mut Ui, scene: &Scene, session: &Session) {
    let setup = &session.fixture.setup;
    let goal = match &session.plan {
        Plan::Battle { options, .. } => {
            say!(gui.words, "goal-battle", wins = options.wins, teams = u8::from(session.has_teams()))
        }
        Plan::Lesson => gui.words.get("title-lesson-detail"),
        Plan::Hunt { .. } => gui.words.get("goal-hunt"),
        Plan::Campaign(_) if scene.monsters_left() == 0 && scene.round.outcome() != Some(Outcome::Cleared) => {
            gui.words.get("goal-exit")
        }
        Plan::Campaign(_) => STAGES
            .iter()
            .find(|stage| stage.arena.name == setup.arena.name)
            .map(|stage| gui.words.of("stage", stage.key))
            .unwrap_or_default(),
        Plan::Scenario(_) | Plan::Exhibit(_) => return,
    };
    ui.add_space(4.0);
    text(ui, goal, 15.0, theme::CREAM);
    ui.add_space(4.0);
    ui.spacing_mut().item_spacing.y = 4.0;
    let (Loot::Drawn(hidden) | Loot::Exactly(hidden)) = &setup.loot;
    let is_about =
        |kind: &&ItemKind| hidden.contains(kind) || setup.entrants.iter().any(|entrant| entrant.kit.contains(kind));
    for &kind in ItemKind::VARIANTS.iter().filter(is_about) {
        let [row] = row_of(ui, 44.0);
        icon(ui.painter(), Picture::of("bomber/items", kind), row.left_center() + vec2(17.0, 0.0), 38.0);
        label(
            ui.painter(),
            row.left_center() + vec2(44.0, -9.0),
            Align2::LEFT_CENTER,
            gui.words.of("item", kind),
            15.0,
            theme::CREAM,
        );
        label(
            ui.painter(),
            row.left_center() + vec2(44.0, 9.0),
            Align2::LEFT_CENTER,
            gui.words.of("item-effect", kind),
            13.0,
            theme::MUTED,
        );
    }
}
