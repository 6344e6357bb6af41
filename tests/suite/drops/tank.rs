//! Playing for Classic's tank, held to plain search and to the game.

use std::collections::HashMap;

use fuseflood::{
    drops::{
        board::{Board, Position, Rules, even_deal},
        sim::{Game, Intent, Run, Setup, Status},
        solve::{Request, Solver, Work},
    },
    ecs::Dice,
    grid::Size,
};
use strum::VariantArray;

use super::board;

pub fn with_tank(board: Board, tank: u32) -> Position {
    Position { board, rules: Rules::Splash, tank: Some(tank) }
}

/// The most drops that clearing the board can leave, by trying every click.
fn most_left(position: &Position, known: &mut HashMap<(String, Option<u32>), Option<u32>>) -> Option<u32> {
    if position.board.goal_is_met() || position.tank == Some(0) {
        return position.tank.filter(|_| position.board.goal_is_met());
    }
    let key = (position.board.to_string(), position.tank);
    if !known.contains_key(&key) {
        let most = position.board.size().cells().filter_map(|cell| most_left(&position.after(&[cell]), known)).max();
        known.insert(key.clone(), most);
    }
    known[&key]
}

#[test]
fn astar_leaves_as_much_as_plain_search() {
    let mut cleared = 0;
    for seed in 0..120 {
        let mut dice = Dice::new(seed);
        let size =
            dice.pick(&[Size::new(1, 5), Size::new(2, 3), Size::new(2, 4), Size::new(3, 3), Size::new(3, 4)]).unwrap();
        let start = with_tank(even_deal(size, &mut dice), 1 + dice.below(if size.area() > 8 { 4 } else { 7 }));
        let (answer, most) =
            (Request::of(start.clone(), Solver::Astar).solve(), most_left(&start, &mut HashMap::new()));
        assert_eq!((answer.tank.unwrap().most, answer.is_optimal()), (most, most.is_some()), "{start:?}");
        assert_eq!(start.after(&answer.clicks).tank, Some(answer.tank.unwrap().left), "{start:?}");
        cleared += u32::from(answer.solved);
    }
    assert!((30..110).contains(&cleared), "{cleared}");
}

#[test]
fn a_tank_that_cannot_clear_the_board_is_said_to_be_too_low() {
    let most = |tank| Request::of(with_tank(board("10/01"), tank), Solver::Astar).solve().tank.unwrap().most;
    assert_eq!([0, 7, 8, 12].map(most), [None, None, Some(1), Some(5)]);
}

#[test]
fn every_solvers_plan_leaves_in_classic_what_it_says() {
    for (seed, &solver) in (0..).zip(Solver::VARIANTS) {
        let mut game = Game::new(&Setup::Classic { seed });
        let tank = |game: &Game| game.world.resource::<Run>().tank;
        for _ in 0..6 {
            let answer = Request::of(with_tank(game.board(), tank(&game)), solver).within(Work(500_000)).solve();
            for &cell in &answer.clicks {
                assert_eq!(game.status(), Status::Ready, "{solver:?}");
                game.click(cell);
            }
            assert_eq!(
                (tank(&game), game.board().goal_is_met()),
                (answer.tank.unwrap().left, answer.solved),
                "{solver:?}"
            );
            game.step(Intent::NextBoard);
        }
    }
}
