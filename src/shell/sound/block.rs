//! Sound is made a few milliseconds at a time.

pub use crate::platform::{BLOCK_FRAMES, Block, SAMPLE_RATE};

pub const BLOCK_SECONDS: f32 = BLOCK_FRAMES as f32 / SAMPLE_RATE as f32;

pub const SILENCE: Block = [[0.0; 2]; BLOCK_FRAMES];

/// One block further on the way to `target`, where the way from 0 to 1 takes `seconds`.
pub fn approach(value: f32, target: f32, seconds: f32) -> f32 {
    let step = BLOCK_SECONDS / seconds;
    target.clamp(value - step, value + step)
}
