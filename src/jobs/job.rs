//! What every job has.

use std::fmt::Debug;

use crate::crossing::Progress;
use crate::route::{Answer, Monitor};

/// What is to be done, as data alone. Code that plugins supply, such as a planner, is among the
/// `Tools` that the runner lends it.
pub trait Job<Tools = ()>: Debug + Send + 'static {
    type Output: Send + 'static;

    /// Whether it competes with frames for the processor, rather than giving way to them.
    const IS_URGENT: bool = false;

    /// Its time limit, and whether it is recorded.
    fn monitor(&self) -> Monitor {
        Monitor::default()
    }

    fn run(self, tools: Tools, progress: &Progress) -> Self::Output;

    /// Its result, if it has any, when a runner that cannot hear a cancel is ended outright after
    /// this last report.
    fn cut_short(_monitor: &Monitor, _best: Option<Answer>) -> Option<Self::Output> {
        None
    }
}
