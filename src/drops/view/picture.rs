//! Saves the board on screen as a picture, with whatever is drawn over it.

use super::{
    advice::SolverPlans,
    captions::game_title,
    controls::{HintStep, Switches, Tab},
    heat::Heat,
    prelude::*,
    shown::ShownGame,
};
use crate::drops::handout::Handout;

pub fn save_picture(
    game: ShownGame,
    words: Res<Words>,
    session: Res<Session>,
    switches: Res<Switches>,
    plans: Res<SolverPlans>,
    heat: Res<Heat>,
    mut transfers: MessageWriter<Transfer>,
) {
    let mut handout = Handout::of(game.analysis.board.clone(), game_title(&words, &game, &session));
    let plan = plans.plan().map_or(&[][..], |plan| plan.remaining());
    match switches.panel {
        Some(Tab::Heat) => {
            handout.notes = heat.ranked.iter().map(|&(cell, value)| (cell, heat.caption(value, false))).collect();
            handout.best = heat.best();
        }
        Some(Tab::Groups) => {
            let labels = &game.analysis.components.labels;
            handout.notes = labels.iter().filter_map(|(cell, group)| Some((cell, (*group)?.to_string()))).collect();
            handout.groups = Some(labels.clone());
        }
        Some(Tab::Plans) | None => {}
    }
    if switches.panel == Some(Tab::Plans) || switches.hint == Some(HintStep::Plan) {
        handout.clicks = plan.to_vec();
    } else if switches.hint == Some(HintStep::Cell) {
        handout.best = plan.first().copied();
    }
    transfers.write(Transfer::SaveFile { name: "ten-drops.svg".to_owned(), text: handout.to_string() });
}
