//! Levels, generated puzzles, and the text that shares one.

use std::collections::BTreeSet;

use fuseflood::{
    bench::proofs::breadth_first,
    drops::{
        board::{Board, Rules},
        puzzles::{LEVELS, LEVELS_PER_CHAPTER, Puzzle, RATED_DAILIES_FROM, Recipe},
        sim::{Game, Setup, Status},
        solve::{Difficulty, Generator, Proven, Request, Solver, Wish},
        solved::{BestClicks, Solved},
    },
    grid::{Cell, Size},
    store::Record,
};
use jiff::{ToSpan, civil::date};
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
            let Proven { board, clicks, .. } = Recipe { rules, par, seed, difficulty: None }.generator().finish();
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
        result.record(clicks, None, helped);
        result.stars(5)
    });
    assert_eq!(stars, [(1, 1), (1, 2), (2, 2), (2, 3), (2, 3), (3, 3)]);
}

/// Each line is a rule, a par, a seed and the board that they have always given.
#[test]
fn every_seed_keeps_its_puzzle() {
    for line in include_str!("../../vectors/drops-seeds.tsv").lines().skip(1) {
        let [rules, par, seed, board] = *line.split('\t').collect::<Vec<_>>().as_array().unwrap();
        let rules = if rules == "splash" { Rules::Splash } else { Rules::Spread };
        let recipe = Recipe { rules, par: par.parse().unwrap(), seed: seed.parse().unwrap(), difficulty: None };
        assert_eq!(recipe.generator().finish().board.to_string(), board, "{line}");
    }
}

#[test]
fn dailies_are_rated_from_their_date_on() {
    assert_eq!(Recipe::daily(RATED_DAILIES_FROM - 1.day()).difficulty, None);
    let made = [0, 3].map(|days| Recipe::daily(RATED_DAILIES_FROM + days.days()).generator().finish());
    assert_eq!(made.each_ref().map(|puzzle| puzzle.rating.difficulty), [Difficulty::Medium, Difficulty::Hard]);
    assert_eq!(
        made.map(|puzzle| puzzle.board.to_string()),
        ["13400/40043/42313/33341/44400", "22323*/043*02/24402/443*13/12424"]
    );
}

/// Every order of so many clicks that meets the goal.
fn solutions(board: &Board, rules: Rules, par: u32) -> Vec<Vec<Cell>> {
    if par == 0 {
        return Vec::from_iter(board.goal_is_met().then(Vec::new));
    }
    let after = |cell| {
        solutions(&board.after(&[cell], rules), rules, par - 1).into_iter().map(move |rest| [vec![cell], rest].concat())
    };
    board.size().cells().flat_map(after).collect()
}

#[test]
fn a_rating_counts_the_solutions_that_plain_search_finds() {
    let mut seen = BTreeSet::new();
    for (&rules, par) in Rules::VARIANTS.iter().flat_map(|rules| [(rules, 2), (rules, 3), (rules, 4)]) {
        let wishes = [None, None, Some(Difficulty::Medium), Some(Difficulty::Hard), Some(Difficulty::Unique)];
        for (seed, difficulty) in (0..).zip(wishes).filter(|(_, difficulty)| par == 4 || difficulty.is_none()) {
            let wish = Wish { rules, par, size: Some(Size::new(4, 5)), difficulty };
            let Proven { board, rating, .. } = Generator::new(wish, seed).finish();
            let mut sets = solutions(&board, rules, par);
            sets.iter_mut().for_each(|clicks| clicks.sort());
            let sets = BTreeSet::from_iter(sets);
            assert_eq!(rating.solutions, sets.len().min(100), "{rules:?} {board}");
            let is_one_cell = sets.iter().any(|set| set[0] == set[set.len() - 1]);
            assert!(!is_one_cell || rating.difficulty == Difficulty::Easy, "{rules:?} {board}");
            seen.insert(<&str>::from(rating.difficulty));
        }
    }
    assert_eq!(seen.len(), Difficulty::VARIANTS.len());
}

#[test]
fn a_unique_puzzle_has_one_set_of_clicks_whose_order_matters() {
    for &rules in Rules::VARIANTS {
        let wish = Wish { rules, par: 3, size: Some(Size::new(4, 5)), difficulty: Some(Difficulty::Unique) };
        let Proven { board, mut clicks, .. } = Generator::new(wish, 1).finish();
        let mut orders = solutions(&board, rules, 3);
        clicks.sort();
        let all_orders = if clicks[0] == clicks[1] || clicks[1] == clicks[2] { 3 } else { 6 };
        orders.iter_mut().for_each(|order| order.sort());
        assert!(board.size() == Size::new(4, 5) && orders.len() < all_orders, "{board}");
        assert!(orders.iter().all(|order| *order == clicks), "{board}");
    }
}

#[test]
fn the_time_that_is_kept_is_that_of_the_fewest_clicks() {
    let mut result = BestClicks { alone: Some(6), ..BestClicks::default() };
    let kept = [(6, 90), (7, 5), (6, 40), (5, 200)].map(|(clicks, seconds)| {
        result.record(clicks, Some(seconds), false);
        result.shown().unwrap()
    });
    assert_eq!(kept, [(6, Some(90)), (6, Some(90)), (6, Some(40)), (5, Some(200))]);
}

#[test]
fn a_streak_counts_the_days_that_were_solved_on_the_day() {
    let (mut solved, day) = (Solved::default(), |day| date(2027, 1, day));
    for (of, on) in [(1, 1), (2, 2), (3, 3), (4, 6), (5, 5), (6, 6), (5, 6)] {
        solved.day_mut(day(of), day(on)).record(4, None, false);
    }
    assert_eq!([6, 7, 8].map(|today| solved.streak(day(today))), [2, 2, 0]);
    assert_eq!((solved.longest_streak(), solved.days_solved()), (3, 6));

    let mut elsewhere = Solved::default();
    elsewhere.day_mut(day(4), day(4)).record(9, None, true);
    solved.keep_best(&elsewhere);
    assert_eq!((solved.streak(day(6)), solved.day(day(4)).alone), (6, Some(4)));
}
