//! Feeds the mix to the system's default sound device, whichever that is at the moment.

use std::{
    num::NonZero,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{RecvTimeoutError, sync_channel},
    },
    time::Duration,
};

use bevy::prelude::*;
use rodio::{
    DeviceSinkBuilder, Source,
    cpal::{self, StreamError, traits::*},
};

use super::{BLOCK_FRAMES, Block, Mixer, SAMPLE_RATE, block::SILENCE};

const LOOK_EVERY: Duration = Duration::from_secs(1);

/// The mixer, shared with the device's thread.
#[derive(Resource, Clone, Default)]
pub struct Speaker(Arc<Mutex<Mixer>>);

impl Speaker {
    pub fn mixer(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn stream(&self) -> Stream {
        Stream { speaker: self.clone(), block: SILENCE, samples_taken: 0 }
    }

    /// While there is no device the game is silent.
    pub fn switch_on(self) {
        std::thread::spawn(move || {
            loop {
                // Or ALSA would print eight lines at each look for a device.
                #[cfg(target_os = "linux")]
                let _complaints = alsa::Output::local_error_handler();
                self.play_until_the_device_changes();
                std::thread::sleep(LOOK_EVERY);
            }
        });
    }

    fn play_until_the_device_changes(&self) -> Option<()> {
        let default_device = || cpal::default_host().default_output_device();
        let device = default_device()?;
        let id = device.id().ok();
        let (failed, failures) = sync_channel(1);
        let on_error = move |error| _ = (error != StreamError::BufferUnderrun).then(|| failed.try_send(()));
        let builder = DeviceSinkBuilder::from_device(device).ok()?.with_error_callback(on_error);
        let sink = builder.open_sink_or_fallback().ok()?;
        self.mixer().stop_effects();
        sink.mixer().add(self.stream());
        while failures.recv_timeout(LOOK_EVERY) == Err(RecvTimeoutError::Timeout) && default_device()?.id().ok() == id {
        }
        Some(())
    }
}

/// Left and right in turn. To the device it is one endless sound, so rodio never has a change of rate to notice.
pub struct Stream {
    speaker: Speaker,
    block: Block,
    samples_taken: usize,
}

impl Iterator for Stream {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.samples_taken == 0 {
            self.block = self.speaker.mixer().next_block();
        }
        let sample = self.block.as_flattened()[self.samples_taken];
        self.samples_taken = (self.samples_taken + 1) % (2 * BLOCK_FRAMES);
        Some(sample)
    }
}

impl Source for Stream {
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
