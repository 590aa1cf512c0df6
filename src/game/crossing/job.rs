//! Slow work on another thread, which shows its progress and ends when nobody wants it.

use std::sync::Arc;

use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};

use crate::crossing::{Progress, Step};

/// Work that is under way. Dropping it cancels the work.
pub struct Job<T> {
    task: Task<T>,
    pub progress: Arc<Progress>,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(step: Step, work: impl FnOnce(&Progress) -> T + Send + 'static) -> Option<Self> {
        let progress = Arc::new(Progress::default());
        progress.begin(step);
        let shared = progress.clone();
        let task = AsyncComputeTaskPool::get().spawn(async move { work(&shared) });
        Some(Self { task, progress })
    }

    /// Takes the result if it is ready, which empties the slot.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        check_ready(&mut slot.as_mut()?.task).inspect(|_| *slot = None)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.monitor.cancel();
    }
}
