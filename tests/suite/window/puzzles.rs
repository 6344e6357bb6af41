//! Puzzles, the solvers' panel and Versus, in the window.

use bevy::prelude::*;
use fuseflood::{
    Launch,
    drops::{
        board::{Board, Rules, free_deal},
        play::{Challenge, Mode, Origin, Par, Session},
        puzzles::{LEVELS, Recipe},
        sim::{Cascade, Duel, Setup, Side, Status},
        solve::Solver,
        solved::Solved,
        view::{Heat, Paste, SolverPlans},
    },
    ecs::Dice,
    grid::Size,
    shell::{notices::Notices, screen::Screen},
    store::today,
};
use strum::VariantArray;

use super::{
    desk::Desk,
    drops::{board, free_play},
};

pub fn status(desk: &Desk) -> Status {
    *desk.resource()
}

pub fn challenge(desk: &Desk) -> Challenge {
    let Mode::Puzzle(challenge) = desk.resource::<Session>().mode else { panic!("this is no puzzle") };
    challenge
}

pub fn paste<'a>(desk: &'a mut Desk, text: &str) -> &'a mut Desk {
    Paste(text.to_owned()).apply(desk.app.world_mut());
    desk.frames(4)
}

#[test]
fn levels_follow_one_another_and_results_are_remembered_with_their_help() {
    let home = tempfile::tempdir().unwrap();
    let mut desk = Desk::at_home(Launch::Menu, home.path());
    desk.choose("title-puzzles").tap(&[KeyCode::Enter]).drop_on(1, 1).seconds(2).click("puzzle-next-level");
    desk.click("drops-hint").until(|desk| desk.resource::<SolverPlans>().settled_plan().is_some());
    desk.drop_on(1, 1).click("drops-undo").drop_on(0, 0).seconds(2).click("puzzle-all");

    let mut again = Desk::at_home(Launch::Menu, home.path());
    let feats = [0, 1].map(|index| again.resource::<Solved>().level(&LEVELS[index]));
    assert_eq!(feats.map(|feat| (feat.alone, feat.helped)), [(Some(1), None), (None, Some(1))]);
    assert!(feats[0].alone_seconds.is_some() && feats[1].helped_seconds.is_some());
    assert_eq!(challenge(again.choose("title-puzzles").tap(&[KeyCode::Enter])).origin, Origin::Level(2));
}

#[test]
fn puzzle_results_of_format_1_open_whole() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("puzzles.toml"), include_str!("../../stored/1/puzzles.toml")).unwrap();
    let desk = Desk::at_home(Launch::Menu, home.path());
    let solved = desk.resource::<Solved>();
    let stars = LEVELS.iter().map(|level| solved.level(level).stars(level.par)).filter(|&stars| stars != (0, 0));
    assert_eq!(stars.collect::<Vec<_>>(), [(3, 3), (0, 3), (1, 3)]);
    assert_eq!(solved.day(jiff::civil::date(2026, 12, 25)).alone, Some(7));
}

#[test]
fn a_hint_works_from_wherever_the_player_is() {
    let mut desk = free_play("343/000/001");
    desk.drop_on(1, 1).drop_on(2, 2).click("drops-hint");
    desk.until(|desk| desk.resource::<SolverPlans>().settled_plan().is_some());
    let reached: Board = "343/010/002".parse().unwrap();
    assert_eq!(board(&mut desk), reached.to_string());
    let plan = desk.resource::<SolverPlans>().settled_plan().unwrap().to_vec();
    assert!(reached.after(&plan, Rules::Splash).goal_is_met() && desk.resource::<Session>().helped);
}

#[test]
fn endless_and_daily_puzzles_are_generated_while_the_window_goes_on() {
    let mut desk = Desk::new(Launch::Menu);
    desk.choose("title-puzzles").click(("endless-rules", "spread")).click(("drops-par", -1)).click("puzzle-make");
    let first = board(desk.until(|desk| desk.screen() == Screen::Drops).frames(2));
    desk.tap(&[KeyCode::KeyA]).until(|desk| status(desk) == Status::Won);
    assert_eq!((desk.resource::<Cascade>().clicks, challenge(&desk).par), (3, Par::Proven(3)));
    desk.seconds(2)
        .click("puzzle-another")
        .until(|desk| desk.screen() == Screen::Drops && status(desk) == Status::Ready);
    assert!(board(&mut desk) != first && desk.resource::<Cascade>().rules == Rules::Spread);

    desk.frames(2).click("menu").click("puzzle-all").click("puzzle-daily").until(|desk| desk.screen() == Screen::Drops);
    let Origin::Daily(date) = challenge(&desk).origin else { panic!("this is not the daily puzzle") };
    assert!(date == today() || date.tomorrow().unwrap() == today());
    assert_eq!(board(desk.frames(2)), Recipe::daily(date).generator().finish().board.to_string());
}

#[test]
fn a_notice_that_wakes_the_game_shows_for_its_time() {
    let mut desk = Desk::new(Launch::Menu);
    desk.choose("title-puzzles").app.world_mut().resource_mut::<Notices>().post("News");
    let is_shown = |desk: &Desk| desk.resource::<Notices>().shown().any(|notice| notice == "News");
    assert!(is_shown(desk.set_frame_time(std::time::Duration::from_secs(60)).frames(1).seconds(5)));
    assert!(!is_shown(desk.seconds(4)));
}

#[test]
fn a_pasted_puzzle_gets_its_par_and_other_text_a_reason() {
    let mut desk = Desk::new(Launch::Menu);
    paste(desk.choose("title-puzzles"), "440/451");
    assert!(desk.resource::<Notices>().shown().any(|notice| notice.contains("Line 1, column 6")));
    paste(&mut desk, "Ten Drops: Spread\r\n343*/000").until(|desk| challenge(desk).par != Par::Sought);
    assert_eq!((board(&mut desk).as_str(), challenge(&desk).par), ("343*/000", Par::Proven(2)));
}

#[test]
fn the_panel_compares_the_solvers_and_steps_through_a_plan_both_ways() {
    let start = "2404/2434/0003";
    let mut desk = free_play(start);
    desk.click("analysis").click("drops-plans").click(("solver", "astar"));
    desk.until(|desk| !desk.resource::<SolverPlans>().is_thinking()).frames(2).click("plans-compare");
    let advisor = desk.until(|desk| !desk.resource::<SolverPlans>().is_thinking()).resource::<SolverPlans>();
    assert!(Solver::VARIANTS.iter().all(|&solver| advisor.opinion(solver).unwrap().is_solution()));
    let (greedy, best) = (advisor.opinion(Solver::Greedy).unwrap(), advisor.plan().unwrap());
    assert_eq!([greedy, best].map(|plan| (plan.clicks().len(), plan.is_optimal())), [(3, false), (2, true)]);

    let played = |desk: &Desk| desk.resource::<SolverPlans>().plan().map(|plan| (plan.played, plan.clicks().len()));
    assert_eq!(board(desk.click("drops-step").seconds(2)), "2404/2444/0003");
    assert_eq!(played(&desk), Some((1, 2)));
    assert_eq!(played(desk.click("drops-undo")), Some((0, 2)));
}

#[test]
fn the_heat_map_can_show_the_network_or_the_tree_search() {
    let mut desk = free_play("3210/0042/1300");
    let mut cells_ranked = |source: &'static str| {
        desk.click(if source == "greedy" { "analysis" } else { "drops-values" }).click(("heat", source));
        desk.until(|desk| !desk.resource::<Heat>().is_measuring()).resource::<Heat>().ranked.clone()
    };
    assert_eq!([cells_ranked("greedy").len(), cells_ranked("net").len()], [7, 12]);
    assert!((cells_ranked("mcts").iter().map(|&(_, share)| share).sum::<f32>() - 100.0).abs() < 0.1);
}

#[test]
fn the_game_goes_on_while_a_solver_thinks_and_stopping_it_keeps_its_best() {
    let endless = free_deal(Size::new(10, 10), Rules::Splash, &mut Dice::new(1));
    let mut desk = Desk::new(Launch::Drops(Setup::Free { board: endless, rules: Rules::Splash }));
    desk.click("analysis").click("drops-plans").click(("solver", "astar"));
    assert_eq!(desk.drop_on(0, 0).resource::<Cascade>().clicks, 1);
    desk.until(|desk| desk.resource::<SolverPlans>().plan().is_some_and(|plan| plan.is_solution())).frames(2);
    assert!(desk.resource::<SolverPlans>().is_thinking());
    let advisor = desk.click("plans-stop").resource::<SolverPlans>();
    assert!(!advisor.is_thinking() && !advisor.settled_plan().unwrap().is_empty());
}

/// From the title, by always clicking the emptiest blob.
pub fn lose_to_careful(desk: &mut Desk) {
    desk.choose("title-versus").click(("opponent", "careful"));
    let is_over = |desk: &Desk| status(desk) == Status::Won && desk.resource::<Duel>().is_last_game();
    let is_mine = |desk: &Desk| status(desk) == Status::Ready && desk.resource::<Duel>().side() == Side::Home;
    while !is_over(desk.until(|desk| is_mine(desk) || is_over(desk))) {
        let water = board(desk).parse::<Board>().unwrap().water;
        let (emptiest, _) = water.iter().filter(|&(_, &drops)| drops > 0).min_by_key(|&(_, &drops)| drops).unwrap();
        let before = desk.resource::<Cascade>().clicks;
        // The second click comes on the computer's turn, and must not count.
        for _ in 0..2 {
            desk.click_cell(emptiest, Vec2::ZERO, MouseButton::Left);
        }
        assert_eq!(desk.resource::<Cascade>().clicks, before + 1);
    }
}

#[test]
fn a_match_against_the_computer_is_played_to_its_result() {
    let mut desk = Desk::new(Launch::Menu);
    lose_to_careful(&mut desk);
    assert_eq!(desk.resource::<Duel>().leader(), Some(Side::Away));
    assert_eq!(desk.seconds(2).click("versus-rematch").resource::<Duel>().games, [[0, 0]]);
}
