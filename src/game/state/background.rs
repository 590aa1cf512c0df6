//! The handle on work that is too slow for a frame.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::Resource;

use super::runner::Task;
use crate::crossing::Progress;
use crate::jobs::{Errand, Job};
use crate::route::Monitor;

/// While this is set, a window without the focus still has a frame so often, for a system that polls.
#[derive(Resource, Default)]
pub(crate) struct Vigil(pub Option<Duration>);

/// A job that is under way. Dropping it cancels the job.
pub(crate) struct Background<T> {
    task: Option<Task<T>>,
    /// What the job has reported so far.
    pub progress: Arc<Progress>,
}

impl<T: Send + 'static> Background<T> {
    /// Starts a job that shares the game's memory. A browser runs it at once, so it is no search.
    pub fn start(job: impl Job<Output = T>) -> Self {
        Self::start_with(job, ())
    }

    pub fn start_with<Tools: Send + 'static, J: Job<Tools, Output = T>>(
        job: J,
        tools: Tools,
    ) -> Self {
        Self::of(job.monitor(), |progress| {
            Task::start(J::IS_URGENT, move || job.run(tools, &progress))
        })
    }

    /// Starts a job that a browser gives to a worker.
    pub fn send(errand: impl Errand<Output = T>) -> Self {
        Self::send_with(errand, ())
    }

    pub fn send_with<Tools: Send + 'static>(
        errand: impl Errand<Tools, Output = T>,
        tools: Tools,
    ) -> Self {
        Self::send_then(errand, tools, |output| output)
    }

    /// The same, where what the game keeps is made from the errand's result.
    pub fn send_then<Tools: Send + 'static, E: Errand<Tools>>(
        errand: E,
        tools: Tools,
        finish: impl FnOnce(E::Output) -> T + Send + Sync + 'static,
    ) -> Self {
        Self::of(errand.monitor(), |progress| Task::send(errand, tools, progress, finish))
    }

    fn of(monitor: Monitor, begin: impl FnOnce(Arc<Progress>) -> Task<T>) -> Self {
        let progress = Arc::new(Progress::of(monitor, None));
        Self { task: Some(begin(progress.clone())), progress }
    }

    pub fn monitor(&self) -> &Monitor {
        &self.progress.monitor
    }

    /// Waits for the job to end, but no longer than this.
    pub fn ends_within(&self, patience: Duration) -> bool {
        self.task.as_ref().is_some_and(|task| task.ends_within(patience))
    }

    /// The result, once.
    pub fn result(&mut self) -> Option<T> {
        self.ends_within(Duration::ZERO).then(|| self.wait())?
    }

    /// Waits for the result, unless it has been taken, or was lost with a worker.
    pub fn wait(&mut self) -> Option<T> {
        self.task.take()?.join()
    }

    /// Takes the result out of a slot, and empties the slot, when the job is done.
    pub fn take_from(slot: &mut Option<Self>) -> Option<T> {
        slot.take_if(|job| job.ends_within(Duration::ZERO))?.wait()
    }
}

impl<T> Drop for Background<T> {
    fn drop(&mut self) {
        self.progress.monitor.cancel();
    }
}
