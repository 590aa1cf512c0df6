//! Gives every id a small number, so that a link can wait cheaply for a star that comes later.

use rustc_hash::FxHashMap;

use crate::map::{MOST_STARS, StarId, StarIx};

/// Ids below this, which most maps use, are their own slots and need no hashing.
const PLAIN: u32 = 2 * MOST_STARS as u32;
const NO_STAR: StarIx = StarIx(u32::MAX);

/// Stands for an id, whether or not a star has it.
#[derive(Clone, Copy, Default)]
pub(super) struct Slot(u32);

impl Slot {
    /// The slot of an id that needs no looking up.
    #[inline]
    pub fn plain(id: &StarId) -> Option<Self> {
        let StarId::Number(number) = *id else { return None };
        u32::try_from(number).ok().filter(|&number| number < PLAIN).map(Self)
    }
}

#[derive(Default)]
pub(super) struct Ids {
    plain: Vec<StarIx>,
    slots: FxHashMap<StarId, Slot>,
    /// The star at each slot from [`PLAIN`] on.
    others: Vec<StarIx>,
}

impl Ids {
    #[inline]
    pub fn slot(&mut self, id: &StarId) -> Slot {
        Slot::plain(id).or_else(|| self.slots.get(id).copied()).unwrap_or_else(|| {
            let slot = Slot(PLAIN + self.others.len() as u32);
            self.others.push(NO_STAR);
            self.slots.insert(id.clone(), slot);
            slot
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

    /// Searches all ids, which only the few problems that are listed ask for.
    pub fn id(&self, Slot(slot): Slot) -> StarId {
        let other = self.slots.iter().find(|(_, other)| other.0 == slot);
        other.map_or(StarId::Number(slot.into()), |(id, _)| id.clone())
    }
}
