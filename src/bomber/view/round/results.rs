//! The end of a round: who won, the scoreboard with who killed whom, and where to go next.

use super::{
    exit::Exit,
    scene::{PlayerPartsItem, Scene},
};
use crate::bomber::{
    play::{CampaignStep, StageReport},
    view::{
        cast::{Pose, team_colour, team_name},
        prelude::*,
    },
};

/// Time to see how it ended, and for a mashed bomb button to be let go.
const CURTAIN: Ticks = Ticks(100);

pub(super) fn show(gui: Gui, scene: Scene, game: Res<Match>, mut activity: ResMut<Activity>, mut commands: Commands) {
    let (Some(ending), Phase::Over { since, .. }) = (&game.ending, scene.round.phase) else { return };
    if scene.surveyor.clock.now < since + CURTAIN {
        return activity.keep_drawing();
    }
    let onward = match (&game.plan, &ending.stage) {
        (_, Some((_, CampaignStep::NextStage))) => Some(("next-stage", Exit::Onward)),
        (_, Some((_, CampaignStep::TryAgain))) => Some(("try-again", Exit::Onward)),
        (_, Some((_, CampaignStep::GameOver))) => Some(("continue", Exit::Rematch)),
        (_, Some((_, CampaignStep::Finished))) => None,
        (MatchPlan::Lesson, _) if ending.outcome == Outcome::Cleared => {
            Some(("lesson-battle", Exit::To(Screen::Lobby)))
        }
        (MatchPlan::Lesson, _) => Some(("try-again", Exit::Rematch)),
        (MatchPlan::Scenario(_), _) => Some(("watch-again", Exit::Rematch)),
        (MatchPlan::Battle { .. }, _) if !game.is_won() => Some(("next-round", Exit::Onward)),
        _ => Some(("rematch", Exit::Rematch)),
    };
    let entries: Vec<_> = onward.into_iter().chain(Exit::ways_back(&game)).collect();
    let chosen = gui.dialog("results", 620.0, |ui| {
        let (headline, colour) = headline(&gui, ending.outcome, &scene, Some(&game));
        text(ui, headline, 38.0, colour);
        ui.spacing_mut().item_spacing.y = 5.0;
        for parts in scene.players_by_seat() {
            scoreboard_line(&gui, ui, &parts, &scene, &game);
        }
        if let (MatchPlan::Campaign(run), Some((report, _))) = (&game.plan, &ending.stage) {
            stage_score(&gui, ui, report, run.score, run.lives);
        }
        ui.add_space(12.0);
        let [row] = row_of(ui, 48.0);
        gui.choices_across(ui, row, theme::AMBER, entries)
    });
    // In the middle of a match, a stray press of the second button must not throw the score away.
    let leaves = gui.wants_back() && !matches!(onward, Some((_, Exit::Onward)));
    if let Some(exit) = chosen.or(leaves.then(|| Exit::ways_back(&game)[0].1)) {
        commands.insert_resource(exit);
    }
}

/// A replay has no match.
pub(super) fn headline(gui: &Gui, outcome: Outcome, scene: &Scene, game: Option<&Match>) -> (String, Color32) {
    let words = &gui.words;
    let step = game.and_then(|game| game.ending.as_ref()?.stage.as_ref()).map(|&(_, step)| step);
    let (message, colour) = match (outcome, step) {
        (Outcome::Won(team), _) => {
            let alone = scene.players.iter().find(|parts| parts.player.team == team && parts.seated.team.is_none());
            let (name, colour) = match alone.map(|parts| parts.seated.look.character) {
                Some(character) => (words.of("character", character), character.colour()),
                None => (team_name(team, gui), team_colour(team, &gui.settings)),
            };
            let message = if game.is_some_and(Match::is_won) { "result-match" } else { "result-round" };
            return (say!(words, message, winner = name), colour);
        }
        (_, Some(CampaignStep::Finished)) => ("result-finished", theme::AMBER),
        (_, Some(CampaignStep::GameOver)) => ("result-game-over", theme::BAD),
        (Outcome::Cleared, _) if game.is_some_and(|game| matches!(game.plan, MatchPlan::Lesson)) => {
            ("lesson-done", theme::GOOD)
        }
        (Outcome::Draw, _) => ("result-draw", theme::CREAM),
        (Outcome::Cleared, _) => ("result-cleared", theme::GOOD),
        (Outcome::Lost, _) => ("result-lost", theme::BAD),
        (Outcome::TimeUp, _) => ("result-time-up", theme::BAD),
        (Outcome::BurnedOut, _) => ("result-burned-out", theme::CREAM),
    };
    (words.get(message), colour)
}

fn scoreboard_line(gui: &Gui, ui: &mut Ui, parts: &PlayerPartsItem, scene: &Scene, game: &Match) {
    let (words, seat) = (&gui.words, parts.player.seat);
    let character = parts.seated.look.character;
    let [line] = row_of(ui, 48.0);
    let painter = ui.painter();
    let at = |x: f32| line.left_center() + vec2(x, 0.0);
    painter.rect_filled(line, 10.0, theme::NIGHT);
    if let Some(team) = parts.seated.team {
        painter.rect_filled(Rect::from_center_size(at(6.0), vec2(5.0, 34.0)), 3.0, team_colour(team, &gui.settings));
    }
    icon(painter, character.picture(if parts.dead.is_some() { Pose::Out } else { Pose::Victory }), at(34.0), 46.0);
    label_left(painter, at(64.0), words.of("character", character), 19.0, character.colour());

    let (culprit, fate) = match parts.dead.map(|dead| dead.cause) {
        None => (Picture::named("bomber/icons/heart"), words.get("fate-survived")),
        Some(Cause::Flame(Some(killer))) if killer.seat == seat => {
            (Picture::named("bomber/bomb"), words.get("fate-own-bomb"))
        }
        Some(Cause::Flame(Some(killer))) => {
            let killer = scene.character(killer.seat);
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
    label_left(painter, at(202.0), fate, 16.0, if parts.dead.is_some() { theme::MUTED } else { theme::CREAM });

    if let Some(needed) = game.wins_needed() {
        let tally = &game.tallies[seat.index()];
        let side = (130.0 / needed as f32).min(30.0).floor();
        label_right(painter, at(462.0), say!(words, "kills", kills = tally.kills), 15.0, theme::MUTED);
        let spot = line.right_center() - vec2(side * needed as f32 + 12.0, 0.0);
        icon_row(painter, Picture::named("bomber/icons/trophy"), spot, side, tally.wins, needed);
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
