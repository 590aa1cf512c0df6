//! What a planner answers.

use serde::{Deserialize, Serialize};

use crate::map::Milli;
use crate::rules::{Cause, Plan};
use crate::text::Phrase;

/// How much an answer proves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// Proven: no plan is better.
    Optimal,
    /// There is a plan, and there may be a better one.
    BestFound,
    /// Proven: there is no plan.
    NoRoute,
    /// The search stopped before it had a plan.
    Unknown,
}

/// Why there is no plan, or only the start star.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Obstacle {
    /// The donkey is dead already.
    StartsDead(Cause),
    /// Longest's safety margin forbids every hop from the start.
    Margin,
    /// No open links, or jumps, lead to the destination through stars that a plan may enter.
    Unreachable,
    /// There is a way to the destination, but not one that the donkey can take.
    TooFar,
    /// No route that the donkey can take passes the waypoints in order and enters no star twice.
    Waypoints,
    /// The request has no destination, and the planner or the goal needs one.
    NeedsDestination,
    /// The search was stopped before it had a plan.
    OutOfTime,
}

/// A planner's result, or its best so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    /// How much it proves.
    pub status: Status,
    /// Present if the status is optimal or best found.
    pub plan: Option<Plan>,
    /// The plan's own score. A count of stars is a whole number of [`Milli::ONE`].
    pub value: Milli,
    /// No plan scores better than this.
    pub bound: Milli,
    /// What to tell a player who gets no plan, or no hop.
    pub obstacle: Option<Obstacle>,
}

impl Answer {
    /// A plan and a proven bound. It is optimal only if the two meet.
    pub fn found(plan: Plan, value: Milli, bound: Milli) -> Self {
        let status = if value == bound { Status::Optimal } else { Status::BestFound };
        Self { status, plan: Some(plan), value, bound, obstacle: None }
    }

    /// A proof that there is no plan.
    pub fn no_route(obstacle: Obstacle) -> Self {
        Self { status: Status::NoRoute, obstacle: Some(obstacle), ..Self::unknown(Milli::ZERO) }
    }

    /// No plan yet, and no proof that there is none.
    pub fn unknown(bound: Milli) -> Self {
        let obstacle = Some(Obstacle::OutOfTime);
        Self { status: Status::Unknown, plan: None, value: Milli::ZERO, bound, obstacle }
    }

    /// How far the value may be from the best, as a fraction of the larger of it and the bound.
    pub fn gap(&self) -> f64 {
        (self.bound - self.value).0.abs() as f64 / self.bound.max(self.value).0.max(1) as f64
    }
}

impl From<Obstacle> for Phrase {
    fn from(obstacle: Obstacle) -> Self {
        match obstacle {
            Obstacle::StartsDead(cause) => {
                Self::new("obstacle-starts-dead").quoting("cause", cause)
            }
            Obstacle::Margin => Self::new("obstacle-margin"),
            Obstacle::Unreachable => Self::new("obstacle-unreachable"),
            Obstacle::TooFar => Self::new("obstacle-too-far"),
            Obstacle::Waypoints => Self::new("obstacle-waypoints"),
            Obstacle::NeedsDestination => Self::new("obstacle-needs-destination"),
            Obstacle::OutOfTime => Self::new("obstacle-out-of-time"),
        }
    }
}
