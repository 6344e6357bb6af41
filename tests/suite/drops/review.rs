//! The review of a player's clicks.

use fuseflood::{
    drops::{
        board::{Position, Rules, even_deal},
        review::{Ending, PlayedBoard, Review, Reviewer, Verdict},
        solve::{Request, Solver},
    },
    ecs::Dice,
    grid::{Cell, Size},
};

use super::{board, tank::with_tank};

fn review(start: &Position, clicks: &[Cell]) -> Review {
    let mut reviewer = Reviewer::new(PlayedBoard { start: start.clone(), clicks: clicks.to_vec() });
    while reviewer.step() {}
    reviewer.review
}

fn verdicts(start: &Position, columns: &[i32]) -> Vec<Verdict> {
    let review = review(start, &columns.iter().map(|&col| Cell::new(0, col)).collect::<Vec<_>>());
    (0..columns.len()).map(|click| review.verdict(click).unwrap()).collect()
}

#[test]
fn it_tells_what_each_click_lost() {
    use Verdict::*;
    let puzzle = Position { board: board("343"), rules: Rules::Splash, tank: None };
    assert_eq!(verdicts(&puzzle, &[1, 0]), [Best, Best]);
    assert_eq!(
        verdicts(&Position { board: board("404"), ..puzzle }, &[1, 0, 1, 1, 1]),
        [Lost(4), Best, Best, Best, Best]
    );
    // Three bursts at once would have earned a drop.
    assert_eq!(verdicts(&with_tank(board("343"), 5), &[1, 0]), [Lost(1), Best]);
    assert_eq!(verdicts(&with_tank(board("404"), 2), &[1, 0]), [Fatal, Best]);
}

#[test]
fn the_losses_add_up_and_what_was_better_ends_as_it_says() {
    for seed in 0..12 {
        let start = with_tank(even_deal(Size::new(4, 4), &mut Dice::new(seed)), 40);
        let clicks = Request::of(start.clone(), Solver::Greedy).solve().clicks;
        let review = review(&start, &clicks);
        for (made, prospect) in review.prospects.iter().enumerate() {
            let end = start.after(&clicks[..made]).after(&prospect.clicks);
            assert!(
                end.board.goal_is_met() && prospect.ending == Ending::Solved(end.tank.unwrap() as i32),
                "{start:?}"
            );
        }
        let lost = |click| if let Verdict::Lost(drops) = review.verdict(click).unwrap() { drops } else { 0 };
        let best = Request::of(start.clone(), Solver::Astar).solve().tank.unwrap().left;
        assert_eq!((0..clicks.len()).map(lost).sum::<u32>(), best - start.after(&clicks).tank.unwrap(), "{start:?}");
    }
}
