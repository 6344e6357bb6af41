//! Feeds the mix to the system's default sound device, whichever that is at the moment.

use std::{
    num::NonZero,
    sync::mpsc::{RecvTimeoutError, sync_channel},
    time::Duration,
};

use rodio::{
    DeviceSinkBuilder, Source,
    cpal::{self, StreamError, traits::*},
};

use crate::platform::{BLOCK_FRAMES, Block, Mix, SAMPLE_RATE};

const LOOK_EVERY: Duration = Duration::from_secs(1);

/// While there is no device the game is silent.
pub fn play_sound(mix: impl Mix) {
    std::thread::spawn(move || {
        loop {
            // Or ALSA would print eight lines at each look for a device.
            #[cfg(target_os = "linux")]
            let _complaints = alsa::Output::local_error_handler();
            play_until_the_device_changes(&mix);
            std::thread::sleep(LOOK_EVERY);
        }
    });
}

fn play_until_the_device_changes(mix: &impl Mix) -> Option<()> {
    let default_device = || cpal::default_host().default_output_device();
    let device = default_device()?;
    let id = device.id().ok();
    let (failed, failures) = sync_channel(1);
    let on_error = move |error| _ = (error != StreamError::BufferUnderrun).then(|| failed.try_send(()));
    let builder = DeviceSinkBuilder::from_device(device).ok()?.with_error_callback(on_error);
    let sink = builder.open_sink_or_fallback().ok()?;
    mix.stop_effects();
    sink.mixer().add(Stream::of(mix.clone()));
    while failures.recv_timeout(LOOK_EVERY) == Err(RecvTimeoutError::Timeout) && default_device()?.id().ok() == id {}
    Some(())
}

/// Left and right in turn. To the device it is one endless sound, so rodio never has a change of rate to notice.
pub struct Stream<M> {
    mix: M,
    block: Block,
    samples_taken: usize,
}

impl<M> Stream<M> {
    pub fn of(mix: M) -> Self {
        Self { mix, block: [[0.0; 2]; BLOCK_FRAMES], samples_taken: 0 }
    }
}

impl<M: Mix> Iterator for Stream<M> {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.samples_taken == 0 {
            self.block = self.mix.next_block();
        }
        let sample = self.block.as_flattened()[self.samples_taken];
        self.samples_taken = (self.samples_taken + 1) % (2 * BLOCK_FRAMES);
        Some(sample)
    }
}

impl<M: Mix> Source for Stream<M> {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> NonZero<u16> {
        const { NonZero::new(2).unwrap() }
    }

    fn sample_rate(&self) -> NonZero<u32> {
        const { NonZero::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
