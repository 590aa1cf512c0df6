//! The plan that the donkey will follow, and its highlights on the map.

use std::time::Duration;

use bevy::prelude::*;

use crate::map::StarIx;
use crate::route::Answer;
use crate::rules::{Forecast, Plan, Step};

/// What is left to fly. It begins at [`Now::ahead`](crate::game::Now::ahead), and has no stops when
/// nothing is planned.
#[derive(Resource, Clone, Debug, Default)]
pub struct Course {
    /// The stops, and what he does at each.
    pub plan: Plan,
    /// What flying the plan would do to him, unless the rules forbid it.
    pub forecast: Option<Forecast>,
    /// What the planner said, until the plan is changed by hand.
    pub answer: Option<Answer>,
    /// How long the planner worked.
    pub took: Duration,
    /// The step at which the plan was cut short, because he lacks what it needs.
    pub gate: Option<Step>,
}

/// A star or a link of the course. The route on the screen is drawn from these, whoever sets them.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Reflect)]
#[reflect(Component)]
pub struct OnRoute {
    /// The first stop that it is, or leads to.
    pub stop: usize,
}

/// How a link that is [`OnRoute`] is flown, or how such a star is jumped to.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Reflect)]
#[reflect(Component)]
#[component(immutable)]
pub struct Leg {
    /// The star that it leaves.
    pub from: StarIx,
    /// Whether the donkey is dead before its end.
    pub fatal: bool,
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
