//! The right column while the analysis panel is closed: the goal, and the items of this round.

use super::scene::Scene;
use crate::bomber::{play::STAGES, sim::items::hiding::Loot, view::prelude::*};

pub fn show(gui: &Gui, ui: &mut Ui, scene: &Scene, game: &Match) {
    let setup = &game.config.setup;
    let goal = match &game.plan {
        MatchPlan::Battle { options, .. } => {
            say!(gui.words, "goal-battle", wins = options.wins, teams = u8::from(game.config.has_teams()))
        }
        MatchPlan::Lesson => gui.words.get("title-lesson-detail"),
        MatchPlan::Hunt { .. } => gui.words.get("goal-hunt"),
        MatchPlan::Campaign(_) if scene.monsters_left() == 0 && scene.round.outcome() != Some(Outcome::Cleared) => {
            gui.words.get("goal-exit")
        }
        MatchPlan::Campaign(_) => STAGES
            .iter()
            .find(|stage| stage.arena.name == setup.arena.name)
            .map(|stage| gui.words.of("stage", stage.key))
            .unwrap_or_default(),
        MatchPlan::Scenario(_) => return,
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
        label_left(ui.painter(), row.left_center() + vec2(44.0, -9.0), gui.words.of("item", kind), 15.0, theme::CREAM);
        let at = row.left_center() + vec2(44.0, 9.0);
        label_left(ui.painter(), at, gui.words.of("item-effect", kind), 13.0, theme::MUTED);
    }
}
