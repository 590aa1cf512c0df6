//! Work on another thread that stops when nobody waits for it any more.

use std::panic::resume_unwind;
use std::sync::{Arc, LazyLock};

use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};

use crate::crossing::Progress;
use crate::route::Monitor;

/// Each piece of work holds a copy until it ends.
static RUNNING: LazyLock<Arc<()>> = LazyLock::new(Arc::default);

pub(crate) fn any_running() -> bool {
    Arc::strong_count(&RUNNING) > 1
}

/// Works at a lower priority, as do the threads that the work starts, so that frames come first.
fn behind_the_window<T: Send>(work: impl FnOnce() -> T + Send) -> T {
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

/// What the work and the game share, and through which the work is cancelled.
pub(crate) trait Watcher: Send + Sync + 'static {
    fn cancel(&self);
}

impl Watcher for Monitor {
    fn cancel(&self) {
        Monitor::cancel(self);
    }
}

impl Watcher for Progress {
    fn cancel(&self) {
        self.monitor.cancel();
    }
}

/// Work that is under way. Dropping it cancels the work.
pub(crate) struct Background<T, W: Watcher = Monitor> {
    task: Task<T>,
    pub watcher: Arc<W>,
}

impl<T: Send + 'static, W: Watcher> Background<T, W> {
    pub fn start(watcher: W, work: impl FnOnce(&W) -> T + Send + 'static) -> Self {
        let watcher = Arc::new(watcher);
        let (shared, running) = (watcher.clone(), RUNNING.clone());
        let task = AsyncComputeTaskPool::get().spawn(async move {
            let _running = running;
            behind_the_window(|| work(&shared))
        });
        Self { task, watcher }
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

impl<T, W: Watcher> Drop for Background<T, W> {
    fn drop(&mut self) {
        self.watcher.cancel();
    }
}
