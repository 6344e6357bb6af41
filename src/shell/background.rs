//! Long work that no frame waits for.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::tasks::{AsyncComputeTaskPool, Task, futures_lite::future::yield_now};

/// Dropping it cancels the work after the step that it is in. Steps of different work take turns.
pub struct Background<T> {
    latest: Arc<Mutex<Option<Report<T>>>>,
    _task: Task<()>,
}

pub struct Report<T> {
    pub value: T,
    pub is_final: bool,
}

impl<T: Send + 'static> Background<T> {
    /// Repeats a short step, each of which has something to show, until one is final.
    pub fn reporting(mut step: impl FnMut() -> Report<T> + Send + 'static) -> Self {
        Self::start(move || Some(step()))
    }

    /// Repeats a short step until it has the result.
    pub fn seeking(mut step: impl FnMut() -> Option<T> + Send + 'static) -> Self {
        Self::start(move || step().map(|value| Report { value, is_final: true }))
    }

    /// For work that is one short step.
    pub fn once(mut work: impl FnMut() -> T + Send + 'static) -> Self {
        Self::seeking(move || Some(work()))
    }

    fn start(mut step: impl FnMut() -> Option<Report<T>> + Send + 'static) -> Self {
        let latest = Arc::new(Mutex::new(None));
        let shared = Arc::clone(&latest);
        let work = async move {
            let mut is_done = false;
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

    /// The final value, once.
    pub fn result(&self) -> Option<T> {
        self.news().filter(|report| report.is_final).map(|report| report.value)
    }
}
