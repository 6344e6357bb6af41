//! `drops train`

use std::{path::PathBuf, time::Instant};

use serde::Serialize;

use super::{
    arguments::{cannot_write, check_output},
    output::{Failure, Format, share_bar, show_share},
};
use crate::{
    drops::solve::net::{
        Network,
        training::{Course, train},
    },
    platform::write_file,
};

/// Train the value network on its own play, and write its weights
#[derive(clap::Args)]
pub struct Command {
    /// The game embeds assets/drops/network.bin when it is built
    weights: PathBuf,
    /// The boards to deal and play out
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    #[arg(value_parser = clap::value_parser!(u64).range(100..=100_000_000))]
    games: u64,
    /// How often it goes through the boards of each round of games
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u8).range(1..))]
    epochs: u8,
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

#[derive(Serialize)]
struct Report {
    examples: usize,
    mean_error: f32,
    seconds: f64,
}

impl Command {
    pub fn run(self, format: Format) -> Result<(), Failure> {
        check_output(&self.weights, "this network's weights", |length| length == Network::FILE_LENGTH as u64)?;
        let (started, bar) = (Instant::now(), share_bar());
        let course = Course { games: self.games, epochs: self.epochs.into(), seed: self.seed };
        let trained = train(&course, |share| show_share(&bar, share, "playing and learning".to_owned()));
        bar.finish_and_clear();
        write_file(&self.weights, &trained.weights).map_err(|cause| cannot_write(&self.weights, &cause))?;
        let seconds = started.elapsed().as_secs_f64();
        let report @ Report { examples, mean_error, .. } =
            Report { examples: trained.examples, mean_error: trained.mean_error, seconds };
        format.print(&report, || {
            vec![format!(
                "Learned from {examples} boards in {seconds:.0} s. On others it is {mean_error:.2} clicks out."
            )]
        })
    }
}
