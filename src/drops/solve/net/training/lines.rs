//! What the graph network learns from: the boards that `net` has to choose between, each with what a short search finds it to cost.

use rayon::prelude::*;

use super::TANK;
use crate::{
    drops::{
        board::{DEFAULT_SIZE, Rules, classic_deal, even_deal, free_deal},
        solve::{
            beam::Beam,
            guide::Guide,
            moves::{Allowance, Moves},
            net::{
                Network, PRIMING,
                lines::graph,
                shortlist::{Choice, Shortlist},
            },
            problem::{CLICK, Problem},
            search::{Search, Work},
        },
    },
    ecs::Dice,
    grid::{CellSet, Size, SmallBits},
    neural::{
        Course, Trained,
        graph::{Graph, fit},
    },
};

/// How many of the shortlist it learns from, for each wet cell before the move: the first moves matter most.
const PERCENT_A_CELL: u32 = 2;
/// The game goes on with any of so many.
const FOLLOWED: usize = 3;
const GAMES_A_ROUND: u64 = 1000;

/// `progress` hears how much of it is done.
pub fn train_graph(course: &Course, progress: impl Fn(f32)) -> Trained {
    let mut examples = Vec::new();
    for first in (0..course.games).step_by(GAMES_A_ROUND as usize) {
        let games = (first..course.games.min(first + GAMES_A_ROUND)).into_par_iter();
        examples.par_extend(games.flat_map_iter(|game| play_out(&mut Dice::stream(course.seed, game))));
        progress(first as f32 / course.games as f32 / 2.0);
    }
    fit(examples, course, |share| progress(0.5 + share / 2.0))
}

fn deal(dice: &mut Dice) -> Problem<SmallBits> {
    let size = Size::new(3 + dice.below(6) as i32, 3 + dice.below(6) as i32);
    let (board, tank) = match dice.weighted(&[70, 18, 6, 6]) {
        0 => (even_deal(DEFAULT_SIZE, dice), None),
        1 => (classic_deal(1 + dice.below(35), dice), Some(TANK)),
        2 => (even_deal(size, dice), None),
        _ => (free_deal(size, Rules::Splash, dice), None),
    };
    Problem::new(&board, Rules::Splash, TANK).with_tank(tank)
}

fn play_out(dice: &mut Dice) -> Vec<(Graph, f32)> {
    let (problem, guide, work) = (deal(dice), Guide::Network(Network::shipped()), &mut Work::default());
    let (mut water, mut moves, mut examples) = (problem.start, Moves::default(), Vec::new());
    while !water.wet.is_empty() {
        let (allowance, mut shortlist) =
            (Allowance { cost: TANK, clicks: TANK, priming: PRIMING, must_finish: false }, Shortlist::default());
        moves.start(&problem, water, water.wet, allowance, work);
        while let Some(outcome) = moves.next(&problem, work) {
            shortlist.offer(Choice { outcome, estimate: guide.estimate(&problem, &outcome.water, work) });
        }
        let choices = shortlist.take();
        for &Choice { outcome, estimate } in choices.iter().filter(|choice| !choice.outcome.water.wet.is_empty()) {
            if dice.percent(PERCENT_A_CELL * water.wet.count()) {
                let cost = least_cost(Problem { start: outcome.water, ..problem }, guide);
                examples.push((graph(&problem, &outcome.water), cost as f32 - estimate as f32 / CLICK as f32));
            }
        }
        water = dice.pick(&choices[..FOLLOWED.min(choices.len())]).expect("a wet cell can be burst").outcome.water;
    }
    examples
}

/// As far as one step of `beam` can tell, or as many as it takes to find any solution.
fn least_cost(problem: Problem<SmallBits>, guide: Guide<'static>) -> u32 {
    let mut beam = Beam::new(problem, guide);
    while !beam.best().is_solution() {
        beam.step(&mut Work::default());
    }
    beam.best().path.cost
}
