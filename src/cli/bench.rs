//! `bench`

use clap::builder::PossibleValuesParser;
use indicatif::ProgressBar;
use serde::Serialize;

use super::output::{Failure, Format};
use crate::bench::{Figure, GROUPS, SOAK};

/// Run the benchmarks, each beside its baseline
#[derive(clap::Args)]
pub struct Command {
    /// Run only these [default: all but net-soak]
    #[arg(value_name = "GROUP", value_parser = PossibleValuesParser::new(GROUPS.iter().map(|&(name, _)| name)))]
    groups: Vec<String>,
}

#[derive(Serialize)]
struct Report {
    release_build: bool,
    figures: Vec<Figure>,
}

impl Command {
    pub fn run(self, format: Format) -> Result<(), Failure> {
        let chosen: Vec<_> = GROUPS
            .iter()
            .filter(|(name, _)| {
                (self.groups.is_empty() && *name != SOAK) || self.groups.iter().any(|group| group == name)
            })
            .collect();
        let progress = ProgressBar::new(chosen.len() as u64);
        let figures = progress.wrap_iter(chosen.into_iter()).flat_map(|(_, measure)| measure()).collect();
        progress.finish_and_clear();
        let report = Report { release_build: !cfg!(debug_assertions), figures };
        format.print(&report, || {
            let shown = |value: f64| format!("{value:.*}", if value < 10.0 && value.fract() != 0.0 { 3 } else { 0 });
            let mut lines = vec![format!("{:<46} {:>10} {:<9} {:>10}  {:>7}", "", "measured", "", "baseline", "ratio")];
            lines.extend(report.figures.iter().map(|Figure { name, unit, value, baseline_name, baseline }| {
                let (ratio, value, baseline) = (value / baseline, shown(*value), shown(*baseline));
                format!("{name:<46} {value:>10} {unit:<9} {baseline:>10} {ratio:>7.3} {baseline_name}")
            }));
            lines
                .extend((!report.release_build).then(|| "\nThis is a debug build. Measure with --release.".to_owned()));
            lines
        })
    }
}
