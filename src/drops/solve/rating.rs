//! How hard a puzzle is. It counts the best solutions, and tries the obvious play, so no solver's tuning moves it.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{
    Request, Solver, Work,
    moves::{Allowance, Moves},
    path::{Clicks, Path},
    problem::Problem,
    search::STEP,
};
use crate::{
    drops::board::{Board, CLICK_LIMIT, Packed, Rules},
    grid::{Bits, Cell, CellSet, SmallBits},
};

/// It counts no further.
pub const MOST_SOLUTIONS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum, VariantArray, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Difficulty {
    /// More than ten best solutions, or one that is plain: it is all in one cell, or works in any order
    Easy,
    /// At most ten, and none is plain
    Medium,
    /// Two or three, and the obvious play takes at least two clicks more
    Hard,
    /// One only, and it is not plain
    Unique,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    /// The sets of clicks that meet par, whatever their order, up to [`MOST_SOLUTIONS`].
    pub solutions: usize,
    /// The clicks of the obvious play, if it meets the goal.
    pub obvious_clicks: Option<u32>,
    pub difficulty: Difficulty,
}

/// What is known of a board that should have a given par.
pub enum Finding {
    Pending,
    /// It has another par, or another difficulty than the one that is wanted.
    Unfit,
    /// With one of its best solutions.
    Fit(Rating, Vec<Cell>),
}

/// Proves a board's par and rates it, a little at each call.
pub type Examiner = Box<dyn FnMut(&mut Work) -> Finding + Send + Sync>;

pub fn examiner(board: Board, rules: Rules, par: u32, wanted: Option<Difficulty>) -> Examiner {
    fn of<S: CellSet>(board: Board, rules: Rules, par: u32, wanted: Option<Difficulty>) -> Examiner {
        let problem = Problem::<S>::new(&board, rules, par);
        let mut census = Census::new(Problem { max_clicks: problem.bound(&problem.start).min(par), ..problem });
        Box::new(move |work| {
            let (is_done, clicks) = (census.step(work), census.problem.max_clicks);
            match (census.finishes.is_empty(), clicks == par) {
                (true, _) if !is_done => Finding::Pending,
                (true, false) => {
                    census = Census::new(Problem { max_clicks: clicks + 1, ..problem });
                    Finding::Pending
                }
                (true, true) | (false, false) => Finding::Unfit,
                (false, true) => census.finding(&board, wanted, is_done, work),
            }
        })
    }
    if SmallBits::fits(board.size()) {
        of::<SmallBits>(board, rules, par, wanted)
    } else {
        of::<Bits>(board, rules, par, wanted)
    }
}

/// Clicks in reading order.
type ClickSet = Vec<Cell>;
/// A move, from the board before it.
type Way<S> = (Packed<S>, Clicks);

/// Every way to every board that might be on a best solution, cheapest first.
struct Census<S: CellSet> {
    problem: Problem<S>,
    /// The boards to try the moves of, by their clicks.
    layers: Vec<Vec<Packed<S>>>,
    /// The fewest clicks to each, and all the ways that take so few.
    reached: FxHashMap<Packed<S>, (u32, Vec<Way<S>>)>,
    finishes: Vec<Way<S>>,
    /// The board whose moves are being tried, and its clicks.
    present: (Packed<S>, u32),
    moves: Moves<S>,
}

impl<S: CellSet> Census<S> {
    fn new(problem: Problem<S>) -> Self {
        let mut layers = vec![Vec::new(); problem.max_clicks as usize + 1];
        layers[0].push(problem.start);
        let reached = [(problem.start, (0, Vec::new()))].into_iter().collect();
        Self { present: (problem.start, 0), problem, layers, reached, finishes: Vec::new(), moves: Moves::default() }
    }

    /// Whether it is done. It pauses whenever its finishes have doubled, since they may be enough to judge by.
    fn step(&mut self, work: &mut Work) -> bool {
        let (problem, par, until) = (&self.problem, self.problem.max_clicks, *work + STEP);
        while *work < until {
            let Some(outcome) = self.moves.next(problem, work) else {
                let next = (0..).zip(&mut self.layers).find_map(|(clicks, layer)| Some((layer.pop()?, clicks)));
                let Some((water, clicks)) = next else { return true };
                if self.reached[&water].0 == clicks {
                    let allowance = Allowance { must_finish: true, ..problem.allowance(&water, clicks, clicks, par) };
                    self.moves.start(problem, water, problem.basin.cells, allowance, work);
                    self.present = (water, clicks);
                }
                continue;
            };
            let (water, clicks) = (outcome.water, self.present.1 + outcome.clicks);
            let way = || (self.present.0, outcome.after(&Path::default()).clicks);
            if problem.left(&water).is_empty() {
                self.finishes.push(way());
                if self.finishes.len().is_power_of_two() {
                    break;
                }
            } else if clicks + problem.bound(&water) <= par && !problem.is_hopeless(&water) {
                let (fewest, ways) = self.reached.entry(water).or_insert((u32::MAX, Vec::new()));
                if clicks < *fewest {
                    (*fewest, *ways) = (clicks, Vec::new());
                    self.layers[clicks as usize].push(water);
                }
                ways.extend((clicks == *fewest).then(way));
            }
        }
        false
    }

    /// More solutions can only make a puzzle easier, so most boards are judged long before the census is done.
    fn finding(&self, board: &Board, wanted: Option<Difficulty>, is_done: bool, work: &mut Work) -> Finding {
        let (par, sets) = (self.problem.max_clicks, self.click_sets(&self.finishes, &mut FxHashMap::default()));
        *work += Work::of_waves::<S>(sets.len() as u64 * u64::from(par));
        let is_easy = sets.len() > 10 || (par > 1 && sets.iter().any(|set| self.works_in_any_order(set)));
        let is_too_easy = match wanted {
            None | Some(Difficulty::Easy) => false,
            Some(Difficulty::Medium) => is_easy,
            Some(Difficulty::Hard) => is_easy || sets.len() > 3,
            Some(Difficulty::Unique) => is_easy || sets.len() > 1,
        };
        if is_too_easy {
            return Finding::Unfit;
        } else if !is_done && sets.len() < MOST_SOLUTIONS {
            return Finding::Pending;
        }
        let obvious_clicks = obvious_clicks(board, self.problem.rules);
        let difficulty = match sets.len() {
            _ if is_easy => Difficulty::Easy,
            1 => Difficulty::Unique,
            2 | 3 if obvious_clicks.is_none_or(|clicks| clicks >= par + 2) => Difficulty::Hard,
            _ => Difficulty::Medium,
        };
        if wanted.is_some_and(|wanted| wanted != difficulty) {
            return Finding::Unfit;
        }
        let ways = std::iter::successors(self.finishes.first(), |(before, _)| self.reached[before].1.first());
        let mut clicks: Vec<Cell> = ways.flat_map(|(_, clicks)| clicks.cells().rev()).collect();
        clicks.reverse();
        Finding::Fit(Rating { solutions: sets.len(), obvious_clicks, difficulty }, clicks)
    }

    /// Of all play from the start that ends in one of these ways.
    fn click_sets(&self, ways: &[Way<S>], known: &mut FxHashMap<Packed<S>, BTreeSet<ClickSet>>) -> BTreeSet<ClickSet> {
        let mut sets = BTreeSet::from_iter(ways.is_empty().then(Vec::new));
        for (before, clicks) in ways {
            if !known.contains_key(before) {
                let earlier = self.click_sets(&self.reached[before].1, known);
                known.insert(*before, earlier);
            }
            for earlier in &known[before] {
                let mut set: ClickSet = earlier.iter().copied().chain(clicks.cells()).collect();
                set.sort_unstable();
                sets.insert(set);
                if sets.len() == MOST_SOLUTIONS {
                    return sets;
                }
            }
        }
        sets
    }

    fn works_in_any_order(&self, set: &ClickSet) -> bool {
        let mut reached = BTreeMap::from([(set.clone(), BTreeSet::from([self.problem.start]))]);
        for _ in set {
            for (left, boards) in std::mem::take(&mut reached) {
                for (index, &cell) in left.iter().enumerate() {
                    let rest = [&left[..index], &left[index + 1..]].concat();
                    reached
                        .entry(rest)
                        .or_default()
                        .extend(boards.iter().map(|&water| self.problem.after(water, cell, 1)));
                }
            }
        }
        reached.values().flatten().all(|water| self.problem.left(water).is_empty())
    }
}

/// Greedy play on a board with no marks, and otherwise clicking the first wet mark.
fn obvious_clicks(board: &Board, rules: Rules) -> Option<u32> {
    if !board.has_marks() {
        let answer = Request::new(board.clone(), rules, Solver::Greedy).solve();
        return answer.solved.then_some(answer.clicks.len() as u32);
    }
    let mut board = board.clone();
    (0..=CLICK_LIMIT).find(|_| {
        let next = board.goal_cells().find(|&cell| board.is_wet(cell));
        next.map(|cell| board.click(cell, rules)).is_none()
    })
}
