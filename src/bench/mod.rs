//! The benchmarks. Each figure is measured beside a baseline in the same run, since only their ratio
//! carries over from one machine to another.

mod bomber;
pub mod drops;
#[cfg(feature = "window")]
mod frames;
pub mod pursuit;
mod rollback;

use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
pub struct Figure {
    pub name: String,
    pub unit: &'static str,
    pub value: f64,
    pub baseline_name: &'static str,
    pub baseline: f64,
}

/// Each group has a name by which it can be run alone.
pub const GROUPS: &[(&str, fn() -> Vec<Figure>)] = &[
    ("ticks", bomber::ticks),
    ("thinking", bomber::thinking),
    ("rollback", rollback::figures),
    ("pack", pursuit::figures),
    ("click", drops::clicks),
    ("solvers", drops::solvers),
    ("deals", drops::deals),
    ("proofs", drops::proofs),
    ("classic", drops::classic),
    ("versus", drops::versus),
    #[cfg(feature = "window")]
    ("frames", frames::figures),
];
