//! The planners, and the one way to cancel, watch and record them.

mod answer;
pub(crate) mod basics;
mod expedition;
mod longest;
mod monitor;
mod request;
mod shortest;
mod tour;

pub use answer::{Answer, Obstacle, Status};
pub use expedition::Expedition;
pub use longest::{Longest, LongestEngine};
pub use monitor::{Moment, Monitor};
pub use request::Request;
pub use shortest::{Reached, Shortest};

use crate::map::StarMap;
use crate::rules::Situation;

/// Something that turns a request into a plan.
pub trait Planner: Send + Sync + 'static {
    /// Plans from the donkey's present state. It returns soon after the monitor says to stop.
    fn plan(&self, map: &StarMap, from: &Situation, request: &Request, monitor: &Monitor)
    -> Answer;
}
