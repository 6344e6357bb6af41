//! The cascade on the ECS, and the board value that must agree with it.

use bevy::prelude::*;
use fuseflood::{
    drops::{
        board::{Board, MAX_SIDE, Outline, Packed, Rules},
        sim::{Bursted, Droplet, Game, Intent, SavedState, Setup, Status},
    },
    grid::{Bits, Cell, CellSet, Direction, Grid, Size, SmallBits},
};
use proptest::prelude::*;

use super::{board, sandbox};
use crate::support::{seeded, through_json};

#[test]
fn droplets_that_meet_in_one_cell_burst_it_once() {
    let mut game = sandbox(board("440/441/010"), Rules::Splash);
    assert_eq!(game.click(Cell::new(0, 0)), 4);
    assert_eq!(game.board(), board("000/002/020"));
}

#[test]
fn a_droplet_is_an_entity_that_moves_one_cell_a_wave() {
    let mut game = sandbox(board("4001"), Rules::Splash);
    let mut waves = Vec::new();
    for intent in [Intent::Click(Cell::new(0, 0)), Intent::Wait, Intent::Wait, Intent::Wait] {
        game.step(intent);
        waves.push((game.world.query::<&Droplet>().iter(&game.world).count(), game.board().to_string()));
    }
    assert_eq!(
        waves,
        [(4, "0001"), (1, "0001"), (1, "0001"), (0, "0002")].map(|(count, text)| (count, text.to_owned()))
    );
}

#[test]
fn a_click_during_a_cascade_or_off_the_board_does_nothing() {
    let mut game = sandbox(board("4001"), Rules::Splash);
    game.step(Intent::Click(Cell::new(3, 3)));
    game.step(Intent::Click(Cell::new(0, 0)));
    for _ in 0..3 {
        game.step(Intent::Click(Cell::new(0, 1)));
    }
    assert_eq!(game.board(), board("0002"));
}

/// A board of any size, rich in fours so that cascades are long, with rules and clicks for it.
fn situations() -> impl Strategy<Value = (Board, Rules, Vec<Cell>)> {
    (1..=MAX_SIDE, 1..=MAX_SIDE).prop_flat_map(|(rows, cols)| {
        let size = Size::new(rows, cols);
        let water = prop::collection::vec(0..7_u8, size.area());
        let fill = move |water: Vec<u8>| {
            Board::unmarked(Grid::from_fn(size, |cell| water[(cell.row * cols + cell.col) as usize].min(4)))
        };
        let cell = (0..rows, 0..cols).prop_map(|(row, col)| Cell::new(row, col));
        (water.prop_map(fill), prop_oneof![Just(Rules::Splash), Just(Rules::Spread)], prop::collection::vec(cell, 1..8))
    })
}

fn follow_the_ecs<S: CellSet>(board: &Board, rules: Rules, clicks: &[Cell]) {
    let (size, mut game) = (board.size(), sandbox(board.clone(), rules));
    let (basin, mut packed) = (Outline::<S>::new(size, rules), Packed::new(board));
    for &cell in clicks {
        assert_eq!((basin.click(&mut packed, cell), packed.unpack(size)), (game.click(cell), game.board().water));
        let wet = |line: &dyn Fn(Cell) -> i32, index| packed.wet.cells().filter(|&cell| line(cell) == index).count();
        let lines = (0..MAX_SIDE).flat_map(|index| [wet(&|cell| cell.row, index), wet(&|cell| cell.col, index)]);
        assert_eq!(
            packed.wet.lines(),
            [1, 2].map(|least| lines.clone().filter(|&cells| cells >= least).count() as u32)
        );
    }
    let wet = Vec::from_iter(game.board().water.cells_where(|&drops| drops > 0));
    assert_eq!(Vec::from_iter(packed.wet.cells()), wet);
    assert_eq!(packed.wet.only_first(), S::of(wet.first().copied()));
    for heading in Direction::ALL {
        let rays = wet.iter().flat_map(|cell| (1..MAX_SIDE).map(move |steps| cell.steps(heading, steps)));
        assert_eq!(packed.wet.beyond(heading) & basin.cells, S::of(rays.filter(|&cell| size.contains(cell))));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_fast_board_equals_the_ecs_wave_by_wave((mut board, rules, clicks) in situations()) {
        let mut game = sandbox(board.clone(), rules);
        for cell in clicks {
            let mut expected = Vec::new();
            board.click_traced(cell, rules, |burst| expected.push((burst.wave, burst.cell)));
            expected.sort_unstable();
            let mut bursts = Vec::new();
            for wave in 0.. {
                game.step(if wave == 0 { Intent::Click(cell) } else { Intent::Wait });
                let messages = game.world.resource::<Messages<Bursted>>();
                bursts.extend(messages.iter_current_update_messages().map(|burst| (wave, burst.cell)));
                if game.status() == Status::Ready {
                    break;
                }
            }
            prop_assert_eq!(bursts, expected);
            prop_assert_eq!(&game.board(), &board);
        }
    }

    #[test]
    fn the_packed_click_equals_the_ecs((board, rules, clicks) in situations()) {
        follow_the_ecs::<Bits>(&board, rules, &clicks);
        if SmallBits::fits(board.size()) {
            follow_the_ecs::<SmallBits>(&board, rules, &clicks);
        }
    }

    #[test]
    fn a_cascade_saved_midway_goes_on_the_same_in_a_fresh_world((board, rules, clicks) in situations(), waves in 0..6) {
        let mut straight = Game::new(&Setup::Free { board, rules });
        straight.step(Intent::Click(clicks[0]));
        (0..waves).for_each(|_| straight.step(Intent::Wait));
        let mut restored = Game::new(&Setup::Classic { seed: 1 });
        through_json(&SavedState::capture(&mut straight.world)).restore(&mut restored.world);
        for game in [&mut straight, &mut restored] {
            clicks.iter().for_each(|&cell| _ = game.click(cell));
        }
        prop_assert_eq!(SavedState::capture(&mut restored.world).hash(), SavedState::capture(&mut straight.world).hash());
    }
}
