//! What happens to the donkey: pure functions that the planners, the forecast and the game share.

mod donkey;
mod offer;
mod plan;
mod situation;
mod wording;

pub use donkey::{Cause, Donkey, HealthState};
pub use offer::{Actions, Offer};
pub use plan::{BrokenPlan, Death, Forecast, Plan, Stop};
pub use situation::{Hazards, OpenActions, Outcome, Refusal, Situation, Step};
