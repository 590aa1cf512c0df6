//! Numbers ids in the order that they are first seen.
//!
//! A million ids outgrow the cache, and a `HashMap` waits for memory twice on each. This table
//! can fetch the entries of many ids at once, and grows without reading the ids again.

use std::hash::BuildHasher;
use std::hint::black_box;

use rustc_hash::FxBuildHasher;

use crate::map::StarId;

const SMALLEST_TABLE: usize = 64;

#[derive(Default)]
pub(super) struct Interner {
    ids: Vec<StarId>,
    /// At most half full. An entry is at its hash's home or at the first free place after it.
    table: Vec<Entry>,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    /// Odd, or 0 in a free place.
    hash: u32,
    number: u32,
}

fn hash(id: &StarId) -> u32 {
    (FxBuildHasher.hash_one(id).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as u32 | 1
}

impl Interner {
    #[inline]
    pub fn number(&mut self, id: &StarId) -> u32 {
        if self.table.len() <= 2 * self.ids.len() {
            self.grow();
        }
        let hash = hash(id);
        let place = self.probe(hash, |entry| entry.hash == hash && self.id(entry.number) == id);
        if self.table[place].hash == 0 {
            self.table[place] = Entry { hash, number: self.ids.len() as u32 };
            self.ids.push(id.clone());
        }
        self.table[place].number
    }

    pub fn id(&self, number: u32) -> &StarId {
        &self.ids[number as usize]
    }

    /// Brings what these ids will need into the cache, in tight loops whose reads overlap.
    pub fn prefetch<'a>(&self, ids: impl Iterator<Item = &'a StarId>) {
        if self.ids.is_empty() {
            return;
        }
        let hashes: Vec<_> = ids.map(hash).collect();
        black_box(hashes.iter().fold(0, |all, &hash| all ^ self.table[self.home(hash)].hash));
        let likely = |&hash: &u32| self.table[self.probe(hash, |it| it.hash == hash)].number;
        let numbers: Vec<_> = hashes.iter().map(likely).collect();
        black_box(numbers.iter().filter(|&&it| matches!(self.id(it), StarId::Text(_))).count());
    }

    /// Places keep the order of hashes, so growing writes the new table from front to back.
    fn home(&self, hash: u32) -> usize {
        ((u64::from(hash) * self.table.len() as u64) >> 32) as usize
    }

    /// The first place from a hash's home that is free or fits.
    #[inline]
    fn probe(&self, hash: u32, fits: impl Fn(Entry) -> bool) -> usize {
        let mut place = self.home(hash);
        while self.table[place].hash != 0 && !fits(self.table[place]) {
            place = (place + 1) & (self.table.len() - 1);
        }
        place
    }

    fn grow(&mut self) {
        let larger = vec![Entry::default(); SMALLEST_TABLE.max(2 * self.table.len())];
        for entry in
            std::mem::replace(&mut self.table, larger).into_iter().filter(|it| it.hash != 0)
        {
            let place = self.probe(entry.hash, |_| false);
            self.table[place] = entry;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    /// Enough ids that some share a hash.
    #[test]
    fn it_numbers_ids_as_a_hash_map_would() {
        let (mut random, mut interner) = (fastrand::Rng::with_seed(1), Interner::default());
        let mut reference = HashMap::new();
        for _ in 0..400_000 {
            let id = match random.i64(-150_000..150_000) {
                number @ ..0 => StarId::Number(number << 32),
                number => format!("hd {number}").as_str().into(),
            };
            interner.prefetch([&id].into_iter());
            let next = reference.len() as u32;
            let expected = *reference.entry(id.clone()).or_insert(next);
            assert_eq!((interner.number(&id), interner.id(expected)), (expected, &id));
        }
    }
}
