//! Proof that every stage of the campaign can be won: a replay of each, in `tests/wins`.

use std::path::PathBuf;

use bevy::prelude::*;
use fuseflood::{
    bomber::{
        ai::{
            bots::{Bot, Level},
            route::Route,
        },
        play::{CampaignRun, Controller, Game, InputLog, RoundRecord, STAGES, SavedMatch},
        sim::{
            bodies::{Intent, Player},
            bricks::Exit,
            round::Outcome,
        },
    },
    ecs::At,
    replay::{Recording, Replay},
};

use crate::support::in_repository;

fn file_of(stage: usize) -> PathBuf {
    in_repository(&format!("tests/wins/{}.json", STAGES[stage].key))
}

#[test]
fn every_stage_as_it_is_today_has_a_recorded_win() {
    for (index, stage) in STAGES.iter().enumerate() {
        let replay = Replay::open(&file_of(index)).unwrap();
        assert_eq!(replay.verify(|| {}).unwrap().differs_in_round, None, "{}", stage.key);
        let Recording::Bomber(SavedMatch { mut rounds, .. }) = replay.game else { panic!("it is Bomber's") };
        let (mut take, mut game) = (rounds.remove(0), Game::default());
        take.config = CampaignRun::new(index, 1).round_config(take.config.setup.seed);
        take.play_through(&mut game.world);
        assert_eq!((game.outcome(), game.hash()), (Some(Outcome::Cleared), take.hash), "{}", stage.key);
    }
}

/// A bot fights and digs. It knows nothing of exits, so once the way is clear it is walked there.
fn attempt(stage: usize, seed: u64) -> Option<RoundRecord> {
    let mut config = CampaignRun::new(stage, 1).round_config(seed);
    config.controllers[0] = Controller::Bot([Level::Normal, Level::Hard][seed as usize % 2]);
    let mut game = Game::new(&config);
    game.world.insert_resource(InputLog::default());
    let exit = game.world.query_filtered::<&At, With<Exit>>().iter(&game.world).next().map(|at| at.0);
    let player = game.world.query_filtered::<Entity, With<Player>>().single(&game.world).unwrap();
    while game.outcome().is_none() {
        let survey = game.survey();
        if let (Some(exit), [body]) = (exit, &survey.bodies[..]) {
            let mut route = Route::towards(exit, &survey, body);
            if route.goal() == Some(exit) || !game.world.entity(player).contains::<Bot>() {
                let walk =
                    route.steer(body.position, body.legs.speed, survey.tile(body.cell()), survey.now, &survey.tuning);
                game.world.entity_mut(player).remove::<Bot>().insert(Intent::walking(walk));
            }
        }
        game.step();
    }
    (game.outcome() == Some(Outcome::Cleared)).then(|| RoundRecord::capture(&config, &mut game.world))
}

#[test]
#[ignore = "writes tests/wins anew, after a change to a stage or to the tuning"]
fn record_a_win_of_every_stage() {
    for (index, stage) in STAGES.iter().enumerate() {
        let win =
            (0..400).find_map(|seed| attempt(index, seed)).unwrap_or_else(|| panic!("{} was never won", stage.key));
        Replay::new(Recording::of_match(vec![win])).save(&file_of(index)).unwrap();
    }
}
