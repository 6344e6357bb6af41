//! The benchmarks. Each figure is measured beside a baseline in the same run, since only their ratio
//! carries over from one machine to another.

mod bomber;
pub mod drops;
#[cfg(feature = "window")]
mod frames;
pub mod link;
mod model;
pub mod net;
pub mod proofs;
pub mod pursuit;
mod rollback;
pub mod room;
mod solvers;
pub mod tempers;

use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
pub struct Figure {
    pub name: String,
    pub unit: &'static str,
    pub value: f64,
    pub baseline_name: &'static str,
    pub baseline: f64,
}

/// It takes so long that it is run only by name.
pub const SOAK: &str = "net-soak";

/// Each group has a name by which it can be run alone.
pub const GROUPS: &[(&str, fn() -> Vec<Figure>)] = &[
    ("ticks", bomber::ticks),
    ("thinking", bomber::thinking),
    ("model", model::figures),
    ("tempers", tempers::figures),
    ("rollback", rollback::figures),
    ("net", net::figures),
    (SOAK, net::soak),
    ("pack", pursuit::figures),
    ("click", drops::clicks),
    ("solvers", solvers::known_boards),
    ("deals", solvers::deals),
    ("tank", solvers::tank),
    ("large", solvers::large),
    ("proofs", proofs::figures),
    ("classic", drops::classic),
    ("versus", drops::versus),
    #[cfg(feature = "window")]
    ("frames", frames::figures),
];
