//! `drops generate`

use jiff::civil::Date;
use serde::Serialize;

use super::output::{Failure, Format, counted, draw_board, list_cells, spinner};
use crate::{
    drops::{
        board::{Board, MAX_SIDE, Rules},
        pack::{LONGEST_TITLE, MOST_PUZZLES, Pack, clean_title},
        puzzles::{Puzzle, Recipe},
        solve::{Difficulty, Generator, MOST_PAR, MOST_SOLUTIONS, Proven, Rating, Wish, Work},
    },
    grid::{Cell, Size},
    store::today,
};

/// A size or a difficulty may rule out every board, so the search for each puzzle ends after so many deals, or so much work.
const MOST_DEALS: u32 = 100_000;
const MOST_WORK: Work = Work(5_000_000_000);

/// Make puzzles whose par is proven
#[derive(clap::Args)]
pub struct Command {
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    rules: Rules,
    /// The fewest clicks that solve it, from 1 to 9
    #[arg(long, value_name = "P", default_value_t = 5)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(MOST_PAR)))]
    par: u32,
    /// Such as 5x7, or 5 for a square [default: 4 to 6, by the par]
    #[arg(long, value_name = "ROWSxCOLUMNS", value_parser = parse_size)]
    size: Option<Size>,
    /// [default: any]
    #[arg(long, value_enum, ignore_case = true)]
    difficulty: Option<Difficulty>,
    /// Make so many different ones, and print them as a pack
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=MOST_PUZZLES as i64))]
    count: Option<u8>,
    /// The pack's title
    #[arg(long, value_name = "TEXT", requires = "count", value_parser = parse_title)]
    title: Option<String>,
    /// Makes the puzzle repeatable [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The daily puzzle instead, of today or of this date
    #[arg(long, value_name = "YYYY-MM-DD", num_args = 0..=1)]
    #[arg(conflicts_with_all = ["rules", "par", "size", "difficulty", "count", "seed"])]
    daily: Option<Option<Date>>,
}

/// It is that of the first puzzle.
#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    first: Made,
    rules: Rules,
    seed: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzles: Option<Vec<Made>>,
}

#[derive(Clone, Serialize)]
struct Made {
    board: Board,
    par: u32,
    clicks: Vec<Cell>,
    #[serde(flatten)]
    rating: Rating,
}

fn parse_size(text: &str) -> Result<Size, String> {
    let (rows, cols) = text.split_once(['x', 'X', '×', ',']).unwrap_or((text, text));
    let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
    let size = side(rows).zip(side(cols)).map(|(rows, cols)| Size::new(rows, cols));
    size.ok_or_else(|| format!("a size is ROWSxCOLUMNS, each from 1 to {MAX_SIDE}, such as 5x7"))
}

fn parse_title(text: &str) -> Result<String, String> {
    let title = Some(clean_title(text)).filter(|title| title.chars().count() <= LONGEST_TITLE);
    title.ok_or_else(|| format!("a title has at most {LONGEST_TITLE} characters"))
}

impl Command {
    pub fn run(self, format: Format) -> Result<(), Failure> {
        let Self { rules, par, difficulty, .. } = self;
        let recipe @ Recipe { rules, par, seed, .. } = match self.daily {
            Some(date) => Recipe::daily(date.unwrap_or_else(today)),
            None => Recipe { rules, par, difficulty, seed: self.seed.unwrap_or_else(|| rand::random::<u32>().into()) },
        };
        let progress = spinner("dealing and proving");
        let made = self.make(Generator::new(Wish { size: self.size, ..recipe.wish() }, seed), par);
        progress.finish_and_clear();
        let made = made?;
        let report = Report { first: made[0].clone(), rules, seed, puzzles: self.count.map(|_| made) };
        let puzzle = |made: &Made| Puzzle { board: made.board.clone(), rules };
        format.print(&report, || match &report.puzzles {
            Some(all) => {
                let title = self.title.unwrap_or_else(|| format!("Par {par}, seed {seed}"));
                let pack = Pack { title, puzzles: all.iter().map(puzzle).collect() }.to_string();
                let notes = all.iter().map(|made| format!("  # par {par}; {}", describe(made.rating)));
                pack.lines()
                    .zip([String::new()].into_iter().chain(notes))
                    .map(|(line, note)| format!("{line}{note}"))
                    .collect()
            }
            None => vec![
                format!("{}\n", puzzle(&report.first)),
                draw_board(&report.first.board),
                format!(
                    "\nPar is {}, as row,column: {}",
                    counted(par as usize, "click"),
                    list_cells(&report.first.clicks)
                ),
                format!("Difficulty: {}\nSeed: {seed}", describe(report.first.rating)),
            ],
        })
    }

    fn make(&self, mut generator: Generator, par: u32) -> Result<Vec<Made>, Failure> {
        let (mut made, mut since) = (Vec::<Made>::new(), (0, Work::default()));
        let may_fail = self.size.is_some() || self.difficulty.is_some();
        while made.len() < self.count.unwrap_or(1).into() {
            let is_new = |proven: &Proven| made.iter().all(|other| other.board != proven.board);
            if let Some(Proven { board, clicks, rating }) = generator.step().filter(is_new) {
                made.push(Made { board, par, clicks, rating });
                since = (generator.deals, generator.work);
            } else if may_fail && (generator.deals > since.0 + MOST_DEALS || generator.work > since.1 + MOST_WORK) {
                let (number, deals) = (made.len() + 1, generator.deals - since.0);
                return Err(Failure::BadInput(format!(
                    "puzzle {number}: none of {deals} deals has par {par} at this size and difficulty; change one of the three"
                )));
            }
        }
        Ok(made)
    }
}

fn describe(Rating { solutions, obvious_clicks, difficulty }: Rating) -> String {
    let at_least = if solutions == MOST_SOLUTIONS { "at least " } else { "" };
    let obvious =
        obvious_clicks.map_or("fails".to_owned(), |clicks| format!("takes {}", counted(clicks as usize, "click")));
    format!(
        "{}, with {at_least}{}; the obvious play {obvious}",
        <&str>::from(difficulty),
        counted(solutions, "best solution")
    )
}
