//! The best route found to a star, packed into one word so that comparing takes no branch.

use crate::map::Milli;

/// From the top: the distance and the hops, both inverted, then the end that the route comes from,
/// then whether the star has been scanned. A greater mark is a better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mark(pub u64);

/// A distance and then a count of hops, compared in that order. Every link costs more than nothing.
pub type Cost = u64;

const SCANNED: u64 = 1;
const FROM_END: u64 = 2;
const FROM_START: u64 = 4;
const FLAG_BITS: u32 = 3;
const HOP_BITS: u32 = 21;

/// A mark holds the hops of any route among this many stars.
pub const MOST_STARS: usize = (1 << HOP_BITS) - 2;
/// A mark holds the sum of two distances that are each below this.
pub const TOO_FAR: i64 = 1 << (u64::BITS - HOP_BITS - FLAG_BITS - 1);

#[inline]
pub fn cost_of_hop(distance: Milli) -> Cost {
    (distance.0 as u64) << HOP_BITS | 1
}

#[inline]
pub fn distance_of(cost: Cost) -> Milli {
    Milli((cost >> HOP_BITS) as i64)
}

impl Mark {
    pub const UNREACHED: Self = Self(0);
    /// No route improves on it, and it comes from neither end.
    pub const SHUT: Self = Self(u64::MAX << FLAG_BITS);
    pub const START: Self = Self(Self::ORIGIN | FROM_START);
    pub const END: Self = Self(Self::ORIGIN | FROM_END);
    const ORIGIN: u64 = Self::SHUT.0 - (1 << FLAG_BITS);

    /// The unscanned mark of a route that costs this much more.
    #[inline]
    pub fn onward(self, cost: Cost) -> Self {
        Self((self.0 & !SCANNED).wrapping_sub(cost << FLAG_BITS))
    }

    #[inline]
    pub fn cost(self) -> Cost {
        (Self::ORIGIN >> FLAG_BITS).wrapping_sub(self.0 >> FLAG_BITS)
    }

    #[inline]
    pub fn distance(self) -> Milli {
        distance_of(self.cost())
    }

    #[inline]
    pub fn scanned(self) -> Self {
        Self(self.0 | SCANNED)
    }

    #[inline]
    pub fn is_from_start(self) -> bool {
        self.0 & FROM_START != 0
    }

    #[inline]
    pub fn is_from_end(self) -> bool {
        self.0 & FROM_END != 0
    }

    /// Whether the two come from opposite ends.
    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self.0 | other.0) & (FROM_START | FROM_END) == 0
    }

    /// Whether this is exactly `before` carried along a link.
    #[inline]
    pub fn follows(self, before: Self, distance: Milli) -> bool {
        before.onward(cost_of_hop(distance)).scanned() == self.scanned()
    }
}
