//! `bomber train` and `drops train`

use std::{path::PathBuf, time::Instant};

use serde::Serialize;

use super::{
    arguments::{cannot_write, check_output},
    output::{Failure, Format, share_bar, show_share},
};
use crate::{
    neural::{Course, Network, Subject},
    platform::write_file,
};

/// The numbers are the defaults.
#[derive(clap::Args)]
pub struct Command<const GAMES: u64, const EPOCHS: u8> {
    /// The game embeds network.bin of assets/bomber and assets/drops when it is built
    weights: PathBuf,
    /// The games to deal and play out
    #[arg(long, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u64).range(100..=100_000_000))]
    games: Option<u64>,
    /// How often it goes through the positions of each round of games
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    epochs: Option<u8>,
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

#[derive(Serialize)]
struct Report {
    examples: usize,
    mean_error: f32,
    seconds: f64,
}

impl<const GAMES: u64, const EPOCHS: u8> Command<GAMES, EPOCHS> {
    pub fn run<const WIDTH: usize>(self, subject: &Subject<WIDTH>, format: Format) -> Result<(), Failure> {
        let is_weights = |length| length == Network::<WIDTH>::file_length(subject.patterns) as u64;
        check_output(&self.weights, "this network's weights", is_weights)?;
        let (started, bar) = (Instant::now(), share_bar());
        let course = Course {
            games: self.games.unwrap_or(GAMES),
            epochs: self.epochs.unwrap_or(EPOCHS).into(),
            seed: self.seed,
        };
        let trained = subject.train(&course, |share| show_share(&bar, share, "playing and learning".to_owned()));
        bar.finish_and_clear();
        write_file(&self.weights, &trained.weights).map_err(|cause| cannot_write(&self.weights, &cause))?;
        let seconds = started.elapsed().as_secs_f64();
        let report @ Report { examples, mean_error, .. } =
            Report { examples: trained.examples, mean_error: trained.mean_error, seconds };
        format.print(&report, || {
            vec![format!("Learned from {examples} positions in {seconds:.0} s. On others it is {mean_error:.3} out.")]
        })
    }
}
