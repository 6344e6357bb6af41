//! What the window opens on.

use crate::{
    bomber::{outside::Programs, play::MatchPlan},
    drops::sim::Setup,
    net::VisitPlan,
    replay::Replay,
};

#[derive(Clone, Debug)]
pub enum Launch {
    Menu,
    Bomber(Box<MatchPlan>, Programs),
    Drops(Setup),
    Replay(Box<Replay>),
    Room(Box<VisitPlan>),
}
