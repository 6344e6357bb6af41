//! What the pattern network learns from: the boards of its own games, each with what the rest of that game cost.

use rayon::prelude::*;

use super::TANK;
use crate::{
    drops::{
        board::{Board, DEFAULT_SIZE, Packed, Rules, classic_deal, even_deal, free_deal, scatter_marks, thin_deal},
        solve::{
            guide::Guide,
            moves::{Allowance, Moves, Outcome},
            net::{
                Network,
                network::WIDTH,
                patterns::{PATTERNS, Patterns, find_patterns},
            },
            problem::{CLICK, Problem},
            search::Work,
        },
    },
    ecs::Dice,
    grid::{Bits, CellSet, Size, SmallBits},
    neural::{Example, Subject},
};

/// By how much the choice of a move may be blurred, so that it also meets the boards that a search would only try.
const BLURS: [i32; 4] = [0, CLICK, 2 * CLICK, 4 * CLICK];
/// How much of a board's label comes from the play after its move, and not from the network's guess there.
const HINDSIGHT: f32 = 0.6;
/// An error counts as at most this many clicks, so that long games on large boards do not drown out the rest.
const LARGEST_ERROR: f32 = 1.5;
const MOST_MOVES: usize = 40;

pub const SUBJECT: Subject<WIDTH> = Subject {
    patterns: PATTERNS,
    games_a_round: 5000,
    play: |network, games, seed| {
        let network = (games.start > 0).then_some(Network(network));
        games.into_par_iter().flat_map_iter(|game| play_out(network.as_ref(), &mut Dice::stream(seed, game))).collect()
    },
    error: |value, cost| (value - cost).clamp(-LARGEST_ERROR, LARGEST_ERROR),
};

/// With no network yet, the rule of thumb plays.
fn play_out(network: Option<&Network>, dice: &mut Dice) -> Vec<Example> {
    let (board, rules, tank) = deal(dice);
    let guide = network.map_or(Guide::RuleOfThumb, Guide::Network);
    if SmallBits::fits(board.size()) {
        let priming = if rules == Rules::Splash { 1 + u32::from(dice.percent(15)) } else { 1 };
        label_game(&Problem::<SmallBits>::new(&board, rules, TANK).with_tank(tank), guide, priming, dice)
    } else {
        label_game(&Problem::<Bits>::new(&board, rules, TANK).with_tank(tank), guide, 0, dice)
    }
}

fn deal(dice: &mut Dice) -> (Board, Rules, Option<u32>) {
    let mut size = |longest: u32| {
        let mut side = || 1 + dice.below(longest).max(dice.below(longest)) as i32;
        Size::new(side(), side())
    };
    let (small, large) = (size(8), size(16));
    let small = if dice.percent(70) { DEFAULT_SIZE } else { small };
    let marked = |dice: &mut Dice| scatter_marks(even_deal(small, dice), 1 + dice.below(6) as usize, dice);
    match dice.weighted(&[100, 45, 8, 4, 10, 3, 14, 6]) {
        0 => (even_deal(small, dice), Rules::Splash, None),
        1 => (classic_deal(1 + dice.below(35), dice), Rules::Splash, Some(TANK)),
        2 => (free_deal(small, Rules::Splash, dice), Rules::Splash, None),
        3 => (marked(dice), Rules::Splash, None),
        4 => (marked(dice), Rules::Spread, None),
        5 => (free_deal(small, Rules::Spread, dice), Rules::Spread, None),
        6 => (thin_deal(large, 10 + dice.below(60), dice), Rules::Splash, None),
        _ => (free_deal(large, Rules::Splash, dice), Rules::Splash, None),
    }
}

/// A board of the game, by its best move.
struct Turn<S> {
    water: Packed<S>,
    /// What that move costs, with the guess for the rest.
    expected: f32,
    /// The guess for the board that it leads to, if that is the move that was played.
    followed: Option<f32>,
}

fn label_game<S: CellSet>(problem: &Problem<S>, guide: Guide, priming: u32, dice: &mut Dice) -> Vec<Example> {
    let (mut water, mut turns, mut moves, work) = (problem.start, Vec::new(), Moves::default(), &mut Work::default());
    while !problem.left(&water).is_empty() && turns.len() < MOST_MOVES {
        let allowance = Allowance { cost: TANK, clicks: TANK, priming, must_finish: false };
        moves.start(problem, water, problem.triggers(&water), allowance, work);
        let blur = BLURS[dice.weighted(&[4, 3, 2, 1])] as u32;
        let mut judged: Vec<(i32, i32, Outcome<S>)> = Vec::new();
        while let Some(outcome) = moves.next(problem, work) {
            let expected = CLICK * outcome.cost as i32 + guide.estimate(problem, &outcome.water, work);
            judged.push((expected, expected + dice.below(blur + 1) as i32, outcome));
        }
        let best = judged.iter().map(|&(expected, ..)| expected).min().expect("a wet cell can be burst");
        let &(expected, _, played) = judged.iter().min_by_key(|&&(_, blurred, _)| blurred).expect("as above");
        let in_clicks = |parts: i32| parts as f32 / CLICK as f32;
        let followed = (expected == best).then(|| in_clicks(expected) - played.cost as f32);
        turns.push(Turn { water, expected: in_clicks(best), followed });
        water = played.water;
    }
    let mut later: Option<f32> = None;
    let label = |turn: &Turn<S>| {
        let surprise = turn.followed.zip(later).map_or(0.0, |(guessed, found)| found - guessed);
        let mut patterns = Patterns::new();
        find_patterns(problem, &turn.water, &mut patterns);
        Example { patterns: patterns.to_vec(), label: *later.insert(turn.expected + HINDSIGHT * surprise) }
    };
    turns.iter().rev().map(label).collect()
}
