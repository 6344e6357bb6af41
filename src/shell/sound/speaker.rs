//! The mixer, shared with whatever feeds the sound device.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::prelude::*;

use super::{Block, Mixer};
use crate::platform::Mix;

#[derive(Resource, Clone, Default)]
pub struct Speaker(Arc<Mutex<Mixer>>);

impl Speaker {
    pub fn mixer(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Mix for Speaker {
    fn next_block(&self) -> Block {
        self.mixer().next_block()
    }

    fn next_music(&self) -> Option<Block> {
        self.mixer().next_music()
    }

    fn next_effects(&self) -> Option<Block> {
        self.mixer().next_effects()
    }

    fn stop_effects(&self) {
        self.mixer().stop_effects();
    }
}
