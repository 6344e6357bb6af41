//! What the window opens on.

use crate::{bomber::plan::Plan, drops::sim::Setup};

#[derive(Clone, Debug)]
pub enum Launch {
    Menu,
    Bomber(Box<Plan>),
    Drops(Setup),
}
