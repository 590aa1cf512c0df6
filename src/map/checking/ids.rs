//! Gives every id a small number, so that a link can wait cheaply for a star that comes later.

use super::interner::Interner;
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
    names: Interner,
    /// The star at each slot from [`PLAIN`] on.
    others: Vec<StarIx>,
}

impl Ids {
    #[inline]
    pub fn slot(&mut self, id: &StarId) -> Slot {
        Slot::plain(id).unwrap_or_else(|| Slot(PLAIN + self.names.number(id)))
    }

    /// Makes looking these ids up quicker.
    pub fn prefetch<'a>(&self, ids: impl Iterator<Item = &'a StarId>) {
        self.names.prefetch(ids);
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
        let (stars, place) = match slot.checked_sub(PLAIN) {
            Some(other) => (&mut self.others, other as usize),
            None => (&mut self.plain, slot as usize),
        };
        stars.resize(stars.len().max(place + 1), NO_STAR);
        stars[place] = star;
    }

    pub fn id(&self, Slot(slot): Slot) -> StarId {
        slot.checked_sub(PLAIN)
            .map_or(StarId::Number(slot.into()), |other| self.names.id(other).clone())
    }
}
