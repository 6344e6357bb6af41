//! The game as the parts of its screens read it.

use bevy::ecs::system::SystemParam;

use super::{analysis::BoardAnalysis, bests::Bests, controls::Dialog, prelude::*, rival::ComputerTurn};
use crate::drops::{pack::Pack, packs::Packs, solved::Solved};

#[derive(SystemParam)]
pub struct ShownGame<'w, 's> {
    pub status: Res<'w, Status>,
    pub cascade: Res<'w, Cascade>,
    pub goal: Res<'w, Goal>,
    pub run: Option<Res<'w, Run>>,
    pub duel: Option<Res<'w, Duel>>,
    pub rival: Res<'w, ComputerTurn>,
    pub board: BoardReader<'w, 's>,
    pub analysis: Res<'w, BoardAnalysis>,
    pub bests: Res<'w, Bests>,
    pub solved: Res<'w, Solved>,
    packs: Res<'w, Packs>,
    pub dialog: Option<Res<'w, Dialog>>,
}

impl ShownGame<'_, '_> {
    pub fn is_ready(&self) -> bool {
        *self.status == Status::Ready
    }

    pub fn is_over(&self) -> bool {
        self.status.is_over()
    }

    pub fn place_in_pack(&self, session: &Session) -> Option<(&Pack, usize)> {
        let is_shared = matches!(session.mode, Mode::Puzzle(Challenge { origin: Origin::Pasted, .. }));
        self.packs.place_of(&session.puzzle().filter(|_| is_shared)?)
    }

    /// Under a dialog, the board's keys are off.
    pub fn pressed(&self, gui: &Gui, action: Action) -> bool {
        self.dialog.is_none() && gui.did(action)
    }

    /// A button beside the board, with the key that does the same.
    pub fn button(
        &self,
        gui: &Gui,
        ui: &Ui,
        slot: Rect,
        (message, action): (&str, Action),
        enabled: bool,
        lit: bool,
    ) -> bool {
        let button = gui.button(message).key(gui.key_of(action)).small().accent(theme::WATER).unfocusable();
        button.enabled(enabled).lit(lit).at(ui, slot).clicked() || (enabled && self.pressed(gui, action))
    }
}
