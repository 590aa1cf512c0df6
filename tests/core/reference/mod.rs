//! Plain searches that the fast planners are tested and timed against.

pub mod longest;
