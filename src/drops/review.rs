//! Goes through a player's clicks on one board: which kept the best result, what the others lost, and what was better.

use serde::{Deserialize, Serialize};

use super::{
    board::{CLICK_LIMIT, Position},
    solve::{Job, Request, Solver, Work},
};
use crate::grid::Cell;

/// For all the positions of a board together, and for one at least and at most.
const WORK: u64 = 1_500_000_000;
const WORK_EACH: [u64; 2] = [5_000_000, 300_000_000];
/// Enough to clear the largest board.
pub const MOST_CLICKS: u32 = 400;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayedBoard {
    pub start: Position,
    pub clicks: Vec<Cell>,
}

/// How a board ends. The better is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Ending {
    /// With so many goal cells dry.
    Unsolved(u32),
    /// With so many drops in the tank, or with none by so many clicks below zero.
    Solved(i32),
}

/// The best that is known from one position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prospect {
    pub ending: Ending,
    pub clicks: Vec<Cell>,
    pub is_proven: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Best,
    /// So many drops of the tank, or with none so many clicks more.
    Lost(u32),
    /// The goal could be met before it, and not after.
    Fatal,
    /// The goal could not be met anyway, and so many more of its cells end wet.
    LeftWet(u32),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// Before each click and after the last, as far as it has come.
    pub prospects: Vec<Prospect>,
}

impl Review {
    /// Of a click, counted from 0, once it has come so far.
    pub fn verdict(&self, click: usize) -> Option<Verdict> {
        Some(match (self.prospects.get(click)?.ending, self.prospects.get(click + 1)?.ending) {
            (before, after) if before == after => Verdict::Best,
            (Ending::Solved(before), Ending::Solved(after)) => Verdict::Lost(before.abs_diff(after)),
            (Ending::Unsolved(before), Ending::Unsolved(after)) => Verdict::LeftWet(before.abs_diff(after)),
            _ => Verdict::Fatal,
        })
    }

    /// What is found later was within reach earlier, by the player's own clicks.
    fn add(&mut self, prospect: Prospect, clicks: &[Cell]) {
        self.prospects.push(prospect);
        for index in (0..self.prospects.len() - 1).rev() {
            let later = self.prospects[index + 1].clone();
            if later.ending > self.prospects[index].ending {
                let clicks = [&clicks[index..=index], &later.clicks].concat();
                self.prospects[index] = Prospect { clicks, is_proven: false, ..later };
            }
        }
    }
}

/// Works a review out, a few milliseconds at a time.
pub struct Reviewer {
    played: PlayedBoard,
    pub review: Review,
    /// The next that the review lacks.
    position: Position,
    job: Option<Job>,
}

impl Reviewer {
    pub fn new(played: PlayedBoard) -> Self {
        Self { position: played.start.clone(), played, review: Review::default(), job: None }
    }

    /// Whether there is more to do.
    pub fn step(&mut self) -> bool {
        let made = self.review.prospects.len();
        if let Some(prospect) = self.followed(made).or_else(|| self.search(made)) {
            self.review.add(prospect, &self.played.clicks);
            self.played.clicks.get(made).into_iter().for_each(|&cell| _ = self.position.click(cell));
        }
        self.review.prospects.len() <= self.played.clicks.len()
    }

    /// If the last click was the one that a proven plan began with.
    fn followed(&self, made: usize) -> Option<Prospect> {
        let before = self.review.prospects.last().filter(|before| before.is_proven)?;
        let (first, rest) = before.clicks.split_first()?;
        (*first == self.played.clicks[made - 1]).then(|| Prospect { clicks: rest.to_vec(), ..before.clone() })
    }

    fn search(&mut self, made: usize) -> Option<Prospect> {
        let Position { board, rules, .. } = &self.played.start;
        let job = self.job.get_or_insert_with(|| {
            let share = (WORK / (self.played.clicks.len() as u64 + 1)).clamp(WORK_EACH[0], WORK_EACH[1]);
            let (solver, max_clicks, work) = match board.goal_is_impossible(*rules) {
                true => (Solver::Beam, CLICK_LIMIT.saturating_sub(made as u32), WORK_EACH[0]),
                false => (Solver::Astar, MOST_CLICKS, share),
            };
            Request { max_clicks, ..Request::of(self.position.clone(), solver) }.within(Work(work)).start()
        });
        let answer = (!job.step()).then(|| job.answer())?;
        self.job = None;
        let end = self.position.after(&answer.clicks);
        let ending = match end.tank {
            Some(tank) if answer.solved => Ending::Solved(tank as i32),
            None if answer.solved => Ending::Solved(-((made + answer.clicks.len()) as i32)),
            // A run is over however much is left.
            Some(_) => Ending::Unsolved(0),
            None => Ending::Unsolved(end.board.dry_goal_cells() as u32),
        };
        let is_proven = answer.is_optimal() || answer.tank.is_some_and(|tank| tank.most.is_none());
        Some(Prospect { ending, is_proven, clicks: answer.clicks })
    }
}
