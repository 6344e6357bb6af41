//! The end of a round, beside the arena: who won, who killed whom, and where to go next.

use super::{
    exit::Exit,
    fate::fate,
    scene::{PlayerPartsItem, Scene},
};
use crate::bomber::{
    play::{CampaignStep, StageReport},
    view::{
        cast::{Pose, team_colour, team_name},
        prelude::*,
    },
};
use crate::play::RoomWish;

const LINE: f32 = 46.0;
const BUTTON: f32 = 44.0;

pub(super) fn show(
    mut commands: Commands,
    gui: Gui,
    scene: Scene,
    game: Res<Match>,
    hud: Res<Hud>,

    mut activity: ResMut<Activity>,
) {
    let (Some(ending), Phase::Over { since, .. }) = (&game.ending, scene.round.phase) else { return };
    let Some(side) = hud.panel.filter(|_| scene.is_result_due()) else { return activity.keep_drawing() };
    let mut ways = Exit::ways_back(&game, scene.room.as_deref());
    let onward = match (&game.plan, &ending.stage) {
        _ if scene.room.is_some() && !game.is_decided() => ("room-ready", Exit::Ask(RoomWish::Ready)),
        _ if scene.room.is_some() && !game.is_won() => ways.remove(0),
        (_, Some((_, CampaignStep::NextStage))) => ("next-stage", Exit::Onward),
        (_, Some((_, CampaignStep::TryAgain))) => ("try-again", Exit::Onward),
        (_, Some((_, CampaignStep::GameOver))) => ("continue", Exit::Rematch),
        (_, Some((_, CampaignStep::Finished))) => ("to-records", Exit::To(Screen::Records)),
        (MatchPlan::Lesson, _) if ending.outcome == Outcome::Cleared => ("lesson-battle", Exit::To(Screen::Lobby)),
        (MatchPlan::Lesson, _) => ("try-again", Exit::Rematch),
        (MatchPlan::Scenario(_), _) => ("watch-again", Exit::Rematch),
        (MatchPlan::Battle { .. }, _) if game.is_won() => ("to-podium", Exit::Podium),
        (MatchPlan::Battle { .. }, _) => ("next-round", Exit::Onward),
        (MatchPlan::Hunt { .. } | MatchPlan::Campaign(_), _) => ("rematch", Exit::Rematch),
    };
    let mut ui = gui.canvas("results");
    card(ui.painter(), side);
    let is_short = gui.is_upright() || gui.is_compact();
    let (title, rest) = split_top(side.shrink(12.0), if is_short { 36.0 } else { 68.0 });
    let (list, buttons) = split_bottom(rest, height_of_rows(if is_short { 2 } else { 3 }, BUTTON));
    let (headline, colour) = headline(&gui, ending.outcome, &scene, Some(&game));
    paragraph(ui.painter(), title, Align2::CENTER_CENTER, headline, 26.0, colour);
    let slots = grid_slots(buttons, 3, if is_short { 2 } else { 1 });
    let ways_back = if is_short { slots[2].union(slots[3]) } else { slots[2] };
    let waits = scene.room.as_ref().is_some_and(|room| room.is_ready && !game.is_decided());
    let button = if waits {
        Button::new(onward.0, gui.words.get("room-waiting")).small()
    } else {
        gui.button(onward.0).primary()
    };
    let mut chosen = button.at(&ui, slots[0]).clicked().then_some(onward.1);
    let button = gui.button("rewatch").icon(Glyph::Rewatch.picture()).key(gui.key_of(Action::Rewatch));
    if button.at(&ui, slots[1]).clicked()
        || (gui.did(Action::Rewatch) && ui.memory(|memory| memory.top_modal_layer().is_none()))
    {
        chosen = Some(Exit::Rewatch(since));
    }

    for (slot, &(message, exit)) in slots_across(ways_back, ways.len(), GAP).zip(&ways) {
        chosen = chosen.or(gui.button(message).small().at(&ui, slot).clicked().then_some(exit));
    }
    let height = game.seats.len() as f32 * (LINE + 4.0) + if ending.stage.is_some() { 156.0 } else { 0.0 };
    scrolled(&mut ui, list, height, |ui, room| {
        let mut ui = ui.new_child(egui::UiBuilder::new().max_rect(room));
        ui.spacing_mut().item_spacing.y = 4.0;
        for parts in scene.players_by_seat() {
            chosen = chosen.or(scoreboard_line(&gui, &mut ui, &parts, &scene, &game).map(Exit::Rewatch));
        }
        if let (MatchPlan::Campaign(run), Some((report, _))) = (&game.plan, &ending.stage) {
            stage_score(&gui, &mut ui, report, run.score, run.lives);
        }
    });
    // In the middle of a match the corner has the menu, so that a stray press does not leave.
    if game.is_decided() && gui.back_button(&ui) {
        chosen = Some(if game.is_won() || scene.room.is_some() { onward.1 } else { ways[0].1 });
    }
    if let Some(exit) = chosen {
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
            let (name, colour) = match alone.map(|parts| parts.seated.look) {
                Some(look) => (look.title(words), look.character.colour()),
                None => (team_name(team, gui), team_colour(team, &gui.settings)),
            };
            let message =
                if game.and_then(Match::final_outcome) == Some(outcome) { "result-match" } else { "result-round" };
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

/// A dead player's is a button, which gives the moment of their death.
fn scoreboard_line(gui: &Gui, ui: &mut Ui, parts: &PlayerPartsItem, scene: &Scene, game: &Match) -> Option<Tick> {
    let (words, seat, look) = (&gui.words, parts.player.seat, parts.seated.look);
    let [line] = row_of(ui, LINE);
    let death = parts.dead.filter(|_| parts.score.is_none()).map(|dead| dead.since);
    ui.painter().rect_filled(line, 10.0, theme::NIGHT);
    let is_clicked = death.is_some() && Button::new(("fate", seat.index()), "").at(ui, line).clicked();
    let (painter, at) = (ui.painter(), |x: f32, y: f32| line.left_center() + vec2(x, y));
    if let Some(team) = parts.seated.team {
        painter.rect_filled(
            Rect::from_center_size(at(5.0, 0.0), vec2(4.0, 32.0)),
            2.0,
            team_colour(team, &gui.settings),
        );
    }
    icon(painter, look.character.picture(if death.is_some() { Pose::Out } else { Pose::Victory }), at(28.0, 0.0), 42.0);
    label_left(painter, at(54.0, -10.0), look.title(words), 16.0, look.character.colour());
    let (picture, caption) = match parts.score {
        Some(score) => {
            let mates = scene.players.iter().filter(|other| other.player.team == parts.player.team);
            let side: u32 = mates.filter_map(|other| other.score).map(|score| score.0).sum();
            let message = if parts.seated.team.is_some() { "painted-cells-of-team" } else { "painted-cells" };
            (Picture::named("bomber/modes/paint"), say!(words, message, cells = score.0, team = side))
        }
        None => fate(words, scene, parts),
    };
    icon(painter, picture, at(63.0, 11.0), 20.0);
    let room = Rect::from_min_max(at(76.0, 0.0), line.max);
    paragraph(
        painter,
        room,
        Align2::LEFT_CENTER,
        caption,
        14.0,
        if death.is_some() { theme::MUTED } else { theme::CREAM },
    );
    if let Some(needed) = game.wins_needed() {
        let side = (90.0 / needed as f32).min(20.0).floor();
        let spot = line.right_center() - vec2(side * needed as f32 + 8.0, 10.0);
        icon_row(painter, Picture::named("bomber/icons/trophy"), spot, side, game.tallies[seat.index()].wins, needed);
    }
    death.filter(|_| is_clicked)
}

fn stage_score(gui: &Gui, ui: &mut Ui, report: &StageReport, score: u32, lives: u8) {
    let figures = [
        ("stage-monsters", report.bounties()),
        ("stage-time-bonus", report.time_bonus()),
        ("score", score),
        ("stage-lives", lives.into()),
    ];
    for (slot, (message, value)) in [row_of::<2>(ui, 72.0), row_of(ui, 72.0)].into_iter().flatten().zip(figures) {
        figure(ui.painter(), slot, gui.words.get(message), value);
    }
}
