//! `replay watch` and `replay verify`

use std::path::{Path, PathBuf};

use indicatif::ProgressBar;

use super::{
    output::{Failure, Format, counted},
    window,
};
use crate::{
    Launch,
    replay::{Recording, Replay, ReplayError},
    store::printable,
};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Open the window on a replay
    Watch { file: PathBuf },
    /// Play a replay again without a window, and exit with 1 if it ends otherwise than it was recorded
    Verify { file: PathBuf },
}

impl Command {
    pub fn run(self, format: Format) -> Result<(), Failure> {
        match self {
            Self::Watch { file } => window::open(Launch::Replay(Box::new(open(&file)?)), 0, None),
            Self::Verify { file } => verify(&file, format),
        }
    }
}

fn open(file: &Path) -> Result<Replay, Failure> {
    Replay::open(file).map_err(|error| refuse(file, &error))
}

fn refuse(file: &Path, error: &ReplayError) -> Failure {
    Failure::BadInput(printable(&format!("{}: {error}", file.display())))
}

fn verify(file: &Path, format: Format) -> Result<(), Failure> {
    let replay = open(file)?;
    let progress = ProgressBar::new(replay.game.rounds() as u64);
    let found = replay.verify(|| progress.inc(1));
    progress.finish_and_clear();
    let found = found.map_err(|error| refuse(file, &error))?;
    let length = match replay.game {
        Recording::Bomber(_) => format!("{}, {} ticks", counted(replay.game.rounds(), "round"), found.ticks),
        Recording::Drops(_) => counted(found.ticks as usize, "move"),
    };
    let judgement = if found.differs_in_round.is_none() { "as recorded" } else { "NOT as recorded" };
    let printed = format.print(&found, || vec![format!("{length}; hash {}; {judgement}", found.hash)]);
    found.differs_in_round.map_or(printed, |round| {
        Err(Failure::Differs(printable(&format!("{}: round {round} differs from what was recorded", file.display()))))
    })
}
