//! Stages, lives and progress.

use fuseflood::{
    bomber::{
        ai::bots::Level,
        arena::{ItemKind, MonsterKind, Theme, Tile, dig_distances, flaws},
        play::{CampaignRun, CampaignStep, Controller, Game, Progress, STAGES, StageReport},
        sim::{
            bricks::Exit,
            round::{Goal, Outcome},
            time::Ticks,
        },
    },
    grid::Direction::*,
};
use strum::VariantArray;

use super::scene::Scene;

fn report(outcome: Outcome, held: &[ItemKind]) -> StageReport {
    StageReport {
        outcome,
        slain: vec![MonsterKind::Chaser],
        time_left: Ticks::from_seconds(30),
        held: vec![held.to_vec()],
    }
}

#[test]
fn three_worlds_of_four_stages_each_end_in_a_boss() {
    assert_eq!(STAGES.len(), 12);
    for (world, &theme) in STAGES.chunks(4).zip(Theme::VARIANTS) {
        assert!(world.iter().all(|stage| stage.arena.theme == theme));
        assert_eq!(world.iter().map(|stage| stage.boss().is_some()).collect::<Vec<_>>(), [false, false, false, true]);
    }
}

#[test]
fn every_stage_seats_two_and_has_every_monster_and_brick_within_reach() {
    for (index, stage) in STAGES.iter().enumerate() {
        assert_eq!((flaws(&stage.arena), stage.arena.spawns().len()), (vec![], 2), "{}", stage.key);
        let tiles = stage.arena.tiles_at_worst();
        let reach = dig_distances(&tiles, stage.arena.spawns());
        assert!(stage.arena.monsters.iter().all(|monster| reach[monster.at] > Some(3)), "{}", stage.key);
        assert!(tiles.cells_where(|&tile| tile == Tile::Brick).all(|brick| reach[brick].is_some()), "{}", stage.key);
        let mut world = Game::new(&CampaignRun::new(index, 2).round_config(1)).world;
        assert_eq!(world.query::<&Exit>().iter(&world).count(), usize::from(stage.boss().is_none()));
    }
}

/// A bot knows nothing of exits, so it only has to kill the monsters.
#[test]
fn a_bot_can_defeat_every_stages_monsters_in_time() {
    let mut game = Game::default();
    for (index, stage) in STAGES.iter().enumerate() {
        let mut wins = |seed| {
            let mut config = CampaignRun::new(index, 1).round_config(seed);
            config.controllers[0] = Controller::Bot(Level::Normal);
            game.load(&config);
            game.play_out();
            game.survey().bodies.iter().map(|body| body.player.is_some()).eq([true])
        };
        assert!((0..60).any(&mut wins), "{}", stage.key);
    }
}

#[test]
fn the_exit_lies_under_a_brick_and_opens_when_the_monsters_are_dead() {
    let stage = |picture| {
        Scene::with(picture, |config| (config.setup.goal, config.setup.time) = (Goal::Stage, Some(Ticks(400))))
    };
    let mut cleared = stage("1+@C");
    assert_eq!(cleared.until(210).shows("1...").game.outcome(), None);
    assert_eq!(cleared.walk(1, Right, 1).game.outcome(), Some(Outcome::Cleared));
    let mut guarded = stage("1+@#C");
    assert_eq!(guarded.until(210).walk(1, Right, 1).shows(".1.#C").game.outcome(), None);
    assert_eq!(guarded.until(400).game.outcome(), Some(Outcome::TimeUp));
}

#[test]
fn clearing_a_stage_scores_opens_the_next_and_keeps_the_items() {
    let (mut run, mut progress) = (CampaignRun::new(1, 1), Progress::default());
    assert!(!progress.is_open(2));
    assert_eq!(
        run.conclude(&report(Outcome::Cleared, &[ItemKind::Bomb, ItemKind::Fire]), &mut progress),
        CampaignStep::NextStage
    );
    assert_eq!((run.score, progress.best(1), progress.is_open(2)), (500, Some(500), true));
    assert_eq!(run.round_config(0).setup.entrants[0].kit, [ItemKind::Bomb, ItemKind::Fire, ItemKind::Kick]);
}

#[test]
fn the_third_loss_is_game_over_and_the_last_stage_is_the_end() {
    let (mut run, mut progress) = (CampaignRun::new(11, 1), Progress::default());
    assert_eq!(run.clone().conclude(&report(Outcome::Cleared, &[]), &mut progress), CampaignStep::Finished);
    let verdicts = [Outcome::Lost, Outcome::TimeUp, Outcome::Lost]
        .map(|outcome| run.conclude(&report(outcome, &[]), &mut progress));
    assert_eq!(verdicts, [CampaignStep::TryAgain, CampaignStep::TryAgain, CampaignStep::GameOver]);
}
