//! What the player wants planned.

use bevy::prelude::*;

use crate::jobs::Planners;
use crate::map::{StarIx, StarMap};
use crate::mission::Challenge;
use crate::route::Request;

/// A planner and its request. Change it with [`Order::Plan`](crate::game::Order::Plan).
#[derive(Resource, Clone, Debug, PartialEq, Eq)]
pub struct Trip {
    /// The name that the planner was added under.
    pub planner: String,
    /// The destination, the waypoints and the rest of what the planner is asked.
    pub request: Request,
    /// The player draws the course, and no planner is asked.
    pub by_hand: bool,
}

impl Trip {
    /// The name of [`Shortest`](crate::route::Shortest) in the list.
    pub const SHORTEST: &str = Planners::SHORTEST;
    /// The name of [`Longest`](crate::route::Longest).
    pub const LONGEST: &str = Planners::LONGEST;
    /// The name of [`Expedition`](crate::route::Expedition).
    pub const EXPEDITION: &str = Planners::EXPEDITION;

    /// A trip for the planner with this name.
    pub fn new(planner: &str, request: Request) -> Self {
        Self { planner: planner.into(), request, by_hand: false }
    }

    /// The same trip with another destination, or none, and no waypoints.
    pub fn to(&self, destination: Option<StarIx>) -> Self {
        let mut trip = self.clone();
        (trip.request.destination, trip.request.via) = (destination, Vec::new());
        trip
    }

    /// The same trip with one more waypoint, or without it if it is one.
    /// A plugin's planner may know nothing of waypoints, so it gives way to Shortest.
    pub fn through(&self, star: StarIx) -> Self {
        let mut request = self.request.clone();
        match request.via.iter().position(|&via| via == star) {
            Some(place) => _ = request.via.remove(place),
            None => request.via.push(star),
        }
        let is_built_in = [Self::LONGEST, Self::EXPEDITION].contains(&self.planner.as_str());
        Self::new(if is_built_in { &self.planner } else { Self::SHORTEST }, request)
    }

    /// A mission is drawn by hand, towards its own goal.
    pub(crate) fn for_map(map: &StarMap) -> Self {
        let by_hand = |mission: Challenge| Self {
            by_hand: true,
            ..Self::new(Self::EXPEDITION, mission.request())
        };
        Challenge::of(map).map_or_else(Self::default, by_hand)
    }
}

impl Default for Trip {
    fn default() -> Self {
        Self::new(Self::SHORTEST, Request::default())
    }
}
