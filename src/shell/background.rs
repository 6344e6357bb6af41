//! Long work that no frame waits for.

use std::{
    ops::ControlFlow,
    sync::{Arc, Mutex, PoisonError},
};

use bevy::tasks::{AsyncComputeTaskPool, Task, futures_lite::future::yield_now};

/// Dropping it cancels the work after the step that it is in.
pub struct Background<T> {
    latest: Arc<Mutex<Option<ControlFlow<T, T>>>>,
    _task: Task<()>,
}

impl<T: Send + 'static> Background<T> {
    /// Repeats a short step until it breaks. Steps of different work take turns.
    pub fn start(mut step: impl FnMut() -> ControlFlow<T, T> + Send + 'static) -> Self {
        let latest = Arc::new(Mutex::new(None));
        let shared = Arc::clone(&latest);
        let work = async move {
            let mut is_done = false;
            while !is_done {
                let report = step();
                is_done = report.is_break();
                *shared.lock().unwrap_or_else(PoisonError::into_inner) = Some(report);
                yield_now().await;
            }
        };
        Self { latest, _task: AsyncComputeTaskPool::get().spawn(work) }
    }

    /// What the latest step gave, if there has been one since the last call.
    pub fn news(&self) -> Option<ControlFlow<T, T>> {
        self.latest.lock().unwrap_or_else(PoisonError::into_inner).take()
    }

    /// The last step's result, once.
    pub fn result(&self) -> Option<T> {
        self.news()?.break_value()
    }
}
