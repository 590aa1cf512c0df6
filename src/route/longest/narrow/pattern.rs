//! How the pieces of a route meet the stars of a bag, packed into one word.

/// Four bits a place, less the three codes that are not a place.
pub const MOST_PLACES: usize = 13;

/// One end of a piece: a place in the bag, or an end of the whole route that is no longer in it.
pub type End = u64;
const UNUSED: u64 = 15;
const PASSED: u64 = 14;
pub const TERMINUS: End = 13;

/// The lowest bit of each place.
const PLACES: u64 = 0x0001_1111_1111_1111;
const ENDED: u64 = 1 << 62;
const COMPLETE: u64 = 1 << 63;

/// For each place: unused, passed through, or the other end of the piece that stops there.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Pattern(u64);

impl Pattern {
    pub const EMPTY: Self = Self(PLACES * UNUSED);
    /// A whole route, with nothing left in the bag.
    pub const ROUTE: Self = Self(Self::EMPTY.0 | ENDED | COMPLETE);

    fn get(self, place: End) -> u64 {
        self.0 >> (4 * place) & 15
    }

    fn set(&mut self, place: End, code: u64) {
        self.0 = self.0 & !(15 << (4 * place)) | code << (4 * place);
    }

    /// The lowest bit of each place that is not the end of a piece.
    fn idle(self) -> u64 {
        self.0 >> 1 & self.0 >> 2 & self.0 >> 3 & PLACES
    }

    /// Bits that a pattern to be joined with this one must not have among its [`Self::claims`].
    pub fn forbids(self) -> u64 {
        let claims = self.claims();
        (claims & PLACES) << 1 | claims >> 1 & PLACES | claims & ENDED
    }

    /// For each place, a bit if it is used and the next if it is passed through.
    pub fn claims(self) -> u64 {
        let (unused, passed) = (self.idle() & self.0, self.idle() & !self.0);
        PLACES & !unused | passed << 1 | self.0 & ENDED
    }

    /// With one more piece, unless that makes a cycle. Neither end may be passed through already.
    pub fn with_piece(mut self, a: End, b: End) -> Option<Self> {
        if a != TERMINUS && b != TERMINUS && self.get(a) == b {
            return None;
        }
        let [a, b] = [a, b].map(|end| {
            if end == TERMINUS || self.get(end) == UNUSED {
                return end;
            }
            let far = self.get(end);
            self.set(end, PASSED);
            far
        });
        if a != TERMINUS {
            self.set(a, b);
        }
        if b != TERMINUS {
            self.set(b, a);
        }
        if a == TERMINUS && b == TERMINUS {
            self.0 |= COMPLETE;
        }
        Some(self)
    }

    /// The pieces of both together. Their claims must not clash.
    pub fn joined(mut self, other: Self) -> Option<Self> {
        self.0 = self.0 & !(other.idle() & !other.0) | other.0 & (ENDED | COMPLETE);
        let mut ends = PLACES & !other.idle();
        while ends != 0 {
            let place = End::from(ends.trailing_zeros() / 4);
            ends &= ends - 1;
            if other.get(place) > place {
                self = self.with_piece(place, other.get(place))?;
            }
        }
        self.viable()
    }

    /// A complete route can have no other piece.
    fn viable(self) -> Option<Self> {
        (self.0 & COMPLETE == 0 || self.idle() == PLACES).then_some(self)
    }

    /// With a place's star gone from the bag, if it has the links that it needs.
    pub fn without(mut self, place: End, is_start: bool, may_end: bool) -> Option<Self> {
        if self.get(place) <= TERMINUS {
            if !is_start {
                (may_end && self.0 & ENDED == 0).then_some(())?;
                self.0 |= ENDED;
            }
            self = self.with_piece(place, TERMINUS)?;
        } else if is_start {
            return None;
        }
        self.set(place, UNUSED);
        self.viable()
    }

    /// The same pieces in another bag, given each old place's new one.
    pub fn moved(self, places: &[End]) -> Self {
        let mut moved = Self(Self::EMPTY.0 | self.0 & (ENDED | COMPLETE));
        for (old, &new) in (0..).zip(places) {
            let code = self.get(old);
            moved.set(new, places.get(code as usize).copied().unwrap_or(code));
        }
        moved
    }
}
