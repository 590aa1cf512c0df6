//! The phrases for what the rules report.

use super::{Cause, HealthState, Refusal};
use crate::text::Phrase;

impl From<Cause> for Phrase {
    fn from(cause: Cause) -> Self {
        Self::new(match cause {
            Cause::Health => "cause-health",
            Cause::Energy => "cause-energy",
            Cause::Starvation => "cause-starvation",
            Cause::OldAge => "cause-old-age",
        })
    }
}

impl From<HealthState> for Phrase {
    fn from(state: HealthState) -> Self {
        Self::new(match state {
            HealthState::Excellent => "health-excellent",
            HealthState::Good => "health-good",
            HealthState::Bad => "health-bad",
            HealthState::Dying => "health-dying",
            HealthState::Dead => "health-dead",
        })
    }
}

impl From<Refusal> for Phrase {
    fn from(refusal: Refusal) -> Self {
        Self::new(match refusal {
            Refusal::Dead => "refusal-dead",
            Refusal::NoLink => "refusal-no-link",
            Refusal::Blocked => "refusal-blocked",
            Refusal::OneWay => "refusal-one-way",
            Refusal::Needs => "refusal-needs",
            Refusal::NoOffer => "refusal-no-offer",
            Refusal::SameGalaxy => "refusal-same-galaxy",
            Refusal::ActionClosed => "refusal-action-closed",
            Refusal::TooHealthy => "refusal-too-healthy",
            Refusal::NotHypergiant => "refusal-not-hypergiant",
            Refusal::AlreadyVisited => "refusal-already-visited",
            Refusal::OutOfJumpReach => "refusal-out-of-jump-reach",
            Refusal::WrongStart => "refusal-wrong-start",
            Refusal::EndsWithJump => "refusal-ends-with-jump",
        })
    }
}
