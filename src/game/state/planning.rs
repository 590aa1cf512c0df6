//! The search under way.

use std::time::Duration;

use bevy::prelude::*;

use super::background::Background;
use crate::route::{Answer, Moment};
use crate::rules::Plan;

/// The search under way, if there is one. Its results arrive in the
/// [`Course`](crate::game::Course).
#[derive(Resource, Default)]
pub struct Planning {
    pub(crate) wanted: bool,
    pub(crate) search: Option<Search>,
    pub(crate) is_watched: bool,
    pub(crate) recording: Recording,
}

/// What there is to watch of the last search that ended.
#[derive(Default)]
pub(crate) enum Recording {
    #[default]
    None,
    /// Nobody was watching.
    Missed,
    /// It is being run again, to be watched.
    Making(Background<(Answer, Duration)>),
    Made(Vec<Moment>),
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

    /// Says whether anyone wants [`Self::recording`], which slows a search. If the last one was not
    /// recorded, it is run again for the purpose, and the course stays as it is.
    pub fn watch(&mut self, is_watched: bool) {
        self.is_watched = is_watched;
    }

    /// The moments of the last search that ended, if it was [watched](Self::watch).
    pub fn recording(&self) -> &[Moment] {
        if let Recording::Made(moments) = &self.recording { moments } else { &[] }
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
        self.cancel();
        self.wanted = true;
    }

    pub(crate) fn cancel(&mut self) {
        *self = Self { is_watched: self.is_watched, ..default() };
    }
}
