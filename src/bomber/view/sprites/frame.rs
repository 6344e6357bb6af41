//! What all sprites go by in a frame: their layers, and the game's time.

use bevy::ecs::system::SystemParam;

use crate::{bomber::view::prelude::*, shell::hosting::StepProgress};

/// From the back to the front.
pub mod layer {
    pub const GROUND: f32 = 0.0;
    pub const ITEM: f32 = 2.0;
    pub const BOMB: f32 = 3.0;
    /// Over smoke and debris: what kills is never hidden by what does not.
    pub const DEBRIS: f32 = 4.0;
    pub const FLAME: f32 = 5.0;
    pub const BODY: f32 = 6.0;
    pub const AIR: f32 = 9.0;
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct SpriteSet;

/// The game's time as this frame shows it. Animations that follow it stop when the game does.
#[derive(SystemParam)]
pub struct Moment<'w> {
    pub clock: Res<'w, Clock>,
    progress: Res<'w, StepProgress>,
    pub settings: Res<'w, Settings>,
}

impl Moment<'_> {
    /// In a game that is held, nothing is shown on its way in.
    pub fn is_still(&self) -> bool {
        !self.progress.is_moving
    }

    /// How far the frame is from the last tick to the next, from 0 to 1.
    pub fn between_ticks(&self) -> f32 {
        if self.is_still() { 1.0 } else { self.progress.share }
    }

    /// Negative for a tick that is still to come.
    pub fn ticks_since(&self, tick: Tick) -> f32 {
        (i64::from(self.clock.now.0) - i64::from(tick.0)) as f32 + self.between_ticks()
    }

    pub fn seconds_since(&self, tick: Tick) -> f32 {
        self.ticks_since(tick) / TICKS_PER_SECOND as f32
    }

    /// Alternates between 0 and 1, changing this often each second.
    pub fn beat(&self, per_second: u32) -> u8 {
        (self.clock.now.0 * per_second / TICKS_PER_SECOND % 2) as u8
    }

    /// As [`Self::beat`], but it stays at 0 for those who want less flashing.
    pub fn flash(&self, per_second: u32) -> u8 {
        if self.settings.less_flashing { 0 } else { self.beat(per_second) }
    }

    /// Swings between -1 and 1, unless the player wants less motion.
    pub fn sway(&self, radians: f32) -> f32 {
        if self.settings.less_motion { 0.0 } else { radians.sin() }
    }
}

pub fn visible_if(shown: bool) -> Visibility {
    if shown { Visibility::Inherited } else { Visibility::Hidden }
}
