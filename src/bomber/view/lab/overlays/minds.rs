//! What one bot or monster means to do, and how a pack has shared out its hunt.

use super::scene::{BodyPartsItem, Scene};
use crate::{
    bomber::{
        ai::{monsters::Motive, pack::Hunt, paths::SafeGround},
        view::{
            cast::Pose,
            considered,
            marks::{MONSTER_PATH, route},
            prelude::*,
        },
    },
    shell::lab::{legend, patch},
};

const MOST_LISTED: usize = 7;

struct Mind {
    picture: Picture,
    name: String,
    colour: Color32,
    path: Vec<Cell>,
    reason: String,
}

fn read(scene: &Scene, body: &BodyPartsItem) -> Option<Mind> {
    let words = &scene.gui.words;
    Some(match body.kind {
        (Some(seated), _) => {
            let character = seated.look.character;
            let reason = match body.bot {
                None => words.get("why-person"),
                Some(bot) if matches!(bot.level, Level::Idle | Level::Random) => words.of("why", bot.level),
                Some(bot) => words.of("why", bot.aim),
            };
            let path = body.bot.map(|bot| bot.route.cells().collect()).unwrap_or_default();
            Mind {
                picture: character.picture(Pose::Front),
                name: seated.look.title(words),
                colour: character.colour(),
                path,
                reason,
            }
        }
        (_, monster) => {
            let kind = monster?.0;
            Mind {
                picture: Picture::of("bomber/monsters", kind),
                name: words.of("monster", kind),
                colour: MONSTER_PATH,
                path: body.instinct.map(|instinct| instinct.path.clone()).unwrap_or_default(),
                reason: body
                    .instinct
                    .map_or_else(|| words.get("why-asleep"), |instinct| words.of("why", instinct.motive)),
            }
        }
    })
}

/// The picked one, or else the first that has a mind of its own.
pub fn one(scene: &Scene, ui: &mut Ui, board: &Painter, picked: Option<Id>) {
    let (words, field, side) = (&scene.gui.words, scene.field, scene.field.cell_points());
    let order =
        |body: &BodyPartsItem| (Some(*body.id) != picked, body.kind.0.is_some() && body.bot.is_none(), *body.id);
    let Some((mind, body)) =
        scene.round.bodies.iter().min_by_key(order).and_then(|body| Some((read(scene, &body)?, body)))
    else {
        return text(ui, words.get("lab-no-minds"), 15.0, theme::MUTED);
    };
    let (here, flag) = (body.transform.translation.truncate(), Glyph::Flag.picture());
    board.circle_stroke(field.point(here) - vec2(0.0, side * 0.15), side * 0.72, (3.0, Color32::WHITE));
    let conclusion = body.bot.and_then(|bot| bot.conclusion());
    conclusion.into_iter().for_each(|conclusion| considered::expected(board, field, conclusion));
    route(board, field, here, mind.path.iter().copied(), mind.colour);
    let goal = mind.path.last().filter(|_| mind.path.len() > 1);
    goal.into_iter().for_each(|&goal| {
        icon(board, flag, field.cell_rect(goal).center() + vec2(side * 0.2, -side * 0.35), (side * 0.7).round())
    });

    let [header] = row_of(ui, 52.0);
    icon(ui.painter(), mind.picture, header.left_center() + vec2(24.0, 0.0), 48.0);
    label_left(ui.painter(), header.left_center() + vec2(58.0, -10.0), mind.name, 19.0, mind.colour);
    let way = say!(words, "lab-way", steps = mind.path.len().saturating_sub(1));
    label_left(ui.painter(), header.left_center() + vec2(58.0, 14.0), way, 14.0, theme::MUTED);
    let [reason] = row_of(ui, 84.0);
    paragraph(ui.painter(), reason, Align2::LEFT_TOP, mind.reason, 16.0, theme::GOOD);
    legend(ui, words.get("legend-picked"), |painter, square| {
        _ = painter.circle_stroke(square.center(), 7.5, (2.0, Color32::WHITE))
    });
    legend(ui, words.get("legend-route"), patch(mind.colour));
    legend(ui, words.get("legend-goal"), |painter, square| icon(painter, flag, square.center(), 18.0));
    if let Some(conclusion) = conclusion {
        legend(ui, words.get("legend-expected"), patch(considered::EXPECTED));
        considered::moves(scene.gui, ui, conclusion);
    }
}

pub fn pack(scene: &Scene, ui: &mut Ui, board: &Painter) {
    let (gui, field, survey) = (scene.gui, scene.field, scene.survey);
    let mut hunters: Vec<_> = scene
        .round
        .bodies
        .iter()
        .filter(|body| body.kind.1.is_some_and(|monster| monster.0 == MonsterKind::Hunter))
        .collect();
    hunters.sort_by_key(|body| *body.id);
    legend(ui, gui.words.get("legend-ground"), patch(theme::WATER));
    legend(ui, gui.words.get("legend-hunter"), patch(gui.settings.palette().in_turn(0)));
    ui.add_space(6.0);
    let seen: Vec<_> = hunters.iter().filter_map(|body| survey.body(*body.id)).collect();
    let Some(first) = seen.first() else { return text(ui, gui.words.get("lab-no-hunters"), 15.0, theme::MUTED) };

    let hunted = hunters.iter().filter_map(|body| body.instinct).find(|instinct| instinct.motive == Motive::Hunt);
    let players = survey.bodies.iter().filter(|body| body.player.is_some());
    let prey = hunted
        .and_then(|instinct| instinct.path.last())
        .and_then(|goal| players.min_by_key(|body| body.cell().distance(*goal)));
    if let Some(prey) = prey {
        let forecast = Forecast::of(survey);
        let ground = SafeGround { survey, forecast: &forecast, through_bricks: false };
        let hunt =
            Hunt { ground, speed: first.legs.speed, prey: prey.cell(), prey_speed: prey.legs.speed, packmates: &[] };
        let left = hunt.prey_ground(&seen.iter().map(|body| body.cell()).collect::<Vec<_>>());
        let cells: Vec<Cell> = left.cells_where(Option::is_some).collect();
        for &cell in cells.iter().filter(|&&cell| cell != prey.cell()) {
            board.rect_filled(field.cell_rect(cell).shrink(2.0), 5.0, theme::WATER.gamma_multiply(0.6));
        }
        text(ui, say!(gui.words, "lab-ground", cells = cells.len()), 16.0, theme::GOOD);
    }
    for (index, body) in hunters.iter().enumerate() {
        let (colour, here) = (gui.settings.palette().in_turn(index), body.transform.translation.truncate());
        let path = body.instinct.map_or(&[][..], |instinct| &instinct.path);
        let short_of_prey = path.iter().copied().filter(|&cell| prey.is_none_or(|prey| prey.cell() != cell));
        route(board, field, here, short_of_prey, colour);
        let at = field.point(here) - vec2(0.0, field.cell_points() * 0.75);
        pill(board, at, (index + 1).to_string(), 14.0, (colour, theme::NIGHT));
        let closes_in = match (path, body.instinct.map(|instinct| instinct.motive)) {
            ([.., before, goal], Some(Motive::Hunt)) => goal.direction_to(*before),
            _ => None,
        };
        let task = match (closes_in, read(scene, body)) {
            (Some(side), _) => say!(gui.words, "lab-closes-in", side = format!("{side:?}"), steps = path.len() - 1),
            (None, mind) => mind.map(|mind| mind.reason).unwrap_or_default(),
        };
        if index < MOST_LISTED {
            text(ui, say!(gui.words, "lab-hunter", number = index + 1, task = task), 14.0, colour);
        }
    }
}
