//! Work on another thread that stops when nobody waits for it any more.

use std::panic::resume_unwind;
use std::sync::{Arc, LazyLock};

use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};

use crate::route::Monitor;

/// Each piece of work holds a copy until it ends.
static RUNNING: LazyLock<Arc<()>> = LazyLock::new(Arc::default);

pub(super) fn any_running() -> bool {
    Arc::strong_count(&RUNNING) > 1
}

/// Works at a lower priority, as do the threads that the work starts, so that frames come first.
pub(super) fn behind_the_window<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    // A thread cannot raise its priority again, so a pool's own thread will not do.
    let lowered = || {
        // Elsewhere this would lower the whole process.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::nice(8);
        work()
    };
    std::thread::scope(|scope| scope.spawn(lowered).join())
        .unwrap_or_else(|panic| resume_unwind(panic))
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
            behind_the_window(|| work(&watched))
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
