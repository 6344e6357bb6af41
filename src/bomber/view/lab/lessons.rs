//! Ready positions, each set up to show one thing. Their words are the messages `lab-lesson-KEY…`.

use super::{
    Lab,
    document::{Document, Draft},
    inspected::{Inspected, Overlay},
    tools::Tool,
};
use crate::bomber::{
    arena::{Brush, scene},
    view::prelude::*,
};

pub struct Lesson {
    /// Its arena is the scene `lab-KEY`.
    pub key: &'static str,
    pub(super) picture: &'static str,
    overlay: Overlay,
    tool: Tool,
    ends: [Option<Cell>; 2],
    /// How far along its timeline it opens.
    opening: Ticks,
}

const PLAIN: Lesson = Lesson {
    key: "blast",
    picture: "bomber/items/fire",
    overlay: Overlay::Blasts,
    tool: Tool::Paint(Brush::Tile(Tile::Brick)),
    ends: [None; 2],
    opening: Ticks(0),
};
const STEEL: Tool = Tool::Paint(Brush::Tile(Tile::Steel));

pub static LESSONS: [Lesson; 5] = [
    PLAIN,
    Lesson { key: "chain", picture: "bomber/bomb", ..PLAIN },
    Lesson { key: "danger", picture: "bomber/tiles/warning", overlay: Overlay::Timing, tool: STEEL, ..PLAIN },
    Lesson {
        key: "path",
        picture: "bomber/items/speed",
        overlay: Overlay::Path,
        tool: Tool::Pick,
        ends: [Some(Cell::new(5, 1)), Some(Cell::new(5, 11))],
        ..PLAIN
    },
    Lesson {
        key: "pincer",
        picture: "bomber/monsters/hunter",
        overlay: Overlay::Pack,
        tool: STEEL,
        opening: Ticks(3),
        ..PLAIN
    },
];

impl Lesson {
    pub(super) fn open(&self, lab: &mut Lab, words: &Words) {
        let arena = scene(&format!("lab-{}", self.key)).copy_named(&words.get(&format!("lab-lesson-{}", self.key)));
        lab.document = Document::new(Draft::of(arena));
        lab.document.lesson = Some(self.key);
        lab.inspected =
            Inspected { overlay: Some(self.overlay), ends: self.ends, opening: self.opening, ..Inspected::default() };
        lab.tools.tool = self.tool;
        lab.tools.level = Level::Idle;
        lab.tools.mirror = Default::default();
    }
}
