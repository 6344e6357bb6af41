//! Puzzles: the levels, the day's puzzle, the text that shares one, and what a player has solved.

use std::{collections::BTreeMap, fmt, str::FromStr, sync::LazyLock};

use bevy::prelude::Resource;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{
    board::{Board, BoardError, Rules},
    solve::Generator,
};
use crate::store::{Folder, Record};

pub const MOST_STARS: u32 = 3;
/// This many clicks over par still earn two stars.
pub const NEAR_PAR: u32 = 2;
/// From Monday to Sunday.
const DAILY_PAR: [u32; 7] = [3, 4, 5, 5, 6, 7, 8];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub board: Board,
    pub rules: Rules,
}

/// A title line that names the rules, above the board's text. Any reader of boards skips the title.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Ten Drops: {:?}\n{}", self.rules, self.board)
    }
}

impl FromStr for Puzzle {
    type Err = BoardError;

    /// If no rules are named, marks that Spread can dry suggest Spread.
    fn from_str(text: &str) -> Result<Self, BoardError> {
        let board: Board = text.parse()?;
        let suits_spread = board.has_marks() && !board.goal_is_impossible(Rules::Spread);
        let suggested = if suits_spread { Rules::Spread } else { Rules::Splash };
        Ok(Self { board, rules: named_rules(text).unwrap_or(suggested) })
    }
}

/// The first that the text names as a whole word, which "spreadsheet" does not.
pub fn named_rules(text: &str) -> Option<Rules> {
    text.split(|mark: char| !mark.is_ascii_alphabetic()).find_map(|word| clap::ValueEnum::from_str(word, true).ok())
}

pub struct Level {
    pub puzzle: Puzzle,
    pub par: u32,
    /// The key of a line that says what the level teaches.
    pub lesson: Option<String>,
}

pub const LEVELS_PER_CHAPTER: usize = 12;

pub static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct Entry {
        rules: Rules,
        par: u32,
        board: String,
        lesson: Option<String>,
    }
    #[derive(Deserialize)]
    struct File {
        levels: Vec<Entry>,
    }
    let file: File = toml::from_str(include_str!("../../assets/drops/levels.toml")).expect("the levels are valid");
    let level = |Entry { rules, par, board, lesson }| Level {
        puzzle: Puzzle { board: board.parse().expect("a level has a valid board"), rules },
        par,
        lesson,
    };
    file.levels.into_iter().map(level).collect()
});

/// What a generated puzzle is made from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    pub rules: Rules,
    pub par: u32,
    pub seed: u64,
}

impl Recipe {
    /// The rules alternate from day to day, and par rises through the week.
    pub fn daily(date: Date) -> Self {
        let day = (date - Date::ZERO).get_days();
        Self {
            rules: if day % 2 == 0 { Rules::Splash } else { Rules::Spread },
            par: DAILY_PAR[date.weekday().to_monday_zero_offset() as usize],
            seed: day.unsigned_abs().into(),
        }
    }

    pub fn generator(self) -> Generator {
        Generator::new(self.rules, self.par, self.seed)
    }
}

pub fn stars(clicks: u32, par: u32) -> u32 {
    1 + u32::from(clicks <= par + NEAR_PAR) + u32::from(clicks <= par)
}

/// The fewest clicks in which a player has solved one puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct BestClicks {
    pub alone: Option<u32>,
    /// With a hint, a solver or the analysis.
    pub helped: Option<u32>,
}

impl BestClicks {
    pub fn record(&mut self, clicks: u32, helped: bool) {
        let best = if helped { &mut self.helped } else { &mut self.alone };
        *best = Some(best.map_or(clicks, |best| best.min(clicks)));
    }

    /// Those earned alone, and those earned in any way.
    pub fn stars(self, par: u32) -> (u32, u32) {
        let [alone, helped] = [self.alone, self.helped].map(|clicks| clicks.map_or(0, |clicks| stars(clicks, par)));
        (alone, alone.max(helped))
    }
}

/// A level is known by its rules and board, so that no new order of levels can misplace a result.
#[derive(Resource, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Solved {
    levels: BTreeMap<String, BestClicks>,
    days: BTreeMap<String, BestClicks>,
}

impl Record for Solved {
    const NAME: &'static str = "puzzles";
    const FOLDER: Folder = Folder::Saves;
    const VERSION: u32 = 1;

    fn keep_best(&mut self, other: &Self) {
        for (ours, theirs) in [(&mut self.levels, &other.levels), (&mut self.days, &other.days)] {
            for (key, result) in theirs {
                let best = ours.entry(key.clone()).or_default();
                result.alone.into_iter().for_each(|clicks| best.record(clicks, false));
                result.helped.into_iter().for_each(|clicks| best.record(clicks, true));
            }
        }
    }
}

impl Solved {
    pub fn level(&self, level: &Level) -> BestClicks {
        self.levels.get(&level.key()).copied().unwrap_or_default()
    }

    pub fn level_mut(&mut self, level: &Level) -> &mut BestClicks {
        self.levels.entry(level.key()).or_default()
    }

    pub fn day(&self, date: Date) -> BestClicks {
        self.days.get(&date.to_string()).copied().unwrap_or_default()
    }

    pub fn day_mut(&mut self, date: Date) -> &mut BestClicks {
        self.days.entry(date.to_string()).or_default()
    }

    pub fn days_solved(&self) -> usize {
        self.days.len()
    }

    /// Those earned alone, on all levels together.
    pub fn stars(&self) -> u32 {
        LEVELS.iter().map(|level| self.level(level).stars(level.par).0).sum()
    }

    /// The first level that is unsolved, or else the last.
    pub fn frontier(&self) -> usize {
        LEVELS.iter().position(|level| self.level(level) == BestClicks::default()).unwrap_or(LEVELS.len() - 1)
    }
}

impl Level {
    fn key(&self) -> String {
        format!("{} {}", <&str>::from(self.puzzle.rules), self.puzzle.board)
    }
}
