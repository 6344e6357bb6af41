//! All that the Lab holds.

use super::{KeptBoard, estimate::ParEstimate};
use crate::{
    drops::view::prelude::*,
    shell::lab::{History, PaintCursor},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// Plays a click, and changes nothing of the puzzle.
    Click,
    Mark,
    Drops(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Overlay {
    Waves,
    Groups,
    Plans,
}

/// It outlasts its screen, and a board that is brought in can be undone, so leaving loses nothing.
#[derive(Resource)]
pub struct Lab {
    pub history: History<Puzzle>,
    pub estimate: ParEstimate,
    pub tool: Tool,
    pub overlay: Overlay,
    /// Since the groups began to be labelled.
    pub seconds: f32,
    pub paint_cursor: PaintCursor,
    /// Its key.
    pub lesson: Option<&'static str>,
    pub shows_lessons: bool,
    /// The playfield does not show the puzzle yet.
    pub is_stale: bool,
}

impl FromWorld for Lab {
    fn from_world(world: &mut World) -> Self {
        let KeptBoard { board, rules } = world.resource::<KeptBoard>().clone();
        Self {
            history: History::new(Puzzle { board, rules }),
            estimate: default(),
            tool: Tool::Click,
            overlay: Overlay::Waves,
            seconds: 0.0,
            paint_cursor: default(),
            lesson: None,
            shows_lessons: false,
            is_stale: true,
        }
    }
}

impl Lab {
    pub fn puzzle(&self) -> &Puzzle {
        self.history.present()
    }

    /// Changes from one that `begins` until the next are undone together.
    pub fn edit(&mut self, begins: bool, change: impl FnOnce(&mut Puzzle)) {
        self.is_stale |= self.history.change(begins, change);
    }
}

/// A command that opens the Lab on this board.
pub struct OpenInLab(pub Puzzle);

impl Command for OpenInLab {
    type Out = ();

    fn apply(self, world: &mut World) {
        let mut lab = world.resource_mut::<Lab>();
        lab.edit(true, |puzzle| *puzzle = self.0);
        lab.lesson = None;
        lab.tool = Tool::Click;
        world.resource_mut::<NextState<Screen>>().set(Screen::DropsLab);
    }
}
