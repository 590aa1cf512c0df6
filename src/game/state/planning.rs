//! The search under way.

use std::time::Duration;

use bevy::prelude::*;

use super::background::Background;
use crate::route::{Answer, Moment};
use crate::rules::Plan;

/// The search under way, if there is one. Its results arrive in the [`Course`].
#[derive(Resource, Default)]
pub struct Planning {
    pub(crate) wanted: bool,
    pub(crate) search: Option<Search>,
    pub(crate) recording: Vec<Moment>,
}

pub(crate) struct Search {
    pub(crate) work: Background<(Answer, Duration)>,
    /// A jump that is being considered, which the planner's plan follows.
    pub(crate) after_jump: Option<Plan>,
}

impl Planning {
    /// Whether a search is running, or has been asked for.
    pub fn is_searching(&self) -> bool {
        self.wanted || self.search.is_some()
    }

    /// The moments of the last search that ended.
    pub fn recording(&self) -> &[Moment] {
        &self.recording
    }

    pub(crate) fn elapsed(&self) -> Duration {
        self.search.as_ref().map_or(Duration::ZERO, |search| search.work.monitor().elapsed())
    }

    /// Tells the search to end with its best so far.
    pub(crate) fn stop(&self) {
        if let Some(search) = &self.search {
            search.work.monitor().cancel();
        }
    }

    pub(crate) fn ask_again(&mut self) {
        *self = Self { wanted: true, ..default() };
    }

    pub(crate) fn cancel(&mut self) {
        *self = default();
    }
}
