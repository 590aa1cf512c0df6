//! Plain searches that the fast planners are tested and timed against.

pub mod expedition;
pub mod longest;
pub mod shortest;
pub mod waypoints;
