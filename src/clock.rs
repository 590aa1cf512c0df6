//! The one clock that the program reads.

pub(crate) use std::time::{Instant, SystemTime};

/// The date in the system's time zone.
pub(crate) fn today() -> jiff::civil::Date {
    jiff::ZonedDateTime::now().date()
}
