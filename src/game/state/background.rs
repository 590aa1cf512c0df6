//! All work that is too slow for a frame: jobs that are plain data, and the runner that they go to.

use std::fmt::Debug;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use bevy::prelude::Resource;

use crate::crossing::Progress;
use crate::route::Monitor;
use crate::threads::Thread;

/// Each job holds a copy until it ends.
static RUNNING: LazyLock<Arc<()>> = LazyLock::new(Arc::default);

/// While this is set, a window without the focus still has a frame so often, for a system that polls.
#[derive(Resource, Default)]
pub(crate) struct Vigil(pub Option<Duration>);

pub(crate) fn any_job_is_running() -> bool {
    Arc::strong_count(&RUNNING) > 1
}

/// What is to be done, as data alone: `Debug` keeps closures out, so that a job could be sent to a
/// runner that shares no memory. Code that plugins supply, such as a planner, is among the `Tools`
/// that the runner lends it.
pub(crate) trait Job<Tools = ()>: Debug + Send + 'static {
    type Output: Send + 'static;

    /// Whether it competes with frames for the processor, rather than giving way to them.
    const IS_URGENT: bool = false;

    /// Its time limit, and whether it is recorded.
    fn monitor(&self) -> Monitor {
        Monitor::default()
    }

    fn run(self, tools: Tools, progress: &Progress) -> Self::Output;
}

/// A job that is under way. Dropping it cancels the job.
pub(crate) struct Background<T> {
    thread: Option<Thread<T>>,
    /// What the job has reported so far.
    pub progress: Arc<Progress>,
}

impl<T: Send + 'static> Background<T> {
    pub fn start(job: impl Job<Output = T>) -> Self {
        Self::start_with(job, ())
    }

    pub fn start_with<Tools: Send + 'static, J: Job<Tools, Output = T>>(
        job: J,
        tools: Tools,
    ) -> Self {
        let mut progress = Progress::default();
        progress.monitor = job.monitor();
        let progress = Arc::new(progress);
        let (shared, running) = (progress.clone(), RUNNING.clone());
        let thread = Thread::start(J::IS_URGENT, move || {
            let _running = running;
            job.run(tools, &shared)
        });
        Self { thread: Some(thread), progress }
    }

    pub fn monitor(&self) -> &Monitor {
        &self.progress.monitor
    }

    /// Waits for the job to end, but no longer than this.
    pub fn ends_within(&self, patience: Duration) -> bool {
        self.thread.as_ref().is_some_and(|thread| thread.ends_within(patience))
    }

    /// The result, once.
    pub fn result(&mut self) -> Option<T> {
        self.ends_within(Duration::ZERO).then(|| self.wait())?
    }

    /// Waits for the result, unless it has been taken.
    pub fn wait(&mut self) -> Option<T> {
        self.thread.take().map(Thread::join)
    }

    /// Takes the result out of a slot, and empties the slot, when the job is done.
    pub fn take_from(slot: &mut Option<Self>) -> Option<T> {
        slot.as_mut()?.result().inspect(|_| *slot = None)
    }
}

impl<T> Drop for Background<T> {
    fn drop(&mut self) {
        self.progress.monitor.cancel();
    }
}
