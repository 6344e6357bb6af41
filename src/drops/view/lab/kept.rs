//! The board that was left in the Lab, kept for the next start.

use crate::{
    drops::view::prelude::*,
    store::{Folder, Record},
};

/// Several groups, and one click that clears them all.
const FIRST_BOARD: &str = "340042/430034/004000/300443/440030/024003";

#[derive(Resource, Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptBoard {
    pub board: Board,
    pub rules: Rules,
}

impl Default for KeptBoard {
    fn default() -> Self {
        Self { board: FIRST_BOARD.parse().expect("it is a board"), rules: Rules::Splash }
    }
}

impl Record for KeptBoard {
    const NAME: &'static str = "drops-lab";
    const FOLDER: Folder = Folder::Saves;
    const VERSION: u32 = 1;
}
