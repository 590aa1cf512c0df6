//! Finds the listings that repeat a link. It sorts them, since a hash table of millions of links
//! would wait for memory at every step.

use crate::map::{Milli, StarIx};

/// What a listing is to its link.
#[derive(Clone, Copy)]
pub(super) enum Role {
    /// It is the link's first listing.
    First,
    /// It says no more than the first.
    Echo,
    /// It may add to the listing with this index.
    AddsTo(u32),
}

/// A listing, small enough to sort quickly.
pub(super) struct Key {
    pair: u64,
    index: u32,
    /// The distance, if that is all that the listing says and it fits. Otherwise [`MORE`].
    content: u32,
}

const MORE: u32 = u32::MAX;

impl Key {
    pub fn new(index: usize, [a, b]: [StarIx; 2], bare_distance: Option<Milli>) -> Self {
        let content = bare_distance.and_then(|distance| u32::try_from(distance.0).ok());
        let pair = u64::from(a.min(b).0) << 32 | u64::from(a.max(b).0);
        Self { pair, index: index as u32, content: content.unwrap_or(MORE) }
    }
}

/// The role of each of `count` listings. One with no key is an echo.
pub(super) fn roles(mut keys: Vec<Key>, count: usize) -> Vec<Role> {
    keys.sort_unstable_by_key(|key| key.pair);
    let mut roles = vec![Role::Echo; count];
    for link in keys.chunk_by(|a, b| a.pair == b.pair) {
        let first = link.iter().min_by_key(|key| key.index).expect("a chunk is not empty");
        for key in link.iter().filter(|key| key.content != first.content || key.content == MORE) {
            roles[key.index as usize] = Role::AddsTo(first.index);
        }
        roles[first.index as usize] = Role::First;
    }
    roles
}
