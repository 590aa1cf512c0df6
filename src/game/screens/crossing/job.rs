//! Slow work that shows its progress.

use crate::crossing::{Progress, Step};
use crate::game::state::Background;

/// Slow work that shows its progress.
pub(super) type Job<T> = Background<T, Progress>;

pub(super) fn start<T: Send + 'static>(
    step: Step,
    work: impl FnOnce(&Progress) -> T + Send + 'static,
) -> Job<T> {
    let progress = Progress::default();
    progress.begin(step);
    Job::start(progress, work)
}
