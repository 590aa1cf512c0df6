//! The line between a running search and whoever waits for it.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::Answer;
use super::basics::lock;
use crate::clock::Instant;
use crate::map::{Milli, StarIx};

/// A longer recording keeps its beginning.
const MOST_MOMENTS: usize = 250_000;

/// One moment of a recorded search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Moment {
    /// Shortest has settled the distance to a star.
    Settled {
        /// The star whose distance is now final.
        star: StarIx,
        /// The star before it. The start is its own.
        predecessor: StarIx,
        /// Its distance from the start.
        distance: Milli,
    },
    /// The best plan or the bound has improved.
    Improved {
        /// How long the search had run.
        after: Duration,
        /// The best plan and bound by then.
        answer: Box<Answer>,
    },
}

/// Cancels a search, limits its time, and carries its progress. Share it between threads.
#[derive(Debug)]
pub struct Monitor {
    started: Instant,
    time_limit: Option<Duration>,
    cancelled: AtomicBool,
    latest: Mutex<Option<Answer>>,
    moments: Option<Mutex<Vec<Moment>>>,
}

impl Default for Monitor {
    /// A monitor that lets a search run until it is done or cancelled.
    fn default() -> Self {
        Self {
            started: Instant::now(),
            time_limit: None,
            cancelled: AtomicBool::new(false),
            latest: Mutex::default(),
            moments: None,
        }
    }
}

impl Monitor {
    /// A monitor whose time starts now.
    pub fn with_time_limit(limit: Duration) -> Self {
        Self { time_limit: Some(limit), ..Self::default() }
    }

    /// Keeps the search's moments for a replay.
    pub fn recording(self) -> Self {
        Self { moments: Some(Mutex::default()), ..self }
    }

    /// Tells the search to stop.
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    /// Whether it is cancelled or out of time. It reads the clock, so a hot loop asks only every
    /// few thousand steps.
    pub fn should_stop(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
            || self.time_limit.is_some_and(|limit| self.elapsed() >= limit)
    }

    /// The time since the monitor was made.
    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    /// Publishes the best plan and bound so far.
    pub fn report(&self, answer: Answer) {
        if self.is_recording() {
            self.record(Moment::Improved { after: self.elapsed(), answer: answer.clone().into() });
        }
        *lock(&self.latest) = Some(answer);
    }

    /// The newest report, unless it has been taken already.
    pub fn take_report(&self) -> Option<Answer> {
        lock(&self.latest).take()
    }

    /// Whether [`Self::record`] keeps anything.
    pub fn is_recording(&self) -> bool {
        self.moments.is_some()
    }

    /// Adds a moment to the replay of the search.
    pub fn record(&self, moment: Moment) {
        if let Some(mut moments) = self.moments.as_ref().map(lock)
            && moments.len() < MOST_MOMENTS
        {
            moments.push(moment);
        }
    }

    /// The moments since the last call. There are none unless it is [`Self::recording`].
    pub fn take_recording(&self) -> Vec<Moment> {
        self.moments.as_ref().map(|moments| std::mem::take(&mut *lock(moments))).unwrap_or_default()
    }
}
