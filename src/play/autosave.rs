//! When a game in progress is saved, and under which id.

use bevy::{ecs::component::Mutable, prelude::*};

/// A game that is being played in the world that holds it.
pub trait InProgress: Resource<Mutability = Mutable> {
    /// All that it takes to watch the game, and to go on with it if it is not over.
    type Saved: Clone + Send + Sync;

    fn autosave(&mut self) -> &mut Autosave;

    /// Whether anything has been played that is worth a file.
    fn has_begun(&self, world: &World) -> bool;

    fn is_over(&self, world: &World) -> bool;

    /// Whether a file of it could be taken up again.
    fn can_be_resumed(&self) -> bool {
        true
    }

    fn to_saved(&self, world: &mut World, goes_on: bool) -> Self::Saved;
}

/// Saves with one id replace each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SaveId(u64);

#[derive(Clone, Copy, Debug, Default)]
pub enum Autosave {
    #[default]
    Unsaved,
    Open(SaveId),
    /// Saved for the last time.
    Closed,
}

impl Autosave {
    pub fn open() -> Self {
        Self::Open(SaveId(rand::random()))
    }

    /// Play that goes on from a closed game, as after an undo, is saved as another.
    pub fn reopen(&mut self) {
        if matches!(self, Self::Closed) {
            *self = Self::Unsaved;
        }
    }
}

/// For whoever keeps files.
#[derive(Event)]
pub struct SaveRequested<G: InProgress> {
    pub id: SaveId,
    pub saved: G::Saved,
    pub goes_on: bool,
}

pub fn save<G: InProgress>(world: &mut World) {
    request::<G>(world, false);
}

/// Saves it for the last time, as a game that nobody will go on with.
pub fn abandon<G: InProgress>(world: &mut World) {
    request::<G>(world, true);
}

fn request<G: InProgress>(world: &mut World, is_abandoned: bool) {
    world.resource_scope(|world, mut game: Mut<G>| {
        let before = *game.autosave();
        let id = match before {
            Autosave::Open(id) => id,
            Autosave::Unsaved if game.has_begun(world) => SaveId(rand::random()),
            Autosave::Unsaved | Autosave::Closed => return,
        };
        let is_last = is_abandoned || game.is_over(world);
        *game.autosave() = if is_last { Autosave::Closed } else { Autosave::Open(id) };
        let goes_on = !is_last && game.can_be_resumed();
        let saved = game.to_saved(world, goes_on);
        world.trigger(SaveRequested::<G> { id, saved, goes_on });
    });
}
