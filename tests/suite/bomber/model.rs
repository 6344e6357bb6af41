//! The model that `master` searches on is held to the game, tick by tick and move by move.

use std::collections::BTreeSet;

use fuseflood::{
    bomber::{
        ai::{
            bitboard::Window,
            model::{Model, Underway},
            survey::Survey,
        },
        play::{Game, Inputs, advance},
        sim::{
            items::skull::{Curse, steered},
            prelude::*,
        },
    },
    ecs::Dice,
    grid::CellSet,
};
use strum::VariantArray;

use super::scene::Scene;

const YARD: &str = "1.k>.hv..+ .#t+.#.~.h .~.~~~r~2. ^#+#b#.#.p 3h.<.f+.sO .l.+..h..4";
const MORTARS: &str = "1.m..h .#.#t. h.m.k2 3.h..4";

fn game(picture: &str, seed: u64) -> Game {
    let mut dice = Dice::new(seed);
    let mut scene = Scene::with(picture, |config| {
        config.setup.rules.walk_through_bombs = seed % 4 == 3;
        config.setup.rules.mortars_stop_fuses = seed % 2 == 1;
        config.setup.time = Some(Ticks(dice.below(900)));
        for entrant in &mut config.setup.entrants {
            let kinds = ItemKind::VARIANTS.iter().copied().filter(|&kind| kind != ItemKind::Skull);
            entrant.kit = kinds.filter(|_| dice.percent(45)).collect();
        }
    });
    if dice.percent(50) {
        scene.set(1, Cursed { curse: dice.pick(Curse::VARIANTS).unwrap(), until: Tick(dice.below(600)) });
    }
    scene.game
}

fn model_of(survey: &Survey) -> Model<'_> {
    Model::of(survey, Window::around(Cell::new(0, 0), survey.tiles.size()), |_| true)
}

/// All that it says of the game. Where a mortar aims is left to the dice, and so is what the dead scatter.
fn summary(model: &Model, has_items: bool) -> String {
    let field = &model.field;
    let living = model.movers.iter().filter(|mover| mover.is_alive());
    let movers = living.map(|mover| {
        let safe_until = mover.safe_until.max(field.now);
        (mover.player, mover.powers, mover.position, mover.gait, mover.cursed, mover.has_shield, safe_until)
    });
    let bombs = model.bombs.iter().map(|bomb| {
        let is_loaded = matches!(bomb.motion, Motion::Loaded { .. });
        (bomb.at, bomb.bomb, bomb.fuse.due, bomb.motion.next(), (!is_loaded).then_some(bomb.motion), bomb.blast)
    });
    let flames: BTreeSet<_> =
        model.flames.iter().filter(|fire| !fire.cells.is_empty()).map(|fire| (fire.out, fire.cells)).collect();
    let cells = (field.now, field.ground, field.bricks, field.bombed, field.burning, has_items.then_some(field.items));
    format!("{:#?}", (Vec::from_iter(movers), Vec::from_iter(bombs), flames, cells))
}

/// Plays a tick in which each of the living goes the way of its intent, whatever its curse.
fn play(game: &mut Game, before: &Survey, intents: impl Fn(Seat) -> Intent) {
    let intents = before.bodies.iter().map(|body| {
        let intent = intents(body.player.unwrap().0.seat);
        let cursed = body.cursed.filter(|cursed| cursed.until > before.now + Ticks(1));
        (body.id, Intent { walk: intent.walk.map(|walk| steered(cursed.as_ref(), walk)), ..intent })
    });
    advance(&mut game.world, Inputs { intents: intents.collect(), is_recorded: false });
}

fn note(survey: &Survey, seen: &mut BTreeSet<&'static str>) {
    seen.extend(survey.bodies.iter().filter_map(|body| Some(<&str>::from(body.cursed?.curse))));
    seen.extend(survey.bodies.iter().filter_map(|body| body.invulnerable.map(|_| "safe")));
    seen.extend(survey.closings.first().filter(|closing| closing.0 == survey.now + Ticks(1)).map(|_| "steel"));
    seen.extend(survey.bombs.iter().map(|seen| match seen.motion {
        Motion::Sliding { .. } => "sliding",
        Motion::Loaded { .. } => "loaded",
        Motion::Flying { bounces: 0, .. } => "flying",
        Motion::Flying { .. } => "bouncing",
        Motion::Resting if seen.fuse.awaits_remote() => "waiting",
        Motion::Resting if seen.fuse.lit_by.is_some() => "chained",
        Motion::Resting => "resting",
    }));
}

#[test]
fn every_tick_of_random_play_is_the_games() {
    let mut seen = BTreeSet::new();
    for seed in 0..90 {
        let (mut game, mut dice) = (game(if seed % 3 == 0 { MORTARS } else { YARD }, seed), Dice::new(seed));
        let (mut intents, mut before) = ([Intent::default(); 4], game.survey());
        while !before.bodies.is_empty() && before.now < Tick(900) {
            for intent in &mut intents {
                let walk =
                    if dice.percent(10) { Direction::ALL.get(dice.below(5) as usize).copied() } else { intent.walk };
                *intent = Intent { bomb: dice.percent(2), second: dice.percent(3), ..Intent::walking(walk) };
            }
            let mut model = model_of(&before);
            model.tick(before.bodies.iter().map(|body| intents[body.player.unwrap().0.seat.index()]));
            play(&mut game, &before, |seat| intents[seat.index()]);
            let after = game.survey();
            let has_items = after.bodies.len() == before.bodies.len();
            assert_eq!(summary(&model, has_items), summary(&model_of(&after), has_items), "seed {seed}");
            note(&after, &mut seen);
            before = after;
        }
    }
    let all = "bouncing chained dropping fast flying loaded no-bombs resting reversed safe short-fuse sliding slow steel waiting";
    assert_eq!(Vec::from_iter(seen).join(" "), all, "the rounds showed everything");
}

/// One model lasts for four seconds, as long as it knows of the steel, and skips the ticks in which little happens.
#[test]
fn whole_lines_of_random_moves_are_the_games() {
    let mut compared = 0;
    for seed in 0..120 {
        let (mut game, mut dice) = (game(YARD, seed), Dice::new(seed));
        while game.now() < Tick(900) && !game.survey().bodies.is_empty() {
            let start = game.survey();
            let mut model = model_of(&start);
            while model.field.now < start.now + Ticks(200) && model.movers.iter().all(|mover| mover.is_alive()) {
                while let Some(mover) = model.chooser() {
                    let mut moves = Vec::new();
                    model.moves(&model.movers[mover], &mut moves);
                    let presses = dice.percent(25);
                    moves.retain(|chosen| presses || chosen.button.is_none());
                    model.begin(mover, dice.pick(&moves).unwrap());
                }
                let underway: Vec<(Seat, Underway)> =
                    model.movers.iter().map(|mover| (mover.player.seat, mover.underway.unwrap())).collect();
                model.play_on();
                while game.now() < model.field.now {
                    let now = game.survey();
                    let intent = |seat| {
                        let body = now.bodies.iter().find(|body| body.player.unwrap().0.seat == seat).unwrap();
                        let (_, underway) = underway.iter().find(|other| other.0 == seat).unwrap();
                        underway.intent(body.position, now.tile(body.cell()), now.now, &now.tuning)
                    };
                    play(&mut game, &now, intent);
                }
                let after = game.survey();
                if after.bodies.len() == start.bodies.len() || model.movers.iter().all(|mover| mover.is_alive()) {
                    assert_eq!(summary(&model, true), summary(&model_of(&after), true), "seed {seed}");
                    compared += 1;
                }
            }
        }
    }
    assert!(compared > 10_000, "{compared}");
}
