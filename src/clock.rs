//! The one clock that the game and the planners read.

pub(crate) use std::time::Instant;
