//! What the window opens on.

use crate::{
    bomber::{outside::Programs, plan::Plan},
    drops::sim::Setup,
    replay::Replay,
};

#[derive(Clone, Debug)]
pub enum Launch {
    Menu,
    Bomber(Box<Plan>, Programs),
    Drops(Setup),
    Replay(Box<Replay>),
}
