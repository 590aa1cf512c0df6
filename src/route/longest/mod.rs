//! The longest route that keeps the safety margin.

use super::expedition::{Margin, search};
use super::{Answer, Monitor, Planner, Request};
use crate::map::{Goal, StarMap};
use crate::rules::Situation;

/// The greatest distance with no actions, no star entered twice, and the safety margin kept.
#[derive(Clone, Copy, Debug, Default)]
pub struct Longest;

impl Planner for Longest {
    fn plan(&self, map: &StarMap, from: &Situation, request: &Request, monitor: &Monitor) -> Answer {
        let hops_only =
            Request { goal: Goal::Distance, actions: false, jumps: false, ..request.clone() };
        search(map, from, &hops_only, monitor, Margin::Kept)
    }
}
