//! The line between a running search and whoever waits for it.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Answer;
use super::basics::lock;
use crate::clock::Instant;
use crate::map::{Milli, StarIx};
use crate::threads::{beside, cores};

/// A longer recording keeps its beginning.
const MOST_MOMENTS: usize = 250_000;
const FIRST_TURN: Duration = Duration::from_millis(20);

/// One moment of a recorded search.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    has_one_thread: bool,
    /// When the engine whose turn it is must give way, in nanoseconds from the start, or 0.
    turn_ends: AtomicU64,
    latest: Mutex<Option<Answer>>,
    moments: Option<Mutex<Vec<Moment>>>,
    listener: Option<fn(&Answer)>,
    /// The search may stop once it has reported any plan, and whether it has.
    wants_any_plan: AtomicBool,
    has_enough: AtomicBool,
}

impl Default for Monitor {
    /// A monitor that lets a search run until it is done or cancelled.
    fn default() -> Self {
        Self {
            started: Instant::now(),
            time_limit: None,
            cancelled: AtomicBool::new(false),
            has_one_thread: false,
            turn_ends: AtomicU64::new(0),
            latest: Mutex::default(),
            moments: None,
            listener: None,
            wants_any_plan: AtomicBool::new(false),
            has_enough: AtomicBool::new(false),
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

    /// Keeps the search on the calling thread, where its engines then take turns. So does a
    /// machine with one core.
    pub fn on_one_thread(self) -> Self {
        Self { has_one_thread: true, ..self }
    }

    /// Hands each report to a function, for a search that shares no memory with whoever waits.
    pub(crate) fn heard_by(self, listener: fn(&Answer)) -> Self {
        Self { listener: Some(listener), ..self }
    }

    /// Runs a search only until it reports a plan.
    pub(crate) fn until_any_plan(&self, search: impl FnOnce() -> Answer) -> Answer {
        self.wants_any_plan.store(true, Ordering::Relaxed);
        let answer = search();
        self.wants_any_plan.store(false, Ordering::Relaxed);
        self.has_enough.store(false, Ordering::Relaxed);
        answer
    }

    /// Runs two engines until `is_done` or a stop: side by side, or in turns that double in length.
    /// An engine sees the end of its turn as a stop, and is called again for its next.
    pub(super) fn share(
        &self,
        helper: impl Fn() + Sync,
        mut main: impl FnMut(),
        is_done: impl Fn() -> bool,
    ) {
        if !self.has_one_thread && cores() > 1 {
            return beside(&helper, main);
        }
        let mut length = FIRST_TURN;
        while !is_done() && !self.should_stop() {
            for engine in [&mut (&helper) as &mut dyn FnMut(), &mut main] {
                self.turn_ends
                    .store((self.elapsed() + length).as_nanos() as u64, Ordering::Relaxed);
                engine();
            }
            self.turn_ends.store(0, Ordering::Relaxed);
            length *= 2;
        }
    }

    /// Tells the search to stop.
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    /// Whether it has been told to.
    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    /// Whether it is cancelled or out of time. It reads the clock, so a hot loop asks only every
    /// few thousand steps.
    pub fn should_stop(&self) -> bool {
        let turn_ends = self.turn_ends.load(Ordering::Relaxed);
        self.is_cancelled()
            || self.has_enough.load(Ordering::Relaxed)
            || turn_ends > 0 && self.elapsed() >= Duration::from_nanos(turn_ends)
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
        if answer.plan.is_some() && self.wants_any_plan.load(Ordering::Relaxed) {
            self.has_enough.store(true, Ordering::Relaxed);
        }
        self.listener.inspect(|hear| hear(&answer));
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
