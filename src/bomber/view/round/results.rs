//! The end of a round: who won, the scoreboard with who killed whom, and where to go next.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Rect, Ui, vec2};

use super::{PlayerPartsItem, Scene, pause::Exit};
use crate::{
    bomber::{
        campaign::{StageReport, Verdict},
        plan::Plan,
        sim::{
            harm::Cause,
            round::{Outcome, Phase},
            time::Ticks,
        },
        view::{
            Session,
            cast::{Pose, team_colour, team_name},
        },
    },
    shell::{
        art::Picture,
        power::Wakefulness,
        screen::Screen,
        theme,
        widgets::{Gui, figure, icon, icon_row, label, row_of, text},
        words::say,
    },
};

/// Time to see how it ended, and for a mashed bomb button to be let go.
const CURTAIN: Ticks = Ticks(100);

pub(super) fn show(
    gui: Gui,
    scene: Scene,
    mut session: ResMut<Session>,
    mut wakefulness: ResMut<Wakefulness>,
    mut commands: Commands,
) {
    let (Some(ending), Phase::Over { since, .. }) = (&session.ending, scene.round.phase) else { return };
    if scene.surveyor.clock.now < since + CURTAIN {
        return wakefulness.stay_awake();
    }
    let onward = match (&session.plan, &ending.stage) {
        (_, Some((_, Verdict::NextStage))) => Some(("next-stage", Exit::Onward)),
        (_, Some((_, Verdict::TryAgain))) => Some(("try-again", Exit::Onward)),
        (_, Some((_, Verdict::GameOver))) => Some(("continue", Exit::Rematch)),
        (_, Some((_, Verdict::Finished))) => None,
        (Plan::Lesson, _) if ending.outcome == Outcome::Cleared => Some(("lesson-battle", Exit::To(Screen::Lobby))),
        (Plan::Lesson, _) => Some(("try-again", Exit::Rematch)),
        (Plan::Scenario(_), _) => Some(("watch-again", Exit::Rematch)),
        (Plan::Battle { .. }, _) if !session.match_is_won() => Some(("next-round", Exit::Onward)),
        _ => Some(("rematch", Exit::Rematch)),
    };
    let entries: Vec<_> = onward.into_iter().chain(Exit::ways_back(&session)).collect();
    let chosen = gui.dialog("results", 620.0, |ui| {
        let (headline, colour) =
            headline(&gui, ending.outcome, ending.stage.as_ref().map(|&(_, verdict)| verdict), &scene, &session);
        text(ui, headline, 38.0, colour);
        ui.spacing_mut().item_spacing.y = 5.0;
        for parts in scene.players_by_seat() {
            scoreboard_line(&gui, ui, &parts, &session);
        }
        if let (Plan::Campaign(expedition), Some((report, _))) = (&session.plan, &ending.stage) {
            stage_score(&gui, ui, report, expedition.score, expedition.lives);
        }
        ui.add_space(12.0);
        let [row] = row_of(ui, 48.0);
        gui.choices_across(ui, row, theme::AMBER, entries)
    });
    // In the middle of a match, a stray press of the second button must not throw the score away.
    let leaves = gui.wants_back() && !matches!(onward, Some((_, Exit::Onward)));
    if let Some(exit) = chosen.or(leaves.then(|| Exit::ways_back(&session)[0].1)) {
        exit.take(&mut session, &mut commands);
    }
}

pub(super) fn headline(
    gui: &Gui,
    outcome: Outcome,
    verdict: Option<Verdict>,
    scene: &Scene,
    session: &Session,
) -> (String, Color32) {
    let words = &gui.words;
    let (message, colour) = match (outcome, verdict) {
        (Outcome::Won(team), _) => {
            let winner = scene
                .players
                .iter()
                .find(|parts| parts.player.team == team)
                .map(|parts| session.seat(parts.player.seat).character);
            let (name, colour) = match winner.filter(|_| !session.has_teams()) {
                Some(character) => (words.of("character", character), character.colour()),
                None => (team_name(team, gui), team_colour(team, &gui.settings)),
            };
            return (
                say!(words, if session.match_is_won() { "result-match" } else { "result-round" }, winner = name),
                colour,
            );
        }
        (_, Some(Verdict::Finished)) => ("result-finished", theme::AMBER),
        (_, Some(Verdict::GameOver)) => ("result-game-over", theme::BAD),
        (Outcome::Cleared, _) if matches!(session.plan, Plan::Lesson) => ("lesson-done", theme::GOOD),
        (Outcome::Draw, _) => ("result-draw", theme::CREAM),
        (Outcome::Cleared, _) => ("result-cleared", theme::GOOD),
        (Outcome::Lost, _) => ("result-lost", theme::BAD),
        (Outcome::TimeUp, _) => ("result-time-up", theme::BAD),
        (Outcome::BurnedOut, _) => ("result-burned-out", theme::CREAM),
    };
    (words.get(message), colour)
}

fn scoreboard_line(gui: &Gui, ui: &mut Ui, parts: &PlayerPartsItem, session: &Session) {
    let (words, seat) = (&gui.words, parts.player.seat);
    let character = session.seat(seat).character;
    let [line] = row_of(ui, 48.0);
    let painter = ui.painter();
    let at = |x: f32| line.left_center() + vec2(x, 0.0);
    painter.rect_filled(line, 10.0, theme::NIGHT);
    if session.has_teams() {
        painter.rect_filled(
            Rect::from_center_size(at(6.0), vec2(5.0, 34.0)),
            3.0,
            team_colour(parts.player.team, &gui.settings),
        );
    }
    icon(painter, character.picture(if parts.dead.is_some() { Pose::Out } else { Pose::Victory }), at(34.0), 46.0);
    label(painter, at(64.0), Align2::LEFT_CENTER, words.of("character", character), 19.0, character.colour());

    let (culprit, fate) = match parts.dead.map(|dead| dead.cause) {
        None => (Picture::named("bomber/icons/heart"), words.get("fate-survived")),
        Some(Cause::Flame(Some(killer))) if killer.seat == seat => {
            (Picture::named("bomber/bomb"), words.get("fate-own-bomb"))
        }
        Some(Cause::Flame(Some(killer))) => {
            let killer = session.seat(killer.seat).character;
            (killer.picture(Pose::Front), say!(words, "fate-bombed", killer = words.of("character", killer)))
        }
        Some(Cause::Flame(None)) => (Picture::named("bomber/bomb"), words.get("fate-stray-bomb")),
        Some(Cause::Monster(kind)) => {
            (Picture::of("bomber/monsters", kind), say!(words, "fate-caught", monster = words.of("monster", kind)))
        }
        Some(Cause::Resigned) => (Picture::named("shell/robot"), words.get("fate-forfeit")),
        Some(Cause::Hole) => (Picture::named("bomber/tiles/hole").frame(1), words.get("fate-hole")),
        Some(Cause::Steel) => (Picture::named("bomber/tiles/warning"), words.get("fate-steel")),
    };
    icon(painter, culprit, at(180.0), 28.0);
    label(
        painter,
        at(202.0),
        Align2::LEFT_CENTER,
        fate,
        16.0,
        if parts.dead.is_some() { theme::MUTED } else { theme::CREAM },
    );

    if let Some(needed) = session.wins_needed() {
        let tally = &session.tallies[seat.index()];
        let side = (130.0 / needed as f32).min(30.0).floor();
        label(painter, at(462.0), Align2::RIGHT_CENTER, say!(words, "kills", kills = tally.kills), 15.0, theme::MUTED);
        icon_row(
            painter,
            Picture::named("bomber/icons/trophy"),
            line.right_center() - vec2(side * needed as f32 + 12.0, 0.0),
            side,
            tally.wins,
            needed,
        );
    }
}

fn stage_score(gui: &Gui, ui: &mut Ui, report: &StageReport, score: u32, lives: u8) {
    let figures = [
        ("stage-monsters", report.bounties()),
        ("stage-time-bonus", report.time_bonus()),
        ("score", score),
        ("stage-lives", lives.into()),
    ];
    for (slot, (message, value)) in row_of::<4>(ui, 74.0).into_iter().zip(figures) {
        figure(ui.painter(), slot, gui.words.get(message), value);
    }
}
