//! A thread that outlives the call that starts it.

use std::panic::resume_unwind;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crate::clock::Instant;

/// Work on a thread of its own. Dropping it lets the work run on.
pub(crate) struct Thread<T>(JoinHandle<T>);

impl<T: Send + 'static> Thread<T> {
    /// Work that is not urgent runs at a lower priority, as do the threads that it starts.
    pub fn start(is_urgent: bool, work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self(thread::spawn(move || {
            if !is_urgent {
                // Elsewhere this would lower the whole process.
                #[cfg(target_os = "linux")]
                let _ = rustix::process::nice(8);
            }
            work()
        }))
    }

    pub fn ends_within(&self, patience: Duration) -> bool {
        let started = Instant::now();
        while !self.0.is_finished() && started.elapsed() < patience {
            thread::yield_now();
        }
        self.0.is_finished()
    }

    /// Waits for the result, and passes a panic on.
    pub fn join(self) -> T {
        self.0.join().unwrap_or_else(|panic| resume_unwind(panic))
    }
}
