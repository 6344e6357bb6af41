//! All that the Lab holds.

use std::path::PathBuf;

use super::{
    KeptDraft,
    document::{Document, Draft},
    inspected::Inspected,
    tools::Tools,
};
use crate::{bomber::view::prelude::*, shell::lab::PaintCursor};

/// It outlasts its screen, so that an arena can be played and come back to.
#[derive(Resource)]
pub struct Lab {
    pub document: Document,
    pub tools: Tools,
    pub inspected: Inspected,
    pub paint_cursor: PaintCursor,
    /// What covers the screen.
    pub page: Option<LabPage>,
    /// The playfield does not show the draft yet.
    pub is_stale: bool,
}

impl FromWorld for Lab {
    fn from_world(world: &mut World) -> Self {
        let document = match &world.resource::<KeptDraft>().unsaved {
            Some(unsaved) => Document::of_kept(unsaved),
            None => Document::new(Draft::of(Arena::starter(&world.resource::<Words>().get("lab-new-name")))),
        };
        Self { document, tools: default(), inspected: default(), paint_cursor: default(), page: None, is_stale: true }
    }
}

impl Lab {
    pub fn arena(&self) -> &Arena {
        &self.document.history.present().arena
    }

    /// Changes from one that `begins` until the next are undone together.
    pub fn edit(&mut self, begins: bool, change: impl FnOnce(&mut Arena)) {
        self.is_stale |= self.document.history.change(begins, |draft| {
            change(&mut draft.arena);
            draft.carried = None;
        });
    }

    /// Asks first, if that would lose work. What was tried in one lesson is none to the next.
    pub fn request(&mut self, next: Next) {
        let is_lessons = self.document.lesson.is_some() && matches!(next, Next::Lesson(_));
        self.page = Some(if self.document.is_unsaved() && !is_lessons {
            LabPage::Unsaved(next)
        } else {
            LabPage::Decided(next)
        });
    }
}

/// It is made when first needed, by when the player's language is known.
pub fn lab_of(world: &mut World) -> Mut<'_, Lab> {
    world.init_resource::<Lab>();
    world.resource_mut()
}

pub enum LabPage {
    /// With its list, once that has been read.
    Open(Option<Vec<Offer>>),
    Lessons,
    Unsaved(Next),
    /// To be done as the next frame begins.
    Decided(Next),
}

/// Whatever takes the arena away from the player.
pub enum Next {
    Open(Box<Document>),
    Lesson(usize),
    Leave,
    Quit,
}

pub struct Offer {
    pub key: String,
    pub arena: Arena,
    pub file: Option<PathBuf>,
}
