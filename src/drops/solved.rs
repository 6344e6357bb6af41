//! The puzzles that a player has solved, and how well.

use std::collections::BTreeMap;

use bevy::prelude::Resource;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::puzzles::{LEVELS, Level, Puzzle, stars};
use crate::{
    ecs::StateHash,
    store::{Folder, Record},
};

/// A player's best on one puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct BestClicks {
    pub alone: Option<u32>,
    /// With a hint, a solver or the analysis.
    pub helped: Option<u32>,
    /// The least time in which those clicks were made, like the next. Version 1 has none.
    pub alone_seconds: Option<u32>,
    pub helped_seconds: Option<u32>,
    /// A daily puzzle that has been solved only on another day than its own.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_late: bool,
}

impl BestClicks {
    pub fn record(&mut self, clicks: u32, seconds: Option<u32>, helped: bool) {
        let (best, time) = match helped {
            true => (&mut self.helped, &mut self.helped_seconds),
            false => (&mut self.alone, &mut self.alone_seconds),
        };
        let rank = |clicks: Option<u32>, seconds: Option<u32>| [clicks, seconds].map(|count| count.unwrap_or(u32::MAX));
        if rank(Some(clicks), seconds) < rank(*best, *time) {
            (*best, *time) = (Some(clicks), seconds);
        }
    }

    pub fn is_solved(self) -> bool {
        self.shown().is_some()
    }

    /// Whether a daily puzzle counts for the streak.
    pub fn is_on_time(self) -> bool {
        self.is_solved() && !self.is_late
    }

    /// The clicks and seconds that stand for it: those without help, if there are any.
    pub fn shown(self) -> Option<(u32, Option<u32>)> {
        self.alone
            .map(|clicks| (clicks, self.alone_seconds))
            .or(self.helped.map(|clicks| (clicks, self.helped_seconds)))
    }

    /// Those earned alone, and those earned in any way.
    pub fn stars(self, par: u32) -> (u32, u32) {
        let [alone, helped] = [self.alone, self.helped].map(|clicks| clicks.map_or(0, |clicks| stars(clicks, par)));
        (alone, alone.max(helped))
    }

    fn keep_best(&mut self, other: Self) {
        self.is_late = other.is_late && (self.is_late || !self.is_solved());
        other.alone.into_iter().for_each(|clicks| self.record(clicks, other.alone_seconds, false));
        other.helped.into_iter().for_each(|clicks| self.record(clicks, other.helped_seconds, true));
    }
}

/// A level is known by its rules and board, so that no new order of levels can misplace a result.
#[derive(Resource, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Solved {
    levels: BTreeMap<String, BestClicks>,
    days: BTreeMap<String, BestClicks>,
    /// By a hash of the same, since there may be many of these, and large.
    others: BTreeMap<String, BestClicks>,
}

impl Record for Solved {
    const NAME: &'static str = "puzzles";
    const FOLDER: Folder = Folder::Saves;
    const VERSION: u32 = 2;

    fn keep_best(&mut self, other: &Self) {
        let pairs =
            [(&mut self.levels, &other.levels), (&mut self.days, &other.days), (&mut self.others, &other.others)];
        for (ours, theirs) in pairs {
            theirs.iter().for_each(|(key, &result)| ours.entry(key.clone()).or_default().keep_best(result));
        }
    }
}

impl Solved {
    pub fn level(&self, level: &Level) -> BestClicks {
        self.levels.get(&level.puzzle.key()).copied().unwrap_or_default()
    }

    pub fn level_mut(&mut self, level: &Level) -> &mut BestClicks {
        self.levels.entry(level.puzzle.key()).or_default()
    }

    pub fn day(&self, date: Date) -> BestClicks {
        self.days.get(&date.to_string()).copied().unwrap_or_default()
    }

    /// For a result that is recorded `today`.
    pub fn day_mut(&mut self, date: Date, today: Date) -> &mut BestClicks {
        let result = self.days.entry(date.to_string()).or_default();
        result.is_late = date != today && (result.is_late || !result.is_solved());
        result
    }

    /// One that is no level and no day's.
    pub fn other(&self, puzzle: &Puzzle) -> BestClicks {
        self.others.get(&StateHash::of(&puzzle.key()).to_string()).copied().unwrap_or_default()
    }

    pub fn other_mut(&mut self, puzzle: &Puzzle) -> &mut BestClicks {
        self.others.entry(StateHash::of(&puzzle.key()).to_string()).or_default()
    }

    pub fn days_solved(&self) -> usize {
        self.days.len()
    }

    /// The days in a row whose puzzles were solved on the day. Today's may yet be.
    pub fn streak(&self, today: Date) -> usize {
        self.run_until(today).max(today.yesterday().map_or(0, |yesterday| self.run_until(yesterday)))
    }

    pub fn longest_streak(&self) -> usize {
        let days = self.days.keys().filter_map(|day| day.parse::<Date>().ok());
        let last_days = days.filter(|day| !day.tomorrow().is_ok_and(|next| self.day(next).is_on_time()));
        last_days.map(|last| self.run_until(last)).max().unwrap_or(0)
    }

    fn run_until(&self, last: Date) -> usize {
        std::iter::successors(Some(last), |day| day.yesterday().ok())
            .take_while(|&day| self.day(day).is_on_time())
            .count()
    }

    /// Those earned alone, on all levels together.
    pub fn stars(&self) -> u32 {
        LEVELS.iter().map(|level| self.level(level).stars(level.par).0).sum()
    }

    /// The first level that is unsolved, or else the last.
    pub fn frontier(&self) -> usize {
        LEVELS.iter().position(|level| !self.level(level).is_solved()).unwrap_or(LEVELS.len() - 1)
    }
}
