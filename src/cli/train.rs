//! `bomber train`, `drops train` and `drops train-graph`

use std::{path::PathBuf, time::Instant};

use serde::Serialize;

use super::{
    arguments::{cannot_write, check_output},
    output::{Failure, Format, share_bar, show_share},
};
use crate::{
    drops::solve::net::training::train_graph,
    neural::{Course, Network, Subject, Trained, graph::GraphNetwork},
    platform::write_file,
};

/// The numbers are the defaults.
#[derive(clap::Args)]
pub struct Command<const GAMES: u64, const EPOCHS: u8> {
    /// The game embeds those in assets/bomber and assets/drops when it is built
    weights: PathBuf,
    /// The games to deal and play out
    #[arg(long, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u64).range(100..=100_000_000))]
    games: Option<u64>,
    /// How often it goes through the games' positions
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
        let file_length = Network::<WIDTH>::file_length(subject.patterns);
        self.run_with(file_length, |course, progress| subject.train(course, progress), format)
    }

    pub fn run_graph(self, format: Format) -> Result<(), Failure> {
        self.run_with(GraphNetwork::FILE_LENGTH, |course, progress| train_graph(course, progress), format)
    }

    fn run_with(
        self,
        file_length: usize,
        train: impl FnOnce(&Course, &dyn Fn(f32)) -> Trained,
        format: Format,
    ) -> Result<(), Failure> {
        check_output(&self.weights, "this network's weights", |length| length == file_length as u64)?;
        let (started, bar) = (Instant::now(), share_bar());
        let course = Course {
            games: self.games.unwrap_or(GAMES),
            epochs: self.epochs.unwrap_or(EPOCHS).into(),
            seed: self.seed,
        };
        let trained = train(&course, &|share| show_share(&bar, share, "playing and learning".to_owned()));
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
