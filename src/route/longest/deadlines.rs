//! Finds each link's deadline by asking the rules, and so holds none of their arithmetic.

use rustc_hash::FxHashMap;

use crate::map::{Effect, Milli, StarMap};
use crate::rules::Donkey;

/// Longer than any route within the limits of a map file, with room to add to it.
pub const ENDLESS: i64 = i64::MAX / 4;

pub struct Deadlines<'a> {
    map: &'a StarMap,
    donkey: Donkey,
    /// The greatest total that he survives.
    range: i64,
    known: FxHashMap<i64, i64>,
}

impl<'a> Deadlines<'a> {
    pub fn new(map: &'a StarMap, donkey: Donkey) -> Self {
        let mut deadlines = Self { map, donkey, range: 0, known: FxHashMap::default() };
        deadlines.range = last_true(ENDLESS, |total| deadlines.after(total).is_alive(map));
        deadlines
    }

    /// Every length that has been asked about.
    pub fn lengths(self) -> impl Iterator<Item = i64> {
        self.known.into_keys()
    }

    fn after(&self, total: i64) -> Donkey {
        self.donkey.hopped(&self.map.rules, Milli(total), Effect::default())
    }

    /// In thousandths. It is less than the length if the hop is never allowed.
    pub fn of(&mut self, length: i64) -> i64 {
        if let Some(&deadline) = self.known.get(&length) {
            return deadline;
        }
        let may_leave = |total| self.after(total).has_margin(&self.map.rules, Milli(length));
        let deadline = last_true(self.range - length, may_leave) + length;
        self.known.insert(length, deadline);
        deadline
    }
}

/// The greatest of 0 to `most` that passes a test which fails from some point on, or -1.
fn last_true(most: i64, passes: impl Fn(i64) -> bool) -> i64 {
    if most >= 0 && passes(most) {
        return most;
    }
    let (mut passing, mut failing) = (-1, most);
    while failing - passing > 1 {
        let middle = passing.midpoint(failing);
        *(if passes(middle) { &mut passing } else { &mut failing }) = middle;
    }
    passing
}
