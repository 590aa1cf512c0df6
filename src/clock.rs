//! The one clock that the program reads.

pub(crate) use std::time::{Instant, SystemTime};
