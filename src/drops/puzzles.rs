//! Puzzles: the levels, the day's puzzle, and the text that shares one.

use std::{fmt, str::FromStr, sync::LazyLock};

use jiff::civil::{Date, date};
use serde::{Deserialize, Serialize};

use super::{
    board::{Board, BoardError, Rules},
    solve::{Difficulty, Generator, Wish},
};

pub const MOST_STARS: u32 = 3;
/// This many clicks over par still earn two stars.
pub const NEAR_PAR: u32 = 2;
/// From Monday to Sunday.
const DAILY_PAR: [u32; 7] = [3, 4, 5, 5, 6, 7, 8];
/// The same once they are rated. Above par 5, a board with few solutions takes too long to find.
const RATED_DAILIES: [(u32, Difficulty); 7] = {
    use Difficulty::{Hard, Medium, Unique};
    [(3, Medium), (4, Medium), (5, Medium), (4, Hard), (5, Hard), (4, Unique), (5, Unique)]
};
/// Earlier days keep the puzzles that they have always had.
pub const RATED_DAILIES_FROM: Date = date(2027, 3, 1);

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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<Difficulty>,
}

impl Recipe {
    /// The rules alternate from day to day, and the puzzles get harder through the week.
    pub fn daily(date: Date) -> Self {
        let (day, weekday) = ((date - Date::ZERO).get_days(), date.weekday().to_monday_zero_offset() as usize);
        let rated = (date >= RATED_DAILIES_FROM).then_some(RATED_DAILIES[weekday]);
        Self {
            rules: if day % 2 == 0 { Rules::Splash } else { Rules::Spread },
            par: rated.map_or(DAILY_PAR[weekday], |(par, _)| par),
            difficulty: rated.map(|(_, difficulty)| difficulty),
            seed: day.unsigned_abs().into(),
        }
    }

    pub fn wish(self) -> Wish {
        Wish { rules: self.rules, par: self.par, size: None, difficulty: self.difficulty }
    }

    pub fn generator(self) -> Generator {
        Generator::new(self.wish(), self.seed)
    }
}

pub fn stars(clicks: u32, par: u32) -> u32 {
    1 + u32::from(clicks <= par + NEAR_PAR) + u32::from(clicks <= par)
}

impl Puzzle {
    /// What its results are stored under.
    pub fn key(&self) -> String {
        format!("{} {}", <&str>::from(self.rules), self.board)
    }
}
