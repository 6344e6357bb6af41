//! The screen of a replay: the players and the arena as in a round, over a timeline.

use bevy::prelude::*;
use bevy_egui::egui::vec2;

use super::{Layout, Scene, banners, cards, results};
use crate::{
    bomber::view::{Reel, Screening, Session, lab::carry_position},
    shell::{
        lab::replay_exits,
        stage::Stage,
        theme,
        widgets::{Gui, TRANSPORT_HEIGHT, column, outlined, row_of, stepper, text},
    },
};

pub(super) fn show(
    mut commands: Commands,
    gui: Gui,
    scene: Scene,
    session: Res<Session>,
    screening: Res<Screening>,
    mut reel: ResMut<Reel>,
    mut stage: ResMut<Stage>,
) {
    let mut ui = gui.canvas("replay");
    let layout = Layout::of(&gui, &ui, &mut stage, &session, TRANSPORT_HEIGHT);
    banners::top_bar(&gui, ui.painter(), layout.bar, &scene, &session);
    cards::show(&gui, &mut ui, layout.left, &scene, &session);
    reel.show(&gui, &ui, layout.foot, scene.surveyor.clock.now);
    if let Some(outcome) = scene.round.outcome() {
        let (headline, colour) = results::headline(&gui, outcome, None, &scene, &session);
        outlined(ui.painter(), stage.board_rect().center() - vec2(0.0, 60.0), headline, 44.0, colour);
    }

    let side = &mut column(&mut ui, layout.right);
    text(side, gui.words.get("replay-title"), 26.0, theme::AMBER);
    let (round, rounds) = (screening.round as i32 + 1, screening.rounds.len() as i32);
    if rounds > 1 {
        let ([slot], shown) = (row_of(side, 40.0), format!("{round} / {rounds}"));
        let chosen = stepper(&gui, side, slot, "replay-round", shown, round, 1..=rounds);
        if chosen != round {
            commands.queue(Screening::turn_to(chosen as usize - 1));
        }
    }
    text(side, gui.words.get("replay-bomber-help"), 15.0, theme::MUTED);
    if replay_exits(&mut commands, &gui, side, theme::AMBER) {
        commands.queue(carry_position);
    }
}
