//! Work on another thread that stops when nobody waits for it any more.

use std::sync::{Arc, LazyLock};

use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};

use crate::route::Monitor;

/// Each piece of work holds a copy until it ends.
static RUNNING: LazyLock<Arc<()>> = LazyLock::new(Arc::default);

pub(super) fn any_running() -> bool {
    Arc::strong_count(&RUNNING) > 1
}

pub(super) struct Background<T> {
    task: Task<T>,
    pub monitor: Arc<Monitor>,
}

impl<T: Send + 'static> Background<T> {
    pub fn start(monitor: Monitor, work: impl FnOnce(&Monitor) -> T + Send + 'static) -> Self {
        let monitor = Arc::new(monitor);
        let (watched, running) = (monitor.clone(), RUNNING.clone());
        let task = AsyncComputeTaskPool::get().spawn(async move {
            let _running = running;
            work(&watched)
        });
        Self { task, monitor }
    }

    pub fn is_finished(&self) -> bool {
        self.task.is_finished()
    }

    /// The result, once. Do not ask again after it has come.
    pub fn result(&mut self) -> Option<T> {
        check_ready(&mut self.task)
    }

    /// Takes the result out of a slot, and empties the slot, when the work is done.
    pub fn take_from(slot: &mut Option<Self>) -> Option<T> {
        slot.as_mut()?.result().inspect(|_| *slot = None)
    }
}

impl<T> Drop for Background<T> {
    fn drop(&mut self) {
        self.monitor.cancel();
    }
}
