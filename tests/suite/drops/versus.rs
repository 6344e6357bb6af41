//! Versus, and its computer players.

use fuseflood::{
    drops::{
        autoplay::versus_match,
        board::{Board, Rules, even_deal, versus_deal},
        sim::{Duel, Game, Intent, SavedState, Setup, Side, Status, TURNS_EACH, Water},
        solve::{Opponent, VersusTurn},
    },
    ecs::{At, Dice},
    grid::{Cell, Size},
};
use rayon::prelude::*;
use strum::VariantArray;

use super::board;
use crate::support::through_json;

/// A first game whose top row is `row`, on an otherwise dry board.
fn versus(row: [u8; 6]) -> Game {
    let mut game = Game::new(&Setup::Versus { rules: Rules::Splash, seed: 1 });
    for (at, mut water) in game.world.query::<(&At, &mut Water)>().iter_mut(&mut game.world) {
        water.0 = if at.row == 0 { row[at.col as usize] } else { 0 };
    }
    game
}

fn duel(game: &Game) -> &Duel {
    game.world.resource()
}

#[test]
fn sides_take_turns_on_wet_cells_and_score_their_own_bursts() {
    let mut game = versus([4, 4, 0, 2, 0, 4]);
    game.click(Cell::new(3, 3));
    assert_eq!((duel(&game).side(), game.board().water[Cell::new(3, 3)]), (Side::Home, 0));
    let turns = [0, 3, 3].map(|col| {
        game.click(Cell::new(0, col));
        (duel(&game).games[0], game.status())
    });
    assert_eq!(turns, [([2, 0], Status::Ready), ([2, 0], Status::Ready), ([4, 0], Status::Won)]);
}

#[test]
fn the_second_game_has_the_same_board_and_the_other_side_first() {
    let mut game = Game::new(&Setup::Versus { rules: Rules::Spread, seed: 1 });
    let dealt = game.board();
    for first in Side::BOTH {
        assert_eq!((game.board(), duel(&game).side()), (dealt.clone(), first));
        for _ in 0..2 * TURNS_EACH {
            game.step(Intent::NextBoard);
            assert_eq!(game.status(), Status::Ready);
            let wet = game.board().water.cells_where(|&drops| drops > 0).next().unwrap();
            game.click(wet);
        }
        assert_eq!(game.status(), Status::Won);
        let saved = through_json(&SavedState::capture(&mut game.world));
        game = Game::new(&Setup::Classic { seed: 0 });
        saved.restore(&mut game.world);
        game.step(Intent::NextBoard);
    }
    let [[home, away], second] = duel(&game).games[..] else { panic!("a match is two games") };
    assert!(home + away > 0);
    assert_eq!((second, duel(&game).leader(), game.status()), ([away, home], None, Status::Won));
}

#[test]
fn deals_are_mostly_threes_and_fours() {
    for &rules in Rules::VARIANTS {
        let cells: Vec<u8> =
            (0..200).flat_map(|seed| versus_deal(rules, &mut Dice::new(seed)).water.values().to_vec()).collect();
        assert!(2 * cells.iter().filter(|&&drops| drops >= 3).count() > cells.len());
    }
}

/// The most that the side to click can gain on the other, by trying everything.
fn lead(board: &Board, rules: Rules, turns: u32) -> i32 {
    let wet = board.water.cells_where(|&drops| drops > 0).filter(|_| turns > 0);
    wet.map(|cell| lead_after(board, rules, turns, cell)).max().unwrap_or(0)
}

fn lead_after(board: &Board, rules: Rules, turns: u32, cell: Cell) -> i32 {
    let mut after = board.clone();
    after.click(cell, rules) as i32 - lead(&after, rules, turns - 1)
}

#[test]
fn the_master_plays_a_short_ending_perfectly() {
    for seed in 0..40 {
        let (rules, turns_left) = (Rules::VARIANTS[seed as usize % 2], 3 + seed as u32 % 4);
        let board = even_deal(Size::new(2, 3), &mut Dice::new(seed));
        let cell = Opponent::Master.choose(&VersusTurn { board: board.clone(), rules, turns_left, seed }).unwrap();
        assert_eq!(lead_after(&board, rules, turns_left, cell), lead(&board, rules, turns_left), "{board}");
    }
}

#[test]
fn a_searching_opponent_does_not_fill_a_three_for_you() {
    let turn = |seed| VersusTurn { board: board("1000/0000/0033/0000"), rules: Rules::Splash, turns_left: 10, seed };
    assert!((0..8).all(|seed| Opponent::Careful.choose(&turn(seed)) == Some(Cell::new(0, 0))));
    assert_eq!(Opponent::Greedy.choose(&turn(0)), Some(Cell::new(2, 2)));
}

#[test]
fn each_level_beats_the_one_below() {
    for &players in Opponent::VARIANTS.array_windows() {
        let winners: Vec<Side> =
            (0..12).into_par_iter().filter_map(|seed| versus_match(Rules::Splash, players, seed)).collect();
        let wins = winners.iter().filter(|&&winner| winner == Side::Away).count();
        assert!(winners.len() >= 6 && 10 * wins >= 7 * winners.len(), "{players:?}: {winners:?}");
    }
}
