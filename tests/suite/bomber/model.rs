//! The model that `master` searches on is held to the game, move by move.

use std::collections::BTreeSet;

use fuseflood::{
    bomber::{
        ai::{
            model::{Lean, Model, Mover, Patch, Setting, Underway},
            survey::Survey,
        },
        play::{Game, Inputs, advance},
        sim::{
            items::skull::{Curse, steered},
            prelude::*,
            tiles::ice,
        },
    },
    ecs::Dice,
};
use strum::VariantArray;

use super::scene::Scene;

const YARD: &str = "1.k>.hv..+ .#t+.#...h ......r.2. ^#+#b#.#.p 3h.<.f+.sO .l.+..h..4";
const RINK: &str = "1.k~~~h.. .#~#~#.#t 2~~~+~~.3 .#r#~#.#. h..~~~..4";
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

pub fn setting(survey: &Survey) -> (Setting<'_>, Vec<Mover>) {
    Setting::new(survey, Patch::around(Cell::new(0, 0), &survey.tiles), &survey.bodies)
}

/// All that it says of the game but the players' leans. Where a mortar aims is left to the dice.
fn summary(model: &Model) -> String {
    let field = &model.field;
    let living = model.movers.iter().filter(|mover| mover.is_alive());
    let movers =
        living.map(|mover| (mover.player, mover.powers, mover.spot, mover.has_shield, mover.safe_until.max(field.now)));
    let bombs = model.bombs.iter().map(|bomb| {
        let is_loaded = matches!(bomb.motion, Motion::Loaded { .. });
        (bomb.at, bomb.bomb, bomb.due, bomb.motion.next(), (!is_loaded).then_some(bomb.motion), bomb.blast)
    });
    let mut bombs = Vec::from_iter(bombs);
    bombs.sort_by_key(|bomb| (bomb.0, bomb.2));
    let cells = (field.now, field.ground, field.bricks, field.bombed, field.burning, field.items);
    format!("{:#?}", (Vec::from_iter(movers), bombs, cells))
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

#[derive(Default, Debug)]
struct Tally {
    /// The choices at which the model and the game were the same.
    agreed: u32,
    /// The lines that ended because a player was a little off the model's lanes.
    drifted: u32,
    seen: BTreeSet<&'static str>,
}

/// Nobody waits on ice, where a player wobbles about the middle. A rival sees a press of the same tick, so only one presses.
fn choose_moves(model: &mut Model, underway: &mut [Option<Underway>], dice: &mut Dice) {
    let mut may_press = model
        .movers
        .iter()
        .all(|mover| mover.cursed.is_none_or(|cursed| cursed.curse != Curse::Dropping) || mover.walk.is_some());
    while let Some(mover) = model.chooser() {
        let presses = may_press && dice.percent(25);
        let moves = model.moves(&model.movers[mover], |_| presses);
        let is_on_ice = model.field.setting.ice.holds(model.movers[mover].spot);
        let steady = Vec::from_iter(moves.iter().filter(|chosen| !is_on_ice || chosen.heading.is_some()));
        let chosen = dice.pick(&steady).or(moves.iter().next()).unwrap();
        may_press &= chosen.button.is_none();
        model.begin(mover, chosen);
        underway[mover] = Some(model.underway(mover, chosen));
    }
}

/// The furthest that a player is from where the model has it, in its strides. To face another way counts as one.
fn drift(model: &Model, survey: &Survey) -> i32 {
    let strides = |mover: &Mover| {
        let body = survey.bodies.iter().find(|body| body.player.unwrap().0 == mover.player)?;
        let Lean { way, off } = mover.lean_at(survey.now);
        let expected = Position::centre_of(model.field.setting.patch.cell(mover.spot)).moved(way, off);
        let stride = ice::speed_on(survey.tile(body.cell()), mover.speed(&model.field), &survey.tuning).0;
        let least = i32::from(mover.walk.is_none() && mover.facing != body.facing);
        (least..).find(|strides| body.position.is_within(1 + strides * stride, expected))
    };
    model.movers.iter().filter(|mover| mover.is_alive()).filter_map(strides).max().unwrap_or(0)
}

/// Plays random moves on one model and in the game, for as long as the model knows of the steel, and the dice have no say.
fn play_a_line(game: &mut Game, dice: &mut Dice, tally: &mut Tally) -> Result<(), String> {
    let start = game.survey();
    let (start_setting, movers) = setting(&start);
    let (mut underway, mut model) = (vec![None; movers.len()], Model::new(&start_setting, movers));
    let curses = |survey: &Survey| Vec::from_iter(survey.bodies.iter().map(|body| (body.id, body.cursed)));
    let is_loaded = |model: &Model| model.bombs.iter().any(|bomb| matches!(bomb.motion, Motion::Loaded { .. }));
    loop {
        choose_moves(&mut model, &mut underway, dice);
        model.play_on();
        assert_eq!(model.stale_field(), None);
        while game.now() < model.field.now {
            let now = game.survey();
            note(&now, &mut tally.seen);
            play(game, &now, |seat| {
                let body = now.bodies.iter().find(|body| body.player.unwrap().0.seat == seat).unwrap();
                let mover = model.movers.iter().position(|mover| mover.player.seat == seat).unwrap();
                underway[mover].unwrap().intent(body.position, now.tile(body.cell()), now.now)
            });
        }
        let after = game.survey();
        // The model passes no curse on, and has a move keep its speed when one lifts.
        if curses(&after).iter().any(|curse| !curses(&start).contains(curse)) {
            return Ok(());
        }
        match drift(&model, &after) {
            0 => {}
            // Steel pushes a player aside.
            strides if strides <= 2 || model.field.closed > 0 => {
                tally.drifted += 1;
                return Ok(());
            }
            strides => return Err(format!("a player is {strides} strides off at {:?}", after.now)),
        }
        let (after_setting, movers) = setting(&after);
        let real = Model::new(&after_setting, movers);
        let living = |model: &Model| {
            Vec::from_iter(model.movers.iter().filter(|mover| mover.is_alive()).map(|mover| mover.player))
        };
        // What the dead scatter is left to the dice.
        let has_deaths = after.bodies.len() < start.bodies.len();
        let [foreseen, found] =
            [&model, &real].map(|model| if has_deaths { format!("{:?}", living(model)) } else { summary(model) });
        if foreseen != found {
            return Err(format!("at {:?} the model has\n{foreseen}\nand the game\n{found}", after.now));
        }
        tally.agreed += 1;
        if has_deaths || is_loaded(&model) || after.now >= start.now + Ticks(200) {
            return Ok(());
        }
    }
}

#[test]
fn whole_lines_of_random_moves_are_the_games() {
    let (mut tally, mut faults) = (Tally::default(), Vec::new());
    for (picture, seed) in
        [YARD, RINK, MORTARS].into_iter().flat_map(|picture| (0..120).map(move |seed| (picture, seed)))
    {
        let (mut game, mut dice) = (game(picture, seed), Dice::new(seed));
        while game.now() < Tick(900) && !game.survey().bodies.is_empty() {
            let now = game.survey();
            // An item that was scattered under a player is taken in the next tick.
            if now.bodies.iter().any(|body| now.items.iter().any(|&(cell, _)| cell == body.cell())) {
                play(&mut game, &now, |_| Intent::default());
                continue;
            }
            faults.extend(
                play_a_line(&mut game, &mut dice, &mut tally)
                    .err()
                    .map(|fault| format!("{picture}, seed {seed}: {fault}")),
            );
        }
    }
    // A stride's drift can end in a flame, and a press shows to other bombs a tick early. No rule may be missing besides.
    assert!(faults.len() as u32 <= tally.agreed / 15_000, "{}", faults.join("\n"));
    assert!(tally.agreed > 40_000 && tally.drifted < tally.agreed / 15, "{tally:?}");
    let all = "bouncing chained dropping fast flying loaded no-bombs resting reversed safe short-fuse sliding slow steel waiting";
    assert_eq!(Vec::from_iter(tally.seen).join(" "), all, "the rounds showed everything");
}
