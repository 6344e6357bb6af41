//! Classic, Free play and their deals.

use fuseflood::{
    drops::{
        autoplay::classic_run,
        board::{Board, CLICK_LIMIT, MAX_SIDE, Rules, classic_deal, free_deal},
        sim::{Game, Goal, Intent, Run, Setup, Status, Water},
        solve::{Request, Scores, Solver, Work},
    },
    ecs::{At, Dice},
    grid::{Cell, Size},
};

use super::board;

/// A run of Classic whose first row is `row`, on an otherwise dry board.
fn classic(row: [u8; 6], tank: u32) -> Game {
    let mut game = Game::new(&Setup::Classic { seed: 0 });
    for (at, mut water) in game.world.query::<(&At, &mut Water)>().iter_mut(&mut game.world) {
        water.0 = if at.row == 0 { row[at.col as usize] } else { 0 };
    }
    game.world.resource_mut::<Run>().tank = tank;
    game
}

fn tank(game: &Game) -> u32 {
    game.world.resource::<Run>().tank
}

#[test]
fn a_click_costs_a_drop_and_every_third_burst_returns_one() {
    assert_eq!(tank(&Game::new(&Setup::Classic { seed: 0 })), 10);
    for (row, left) in [([4, 4, 1, 0, 0, 0], 9), ([4, 4, 4, 1, 0, 0], 10), ([4, 4, 4, 4, 4, 1], 10)] {
        let mut game = classic(row, 10);
        game.click(Cell::new(0, 0));
        assert_eq!(tank(&game), left, "{row:?}");
    }
}

#[test]
fn the_last_drop_can_still_clear_the_board() {
    let mut game = classic([4, 0, 0, 0, 0, 4], 1);
    game.click(Cell::new(0, 0));
    assert_eq!((game.status(), tank(&game)), (Status::Won, 1));
    game.step(Intent::NextBoard);
    assert_eq!((game.status(), game.world.resource::<Run>().level), (Status::Ready, 2));
    assert!(!game.board().goal_is_met());
}

#[test]
fn an_empty_tank_ends_the_run() {
    let mut game = classic([1, 0, 0, 0, 0, 0], 1);
    game.click(Cell::new(0, 0));
    game.click(Cell::new(0, 0));
    game.step(Intent::NextBoard);
    assert_eq!((game.status(), game.board().water[Cell::new(0, 0)]), (Status::Spent, 2));
}

#[test]
fn later_boards_take_greedy_more_clicks() {
    let clicks = |level: u32| -> usize {
        let solve = |seed| {
            let mut board = classic_deal(level, &mut Dice::new(seed));
            std::iter::from_fn(|| Scores::of(&board, Rules::Splash).best().map(|best| board.click(best, Rules::Splash)))
                .count()
        };
        (0..30).map(solve).sum()
    };
    assert!(clicks(1) < clicks(8) && clicks(8) < clicks(20));
}

#[test]
fn greedy_lasts_a_few_levels_and_good_play_goes_far() {
    let median = |solver| {
        let request = |position| Request::of(position, solver).within(Work(300_000));
        let mut levels: Vec<u32> = (0..9).map(|seed| classic_run(seed, request)).collect();
        levels.sort_unstable();
        levels[4]
    };
    assert!((3..=7).contains(&median(Solver::Greedy)) && median(Solver::Beam) >= 15);
}

#[test]
fn even_perfect_play_loses_drops_on_every_late_board_so_every_run_ends() {
    for (level, seed) in [50, 51, 1000].into_iter().flat_map(|level| (0..100).map(move |seed| (level, seed))) {
        let board = classic_deal(level, &mut Dice::new(seed));
        let most_returned = board.wet_goal_cells() as u32 / 3 + 1;
        assert!(Request::new(board, Rules::Splash, Solver::Astar).start().answer().lower_bound > most_returned);
    }
}

#[test]
fn only_marked_cells_count_for_the_goal() {
    let mut game = Game::new(&Setup::Free { board: board("4*1/11"), rules: Rules::Spread });
    game.click(Cell::new(0, 0));
    assert_eq!((game.status(), game.board().to_string()), (Status::Won, "0*2/21".to_owned()));
}

#[test]
fn a_goal_that_cannot_be_met_is_played_to_the_click_limit() {
    let mut game = Game::new(&Setup::Free { board: board("12/34"), rules: Rules::Spread });
    assert_eq!(*game.world.resource::<Goal>(), Goal::DryMost);
    for _ in 0..CLICK_LIMIT {
        assert_eq!(game.status(), Status::Ready);
        game.click(Cell::new(0, 0));
    }
    assert_eq!(game.status(), Status::Spent);
}

/// Bursting each wet mark in turn need not work, so this searches.
fn can_be_solved(start: &Board) -> bool {
    let clicked = |board: &Board| {
        let after = |cell| {
            let mut next = board.clone();
            next.click(cell, Rules::Spread);
            next
        };
        board.size().cells().map(after).collect::<Vec<_>>()
    };
    pathfinding::prelude::bfs(start, clicked, Board::goal_is_met).is_some()
}

#[test]
fn spread_deals_of_every_size_have_wet_marks_that_do_not_touch() {
    let mut dice = Dice::new(5);
    for corner in Size::new(MAX_SIDE, MAX_SIDE).cells() {
        let deal = free_deal(Size::new(corner.row + 1, corner.col + 1), Rules::Spread, &mut dice);
        assert!(deal.has_marks() && deal.dry_goal_cells() == 0 && !deal.goal_is_impossible(Rules::Spread), "{deal}");
        assert!(deal.water.values().iter().all(|&drops| drops <= 3), "{deal}");
        assert!(deal.size().area() > 6 || can_be_solved(&deal), "{deal}");
    }
}
