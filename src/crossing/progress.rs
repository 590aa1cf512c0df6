//! How far the reading of a catalogue has got.

use std::sync::Mutex;

use serde::{Deserialize, Serialize};

use super::Error;
use crate::route::Monitor;
use crate::route::basics::lock;

/// What the work is busy with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Step {
    /// Nothing slow yet.
    #[default]
    Starting,
    /// Looking for systems by name.
    Names,
    /// Looking for names like one that is unknown.
    Spellings,
    /// Collecting the corridor's stars.
    Corridor,
    /// Fetching cubes from the API.
    Download,
    /// The server has asked for a pause, or failed.
    Waiting,
    /// Reading the list of neutron stars.
    Neutrons,
    /// Reading and sorting a catalogue for its index.
    Sorting,
    /// Writing the index.
    Writing,
    /// Searching for the route.
    Planning,
    /// Searching for its trade-offs.
    Alternatives,
}

/// Shared between the work and whoever waits for it.
#[derive(Debug, Default)]
pub struct Progress {
    /// Cancels the work.
    pub monitor: Monitor,
    now: Mutex<(Step, Option<f64>)>,
    listener: Option<fn(Step, Option<f64>)>,
}

impl Progress {
    /// That of work under a monitor. A listener hears of each advance.
    pub(crate) fn of(monitor: Monitor, listener: Option<fn(Step, Option<f64>)>) -> Self {
        Self { monitor, listener, ..Self::default() }
    }

    /// The present step, and what fraction of it is done if that is known.
    pub fn now(&self) -> (Step, Option<f64>) {
        *lock(&self.now)
    }

    /// Announces a step of unknown length.
    pub fn begin(&self, step: Step) {
        self.set(step, None);
    }

    /// Publishes what fraction of the present step is done.
    pub fn advance(&self, fraction: f64) {
        self.set(self.now().0, Some(fraction));
    }

    /// Publishes progress, and fails if the work has been cancelled.
    pub(super) fn report(&self, step: Step, done: u64, total: u64) -> Result<(), Error> {
        self.set(step, Some(done as f64 / total.max(1) as f64));
        if self.monitor.should_stop() { Err(Error::Cancelled) } else { Ok(()) }
    }

    pub(crate) fn set(&self, step: Step, fraction: Option<f64>) {
        self.listener.inspect(|hear| hear(step, fraction));
        *lock(&self.now) = (step, fraction);
    }
}
