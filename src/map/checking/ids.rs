//! Gives every id a small number, so that a link can wait cheaply for a star that comes later.

use rustc_hash::FxHashMap;

use crate::map::{MOST_STARS, StarId, StarIx};

/// Ids below this, which most maps use, are their own slots and need no hashing.
const PLAIN: u32 = 2 * MOST_STARS as u32;
const NO_STAR: StarIx = StarIx(u32::MAX);

/// Stands for an id, whether or not a star has it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Slot(u32);

#[derive(Default)]
pub(super) struct Ids {
    plain: Vec<StarIx>,
    slots: FxHashMap<StarId, Slot>,
    /// The star at each slot from [`PLAIN`] on.
    others: Vec<StarIx>,
    /// The id at each of those slots, listed only if a message needs one.
    names: Vec<StarId>,
}

impl Ids {
    #[inline]
    pub fn slot(&mut self, id: &StarId) -> Slot {
        if let &StarId::Number(number) = id
            && (0..PLAIN.into()).contains(&number)
        {
            return Slot(number as u32);
        }
        *self.slots.entry(id.clone()).or_insert_with(|| {
            self.others.push(NO_STAR);
            Slot(PLAIN + self.others.len() as u32 - 1)
        })
    }

    #[inline]
    pub fn star(&self, Slot(slot): Slot) -> Option<StarIx> {
        let star = match slot.checked_sub(PLAIN) {
            Some(other) => self.others.get(other as usize),
            None => self.plain.get(slot as usize),
        };
        star.copied().filter(|&star| star != NO_STAR)
    }

    pub fn find(&mut self, id: &StarId) -> Option<StarIx> {
        let slot = self.slot(id);
        self.star(slot)
    }

    pub fn assign(&mut self, Slot(slot): Slot, star: StarIx) {
        match slot.checked_sub(PLAIN) {
            Some(other) => self.others[other as usize] = star,
            None => {
                self.plain.resize(self.plain.len().max(slot as usize + 1), NO_STAR);
                self.plain[slot as usize] = star;
            }
        }
    }

    pub fn id(&mut self, Slot(slot): Slot) -> StarId {
        let Some(other) = slot.checked_sub(PLAIN) else { return StarId::Number(slot.into()) };
        if self.names.len() < self.others.len() {
            self.names.resize(self.others.len(), StarId::default());
            for (id, slot) in &self.slots {
                self.names[(slot.0 - PLAIN) as usize] = id.clone();
            }
        }
        self.names[other as usize].clone()
    }
}
