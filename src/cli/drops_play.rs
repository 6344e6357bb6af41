//! `drops play`

use super::{
    arguments::{RecordArgument, read_board_text, read_pack, read_puzzle},
    output::Failure,
    window,
};
use crate::{
    Launch,
    drops::{
        board::{DEFAULT_SIZE, Rules, free_deal},
        puzzles::Puzzle,
        sim::Setup,
    },
    ecs::Dice,
};

/// Open the window straight into a board
#[derive(clap::Args)]
pub struct Command {
    /// Board text, a file of a board or a pack, or - for standard input [default: a random deal]
    board: Option<String>,
    /// [default: those that the text names, or else splash]
    #[arg(long, value_enum, ignore_case = true)]
    rules: Option<Rules>,
    /// Start a run of Classic instead of Free play
    #[arg(long, conflicts_with_all = ["board", "rules"])]
    classic: bool,
    /// Makes the deal repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    record: RecordArgument,
}

impl Command {
    pub fn run(self) -> Result<(), Failure> {
        let (rules, seed) = (self.rules.unwrap_or_default(), self.seed.unwrap_or_else(rand::random));
        let launch = match self.board.as_deref().map(read_board_text).transpose()? {
            _ if self.classic => Launch::Drops(Setup::Classic { seed }),
            Some(text) if let Some(pack) = read_pack(&text)? => Launch::Pack(pack),
            Some(text) => {
                let Puzzle { board, rules } = read_puzzle(&text, self.rules)?;
                Launch::Drops(Setup::Free { board, rules })
            }
            None => Launch::Drops(Setup::Free { board: free_deal(DEFAULT_SIZE, rules, &mut Dice::new(seed)), rules }),
        };
        window::open(launch, seed, self.record.checked()?)
    }
}
