//! What the network learns from: boards that come up in play, each with the clicks that `beam` needs.

use super::{Choice, appraise, graph::Graph};
use crate::{
    drops::{
        board::{Board, CLICK_LIMIT, DEFAULT_SIZE, Packed, Rules, classic_deal, even_deal, free_deal, scatter_marks},
        solve::{
            beam::Beam,
            guide::Guide,
            problem::{CLICK, Problem},
            search::Search,
        },
    },
    ecs::Dice,
    grid::{Bits, CellSet, Size, SmallBits},
};

/// At each step of a game, so many moves that look good are labelled, and one at random. The best is played.
const LIKELY_MOVES: usize = 3;
/// By how much the rule of thumb is blurred in picking them.
const BLUR: u32 = 2 * CLICK as u32;
/// So that long games do not crowd out the rest.
const MOST_MOVES: usize = 8;

pub struct Example {
    pub graph: Graph,
    pub clicks: f32,
}

/// The examples of one game. Every board is dealt here from `dice`; none comes from a file.
pub fn play_out(dice: &mut Dice) -> Vec<Example> {
    let (board, rules) = deal(dice);
    if SmallBits::fits(board.size()) {
        label_game(
            Problem::<SmallBits>::new(&board, rules, CLICK_LIMIT),
            if rules == Rules::Splash { 9 } else { 27 },
            dice,
        )
    } else {
        label_game(Problem::<Bits>::new(&board, rules, 4 * CLICK_LIMIT), 1, dice)
    }
}

fn deal(dice: &mut Dice) -> (Board, Rules) {
    let longest = [6, 8, 16][dice.weighted(&[50, 45, 5])];
    let mut side = || 1 + dice.below(longest).max(dice.below(longest)) as i32;
    let any_size = Size::new(side(), side());
    let size = if dice.percent(75) { DEFAULT_SIZE } else { any_size };
    let marked = |dice: &mut Dice| scatter_marks(even_deal(size, dice), 1 + dice.below(6) as usize, dice);
    match dice.weighted(&[68, 6, 4, 3, 16, 3]) {
        0 => (even_deal(size, dice), Rules::Splash),
        1 => (classic_deal(1 + dice.below(30), dice), Rules::Splash),
        2 => (free_deal(size, Rules::Splash, dice), Rules::Splash),
        3 => (marked(dice), Rules::Splash),
        4 => (marked(dice), Rules::Spread),
        _ => (free_deal(size, Rules::Spread, dice), Rules::Spread),
    }
}

fn label_game<S: CellSet>(problem: Problem<S>, width: usize, dice: &mut Dice) -> Vec<Example> {
    let label = |start: Packed<S>| {
        let mut beam = Beam::new(Problem { start, ..problem }, Guide::RuleOfThumb);
        beam.run_to_width(width);
        beam.best().is_solution().then(|| beam.best().clicks.count())
    };
    let (mut water, mut examples) = (problem.start, Vec::new());
    for _ in 0..MOST_MOVES {
        let appraised = |cell| appraise(&problem, Guide::RuleOfThumb, water, cell);
        let mut choices: Vec<Choice<S>> = problem.basin.cells.cells().map(appraised).collect();
        choices.sort_by_cached_key(|choice| choice.expected + dice.below(BLUR) as i32);
        let tried = choices.iter().copied().take(LIKELY_MOVES).chain(dice.pick(&choices));
        let labelled: Vec<(Choice<S>, u32)> = tried.filter_map(|choice| Some((choice, label(choice.after)?))).collect();
        let unsolved = labelled.iter().filter(|&&(_, clicks)| clicks > 0);
        examples.extend(
            unsolved
                .map(|(choice, clicks)| Example { graph: Graph::new(&problem, &choice.after), clicks: *clicks as f32 }),
        );
        match labelled.iter().min_by_key(|(choice, clicks)| choice.clicks + clicks) {
            Some((played, 1..)) => water = played.after,
            _ => break,
        }
    }
    examples
}
