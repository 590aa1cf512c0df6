//! The plan that the donkey will follow, and its highlights on the map.

use std::time::Duration;

use bevy::prelude::*;

use crate::route::Answer;
use crate::rules::{Forecast, Plan, Step};

/// What is left to fly. It begins at [`Now::ahead`], and has no stops when nothing is planned.
#[derive(Resource, Clone, Debug, Default)]
pub struct Course {
    pub plan: Plan,
    pub forecast: Option<Forecast>,
    /// What the planner said, until the plan is changed by hand.
    pub answer: Option<Answer>,
    /// How long the planner worked.
    pub took: Duration,
}

/// A star or a link of the course.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct OnRoute {
    /// The first stop that it is, or leads to.
    pub stop: usize,
}

impl Course {
    pub(crate) fn of(plan: Plan) -> Self {
        Self { plan, ..default() }
    }

    /// What he does after the step under way, unless the course is flown.
    pub fn next_step(&self) -> Option<Step> {
        self.plan.first_step()
    }
}
