//! The one clock that the program reads.

#[cfg(not(target_family = "wasm"))]
pub(crate) use std::time::{Instant, SystemTime};

#[cfg(target_family = "wasm")]
pub(crate) use web_time::{Instant, SystemTime};

/// The date in the system's time zone.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn today() -> jiff::civil::Date {
    jiff::ZonedDateTime::now().date()
}

/// The browser knows its time zone, which saves downloading them all.
#[cfg(target_family = "wasm")]
pub(crate) fn today() -> jiff::civil::Date {
    let now = js_sys::Date::new_0();
    jiff::civil::date(now.get_full_year() as i16, now.get_month() as i8 + 1, now.get_date() as i8)
}
