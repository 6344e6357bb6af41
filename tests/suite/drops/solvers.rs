//! The solvers, held to brute force, to the benchmark and to the game.

use fuseflood::{
    bench::proofs::{Case, breadth_first, cases},
    drops::{
        board::{Board, FULL, Rules, even_deal, free_deal, thin_deal},
        solve::{Answer, Budget, Request, Solver, Work},
    },
    ecs::Dice,
    grid::{Cell, Grid, Size},
};
use proptest::prelude::*;
use strum::VariantArray;

use super::{board, sandbox};
use crate::support::seeded;

const SEARCHERS: [Solver; 4] = [Solver::Net, Solver::Mcts, Solver::Beam, Solver::Astar];

fn quick(board: &Board, rules: Rules, solver: Solver) -> Request {
    Request::new(board.clone(), rules, solver).within(Work(1_000_000))
}

/// The board after the answer has been played on the ECS.
fn played(request: &Request, answer: &Answer) -> Board {
    let mut game = sandbox(request.board.clone(), request.rules);
    answer.clicks.iter().for_each(|&cell| _ = game.click(cell));
    let after = game.board();
    assert_eq!(after.goal_is_met(), answer.solved, "{:?} on {}", request.solver, request.board);
    assert!(answer.clicks.len() as u32 <= request.max_clicks);
    after
}

/// Half of them have no marks.
fn small_boards() -> impl Strategy<Value = (Board, Rules)> {
    (1..=4, 1..=4).prop_flat_map(|(rows, cols)| {
        let size = Size::new(rows, cols);
        let cells = prop::collection::vec((0..7_u8, prop::bool::weighted(0.25)), size.area());
        (cells, any::<bool>(), any::<bool>()).prop_map(move |(cells, has_marks, is_spread)| {
            let cells = Grid::from_fn(size, |cell| cells[(cell.row * cols + cell.col) as usize]);
            let water = cells.map(|&(drops, _)| if drops == 6 { 0 } else { drops.min(FULL) });
            let board = Board { water, marks: cells.map(|&(_, marked)| marked && has_marks) };
            (board, if is_spread { Rules::Spread } else { Rules::Splash })
        })
    })
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn astar_equals_brute_force((board, rules) in small_boards()) {
        const DEPTH: u32 = 6;
        let request = Request { max_clicks: DEPTH, ..quick(&board, rules, Solver::Astar) };
        let mut job = Request { budget: Budget::Work(Work(u64::MAX)), ..request.clone() }.start();
        let fewest = breadth_first(&board, rules, DEPTH as usize);
        while !board.goal_is_impossible(rules) && job.answer().lower_bound <= DEPTH && job.step() {}
        let answer = job.answer();
        played(&request, &answer);
        prop_assert_eq!(answer.is_optimal().then_some(answer.clicks.len()), fewest, "{}", board);
    }
}

#[test]
fn every_search_stops_once_its_answer_is_proven() {
    for solver in [Solver::Mcts, Solver::Beam, Solver::Astar] {
        let answer = Request::new(board("2404/2434/0003"), Rules::Splash, solver).solve();
        assert!(answer.is_optimal() && answer.work < Work(1_000_000), "{solver:?}: {answer:?}");
    }
}

/// Dense boards, on which the bounds and the pruning within a cascade have the most to say.
#[test]
fn no_bound_cuts_off_the_best_answer() {
    for seed in 0..150 {
        let mut dice = Dice::new(seed);
        let size = Size::new(3 + dice.below(2) as i32, 3 + dice.below(3) as i32);
        let board = even_deal(size, &mut dice);
        let answer = Request::new(board.clone(), Rules::Splash, Solver::Astar).solve();
        let fewer = (answer.clicks.len().max(1) - 1).min(5);
        assert!(
            answer.is_optimal() && (fewer == 0 || breadth_first(&board, Rules::Splash, fewer).is_none()),
            "{board}"
        );
    }
}

/// These are too long for one word, and are the same board when turned.
#[test]
fn a_long_board_takes_as_many_clicks_upright_as_lying() {
    for seed in 0..40 {
        let mut dice = Dice::new(seed);
        let lying = even_deal(Size::new(2, 9 + dice.below(4) as i32), &mut dice);
        let size = Size::new(lying.size().cols, 2);
        let upright = Board::unmarked(Grid::from_fn(size, |cell| lying.water[Cell::new(cell.col, cell.row)]));
        let [lying, upright] = [lying, upright].map(|board| {
            let request = Request::new(board, Rules::Splash, Solver::Astar);
            let answer = request.solve();
            assert!(played(&request, &answer).goal_is_met() && answer.is_optimal(), "{}", request.board);
            answer.clicks.len()
        });
        assert_eq!(lying, upright, "{seed}");
    }
}

#[test]
fn the_best_answer_may_click_a_dry_cell() {
    let start = board("40434/30440/33000");
    let answer = Request::new(start.clone(), Rules::Splash, Solver::Astar).solve();
    assert!(answer.is_optimal() && answer.clicks.len() == 2 && !start.is_wet(answer.clicks[0]), "{answer:?}");
}

#[test]
fn astar_proves_every_proven_board_of_the_benchmark() {
    let proven: Vec<Case> = cases().into_iter().filter(|case| case.is_proven).collect();
    assert_eq!(proven.len(), 120);
    for Case { rules, board, fewest_known, .. } in proven {
        let request = Request::new(board, rules, Solver::Astar);
        let answer = request.solve();
        played(&request, &answer);
        assert_eq!((answer.clicks.len(), answer.is_optimal()), (fewest_known, true), "{}", request.board);
    }
}

#[test]
fn each_solver_is_near_the_fewest_known_clicks_on_the_benchmark() {
    let splash: Vec<Case> = cases().into_iter().filter(|case| case.rules == Rules::Splash).collect();
    let fewest: usize = splash.iter().map(|case| case.fewest_known).sum();
    for (solver, most) in [(Solver::Net, 1.10), (Solver::Mcts, 1.10), (Solver::Beam, 1.02)] {
        let clicks = |case: &Case| {
            let answer = quick(&case.board, case.rules, solver).solve();
            assert!(answer.solved && answer.lower_bound as usize <= case.fewest_known, "{solver:?} on {}", case.board);
            answer.clicks.len()
        };
        let ratio = splash.iter().map(clicks).sum::<usize>() as f64 / fewest as f64;
        assert!(ratio <= most, "{solver:?}: {ratio}");
    }
}

#[test]
fn every_solver_meets_marked_goals_and_clears_boards_of_every_shape() {
    let mut dice = Dice::new(8);
    for size in
        [(1, 1), (1, 16), (16, 1), (2, 3), (8, 8), (8, 9), (9, 8), (16, 16)].map(|(rows, cols)| Size::new(rows, cols))
    {
        let mut marked = even_deal(size, &mut dice);
        marked.marks[Cell::new(size.rows - 1, size.cols - 1)] = true;
        let spread = free_deal(size, Rules::Spread, &mut dice);
        for (board, rules) in
            [(even_deal(size, &mut dice), Rules::Splash), (marked, Rules::Splash), (spread, Rules::Spread)]
        {
            for solver in SEARCHERS {
                let request = Request { max_clicks: 200, ..quick(&board, rules, solver) };
                assert!(played(&request, &request.solve()).goal_is_met(), "{solver:?} on {board}");
            }
        }
    }
}

/// The beam's own passes are narrow at this much work, so this is its annealing.
#[test]
fn the_default_solver_is_ahead_of_mcts_on_large_thin_boards() {
    let boards = Vec::from_iter((0..4).map(|seed| thin_deal(Size::new(16, 16), 20, &mut Dice::new(seed))));
    let [beam, mcts] = [Solver::Beam, Solver::Mcts].map(|solver| {
        let clicks = |board: &Board| {
            let request = Request { max_clicks: 200, ..quick(board, Rules::Splash, solver).within(Work(10_000_000)) };
            let answer = request.solve();
            assert!(played(&request, &answer).goal_is_met(), "{solver:?} on {board}");
            answer.clicks.len()
        };
        boards.iter().map(clicks).sum::<usize>()
    });
    assert!(beam < mcts, "{beam} against {mcts}");
}

#[test]
fn where_the_goal_cannot_be_met_each_leaves_as_much_dry_as_it_can() {
    for solver in SEARCHERS {
        for (text, dry) in [("44", 1), ("12/34", 2), ("1*2*3*/000", 2)] {
            let request = quick(&board(text), Rules::Spread, solver);
            let answer = request.solve();
            assert_eq!(
                (played(&request, &answer).dry_goal_cells(), answer.is_optimal()),
                (dry, false),
                "{solver:?} on {text}"
            );
        }
        let request = Request { max_clicks: 3, ..quick(&board("400/010/003"), Rules::Splash, solver) };
        // Looking one move ahead, `net` cannot plan for the limit.
        let most = if solver == Solver::Net { 2 } else { 1 };
        assert!(played(&request, &request.solve()).wet_goal_cells() <= most, "{solver:?}");
    }
}

#[test]
fn a_job_reports_progress_and_has_its_best_so_far_whenever_it_is_stopped() {
    let hard = cases().into_iter().find(|case| case.fewest_known == 10).unwrap();
    for solver in [Solver::Mcts, Solver::Beam, Solver::Astar] {
        let request = Request { budget: Budget::Work(Work(5_000_000)), ..quick(&hard.board, hard.rules, solver) };
        let (mut job, mut progress, mut clicks, mut steps) = (request.start(), 0.0, usize::MAX, 0);
        while job.step() {
            let answer = job.answer();
            assert!(
                job.progress() > progress
                    && job.progress() < 1.0
                    && answer.clicks.len() <= clicks
                    && !answer.is_optimal()
            );
            assert!(played(&request, &answer).goal_is_met());
            (progress, clicks, steps) = (job.progress(), answer.clicks.len(), steps + 1);
        }
        assert!(steps >= 5, "{solver:?}");
    }
}

#[test]
fn answers_and_work_are_the_same_on_any_number_of_threads() {
    let case = cases().into_iter().find(|case| case.fewest_known == 7).unwrap();
    for &solver in Solver::VARIANTS {
        let on = |threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            let request = Request { budget: Budget::Work(Work(20_000_000)), ..quick(&case.board, case.rules, solver) };
            let answer = pool.install(|| request.solve());
            (answer.clicks, answer.lower_bound, answer.work)
        };
        assert_eq!(on(1), on(5), "{solver:?}");
    }
}

#[test]
fn the_tree_search_spends_most_visits_on_a_good_cell() {
    let request = quick(&board("1141100/0000000/0000011"), Rules::Splash, Solver::Mcts);
    let mut job = request.start();
    while job.step_on() {}
    let visits = job.answer().visits.unwrap();
    let busiest = visits.iter().max_by_key(|&(_, &count)| count).unwrap().0;
    let fewest = |board: Board| Request::new(board, Rules::Splash, Solver::Astar).solve().clicks.len();
    let mut after = request.board.clone();
    after.click(busiest, Rules::Splash);
    assert!(visits[busiest] > 0 && fewest(after) + 1 == fewest(request.board), "{busiest}");
}
