//! Work on other threads.

use std::{
    sync::{Arc, Mutex, PoisonError},
    thread::{self, JoinHandle},
};

use bevy::tasks::{AsyncComputeTaskPool, futures_lite::future::yield_now};

use crate::platform::{Report, Task};

/// Dropping it cancels the task after the step that it is in.
pub struct Background<T> {
    latest: Arc<Mutex<Option<Report<T>>>>,
    _task: bevy::tasks::Task<()>,
}

impl<T: Send + 'static> Background<T> {
    pub fn start(task: impl Task<Output = T>) -> Self {
        let latest = Arc::new(Mutex::new(None));
        let shared = Arc::clone(&latest);
        let work = async move {
            let (mut step, mut is_done) = (task.steps(), false);
            while !is_done {
                if let Some(report) = step() {
                    is_done = report.is_final;
                    *shared.lock().unwrap_or_else(PoisonError::into_inner) = Some(report);
                }
                yield_now().await;
            }
        };
        Self { latest, _task: AsyncComputeTaskPool::get().spawn(work) }
    }

    /// The latest report, if there has been one since the last call.
    pub fn news(&self) -> Option<Report<T>> {
        self.latest.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}

/// Work that waits for the disk, and is never cancelled.
pub struct Writing<T>(JoinHandle<T>);

impl<T: Send + 'static> Writing<T> {
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self(thread::spawn(work))
    }

    pub fn is_finished(&self) -> bool {
        self.0.is_finished()
    }

    pub fn finish(self) -> Option<T> {
        self.0.join().ok()
    }
}
