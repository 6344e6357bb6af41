//! Levels, generated puzzles, and the text that shares one.

use fuseflood::{
    bench::drops::breadth_first,
    drops::{
        board::Rules,
        puzzles::{BestClicks, LEVELS, LEVELS_PER_CHAPTER, Puzzle, Recipe},
        sim::{Game, Setup, Status},
        solve::{Proven, Request, Solver},
    },
};
use jiff::civil::date;
use strum::VariantArray;

use super::board;

#[test]
fn every_levels_par_is_proven_and_wins_in_the_game() {
    for (number, level) in (1..).zip(LEVELS.iter()) {
        let Puzzle { board, rules } = level.puzzle.clone();
        let answer = Request::new(board.clone(), rules, Solver::Astar).solve();
        assert_eq!((answer.clicks.len() as u32, answer.is_optimal()), (level.par, true), "level {number}");
        let mut game = Game::new(&Setup::Free { board, rules });
        answer.clicks.into_iter().for_each(|cell| _ = game.click(cell));
        assert_eq!(game.status(), Status::Won, "level {number}");
    }
}

#[test]
fn the_levels_fill_their_chapters_rise_in_par_and_use_both_rules() {
    assert!(LEVELS.len() >= 60 && LEVELS.len().is_multiple_of(LEVELS_PER_CHAPTER) && LEVELS[0].par == 1);
    let chapters = || LEVELS.chunks(LEVELS_PER_CHAPTER);
    assert!(chapters().map(|chapter| chapter.iter().map(|level| level.par).sum::<u32>()).is_sorted_by(|a, b| a < b));
    for &rules in Rules::VARIANTS {
        assert!(chapters().all(|chapter| chapter.iter().any(|level| level.puzzle.rules == rules)));
    }
    assert!(LEVELS.iter().all(|level| LEVELS.iter().filter(|other| other.puzzle == level.puzzle).count() == 1));
}

#[test]
fn a_generated_puzzle_has_the_par_that_was_asked_for() {
    for &rules in Rules::VARIANTS {
        for (par, seed) in (1..=5).flat_map(|par| [(par, 1), (par, 2)]) {
            let Proven { board, clicks } = Recipe { rules, par, seed }.generator().finish();
            assert_eq!((breadth_first(&board, rules, 5), clicks.len()), (Some(par as usize), par as usize), "{board}");
            assert!(board.after(&clicks, rules).goal_is_met());
        }
    }
}

/// Players compare a day's puzzle, so no later version may deal another.
#[test]
fn the_daily_puzzle_follows_from_the_date_alone() {
    let daily = |date| {
        let recipe = Recipe::daily(date);
        (recipe.rules, recipe.par, recipe.generator().finish().board.to_string())
    };
    assert_eq!(daily(date(2027, 1, 4)), (Rules::Splash, 3, "21212/24133/43242/02341/12243".to_owned()));
    assert_eq!(daily(date(2027, 1, 5)), (Rules::Spread, 4, "00033/04433/02343*/1311*4/23014".to_owned()));
}

#[test]
fn shared_text_keeps_the_board_and_its_rules() {
    for level in LEVELS.iter() {
        assert_eq!(level.puzzle.to_string().parse(), Ok(level.puzzle.clone()));
        assert_eq!(board(&level.puzzle.to_string()), level.puzzle.board);
    }
    for (text, rules) in [
        ("440/441", Rules::Splash),
        ("```text\nTen Drops: Spread\n440/441\n```", Rules::Spread),
        ("From my spreadsheet\n440/441", Rules::Splash),
        ("4*40/441", Rules::Spread),
        ("4*4*0/441", Rules::Splash),
        ("Ten Drops: Splash\n4*40/441", Rules::Splash),
        ("  try this one under SPREAD \r\n\r\n440\r\n441\r\n", Rules::Spread),
    ] {
        assert_eq!(text.parse::<Puzzle>().unwrap().rules, rules, "{text}");
    }
}

#[test]
fn stars_go_by_par_and_help_never_displaces_a_result_won_alone() {
    let mut result = BestClicks::default();
    let stars = [(8, false), (7, true), (6, false), (5, true), (9, false), (5, false)].map(|(clicks, helped)| {
        result.record(clicks, helped);
        result.stars(5)
    });
    assert_eq!(stars, [(1, 1), (1, 2), (2, 2), (2, 3), (2, 3), (3, 3)]);
}
