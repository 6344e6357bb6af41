//! What a sound device is fed from.

pub const SAMPLE_RATE: u32 = 48_000;
pub const BLOCK_FRAMES: usize = 128;

/// Frames of a left and a right sample.
pub type Block = [[f32; 2]; BLOCK_FRAMES];

/// A device takes either the whole or both parts. A browser takes the parts, to keep the music further ahead.
pub trait Mix: Clone + Send + 'static {
    fn next_block(&self) -> Block;

    /// `None` while it is silent, like the next.
    fn next_music(&self) -> Option<Block>;

    fn next_effects(&self) -> Option<Block>;

    /// For those that were asked for while nothing could be heard.
    fn stop_effects(&self);
}
