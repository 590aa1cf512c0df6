//! What a planner is asked for.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::map::{Goal, StarIx};

/// A question for a planner. Each reads the fields that apply to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    /// Where the plan must end. Shortest and the goal [`Goal::Arrive`] need one.
    pub destination: Option<StarIx>,
    /// The stars to pass through, in order.
    pub via: Vec<StarIx>,
    /// Stars never to enter. The start, the destination and `via` stars are exempt.
    pub avoid: BTreeSet<StarIx>,
    /// Expedition's goal.
    pub goal: Goal,
    /// Whether Expedition may eat, research and take offers.
    pub actions: bool,
    /// Whether Expedition may jump.
    pub jumps: bool,
}

impl Default for Request {
    fn default() -> Self {
        Self {
            destination: None,
            via: Vec::new(),
            avoid: BTreeSet::new(),
            goal: Goal::Distance,
            actions: true,
            jumps: true,
        }
    }
}

impl Request {
    /// The default request, ending at a star.
    pub fn to(destination: StarIx) -> Self {
        Self { destination: Some(destination), ..Self::default() }
    }

    /// The `via` stars that a plan from `start` must enter before its end. Standing on a star
    /// passes it, however many times in a row it is listed.
    pub fn waypoints(&self, start: StarIx) -> Vec<StarIx> {
        let mut stars = [&[start], &self.via[..], self.destination.as_slice()].concat();
        stars.dedup();
        let before_end = stars.len() - usize::from(self.destination.is_some());
        stars.get(1..before_end).unwrap_or_default().to_vec()
    }

    /// Whether a plan may consist of `start` alone.
    pub(crate) fn is_met_at(&self, start: StarIx) -> bool {
        self.via.iter().chain(&self.destination).all(|&star| star == start)
    }

    /// The stars that a plan from `start` must really keep out of.
    pub fn avoided(&self, start: StarIx) -> impl Iterator<Item = StarIx> + '_ {
        let exempt =
            move |star| star == start || Some(star) == self.destination || self.via.contains(&star);
        self.avoid.iter().copied().filter(move |&star| !exempt(star))
    }
}
