//! What only the screen cares about: where the player points, what they have switched on, and which dialog is up.

use super::prelude::*;
use crate::play::RoomWish;

/// Where the keys, or else the pointer, last pointed.
#[derive(Resource, Default)]
pub struct Cursor(pub Option<Cell>);

/// A page of the analysis panel, each with its own overlay on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Heat,
    Groups,
    Plans,
}

/// How much a hint gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintStep {
    Area,
    Cell,
    Plan,
}

#[derive(Resource, Default)]
pub struct Switches {
    /// What the analysis panel shows, while it is open.
    pub panel: Option<Tab>,
    pub hint: Option<HintStep>,
    /// Whether pointing at a cell shows what a click there would do.
    pub previews: bool,
    /// The clicks that Auto-solve has left.
    pub auto_clicks: u32,
}

impl Switches {
    pub fn gives_help(&self) -> bool {
        self.hint.is_some() || self.previews || self.auto_clicks > 0 || self.panel.is_some()
    }

    /// After the last it is put away.
    pub fn next_hint(&mut self) {
        self.hint = next_of(&[None, Some(HintStep::Area), Some(HintStep::Cell), Some(HintStep::Plan)], self.hint);
    }

    pub fn toggle_auto_solve(&mut self) {
        self.auto_clicks = if self.auto_clicks == 0 { u32::MAX } else { 0 };
    }
}

/// A resource while it is up.
#[derive(Resource, Clone, Debug, PartialEq, Eq)]
pub enum Dialog {
    Menu,
    NewBoard,
    Seed,
    /// Whether to give up the game in progress for this one.
    Replace(NewGame),
    /// Whether to leave a room, or to end its match.
    Confirm(RoomWish),
}

/// The screens with a board of water on the playfield.
pub const WATER_SCREENS: &[Screen] =
    &[Screen::Drops, Screen::DropsReplay, Screen::DropsLab, Screen::DropsReview, Screen::DropsSolver];
