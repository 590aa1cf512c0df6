//! How large a map may be.

/// The largest file that loads.
pub const MOST_BYTES: usize = crate::store::MOST_BYTES;
/// The most stars in a map.
pub const MOST_STARS: usize = 2_000_000;
/// The most links in a map.
pub const MOST_LINKS: usize = 10_000_000;
