//! Runs each job on a thread of its own.

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use crate::crossing::Progress;
use crate::jobs::Errand;
use crate::threads::Thread;

/// Each job holds a copy until it ends.
static RUNNING: LazyLock<Arc<()>> = LazyLock::new(Arc::default);

pub(crate) fn any_job_is_running() -> bool {
    Arc::strong_count(&RUNNING) > 1
}

pub(super) struct Task<T>(Thread<T>);

impl<T: Send + 'static> Task<T> {
    pub fn start(is_urgent: bool, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let running = RUNNING.clone();
        Self(Thread::start(is_urgent, move || {
            let _running = running;
            work()
        }))
    }

    pub fn send<Tools: Send + 'static, E: Errand<Tools>>(
        errand: E,
        tools: Tools,
        progress: Arc<Progress>,
        finish: impl FnOnce(E::Output) -> T + Send + 'static,
    ) -> Self {
        Self::start(E::IS_URGENT, move || finish(errand.run(tools, &progress)))
    }

    pub fn ends_within(&self, patience: Duration) -> bool {
        self.0.ends_within(patience)
    }

    pub fn join(self) -> Option<T> {
        Some(self.0.join())
    }
}
